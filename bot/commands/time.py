"""Claiming, pausing and vacations."""

from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.match_commands import match_command, submit
from bot.commands.request import Commands, Request, served
from bot.messages.clock import pause_news, vacation_status
from bot.services.intents import Claim, Intent, Pause, Resume
from bot.services.turns import seat_in
from bot.services.vacations import VACATION_DAYS
from bot.store.values import StoredMatch
from engine.clock import Lateness

PAUSE_COST = 5
VACATION_COST = 20


def _claimable(stored: StoredMatch, user_id: int) -> bool:
    return not stored.waits_on(user_id) and stored.clock.stage is Lateness.OVERDUE


@match_command("claim", likely=_claimable)
async def _claim(request: Request, stored: StoredMatch, _: str) -> None:
    opponent = stored.players[1 - seat_in(stored, request.person.user_id)]
    left = await request.channels.has_left(stored.guild_id, opponent.user_id)
    await submit(request, stored.id, stored.revision, Claim(opponent_left=left))


@app_commands.command(description="Win a match whose other player is out of time, or has left")
@served
async def claim(request: Request) -> None:
    await _claim(request)


async def _ask(request: Request, stored: StoredMatch, intent: Intent) -> None:
    services, person, reply = request.services, request.person, request.reply
    request.charge(PAUSE_COST)
    seat = seat_in(stored, person.user_id)
    stored = await services.turns.submit(stored.id, person, None, intent, request.at)
    news = pause_news(stored, seat, services.play_time)
    await request.notices.tell(
        stored, await services.matches.board_of(stored), 1 - seat, news, reply
    )
    if not reply.answered:
        await reply.private(news.text)


@match_command("pause", likely=lambda stored, _: stored.clock.asked_by is not None)
async def _pause(request: Request, stored: StoredMatch, _: str) -> None:
    await _ask(request, stored, Pause())


@app_commands.command(description="Ask to stop both clocks, or agree to")
@served
async def pause(request: Request) -> None:
    await _pause(request)


@match_command(
    "resume",
    likely=lambda stored, _: stored.clock.paused or stored.clock.held_until > stored.clock.since,
)
async def _resume(request: Request, stored: StoredMatch, _: str) -> None:
    await _ask(request, stored, Resume())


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
    services = request.services
    request.charge(VACATION_COST)
    taken, moved = await services.vacations.take(request.person.user_id, days)
    for match_id, board in (await services.matches.boards_of(moved)).items():
        request.publisher.redraw_later(match_id, board.channel_id)
    await request.reply.private(vacation_status(taken, request.services.play_time))


COMMANDS: Commands = [claim, pause, resume, vacation]
