"""Claiming, pausing and vacations."""

from collections.abc import Awaitable, Callable

from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.request import Commands, Request, served
from bot.commands.tables import change, table_command
from bot.messages.clock import pause_news, vacation_status
from bot.services.matches import seat_at
from bot.services.people import VACATION_DAYS
from bot.store.values import Person, Table
from engine.clock import Stage


def _claimable(table: Table, user_id: int) -> bool:
    return not table.waits_on(user_id) and table.clock.stage is Stage.OVERDUE


@table_command("claim", likely=_claimable)
async def _claim(request: Request, table: Table, _: str) -> None:
    clocks, person = request.services.clocks, request.person
    opponent = table.players[1 - seat_at(table, person.user_id)]
    left = await request.channels.has_left(table.guild_id, opponent.user_id)
    await change(
        request, table.id, table.revision, lambda now: clocks.claim(now, person, opponent_left=left)
    )


@app_commands.command(description="Win a match whose other player is out of time, or has left")
@served
async def claim(request: Request) -> None:
    await _claim(request)


async def _ask(
    request: Request, table: Table, ask: Callable[[Table, Person], Awaitable[Table]]
) -> None:
    seat, reply = seat_at(table, request.person.user_id), request.reply
    table = await request.boards.change(table.id, lambda table: ask(table, request.person))
    news = pause_news(table, seat, request.services.uptime)
    await request.notices.tell(table, 1 - seat, news, reply)
    if not reply.answered:
        await reply.private(news.text)


@table_command("pause", likely=lambda table, _: table.clock.asked_by is not None)
async def _pause(request: Request, table: Table, _: str) -> None:
    await _ask(request, table, request.services.clocks.pause)


@app_commands.command(description="Ask to stop both clocks, or agree to")
@served
async def pause(request: Request) -> None:
    await _pause(request)


@table_command(
    "resume",
    likely=lambda table, _: table.clock.paused or table.clock.held_until > table.clock.since,
)
async def _resume(request: Request, table: Table, _: str) -> None:
    await _ask(request, table, request.services.clocks.resume)


@app_commands.command(description="Start the clocks of a paused match again")
@served
async def resume(request: Request) -> None:
    await _resume(request)


for _command in (_claim, _pause, _resume):
    on_click(_command.name)(_command.clicked)


@app_commands.command(description="Stop your relaxed and daily clocks while you are away")
@app_commands.describe(days=f"How long, out of {VACATION_DAYS} days a year. 0 ends a vacation")
@served
async def vacation(
    request: Request, days: app_commands.Range[int, 0, VACATION_DAYS] | None = None
) -> None:
    taken = await request.services.people.vacation(request.person.user_id, days)
    await request.reply.private(vacation_status(taken, request.services.uptime))


COMMANDS: Commands = [claim, pause, resume, vacation]
