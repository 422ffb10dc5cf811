"""An organiser's commands."""

import discord
from discord import app_commands

from bot.admin.ui.manage import REASON_OPTION
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import Number, Reason, given
from bot.chat.post import Post, asking_first
from bot.chat.request import Request, served
from bot.competitions.tournaments.authority import check_in_charge
from bot.competitions.tournaments.organising import Organising, check_ruling
from bot.competitions.tournaments.starting import UNDER_WAY, starters
from bot.competitions.tournaments.tournaments import Tournaments, get_tournament
from bot.competitions.tournaments.ui.commands import (
    PLAN_OPTIONS,
    FinalLength,
    Grace,
    Start,
    after_reading,
    numbered,
    official,
    start_times,
    tournament,
)
from bot.competitions.tournaments.ui.posts import title
from bot.competitions.tournaments.ui.round_names import round_name
from bot.competitions.tournaments.ui.unconfirmed import Unconfirmed
from bot.competitions.tournaments.values import Stage, Tournament
from bot.core.when import When
from engine.language import tr, tr_count
from engine.refusals import Refusal

reasons: Unconfirmed[str] = Unconfirmed()


async def meant(
    request: Request, number: int | None, *stages: Stage, guess: bool = True
) -> Tournament:
    service, person = request.services[Tournaments], request.person
    number = await service.meant_by(person, number, *stages, guess=guess)
    return await get_tournament(request.services.db.reader, number, person, *stages)


@tournament.command(description="Close entries, make the draw and open the first matches")
@numbered
@served
async def start(request: Request, number: Number | None = None) -> None:
    found = await meant(request, number, Stage.OPEN, guess=False)
    if found.plan.starts_at is None:
        await begin(request, str(found.id))
        return
    check_in_charge(found, official(request))
    text = tr_count(
        "{event} (#{number}) is due to start {when}. Start it now instead, with {present} of "
        "its {count} entrant?",
        "{event} (#{number}) is due to start {when}. Start it now instead, with {present} of "
        "its {count} entrants?",
        len(found.entrants),
        event=title(found),
        number=found.id,
        when=When(found.plan.starts_at, "F"),
        present=len(starters(found)),
    )
    await request.reply.private(asking_first(text, "start-tournament", found.id))


@on_click("start-tournament")
async def begin(request: Request, number: str) -> None:
    begun = await request.services[Organising].start(int(number), official(request))
    where = words.link(begun.guild_id, begun.channel_id, begun.message_id)
    with request.announcing():
        text = tr_count(
            "🏆 {event} has begun, with {count} player. The draw: {link}",
            "🏆 {event} has begun, with {count} players. The draw: {link}",
            len(begun.entrants),
            event=title(begun),
            link=where,
        )
    await request.reply.public(Post(text))


@tournament.command(description="Change a tournament's start, entry or clocks (organisers)")
@app_commands.describe(**PLAN_OPTIONS)
@numbered
@served
async def edit(
    request: Request,
    start: Start | None = None,
    weekly: bool | None = None,
    role: discord.Role | None = None,
    final_length: FinalLength | None = None,
    grace: Grace | None = None,
    vacations: bool | None = None,
    number: Number | None = None,
) -> None:
    found = await meant(request, number, *UNDER_WAY, guess=False)
    check_in_charge(found, official(request))
    moments, zone = await start_times(request, start)
    if weekly and not (moments or found.plan.starts_at):
        raise Refusal(tr("A weekly tournament needs a `start`, such as `Friday 19:00`."))
    changes = given(
        starts_at=moments[0] if len(moments) == 1 else None,
        weekly=weekly,
        role_id=role and role.id,
        final_length=final_length,
        grace=grace,
    )
    if not (changes or moments or vacations is not None):
        raise Refusal(tr("Give one of the options to change, such as `start`."))
    await request.services[Organising].edit(found.id, official(request), changes, vacations)
    if len(moments) < 2:
        await request.reply.private(
            tr("{event} has been changed, and its message says how.", event=title(found))
        )
    await after_reading(request, found.id, moments, zone)


@on_click("start-at")
async def start_at(request: Request, number: str, moment: str) -> None:
    changes = {"starts_at": int(moment)}
    await request.services[Organising].edit(int(number), official(request), changes)
    await request.reply.panel(tr("It starts {when}.", when=When(int(moment), "F")))


@tournament.command(name="break", description="Call no new match for a while (organisers)")
@app_commands.describe(minutes="How long. 0 ends a break")
@numbered
@served
async def call_break(
    request: Request, minutes: app_commands.Range[int, 0, 1440], number: Number | None = None
) -> None:
    found = await meant(request, number, Stage.RUNNING)
    await request.services[Organising].call_break(found.id, official(request), minutes)
    await request.reply.private(tr("I will tell the players of {event}.", event=title(found)))


@tournament.command(description="Give a player the match that they are playing (organisers)")
@app_commands.describe(winner="Who wins it. Ratings do not change", reason=REASON_OPTION)
@numbered
@served
async def rule(
    request: Request, winner: discord.User, reason: Reason = "", number: Number | None = None
) -> None:
    found = await meant(request, number, Stage.RUNNING)
    pairing = check_ruling(found, official(request), winner.id)
    first, second = (words.name(found.entrants[seed]) for seed in pairing.seeds)
    key = reasons.keep(request, reason) if reason else 0
    text = tr(
        "{event} (#{number}), {round}: give the match between {first} and {second} to {winner}? "
        "It ends now, unrated.",
        event=title(found),
        number=found.id,
        round=round_name(found, pairing),
        first=first,
        second=second,
        winner=words.mention(winner.id),
    )
    (loser,) = (seed for seed in pairing.seeds if seed != found.seed_of(winner.id))
    await request.reply.private(
        asking_first(text, "rule", found.id, pairing.number, winner.id, loser, key)
    )


@on_click("rule")
async def confirm_ruling(
    request: Request, number: str, pairing: str, winner_id: str, loser_seed: str, key: str
) -> None:
    reason = reasons.get(key) if int(key) else ""
    await request.services[Organising].rule(
        int(number), official(request), int(pairing), int(winner_id), int(loser_seed), reason
    )
    await request.reply.panel(tr("{player} wins that match.", player=words.mention(int(winner_id))))


@tournament.command(description="Call a tournament off. Its finished matches stand (organisers)")
@numbered
@served
async def cancel(request: Request, number: Number | None = None) -> None:
    found = await meant(request, number, *UNDER_WAY, guess=False)
    await request.services[Organising].check_cancelling(found, official(request))
    text = tr(
        "Cancel {event} (#{number}) for good? Its matches in play end with no result.",
        event=title(found),
        number=found.id,
    )
    await request.reply.private(asking_first(text, "cancel-tournament", found.id))


@on_click("cancel-tournament")
async def confirm_cancelling(request: Request, number: str) -> None:
    await request.services[Organising].cancel(int(number), official(request))
    await request.reply.panel(tr("Tournament #{number} is cancelled.", number=number))
