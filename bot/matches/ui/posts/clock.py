"""Deadlines, reminders, pauses and vacations, in words."""

from bot.chat import words
from bot.chat.post import Button, Post, control_id
from bot.core.play_time import PlayTime
from bot.core.when import When
from bot.matches import timing
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.naming import board_link
from bot.matches.vacations import VACATION_DAYS
from bot.matches.values import StoredMatch
from bot.members.values import Vacation
from engine.language import tr, tr_count
from engine.play.clock import DAY, TURN_TIME, Lateness, Pace


def deadline(stored: StoredMatch, play_time: PlayTime) -> When:
    """A clock that waits for this board will end a moment later than it says."""
    return When(play_time.time_of_day(timing.on_showing(stored, play_time.now()).deadline))


def _minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def clock_line(stored: StoredMatch, play_time: PlayTime) -> str:
    clock, pace = stored.clock, stored.terms.pace
    if clock.paused:
        return "-# ⏸ " + tr("The clocks are paused. `/resume` starts them.")
    if pace is Pace.NONE:
        return ""
    if clock.stage is Lateness.OVERDUE:
        line = tr("Out of time: the match can be won with `/claim` until this turn is played.")
    elif pace in TURN_TIME and stored.vacations[stored.match.turn].until > play_time.now():
        line = tr("Time runs out {when}, after a vacation", when=deadline(stored, play_time))
    else:
        # Translators: Discord shows {when} as, for example, "in 3 days".
        line = tr("Time runs out {when}", when=deadline(stored, play_time))
        if pace.is_live:
            white, black = map(_minutes, clock.banks)
            # Translators: the time that each player has in reserve, such as 4:30.
            line += " · " + tr("banks ⚪ {white} ⚫ {black}", white=white, black=black)
    return f"-# ⏱ {line}"


def your_turn(stored: StoredMatch, board: BoardRecord) -> str:
    name, link = words.name(stored.players[1 - stored.match.turn]), board_link(stored, board)
    return tr("It is your turn against {name}: {link}", name=name, link=link)


def reminder(stored: StoredMatch, board: BoardRecord, play_time: PlayTime) -> Post:
    warning = tr("Your time runs out {when}.", when=deadline(stored, play_time))
    return Post(f"⏰ {warning} {your_turn(stored, board)}")


def claimable(stored: StoredMatch, board: BoardRecord, seat: int, *, left: bool) -> Post:
    """Told to the player in `seat`."""
    name = words.name(stored.players[1 - seat])
    why = (
        tr("{name} has left the server.", name=name)
        if left
        else tr("{name} is out of time.", name=name)
    )
    choice = tr("You may claim the match, or go on waiting: {link}", link=board_link(stored, board))
    claim = Button(tr("Claim"), control_id("claim", stored.id), "danger")
    return Post(f"{why} {choice}", [[claim]])


def undeliverable(stored: StoredMatch, board: BoardRecord) -> str:
    return tr(
        "I can't post match #{match} in {channel}: the channel is gone, or "
        "I lack View Channel or Send Messages there. The match is safe and its clock is stopped. "
        "Use `/board` in another channel of that server to go on.",
        match=stored.id,
        channel=f"<#{board.channel_id}>",
    )


def pause_news(stored: StoredMatch, seat: int, play_time: PlayTime) -> Post:
    """Told to the other player, after the one in `seat` has used /pause or /resume."""
    name, match, clock = words.name(stored.players[seat]), stored.id, stored.clock
    if clock.paused:
        return Post(
            tr("{name} agrees: the clocks of match #{match} are paused.", name=name, match=match)
        )
    if clock.held_until > play_time.now():
        text = tr(
            "{name} wants to resume match #{match}. The clocks restart {when}.",
            name=name,
            match=match,
            when=When(play_time.time_of_day(clock.held_until)),
        )
        return Post(text, [[Button(tr("Resume now"), control_id("resume", match), "success")]])
    if clock.asked_by is None:
        text = tr(
            "{name} agrees: the clocks of match #{match} are running again.", name=name, match=match
        )
        return Post(text)
    return Post(
        tr("{name} asks to pause the clocks of match #{match}.", name=name, match=match),
        [[Button(tr("Pause"), control_id("pause", match), "success")]],
    )


def vacation_status(vacation: Vacation, play_time: PlayTime) -> str:
    left = int(VACATION_DAYS - vacation.used / DAY)
    if vacation.until <= play_time.now():
        return tr_count(
            "You are not on vacation. You have {count} day left this year: `/vacation days`.",
            "You are not on vacation. You have {count} days left this year: `/vacation days`.",
            left,
        )
    until = When(play_time.time_of_day(vacation.until), "f")
    sentences = (
        tr("Your relaxed and daily clocks are stopped until {date}.", date=until),
        tr_count("That leaves {count} day this year.", "That leaves {count} days this year.", left),
        tr("`/vacation days:0` ends it early, and gives the rest back."),
    )
    return " ".join(sentences)
