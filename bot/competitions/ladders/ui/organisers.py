"""The /ladder commands that organisers use."""

from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.terms import DESCRIPTIONS, Length, Variant, changes_to_terms
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import MAX_TITLE, Number, Title
from bot.chat.request import Request, served
from bot.competitions.ladders.entries import LadderEntries
from bot.competitions.ladders.organising import Ladders
from bot.competitions.ladders.ui.players import ladder, meant, post_page, which
from bot.competitions.ladders.values import Plan
from bot.competitions.ui.asking import (
    ask_first,
    caller,
    organiser_named,
    place_to_post,
    removal_question,
    title,
)
from engine.club.ladder import MAX_PLAYERS
from engine.language import tr, translatable
from engine.play.terms import with_changes
from engine.refusals import Refusal

Reach = app_commands.Range[int, 1, 10]
AnswerDays = app_commands.Range[int, 1, 14]
IdleDays = app_commands.Range[int, 7, 365]
USUAL = Plan()

_QUESTIONS = {
    "win": translatable("On {event}, award {player} the challenge that they are in?"),
    "no-result": translatable("On {event}, end {player}'s challenge with no result?"),
}


@ladder.command(description=f"Open a ladder for up to {MAX_PLAYERS:,} players (managers)")
@app_commands.describe(
    name="What to call it",
    reach=f"How many places up a player may challenge. The default is {USUAL.reach}",
    answer="Days in which to accept a challenge, or lose the place. "
    f"The default is {USUAL.answer_days}",
    idle=f"Days without a match that cost a place. The default is {USUAL.idle_days}",
    pace="relaxed: 3 days a turn. daily: 1 day",
    organiser="Who runs it, besides the managers. The default is you",
    **{option: DESCRIPTIONS[option] for option in ("length", "rated", "variant")},
)
@served
async def create(
    request: Request,
    name: Title | None = None,
    reach: Reach = USUAL.reach,
    answer: AnswerDays = USUAL.answer_days,
    idle: IdleDays = USUAL.idle_days,
    length: Length | None = None,
    # No live clock: a defender could accept while the challenger is asleep.
    pace: Literal["relaxed", "daily"] = "relaxed",
    rated: bool | None = None,
    organiser: discord.User | None = None,
    variant: Variant | None = None,
) -> None:
    request.require_manager()
    server = await place_to_post(request)
    changes = changes_to_terms(pace=pace, variant=variant, length=length, rated=rated)
    with request.announcing():
        name = name or tr("Ladder")
    made = await request.services[Ladders].create(
        organiser_named(request, organiser),
        words.plain(name, MAX_TITLE),
        with_changes(server.terms, changes),
        Plan(reach, answer, idle),
        request.channel_id,
    )
    await post_page(request, made)


@ladder.command(description="Decide the challenge that a player is in (organisers)")
@app_commands.describe(
    player="One of its players. For a win, the winner",
    ruling="win: awarded to player. no-result: nobody moves",
)
@which
@served
async def rule(
    request: Request,
    player: discord.User,
    ruling: Literal["win", "no-result"] = "win",
    number: Number | None = None,
) -> None:
    found = await meant(request, number)
    challenge, winner = await request.services[Ladders].to_rule(
        found.id, caller(request), player.id
    )
    question = tr(_QUESTIONS[ruling], event=title(found), player=words.mention(player.id))
    question += " " + tr("Its match stops if it is in play. Ratings do not change.")
    await ask_first(request, question, "ladder-rule", challenge, winner if ruling == "win" else 0)


@on_click("ladder-rule")
async def confirm_rule(request: Request, challenge: str, winner: str) -> None:
    await request.services[Ladders].rule(int(challenge), caller(request), int(winner) or None)
    await request.reply.panel(tr("The ruling is made."))


@ladder.command(description="Put a player in another place (organisers)")
@app_commands.describe(member="Who to move", place="From 1. Those in between shift by one")
@which
@served
async def move(
    request: Request, member: discord.User, place: Number, number: Number | None = None
) -> None:
    found = await meant(request, number)
    await request.services[Ladders].move(found.id, caller(request), member.id, place)
    await request.reply.private(
        tr("They are now in place {place} of {event}.", place=place, event=title(found))
    )


@ladder.command(description="Take a player off a ladder (organisers)")
@app_commands.describe(member="Who to take off")
@which
@served
async def remove(request: Request, member: discord.User, number: Number | None = None) -> None:
    found, entries = await meant(request, number), request.services[LadderEntries]
    player = await entries.check_leaving(found.id, caller(request), member.id)
    question = removal_question(player, found)
    await ask_first(request, question, "ladder-leave", found.id, member.id)


@ladder.command(description="Change the organiser or the channel (organisers)")
@app_commands.describe(
    organiser="Who runs it from now on", here="Post its challenges and news in this channel"
)
@which
@served
async def change(
    request: Request,
    organiser: discord.User | None = None,
    here: bool = False,
    number: Number | None = None,
) -> None:
    if not (organiser or here):
        raise Refusal(tr("Say what to change, with `organiser` or `here`."))
    found = await meant(request, number)
    successor = organiser_named(request, organiser) if organiser else None
    if here:
        await place_to_post(request)
    channel_id = request.channel_id if here else None
    await request.services[Ladders].hand_over(found.id, caller(request), successor, channel_id)
    await request.reply.private(tr("{event} is changed.", event=title(found)))


@ladder.command(description="Close a ladder for good. Its order can still be seen (organisers)")
@which
@served
async def close(request: Request, number: Number | None = None) -> None:
    found = await meant(request, number)
    await request.services[Ladders].check_close(found.id, caller(request))
    question = tr(
        "Close {event} for good? Its open challenges end with no result.", event=title(found)
    )
    await ask_first(request, question, "ladder-close", found.id)


@on_click("ladder-close")
async def confirm_close(request: Request, number: str) -> None:
    await request.services[Ladders].close(int(number), caller(request))
    await request.reply.panel(tr("Ladder #{number} is closed.", number=number))
