"""Clocks: what happens at a deadline, and claiming, pausing and vacations."""

from collections.abc import Awaitable, Callable

from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.request import Commands, Context, Request, served
from bot.commands.tables import change, table_command
from bot.delivery.boards import NoSuchMatch, redraw
from bot.messages.clock import claimable, pause_news, reminder, vacation_status
from bot.services.clocks import Due
from bot.services.matches import seat_at
from bot.services.people import VACATION_DAYS
from bot.store.timers import Timer
from bot.store.values import Person, Table
from engine.clock import Pace, Stage


async def look_at_clock(context: Context, match_id: int) -> None:
    """The handler of a match's timer."""
    services, notices = context.services, context.notices

    async def check_board(table: Table) -> Table:
        # Drawing it again shows a changed deadline, and finds out if the board has been lost.
        ending = services.clocks.due(table) in (Due.TIMEOUT, Due.ABANDONED)
        shown = table.posted.revision == table.revision
        return table if shown and (ending or table.terms.pace is Pace.LIVE) else await redraw(table)

    async def settle(table: Table) -> Table:
        due, seat = services.clocks.due(table), table.match.turn
        # A notice goes out before it is recorded. If a crash comes between, Discord drops the
        # repeat by its nonce, so it arrives exactly once.
        nonce = f"{due.name[0]}{table.id}:{table.turn}"
        if due is Due.REMINDER:
            if await context.channels.has_left(table.guild_id, table.players[seat].user_id):
                await notices.tell(
                    table, 1 - seat, claimable(table, 1 - seat, left=True), nonce=nonce
                )
            else:
                await notices.tell(table, seat, reminder(table, services.uptime), nonce=nonce)
        elif due is Due.CLAIMABLE:
            await notices.tell(table, 1 - seat, claimable(table, 1 - seat, left=False), nonce=nonce)
        elif due is Due.TIMEOUT:
            # A dead link takes a minute to notice, and nobody may lose while it hides their taps.
            await context.channels.check_link(table.posted.channel_id)
        return await services.clocks.settle(table, due)

    try:
        await context.boards.change(match_id, check_board)
        await context.boards.change(match_id, settle)
    except NoSuchMatch:
        await services.scheduler.clear(Timer.MATCH, match_id)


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
