"""Finding an event for whoever asks."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from bot.competitions import store
from bot.competitions.store import Tables
from bot.competitions.values import LIVE, C, Caller, Competition, Stage
from bot.core.person import Person
from bot.core.storage.database import Sql
from bot.matches.opponents.challenges import check_rated
from bot.members.store import players
from bot.members.values import Player
from engine.language import tr
from engine.refusals import Refusal


async def check_latecomer_rated(sql: Sql, event: Competition, late: Person) -> None:
    """It is the organiser who reads the refusal, so it does not say why."""
    try:
        await check_rated(sql, event.terms, late)
    except Refusal:
        raise Refusal(
            tr("That person cannot play rated matches here, and these are rated.")
        ) from None


def only_one(ids: Sequence[int]) -> int:
    if len(ids) > 1:
        numbers = ", ".join(f"#{number}" for number in ids)
        raise Refusal(tr("Which one? Pick it in the `number` option: {numbers}.", numbers=numbers))
    return ids[0]


@dataclass(frozen=True)
class CompetitionKind(Generic[C]):
    """Where one kind is stored, and how it words each refusal that all kinds make."""

    tables: Tables
    load: Callable[[Sql, int], Awaitable[C | None]]
    none_yet: str
    no_such: str
    wrong_stage: Mapping[Stage, str]
    too_many: Callable[[int], str]
    full: Callable[[int], str]
    already_in: str
    not_in: str
    """It may use {player}."""

    async def find(self, sql: Sql, number: int, person: Person, *stages: Stage) -> C:
        """Only in the person's own server, and if stages are given, only at one of those."""
        event = await self.load(sql, number)
        if event is None or event.guild_id != person.guild_id:
            raise Refusal(tr(self.no_such))
        if stages and event.stage not in stages:
            raise Refusal(tr(self.wrong_stage[event.stage]))
        return event

    async def live(self, sql: Sql, number: int, person: Person) -> C:
        return await self.find(sql, number, person, *LIVE)

    async def in_charge(self, sql: Sql, number: int, caller: Caller, *stages: Stage) -> C:
        event = await self.find(sql, number, caller.person, *stages or LIVE)
        event.check_in_charge(caller)
        return event

    async def meant_by(self, sql: Sql, person: Person, stages: Sequence[Stage], guess: bool) -> int:
        """The only one at these stages, or with `guess` the person's only one. Else it asks."""
        known = await store.listed(sql, self.tables, person.guild_id, person.user_id)
        if not known:
            raise Refusal(tr(self.none_yet))
        fitting = [one for one in known if one.stage in stages] or known[:1]
        fitting = [one for one in fitting if guess and (one.organises or one.plays)] or fitting
        return only_one([one.id for one in fitting])

    async def entered_by(self, sql: Sql, user_id: int) -> list[C]:
        numbers = await store.entered_by(sql, self.tables, user_id)
        return [event for number in numbers if (event := await self.load(sql, number))]

    async def of_match(self, sql: Sql, match_id: int) -> C | None:
        number = await store.of_match(sql, self.tables, match_id)
        return await self.load(sql, number) if number else None

    async def entrant(self, sql: Sql, event: C, user_id: int) -> Player:
        player = await players.find(sql, event.guild_id, user_id)
        if player is None or not await store.has_entered(sql, self.tables, event.id, player.id):
            raise Refusal(tr(self.not_in, player=f"<@{user_id}>"))
        return player
