"""Playing the computer."""

import secrets

from discord import app_commands

from bot.analysis import LEVELS
from bot.commands.clicks import on_click
from bot.commands.match_commands import submit
from bot.commands.request import Commands, Request, served
from bot.commands.terms import DESCRIPTIONS, Length
from bot.messages.challenge import practice_announced
from bot.store.values import Terms
from engine.clock import Pace
from engine.dice import SECRET_BYTES, Cup
from engine.rules import Rules


async def start_practice(request: Request, terms: Terms) -> None:
    await request.place_to_play()
    await request.services.practice.check(request.person, terms)
    secret = secrets.token_bytes(SECRET_BYTES)
    # The salt is the id of the message that holds the commitment, so it has to go out first.
    salt = await request.reply.public(practice_announced(request.person, terms, secret))
    if salt:
        stored = await request.services.practice.start(
            request.person, terms, Cup(secret, salt), request.channel_id
        )
        request.publisher.answer(stored.id, request.reply)


@app_commands.command(description="Play the computer, unrated")
@app_commands.describe(
    level="How well it plays. The default is casual", length=DESCRIPTIONS["length"]
)
@app_commands.choices(level=[app_commands.Choice(name=level, value=level) for level in LEVELS])
@served
async def practice(request: Request, level: str = "casual", length: Length = 0) -> None:
    await start_practice(request, Terms(Rules(length), rated=False, pace=Pace.NONE, level=level))


@on_click("take-back")
async def take_back(request: Request, match_id: str, revision: str) -> None:
    request.charge(2)
    intent = await request.services.practice.taking_back(int(match_id))
    await submit(request, int(match_id), int(revision), intent)


COMMANDS: Commands = [practice]
