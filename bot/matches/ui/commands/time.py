"""Claiming, pausing and vacations."""

from discord import app_commands

from bot.chat.channels import Channels
from bot.chat.clicks import on_click
from bot.chat.request import Commands, Request, served
from bot.matches.finding import Matches
from bot.matches.intents import Claim, Intent, Pause, Resume
from bot.matches.turns import Turns, seat_in
from bot.matches.ui.commands.which_match import match_command, submit
from bot.matches.ui.notices import Notices
from bot.matches.ui.posts.clock import pause_news, vacation_status
from bot.matches.ui.publisher import Publisher
from bot.matches.vacations import VACATION_DAYS, Vacations
from bot.matches.values import StoredMatch
from engine.language import speaking
from engine.play.clock import Lateness

PAUSE_COST = 5
VACATION_COST = 20


def _claimable(stored: StoredMatch, user_id: int) -> bool:
    return not stored.waits_on(user_id) and stored.clock.stage is Lateness.OVERDUE


@match_command("claim", likely=_claimable)
async def _claim(request: Request, stored: StoredMatch, _: str) -> None:
    opponent = stored.players[1 - seat_in(stored, request.person.user_id)]
    left = await request.services[Channels].has_left(stored.guild_id, opponent.user_id)
    await submit(request, stored.id, stored.revision, Claim(opponent_left=left))


@app_commands.command(description="Win a match whose other player is out of time, or has left")
@served
async def claim(request: Request) -> None:
    await _claim(request)


async def _ask(request: Request, stored: StoredMatch, intent: Intent) -> None:
    services, person, reply = request.services, request.person, request.reply
    request.charge(PAUSE_COST)
    seat = seat_in(stored, person.user_id)
    stored = await services[Turns].submit(stored.id, person, None, intent, request.at)
    with speaking(services.languages.of_person(stored.players[1 - seat].user_id, stored.guild_id)):
        news = pause_news(stored, seat, services.play_time)
    await request.services[Notices].tell(
        stored, await services[Matches].board_of(stored), 1 - seat, news, reply
    )
    if not reply.answered:
        await reply.private(pause_news(stored, seat, services.play_time).text)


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
    taken, moved = await services[Vacations].take(request.person.user_id, days)
    for match_id, board in (await services[Matches].boards_of(moved)).items():
        request.services[Publisher].redraw_later(match_id, board.channel_id)
    await request.reply.private(vacation_status(taken, request.services.play_time))


COMMANDS: Commands = [claim, pause, resume, vacation]
