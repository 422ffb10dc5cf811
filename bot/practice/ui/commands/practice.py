"""Playing the computer."""

import secrets
from dataclasses import replace

from discord import app_commands

from bot.admin.ui.server import place_to_play
from bot.admin.ui.terms import DESCRIPTIONS, Length, Variant
from bot.chat.clicks import on_click
from bot.chat.options import given
from bot.chat.request import Commands, Request, served
from bot.coach import LEVELS
from bot.matches.ui.commands.which_match import submit
from bot.matches.ui.posts.challenge import practice_announced
from bot.matches.ui.publisher import Publisher
from bot.practice.practice import Practice
from engine import InvalidId, Snapshot
from engine.language import tr
from engine.play.clock import Pace
from engine.play.dice import SECRET_BYTES, Cup
from engine.play.rules import Rules
from engine.play.set_up import rules_from
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal

USUAL_LEVEL = "casual"


def practice_terms(level: str = USUAL_LEVEL, length: int = 0) -> Terms:
    return Terms(Rules(length), rated=False, pace=Pace.NONE, level=level)


def _rules_from(text: str, length: int | None, variant: str | None) -> Rules:
    try:
        rules = rules_from(Snapshot.from_id(text))
    except InvalidId as error:
        raise Refusal(str(error)) from None
    if length not in (None, 0, rules.length):
        raise Refusal(tr("An ID sets its own match length and score. Leave `length` out."))
    if variant not in (None, rules.variant):
        raise Refusal(tr("An ID names its own game. Leave `variant` out."))
    return rules


async def start_practice(request: Request, terms: Terms) -> None:
    await place_to_play(request)
    await request.services[Practice].check(request.person, terms)
    secret = secrets.token_bytes(SECRET_BYTES)
    announcement = practice_announced(request.person, terms, secret)
    if terms.tutor:
        note = tr("The tutor is on, and speaks up before a blunder.")
        announcement = replace(announcement, text=f"{announcement.text}\n-# {note}")
    # The salt is the id of the message that holds the commitment, so it has to go out first.
    salt = await request.reply.public(announcement)
    if salt:
        stored = await request.services[Practice].start(
            request.person, terms, Cup(secret, salt), request.channel_id
        )
        request.services[Publisher].answer(stored.id, request.reply)


@app_commands.command(description="Play the computer, unrated")
@app_commands.describe(
    level="How well it plays. The default is casual",
    length=DESCRIPTIONS["length"],
    id="Start from this XGID, OGID or GNU Backgammon ID. You take the side that must act",
    tutor="Be stopped before a blunder. The default is off",
    variant=DESCRIPTIONS["variant"],
)
@app_commands.choices(level=[app_commands.Choice(name=level, value=level) for level in LEVELS])
@served
async def practice(
    request: Request,
    level: str = USUAL_LEVEL,
    length: Length | None = None,
    id: str | None = None,
    tutor: bool = False,
    variant: Variant | None = None,
) -> None:
    terms = replace(practice_terms(level), tutor=tutor)
    if id is None:
        terms = with_changes(terms, given(length=length, variant=variant))
    else:
        terms = replace(terms, rules=_rules_from(id, length, variant))
    await start_practice(request, terms)


@on_click("take-back")
async def take_back(request: Request, match_id: str, revision: str) -> None:
    request.charge(2)
    intent = await request.services[Practice].taking_back(int(match_id))
    await submit(request, int(match_id), int(revision), intent)


COMMANDS: Commands = [practice]
