"""Deadlines, reminders, pauses and vacations, in words."""

from bot.messages import words
from bot.messages.post import Button, Post, control_id
from bot.services.common import When
from bot.services.people import VACATION_DAYS
from bot.services.uptime import Uptime
from bot.store.values import Table, Vacation
from engine.clock import DAY, TURN_TIME, Pace, Stage


def deadline(table: Table, uptime: Uptime) -> When:
    return When(uptime.time_of_day(table.deadline))


def _minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def clock_line(table: Table, uptime: Uptime) -> str:
    clock, pace = table.clock, table.terms.pace
    if clock.paused:
        return "-# ⏸ The clocks are paused. `/resume` starts them."
    if clock.left is None:
        return "" if pace is Pace.NONE else "-# ⏱ This turn's clock starts now."
    if clock.stage is Stage.OVERDUE:
        return "-# ⏱ Out of time: the match can be won with `/claim` until this turn is played."
    line = f"-# ⏱ Time runs out {deadline(table, uptime)}"
    if pace is Pace.LIVE:
        return f"{line} · banks ⚪ {_minutes(clock.banks[0])} ⚫ {_minutes(clock.banks[1])}"
    away = pace in TURN_TIME and table.vacations[table.match.turn].until > uptime.now()
    return f"{line}, after a vacation" if away else line


def your_turn(table: Table) -> str:
    opponent = words.name(table.players[1 - table.match.turn])
    return f"It is your turn against {opponent}: {words.board_link(table)}"


def reminder(table: Table, uptime: Uptime) -> Post:
    return Post(f"⏰ Your time runs out {deadline(table, uptime)}. {your_turn(table)}")


def claimable(table: Table, seat: int, *, left: bool) -> Post:
    """Told to the player in `seat`."""
    why = "has left the server" if left else "is out of time"
    return Post(
        f"{words.name(table.players[1 - seat])} {why}. You may claim the match, or go on "
        f"waiting: {words.board_link(table)}",
        [[Button("Claim", control_id("claim", table.id), "danger")]],
    )


def adrift(table: Table) -> str:
    return (
        f"I can't post match #{table.id} in <#{table.posted.channel_id}>: the channel is gone, or "
        "I lack View Channel or Send Messages there. The match is safe and its clock is stopped. "
        "Use `/board` in another channel of that server to go on."
    )


def pause_news(table: Table, seat: int, uptime: Uptime) -> Post:
    """Told to the other player, after the one in `seat` has used /pause or /resume."""
    who, clock = words.name(table.players[seat]), table.clock
    if clock.paused:
        return Post(f"{who} agrees: the clocks of match #{table.id} are paused.")
    if clock.held_until > uptime.now():
        restart = When(uptime.time_of_day(clock.held_until))
        return Post(
            f"{who} wants to resume match #{table.id}. The clocks restart {restart}.",
            [[Button("Resume now", control_id("resume", table.id), "success")]],
        )
    if clock.asked_by is None:
        return Post(f"{who} agrees: the clocks of match #{table.id} are running again.")
    return Post(
        f"{who} asks to pause the clocks of match #{table.id}.",
        [[Button("Pause", control_id("pause", table.id), "success")]],
    )


def vacation_status(vacation: Vacation, uptime: Uptime) -> str:
    left = words.count(int(VACATION_DAYS - vacation.used / DAY), "day")
    if vacation.until <= uptime.now():
        return f"You are not on vacation. You have {left} left this year: `/vacation days`."
    until = When(uptime.time_of_day(vacation.until), "f")
    return (
        f"Your relaxed and daily clocks are stopped until {until}. That leaves {left} this year. "
        "`/vacation days:0` ends it early, and gives the rest back."
    )
