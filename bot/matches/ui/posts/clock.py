"""Deadlines, reminders, pauses and vacations, in words."""

from bot.chat.post import Button, Post
from bot.core.play_time import PlayTime
from bot.core.when import When
from bot.matches import timing
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.naming import board_link, bold_name, names_by_place
from bot.matches.ui.verbs import CLAIM, LEAVE, PAUSE, RESUME
from bot.matches.vacations import days_left
from bot.matches.views import View
from bot.matches.wording.teams import claim_label
from bot.members.values import Vacation
from engine.language import tr, tr_count
from engine.play.clock import TURN_TIME, Lateness, Pace


def deadline(view: View, play_time: PlayTime) -> When:
    """A clock that waits for this board will end a moment later than it says."""
    return When(play_time.time_of_day(timing.on_showing(view, play_time.now()).deadline))


def _minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def clock_line(view: View, play_time: PlayTime) -> str:
    clock, pace = view.clock, view.terms.pace
    if clock.paused:
        return "-# ⏸ " + tr("The clocks are paused. `/resume` starts them.")
    if pace is Pace.NONE or view.computer_to_act:
        return ""
    if clock.stage is Lateness.OVERDUE and view.chouette:
        line = tr("Out of time: after anyone's `/claim`, the game goes on without this player.")
    elif clock.stage is Lateness.OVERDUE:
        line = tr("Out of time: the match can be won with `/claim` until this turn is played.")
    elif pace in TURN_TIME and view.vacations[view.match.turn].until > play_time.now():
        line = tr("Time runs out {when}, after a vacation", when=deadline(view, play_time))
    else:
        # Translators: Discord shows {when} as, for example, "in 3 days".
        line = tr("Time runs out {when}", when=deadline(view, play_time))
        if pace.is_live and view.chouette:
            # Translators: the time that the player who must act has in reserve, such as 4:30.
            line += " · " + tr("bank {time}", time=_minutes(clock.banks[view.match.actor]))
        elif pace.is_live:
            white, black = map(_minutes, clock.banks)
            # Translators: the time that each player has in reserve, such as 4:30.
            line += " · " + tr("banks ⚪ {white} ⚫ {black}", white=white, black=black)
    return f"-# ⏱ {line}"


def your_turn(view: View, board: BoardRecord) -> str:
    name, link = bold_name(view, 1 - view.match.turn), board_link(view, board)
    return tr("It is your turn against {name}: {link}", name=name, link=link)


def reminder(view: View, board: BoardRecord, play_time: PlayTime) -> Post:
    warning = tr("Your time runs out {when}.", when=deadline(view, play_time))
    return Post(f"⏰ {warning} {your_turn(view, board)}")


def claimable(view: View, board: BoardRecord, *, left: bool) -> Post:
    """Told to the player who waits."""
    name = bold_name(view, view.match.turn)
    why = (
        tr("{name} has left the server.", name=name)
        if left
        else tr("{name} is out of time.", name=name)
    )
    link = board_link(view, board)
    if view.chouette:
        choice = tr("Claim to go on without them, or go on waiting: {link}", link=link)
    else:
        choice = tr("You may claim the match, or go on waiting: {link}", link=link)
    claim = Button(claim_label(view), CLAIM(view.id), "danger")
    return Post(f"{why} {choice}", [[claim]])


def out_of_reach(view: View) -> Post:
    """Told to the player who waits."""
    text = tr(
        "I cannot reach {name}, so match #{match} waits until they open its board. You may wait, "
        "or leave it with no result.",
        name=bold_name(view, view.match.turn),
        match=view.id,
    )
    return Post(text, [[Button(tr("Leave"), LEAVE(view.id))]])


def undeliverable(view: View, board: BoardRecord) -> str:
    return tr(
        "I can't post match #{match} in {channel}: the channel is gone, or "
        "I lack View Channel or Send Messages there. The match is safe and its clock is stopped. "
        "Use `/board` in another channel of that server to go on.",
        match=view.id,
        channel=f"<#{board.channel_id}>",
    )


def pause_news(view: View, seat: int, play_time: PlayTime, place: int | None = None) -> Post:
    """After the player in `seat` has used /pause or /resume. In a team, `place` says which."""
    name = bold_name(view, seat) if place is None else names_by_place(view)[place]
    match, clock = view.id, view.clock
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
        return Post(text, [[Button(tr("Resume now"), RESUME(match), "success")]])
    if clock.asked_by is None:
        text = tr(
            "{name} agrees: the clocks of match #{match} are running again.", name=name, match=match
        )
        return Post(text)
    return Post(
        tr("{name} asks to pause the clocks of match #{match}.", name=name, match=match),
        [[Button(tr("Pause"), PAUSE(match), "success")]],
    )


def vacation_status(vacation: Vacation, play_time: PlayTime) -> str:
    left = days_left(vacation.used)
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
