"""Playing the computer."""

import secrets

from discord import app_commands

from bot.admin.ui.server import place_to_play
from bot.admin.ui.terms import DESCRIPTIONS, Length
from bot.analysis import LEVELS
from bot.chat.clicks import on_click
from bot.chat.request import Commands, Request, served
from bot.matches.ui.commands.which_match import submit
from bot.matches.ui.posts.challenge import practice_announced
from bot.matches.ui.publisher import Publisher
from bot.study.practice import Practice
from engine.clock import Pace
from engine.dice import SECRET_BYTES, Cup
from engine.rules import Rules
from engine.terms import Terms

USUAL_LEVEL = "casual"


def practice_terms(level: str = USUAL_LEVEL, length: int = 0) -> Terms:
    return Terms(Rules(length), rated=False, pace=Pace.NONE, level=level)


async def start_practice(request: Request, terms: Terms) -> None:
    await place_to_play(request)
    await request.services[Practice].check(request.person, terms)
    secret = secrets.token_bytes(SECRET_BYTES)
    # The salt is the id of the message that holds the commitment, so it has to go out first.
    salt = await request.reply.public(practice_announced(request.person, terms, secret))
    if salt:
        stored = await request.services[Practice].start(
            request.person, terms, Cup(secret, salt), request.channel_id
        )
        request.services[Publisher].answer(stored.id, request.reply)


@app_commands.command(description="Play the computer, unrated")
@app_commands.describe(
    level="How well it plays. The default is casual", length=DESCRIPTIONS["length"]
)
@app_commands.choices(level=[app_commands.Choice(name=level, value=level) for level in LEVELS])
@served
async def practice(request: Request, level: str = USUAL_LEVEL, length: Length = 0) -> None:
    await start_practice(request, practice_terms(level, length))


@on_click("take-back")
async def take_back(request: Request, match_id: str, revision: str) -> None:
    request.charge(2)
    intent = await request.services[Practice].taking_back(int(match_id))
    await submit(request, int(match_id), int(revision), intent)


COMMANDS: Commands = [practice]
