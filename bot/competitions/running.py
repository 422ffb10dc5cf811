"""Running an event of any kind: creating, entering, leaving, handing over and cancelling."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, Generic

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.finding import CompetitionKind
from bot.competitions.values import LIVE, C, Caller, Listing, Stage
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Sql, Transaction
from bot.matches.opponents.challenges import check_rated
from bot.matches.values import StoredMatch
from bot.members.store import players, waits
from bot.members.values import Player
from engine.language import tr
from engine.play.clock import DAY
from engine.play.terms import Terms
from engine.refusals import Refusal

PER_SERVER = 10
"""Live events of each kind."""
REMOVED_DAYS = 30


class Competitions(ABC, Generic[C]):
    """A kind fills in the abstract methods. What cannot be undone has a `check_` to ask first."""

    kind: CompetitionKind[C]
    entry_stages: tuple[Stage, ...] = LIVE
    cancel_act: Did

    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self.db, self.play_time = db, play_time

    @abstractmethod
    def _most_players(self, event: C) -> int: ...

    @abstractmethod
    async def _enter(self, tx: Transaction, event: C, player: Player) -> None: ...

    @abstractmethod
    async def _take_out(self, tx: Transaction, event: C, player: Player, *, willing: bool) -> None:
        """Settle whatever they had left to play."""

    @abstractmethod
    async def _cancel(self, tx: Transaction, event: C) -> None: ...

    @abstractmethod
    async def _check_removal(self, sql: Sql, event: C, caller: Caller, user_id: int) -> None:
        """Each of these checks refuses a caller whose own place the act could change."""

    @abstractmethod
    async def _check_void(self, sql: Sql, event: C, caller: Caller, match_id: int) -> None: ...

    @abstractmethod
    async def _check_cancel(self, sql: Sql, event: C, caller: Caller) -> None: ...

    async def _check_bar(self, sql: Sql, event: C, caller: Caller, user_id: int) -> None:
        await self._check_removal(sql, event, caller, user_id)

    async def _changed(self, tx: Transaction, event: C) -> None:
        """For a kind that keeps a message current."""
        return

    async def listed(self, person: Person) -> list[Listing]:
        return await store.listed(self.db.reader, self.kind.tables, person.guild_id, person.user_id)

    async def names_by_match(self, match_ids: Sequence[int]) -> dict[int, str]:
        return await store.names_by_match(self.db.reader, self.kind.tables, match_ids)

    async def meant(
        self, person: Person, number: int | None, *stages: Stage, guess: bool = True
    ) -> C:
        """The one that a command names, or else means."""
        if number is None:
            number = await self.kind.meant_by(self.db.reader, person, stages or LIVE, guess)
        return await self.kind.find(self.db.reader, number, person, *stages)

    @asynccontextmanager
    async def changing(
        self, number: int, caller: Caller, *stages: Stage
    ) -> AsyncIterator[tuple[Transaction, C]]:
        """The transaction for an organiser's act."""
        async with self.db.transaction() as tx:
            event = await self.kind.in_charge(tx, number, caller, *stages)
            yield tx, event
            await self._changed(tx, event)

    async def note(
        self,
        tx: Transaction,
        caller: Caller,
        act: ManagerAct,
        player: int | None = None,
        reason: str = "",
        match: int | None = None,
    ) -> int:
        """Log an act, and return its doer's id as a player."""
        await audit_log.note(tx, caller.person, self.play_time.wall(), act, player, reason, match)
        return (await players.enrol(tx, caller.person)).id

    async def create(
        self, organiser: Person, name: str, terms: Terms, plan: Any, channel_id: int
    ) -> C:
        async with self.db.transaction() as tx:
            return await self._add(
                tx, organiser, terms, name=name, plan=plan, channel_id=channel_id
            )

    async def _add(self, tx: Transaction, organiser: Person, terms: Terms, **columns: object) -> C:
        known = await store.listed(tx, self.kind.tables, organiser.guild_id)
        if sum(one.stage in LIVE for one in known) >= PER_SERVER:
            raise Refusal(self.kind.too_many(PER_SERVER))
        number = await store.add(
            tx,
            self.kind.tables.kind,
            guild_id=organiser.guild_id,
            organiser=await players.enrol(tx, organiser),
            terms=replace(terms, rules=replace(terms.rules, binding=True)),
            stage=Stage.OPEN,
            **columns,
        )
        return await self.kind.find(tx, number, organiser)

    async def join(self, number: int, person: Person, role_ids: Collection[int] = ()) -> C:
        async with self.db.transaction() as tx:
            event = await self.kind.find(tx, number, person, *self.entry_stages)
            player = await players.enrol(tx, person)
            if await store.has_entered(tx, self.kind.tables, number, player.id):
                await self._join_again(tx, event, player)
            else:
                await self._check_welcome(tx, event, player, role_ids)
                if await store.size(tx, self.kind.tables, number) >= self._most_players(event):
                    raise Refusal(self.kind.full(self._most_players(event)))
                await check_rated(tx, event.terms, person)
                await self._enter(tx, event, player)
            await self._changed(tx, event)
            return event

    async def _join_again(self, tx: Transaction, event: C, player: Player) -> None:
        raise Refusal(tr(self.kind.already_in))

    async def _check_welcome(
        self, sql: Sql, event: C, player: Player, role_ids: Collection[int]
    ) -> None:
        if again := await waits.until(sql, player.user_id or 0, f"{event.kind}:{event.id}"):
            raise Refusal(tr("An organiser removed you, so you can join again {when}.", when=again))

    async def _keep_out(self, tx: Transaction, event: C, player: Player, remover: int) -> None:
        wait = f"{event.kind}:{event.id}"
        await waits.impose(tx, self.play_time, player.user_id or 0, wait, REMOVED_DAYS * DAY)

    async def _leaver(
        self, sql: Sql, number: int, caller: Caller, user_id: int
    ) -> tuple[C, Player]:
        if user_id == caller.person.user_id:
            event = await self.kind.live(sql, number, caller.person)
        else:
            event = await self.kind.in_charge(sql, number, caller)
            await self._check_removal(sql, event, caller, user_id)
        return event, await self.kind.entrant(sql, event, user_id)

    async def check_leaving(self, number: int, caller: Caller, user_id: int) -> Player:
        return (await self._leaver(self.db.reader, number, caller, user_id))[1]

    async def leave(self, number: int, caller: Caller, user_id: int) -> C:
        """The caller leaves, or removes someone else."""
        async with self.db.transaction() as tx:
            return await self._leave(tx, number, caller, user_id)

    async def _leave(self, tx: Transaction, number: int, caller: Caller, user_id: int) -> C:
        event, player = await self._leaver(tx, number, caller, user_id)
        willing = user_id == caller.person.user_id
        await self._take_out(tx, event, player, willing=willing)
        if not willing:
            act = ManagerAct(Did(f"{event.kind}-remove"), number)
            by = await self.note(tx, caller, act, player.id)
            await self._keep_out(tx, event, player, by)
            await announce(tx, event, "removed", by, player.id, notify=[player.id])
        return event

    async def leave_all(self, tx: Transaction, user_id: int) -> None:
        for event in await self.kind.entered_by(tx, user_id):
            await self._take_out(
                tx, event, await self.kind.entrant(tx, event, user_id), willing=True
            )

    async def hand_over(
        self, number: int, caller: Caller, organiser: Person | None, channel_id: int | None
    ) -> None:
        """To another organiser, or another channel."""
        async with self.changing(number, caller) as (tx, event):
            await store.change(tx, event, channel_id=channel_id or event.channel_id)
            if organiser:
                player = await players.enrol(tx, organiser)
                await store.change(tx, event, organiser=player)
                act = ManagerAct(Did(f"{event.kind}-hand-over"), number)
                await self.note(tx, caller, act, player.id)

    async def check_cancel(self, number: int, caller: Caller) -> None:
        sql = self.db.reader
        await self._check_cancel(sql, await self.kind.in_charge(sql, number, caller), caller)

    async def cancel(self, number: int, caller: Caller) -> None:
        async with self.changing(number, caller) as (tx, event):
            await self._check_cancel(tx, event, caller)
            await store.change(tx, event, stage=Stage.CANCELLED)
            await self._cancel(tx, event)
            by = await self.note(tx, caller, ManagerAct(self.cancel_act, number))
            await announce(tx, event, "cancelled", by)

    async def check_bar(self, sql: Sql, barred: Person, manager: Person) -> None:
        """Whoever is barred can play no more of a rated event, so a rival may not bar them."""
        for event in await self.kind.entered_by(sql, barred.user_id):
            if event.guild_id == barred.guild_id and event.terms.rated and not event.is_over:
                await self._check_bar(sql, event, Caller(manager, True), barred.user_id)

    async def check_void(self, sql: Sql, stored: StoredMatch, manager: Person) -> None:
        if event := await self.kind.of_match(sql, stored.id):
            await self._check_void(sql, event, Caller(manager, True), stored.id)
