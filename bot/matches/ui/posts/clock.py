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
from engine.clock import DAY, TURN_TIME, Lateness, Pace


def deadline(stored: StoredMatch, play_time: PlayTime) -> When:
    """A clock that waits for this board will end a moment later than it says."""
    return When(play_time.time_of_day(timing.on_showing(stored, play_time.now()).deadline))


def _minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def clock_line(stored: StoredMatch, play_time: PlayTime) -> str:
    clock, pace = stored.clock, stored.terms.pace
    if clock.paused:
        return "-# ⏸ The clocks are paused. `/resume` starts them."
    if pace is Pace.NONE:
        return ""
    if clock.stage is Lateness.OVERDUE:
        return "-# ⏱ Out of time: the match can be won with `/claim` until this turn is played."
    line = f"-# ⏱ Time runs out {deadline(stored, play_time)}"
    if pace.is_live:
        return f"{line} · banks ⚪ {_minutes(clock.banks[0])} ⚫ {_minutes(clock.banks[1])}"
    away = pace in TURN_TIME and stored.vacations[stored.match.turn].until > play_time.now()
    return f"{line}, after a vacation" if away else line


def your_turn(stored: StoredMatch, board: BoardRecord) -> str:
    opponent = words.name(stored.players[1 - stored.match.turn])
    return f"It is your turn against {opponent}: {board_link(stored, board)}"


def reminder(stored: StoredMatch, board: BoardRecord, play_time: PlayTime) -> Post:
    return Post(f"⏰ Your time runs out {deadline(stored, play_time)}. {your_turn(stored, board)}")


def claimable(stored: StoredMatch, board: BoardRecord, seat: int, *, left: bool) -> Post:
    """Told to the player in `seat`."""
    why = "has left the server" if left else "is out of time"
    return Post(
        f"{words.name(stored.players[1 - seat])} {why}. You may claim the match, or go on "
        f"waiting: {board_link(stored, board)}",
        [[Button("Claim", control_id("claim", stored.id), "danger")]],
    )


def undeliverable(stored: StoredMatch, board: BoardRecord) -> str:
    return (
        f"I can't post match #{stored.id} in <#{board.channel_id}>: the channel is gone, or "
        "I lack View Channel or Send Messages there. The match is safe and its clock is stopped. "
        "Use `/board` in another channel of that server to go on."
    )


def pause_news(stored: StoredMatch, seat: int, play_time: PlayTime) -> Post:
    """Told to the other player, after the one in `seat` has used /pause or /resume."""
    who, clock = words.name(stored.players[seat]), stored.clock
    if clock.paused:
        return Post(f"{who} agrees: the clocks of match #{stored.id} are paused.")
    if clock.held_until > play_time.now():
        restart = When(play_time.time_of_day(clock.held_until))
        return Post(
            f"{who} wants to resume match #{stored.id}. The clocks restart {restart}.",
            [[Button("Resume now", control_id("resume", stored.id), "success")]],
        )
    if clock.asked_by is None:
        return Post(f"{who} agrees: the clocks of match #{stored.id} are running again.")
    return Post(
        f"{who} asks to pause the clocks of match #{stored.id}.",
        [[Button("Pause", control_id("pause", stored.id), "success")]],
    )


def vacation_status(vacation: Vacation, play_time: PlayTime) -> str:
    left = words.count(int(VACATION_DAYS - vacation.used / DAY), "day")
    if vacation.until <= play_time.now():
        return f"You are not on vacation. You have {left} left this year: `/vacation days`."
    until = When(play_time.time_of_day(vacation.until), "f")
    return (
        f"Your relaxed and daily clocks are stopped until {until}. That leaves {left} this year. "
        "`/vacation days:0` ends it early, and gives the rest back."
    )
