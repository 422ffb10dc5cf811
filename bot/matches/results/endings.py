"""Matches that end for a reason outside them: a manager's word, or a player's leaving."""

from contextlib import suppress
from dataclasses import dataclass

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Transaction
from bot.matches.intents import Act
from bot.matches.store import matches
from bot.matches.teams.acting import Depart
from bot.matches.turns import MatchIsOver, NoSuchMatch, Turns
from bot.matches.values import StoredMatch
from engine.language import tr
from engine.play.actions import Kind
from engine.refusals import Refusal


def check_can_end(stored: StoredMatch) -> None:
    if stored.match.outcome:
        raise MatchIsOver
    if stored.between_servers:
        raise NoSuchMatch
    if stored.terms.rules.binding:
        raise Refusal(
            tr("That match is part of an event. Decide it from **Organise** in `/backgammon`.")
        )


@dataclass
class Endings:
    db: Database
    play_time: PlayTime
    turns: Turns

    async def end(self, stored: StoredMatch, manager: Person) -> None:
        check_can_end(stored)

        async def note(tx: Transaction) -> None:
            act = ManagerAct(Did.END_MATCH, stored.id)
            await audit_log.note_confirmed(tx, manager, self.play_time.wall(), act, stored.id)

        await self.turns.submit(stored.id, None, None, Act(Kind.ABANDON), also=note)

    async def walk_out_of_all(self, user_id: int) -> None:
        for stored in await matches.live_everywhere(self.db.reader, user_id):
            with suppress(MatchIsOver):
                await self.turns.submit(
                    stored.id, None, None, Depart(stored.place_of(user_id) or 0)
                )


async def check_none_in_play(tx: Transaction, user_id: int) -> None:
    if await matches.live_everywhere(tx, user_id):
        raise Refusal(tr("A match of yours has just started. Press Delete again."))
