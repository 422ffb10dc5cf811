"""An organiser's commands that change a draw. Each asks first."""

from dataclasses import dataclass, field

import discord
from discord import app_commands

from bot.admin.ui.group import REASON_OPTION
from bot.chat import words
from bot.chat.options import Number, Reason
from bot.chat.request import Request, person_of
from bot.competitions.tournaments.amending import (
    CORRECTABLE,
    Amending,
    check_admission,
    check_correction,
    latest_between,
)
from bot.competitions.tournaments.finding import TOURNAMENT
from bot.competitions.tournaments.running import check_role
from bot.competitions.tournaments.ui.asking import TournamentCommandsBase, command
from bot.competitions.tournaments.ui.round_names import round_name
from bot.competitions.tournaments.ui.unconfirmed import Unconfirmed
from bot.competitions.tournaments.ui.verbs import ADMIT, CORRECT
from bot.competitions.tournaments.values import Tournament
from bot.competitions.ui.commands import ask_first, caller
from bot.competitions.ui.labels import bold_name
from bot.competitions.values import Stage
from bot.core.person import Person
from engine.language import tr
from engine.refusals import Refusal


@dataclass
class TournamentAmendingCommands(TournamentCommandsBase):
    amending: Amending
    latecomers: Unconfirmed[Person] = field(default_factory=Unconfirmed)
    reasons: Unconfirmed[str] = field(default_factory=Unconfirmed)

    @command("Let a latecomer into a tournament that has started (organisers)")
    @app_commands.describe(member="Who has come late")
    async def admit(
        self, request: Request, member: discord.Member, number: Number | None = None
    ) -> None:
        found = await self._meant(request, number, Stage.RUNNING, guess=False)
        late = person_of(member, found.guild_id)
        larger = await check_admission(self.events.db.reader, found, caller(request), late)
        if member.bot:
            raise Refusal(tr("A bot cannot play in a tournament."))
        check_role(found, [role.id for role in member.roles])
        lines = [
            tr(
                "Admit {player} to {event} (#{number})?",
                player=words.mention(member.id),
                event=bold_name(found),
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
        key = self.latecomers.keep(request, late)
        await ask_first(request, " ".join(lines), ADMIT(found.id, member.id, key))

    @ADMIT.handler
    async def confirm_admission(
        self, request: Request, number: int, user_id: int, key: int
    ) -> None:
        await self.amending.admit(number, caller(request), self.latecomers.get(key))
        await request.reply.panel(tr("{player} is in.", player=words.mention(user_id)))

    async def _to_correct(self, request: Request, number: int | None) -> Tournament:
        """One that is running, or else the latest to have finished."""
        person, known = request.person, await self.events.listed(request.person)
        if number is None and all(one.stage is not Stage.RUNNING for one in known):
            number = next((one.id for one in known if one.stage is Stage.FINISHED), None)
        number = number or await TOURNAMENT.meant_by(
            self.events.db.reader, person, [Stage.RUNNING], guess=True
        )
        return await self._meant(request, number, *CORRECTABLE)

    @command("Correct a wrong ruling or result in the draw (organisers)")
    @app_commands.describe(
        winner="Who should have won", loser="Whom they were drawn against", reason=REASON_OPTION
    )
    async def correct(
        self,
        request: Request,
        winner: discord.User,
        loser: discord.User,
        reason: Reason = "",
        number: Number | None = None,
    ) -> None:
        found = await self._to_correct(request, number)
        found.check_in_charge(caller(request))
        pairing = latest_between(found, (winner.id, loser.id))
        sql, wall = self.events.db.reader, self.events.play_time.wall()
        correction = await check_correction(
            sql, found, caller(request), pairing.number, winner.id, wall
        )
        lines = [
            tr(
                "{event} (#{number}), {round}: record that {winner} beat {loser}?",
                event=bold_name(found),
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
                tr(
                    "Ratings do not change unless a manager voids match #{match}.",
                    match=opened.match,
                )
            )
        key = self.reasons.keep(request, reason) if reason else 0
        await ask_first(request, " ".join(lines), CORRECT(found.id, pairing.number, winner.id, key))

    @CORRECT.handler
    async def confirm_correction(
        self, request: Request, number: int, pairing: int, winner_id: int, key: int
    ) -> None:
        reason = self.reasons.get(key) if key else ""
        await self.amending.correct(number, caller(request), pairing, winner_id, reason)
        await request.reply.panel(
            tr("{player} now stands as that match's winner.", player=words.mention(winner_id))
        )
