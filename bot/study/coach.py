"""Analyses that are computed once and survive a restart on the way."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.analysis import Analyst, Review
from bot.core import places, timers
from bot.core.database import Database, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.store import matches
from bot.matches.values import COMPUTER_ID, StoredMatch
from bot.standings.recount import Recount
from bot.standings.store import results
from bot.study import fair_play
from bot.study.records import Records, finished
from bot.study.store import analyses
from bot.study.store.analyses import Analysis, Order
from engine.clock import DAY
from engine.record import Record
from engine.refusals import Refusal

ORDERS_PER_USER = 2
UPLOADS_KEPT = 30 * DAY
UPLOAD_TIMER = "upload"
"""For the analysis of a file, which has been kept long enough."""

OnReview = Callable[[Transaction, int, int, int | None, Review], Awaitable[None]]
"""Given an analysis's id, a user's id, their seat and the review, in the transaction that makes it
theirs. An uploader can change their mind: each call replaces the one before for that analysis and
user, and a seat of None means that they were neither player."""


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__("That analysis is no longer kept. Ask for it again with `/analysis`.")


class Coach:
    def __init__(
        self,
        db: Database,
        play_time: PlayTime,
        records: Records,
        analyst: Analyst,
        recount: Recount,
    ) -> None:
        self._db, self._play_time, self._records, self._analyst = db, play_time, records, analyst
        self._recount = recount
        self.on_review: list[OnReview] = []
        self._computing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def check_available(self) -> None:
        if self._analyst.unavailable:
            raise Refusal(self._analyst.unavailable)

    async def stored_for(self, stored: StoredMatch) -> tuple[int, Review] | None:
        found = await analyses.of_match(self._db.reader, stored.id)
        return (found.id, await self._review(found)) if found and found.review else None

    async def stored(self, analysis_id: int) -> Review:
        """Analyses are reached only by their own buttons, so whoever sees one may read it."""
        return await self._review(await analyses.get(self._db.reader, analysis_id))

    async def _review(self, analysis: Analysis | None) -> Review:
        if not analysis or not analysis.review:
            raise Gone
        review = Review.from_json(analysis.review)
        stored = await matches.get(self._db.reader, analysis.match or 0)
        # Names are not stored with the review, so that deleting a player reaches it.
        return (
            replace(review, names=(stored.players[0].name, stored.players[1].name))
            if stored
            else review
        )

    async def order_match(self, person: Person, stored: StoredMatch, channel_id: int) -> Order:
        self.check_available()
        async with self._db.transaction() as tx:
            analysis_id = await analyses.add_match(tx, stored.guild_id, finished(stored).id)
            return await self._order(tx, analysis_id, person, channel_id)

    async def order_upload(self, person: Person, upload: bytes, channel_id: int) -> Order:
        self.check_available()
        decisions = (await self._analyst.read(upload, person.user_id)).decisions
        await fair_play.check_decisions(self._db.reader, person.user_id, decisions)
        async with self._db.transaction() as tx:
            analysis_id = await analyses.add_upload(tx, person.guild_id, person.user_id, upload)
            await timers.put(tx, UPLOAD_TIMER, analysis_id, self._play_time.now() + UPLOADS_KEPT)
            return await self._order(tx, analysis_id, person, channel_id)

    async def _order(
        self, tx: Transaction, analysis_id: int, person: Person, channel_id: int
    ) -> Order:
        own = [order for order in await analyses.orders(tx) if order.user_id == person.user_id]
        if any(order.analysis == analysis_id for order in own):
            raise Refusal("That analysis is already on its way to you.")
        if len(own) >= ORDERS_PER_USER:
            raise Refusal(f"You have {ORDERS_PER_USER} analyses running. Wait for one to finish.")
        return await analyses.add_order(tx, analysis_id, person.user_id, channel_id)

    async def open_orders(self) -> list[Order]:
        return await analyses.orders(self._db.reader)

    async def fulfil(self, order: Order, progress: Callable[[int, int], None]) -> Review:
        async with self._computing.setdefault(order.analysis, asyncio.Lock()):
            analysis = await analyses.get(self._db.reader, order.analysis)
            if analysis and not analysis.review:
                record = await self._record(analysis)
                review = await self._analyst.review(record, order.user_id, progress)
                async with self._db.transaction() as tx:
                    await analyses.set_review(tx, analysis.id, review.to_json())
                    await self._credit(tx, analysis, review)
                    await self._tell_players(tx, analysis, review)
        return await self.stored(order.analysis)

    async def _tell_players(self, tx: Transaction, analysis: Analysis, review: Review) -> None:
        stored = await matches.get(tx, analysis.match or 0)
        for seat, player in enumerate(stored.players if stored else ()):
            if player.user_id is not None and player.user_id != COMPUTER_ID:
                for hook in self.on_review:
                    await hook(tx, analysis.id, player.user_id, seat, review)

    async def _credit(self, tx: Transaction, analysis: Analysis, review: Review) -> None:
        """Count a rated match's PRs towards its players' standings."""
        result = await results.of_match(tx, analysis.match or 0)
        stored = await matches.get(tx, analysis.match or 0)
        if not (result and stored):
            return
        winner, loser = review.skills[:: 1 if result.winner == stored.players[0].id else -1]
        skilled = result._replace(
            winner_pr=winner.pr or 0,
            winner_decisions=winner.decisions,
            loser_pr=loser.pr or 0,
            loser_decisions=loser.decisions,
        )
        await results.set_skill(tx, skilled)
        self._recount.note_edit(stored.guild_id)

    async def _record(self, analysis: Analysis) -> Record:
        if analysis.upload:
            return await self._analyst.read_again(analysis.upload)
        stored = await matches.get(self._db.reader, analysis.match or 0)
        if stored is None:
            raise Gone
        return replace(await self._records.record(stored), names=("", ""))

    async def can_send(self, order: Order) -> bool:
        """False where there are only replies. A match's review is kept there until asked for."""
        analysis = await analyses.get(self._db.reader, order.analysis)
        return not (analysis and places.by_replies(analysis.guild_id))

    async def close_order(self, order: Order) -> None:
        async with self._db.transaction() as tx:
            await analyses.close_order(tx, order)

    async def forget_upload(self, analysis_id: int) -> None:
        async with self._db.transaction() as tx:
            await analyses.remove(tx, analysis_id)
            await timers.clear(tx, UPLOAD_TIMER, analysis_id)
