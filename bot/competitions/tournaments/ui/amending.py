"""An organiser's commands that change a draw. Each asks first."""

import discord
from discord import app_commands

from bot.admin.ui.manage import REASON_OPTION
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import Number, Reason
from bot.chat.post import asking_first
from bot.chat.request import Request, person_of, served
from bot.competitions.tournaments.amending import (
    CORRECTABLE,
    Amending,
    check_admission,
    check_correction,
    latest_between,
)
from bot.competitions.tournaments.authority import check_in_charge
from bot.competitions.tournaments.tournaments import Tournaments, get_tournament
from bot.competitions.tournaments.ui.commands import numbered, official, tournament
from bot.competitions.tournaments.ui.organising import meant, reasons
from bot.competitions.tournaments.ui.posts import title
from bot.competitions.tournaments.ui.round_names import round_name
from bot.competitions.tournaments.ui.unconfirmed import Unconfirmed
from bot.competitions.tournaments.values import Stage, Tournament
from bot.core.person import Person
from engine.language import tr
from engine.refusals import Refusal

_latecomers: Unconfirmed[Person] = Unconfirmed()


@tournament.command(description="Let a latecomer into a tournament that has started (organisers)")
@app_commands.describe(member="Who has come late")
@numbered
@served
async def admit(request: Request, member: discord.Member, number: Number | None = None) -> None:
    found = await meant(request, number, Stage.RUNNING, guess=False)
    late = person_of(member, found.guild_id)
    larger = await check_admission(request.services.db.reader, found, official(request), late)
    if member.bot:
        raise Refusal(tr("A bot cannot play in a tournament."))
    if (role_id := found.plan.role_id) and role_id not in [role.id for role in member.roles]:
        raise Refusal(
            tr("This tournament is for members with the {role} role.", role=f"<@&{role_id}>")
        )
    lines = [
        tr(
            "Admit {player} to {event} (#{number})?",
            player=words.mention(member.id),
            event=title(found),
            number=found.id,
        )
    ]
    theirs = [pairing for pairing in larger.pairings if found.draw.size in pairing.players]
    if not theirs:
        lines.append(
            tr("They play from the next round on, with no wins for those that they missed.")
        )
    elif len(theirs) > 1:
        lines.append(tr("They get a match against everyone."))
    else:
        lines.append(
            tr(
                "They play {player}, who had a bye.",
                player=words.name(found.entrants[theirs[0].seeds[0]]),
            )
        )
    if not found.draw.upset_by(larger).isdisjoint(found.opened):
        lines.append(tr("The match that the bye led to is called off, and drawn again."))
    key = _latecomers.keep(request, late)
    await request.reply.private(asking_first(" ".join(lines), "admit", found.id, member.id, key))


@on_click("admit")
async def confirm_admission(request: Request, number: str, user_id: str, key: str) -> None:
    await request.services[Amending].admit(int(number), official(request), _latecomers.get(key))
    await request.reply.panel(tr("{player} is in.", player=words.mention(int(user_id))))


async def _to_correct(request: Request, number: int | None) -> Tournament:
    """One that is running, or else the latest to have finished."""
    service, person = request.services[Tournaments], request.person
    known = await service.listed(person.guild_id)
    if number is None and all(one.stage is not Stage.RUNNING for one in known):
        number = next((one.id for one in known if one.stage is Stage.FINISHED), None)
    number = await service.meant_by(person, number, Stage.RUNNING)
    return await get_tournament(request.services.db.reader, number, person, *CORRECTABLE)


@tournament.command(description="Correct a wrong ruling or result in the draw (organisers)")
@app_commands.describe(
    winner="Who should have won", loser="Whom they were drawn against", reason=REASON_OPTION
)
@numbered
@served
async def correct(
    request: Request,
    winner: discord.User,
    loser: discord.User,
    reason: Reason = "",
    number: Number | None = None,
) -> None:
    found = await _to_correct(request, number)
    check_in_charge(found, official(request))
    pairing = latest_between(found, (winner.id, loser.id))
    sql, wall = request.services.db.reader, request.services.play_time.wall()
    correction = await check_correction(
        sql, found, official(request), pairing.number, winner.id, wall
    )
    lines = [
        tr(
            "{event} (#{number}), {round}: record that {winner} beat {loser}?",
            event=title(found),
            number=found.id,
            round=round_name(found, pairing),
            winner=words.mention(winner.id),
            loser=words.mention(loser.id),
        )
    ]
    if not correction.upset.isdisjoint(found.opened):
        lines.append(tr("What the wrong result led to is called off, and drawn again."))
    if correction.reopens and found.champion:
        lines.append(
            tr("That takes the title back from {player}.", player=words.name(found.champion))
        )
    opened = found.opened.get(pairing.number)
    if found.terms.rated and opened and opened.match and pairing.number not in found.ruled:
        lines.append(
            tr("Ratings do not change unless a manager voids match #{match}.", match=opened.match)
        )
    key = reasons.keep(request, reason) if reason else 0
    await request.reply.private(
        asking_first(" ".join(lines), "correct", found.id, pairing.number, winner.id, key)
    )


@on_click("correct")
async def confirm_correction(
    request: Request, number: str, pairing: str, winner_id: str, key: str
) -> None:
    reason = reasons.get(key) if int(key) else ""
    await request.services[Amending].correct(
        int(number), official(request), int(pairing), int(winner_id), reason
    )
    await request.reply.panel(
        tr("{player} now stands as that match's winner.", player=words.mention(int(winner_id)))
    )
