"""Analyses that are computed once and survive a restart on the way."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.coach import Analyst, Asker, Coach, Review
from bot.core import outbox, places
from bot.core.person import Person
from bot.core.storage.database import Database, Sql, Transaction
from bot.core.storage.json_columns import from_json
from bot.matches.finding import Matches
from bot.matches.store import matches
from bot.matches.values import COMPUTER_ID, PublicMatch, StoredMatch
from bot.members.my_data import Rows
from bot.review.records import finished
from bot.review.replay import Board, board_number, boards_of
from bot.review.store import analyses, uploads
from bot.review.store.analyses import Analysis, AnalysisDone, Order
from bot.review.wording import names_in
from bot.standings.recount import Recount
from bot.standings.store import results
from engine.language import tr, tr_count
from engine.play.record import Record
from engine.refusals import Refusal

ORDERS_PER_USER = 2
NO_CHANNEL = 0
"""Of an order from the page, which shows the review itself."""
FILES_AT_HAND = 8
"""Uploads kept in memory as read, so that a replay does not read its file at every step."""

OnReview = Callable[[Transaction, int, int, int | None, Review], Awaitable[None]]
"""Given an analysis's id, a user's id, their seat and the review, in the transaction that makes it
theirs. An uploader can change their mind: each call replaces the one before for that analysis and
user, and a seat of None means that they were neither player."""


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That analysis is no longer kept. Ask for it again with `/analysis`."))


class _Ordered(Exception):
    """Someone has asked for the match that was being reviewed unasked."""


class ReviewView(NamedTuple):
    """An analysis as one person sees it."""

    id: int
    review: Review
    match: int | None
    """None for an upload."""
    seat: int | None
    """Theirs, if they played. In a chouette, their place."""
    is_uploader: bool = False
    record: Record | None = None
    """An upload's. The earliest were kept without their files."""
    held_back: bool = False
    """Whether errors are left out for the sake of a live match."""


class Reviews:
    def __init__(
        self, db: Database, finding: Matches, analyst: Analyst, coach: Coach, recount: Recount
    ) -> None:
        self.on_review: list[OnReview] = []
        self.on_progress: list[Callable[[int, float], None]] = []
        """Each is given a match that is being reviewed to order, and the share that is done."""
        self._db, self._matches, self._analyst, self._recount = db, finding, analyst, recount
        self._coach = coach
        # By match. Each is held while an order is being worked on.
        self._computing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._files: dict[int, Record] = {}

    async def stored_for(
        self, stored: PublicMatch, user_id: int = COMPUTER_ID
    ) -> ReviewView | None:
        found = await analyses.get(self._db.reader, stored.id, by="match")
        if not found or not found.review:
            return None
        opened = _of_match(found.id, found.review, stored, user_id)
        return await self._screened(opened, Asker(found.guild_id, user_id))

    async def unscreened(self, match_id: int) -> Review | None:
        """Its errors may bear on a live match, so none of their positions may be shown."""
        found = await analyses.get(self._db.reader, match_id, by="match")
        return found.review if found else None

    async def uploader_of(self, analysis_id: int) -> int | None:
        return await uploads.owner(self._db.reader, analysis_id)

    async def unscreened_upload(self, analysis_id: int) -> tuple[Analysis, Record]:
        """The caller answers for who may see it, and for fair play."""
        found = await analyses.get(self._db.reader, analysis_id)
        if found and found.review and not found.match and (record := await self._file(found.id)):
            return found, record
        raise Gone

    async def open(self, analysis_id: int, user_id: int) -> ReviewView:
        """Analyses are reached only by their own buttons, so whoever sees one may read it."""
        found = await analyses.get(sql := self._db.reader, analysis_id)
        if not found or not found.review:
            raise Gone
        if found.match:
            opened = _of_match(found.id, found.review, await _match(sql, found.match), user_id)
        else:
            own, record = found.uploader_id == user_id, await self._file(found.id)
            seat = found.seat if own else None
            opened = ReviewView(found.id, found.review, None, seat, own, record)
        return await self._screened(opened, Asker(found.guild_id, user_id))

    async def _screened(self, opened: ReviewView, asker: Asker) -> ReviewView:
        if asker.user_id == COMPUTER_ID:  # Nobody is asking, and a result's card shows no errors.
            return opened._replace(review=replace(opened.review, blunders=()))
        review = await self._coach.screened(asker, opened.review)
        held_back = len(review.blunders) < len(opened.review.blunders)
        return opened._replace(review=review, held_back=held_back)

    async def hold_back(self, user_id: int, about: Rows) -> None:
        """From an export, each review with an error that bears on a live match."""
        rows = [row for row in about["analyses"] if row["review"]]
        errors = await asyncio.to_thread(lambda: [_error_ids(row["review"]) for row in rows])
        closed = await self._coach.closed_among(user_id, set().union(*errors))
        for row, ids in zip(rows, errors, strict=True):
            if ids & closed:
                row["review"] = None

    async def replay(
        self, person: Person, record: Record, opened: ReviewView | None, place: str
    ) -> tuple[list[Board], int, bool]:
        """The boards, the number of the one to show, and whether its analysis is held back."""
        boards = await asyncio.to_thread(boards_of, record, opened.review if opened else None)
        at = board_number(boards, place)
        if opened and boards:
            board = boards[shown := max(0, min(at, len(boards) - 1))]
            if not await self._coach.may_show(person, board.moment.before.snapshot):
                boards[shown] = board._replace(decision=None, errors=())
                return boards, at, shown == at
        return boards, at, False

    async def _file(self, analysis_id: int) -> Record | None:
        record = self._files.pop(analysis_id, None)
        if record is None and (file := await uploads.file_of(self._db.reader, analysis_id)):
            record = await self._analyst.read_again(file)
        if record:
            self._files[analysis_id] = record
        if len(self._files) > FILES_AT_HAND:
            del self._files[next(iter(self._files))]
        return record

    async def order_match(self, person: Person, stored: StoredMatch, channel_id: int) -> Order:
        async with self._db.transaction() as tx:
            analysis_id = await analyses.add_match(tx, stored.guild_id, finished(stored).id)
            return await self.order(tx, analysis_id, person, channel_id)

    async def order(
        self, tx: Transaction, analysis_id: int, person: Person, channel_id: int
    ) -> Order:
        own = [order for order in await analyses.orders(tx) if order.user_id == person.user_id]
        for order in own:
            if order.analysis != analysis_id:
                continue
            if order.channel_id == NO_CHANNEL != channel_id:
                # They began it on the page, and now want it in Discord too.
                await analyses.drop_order(tx, order)
                return await analyses.add_order(tx, analysis_id, person.user_id, channel_id)
            raise Refusal(tr("That analysis is already on its way to you."))
        if len(own) >= ORDERS_PER_USER:
            raise Refusal(
                tr_count(
                    "You have {count} analysis running. Wait for it to finish.",
                    "You have {count} analyses running. Wait for one to finish.",
                    len(own),
                )
            )
        return await analyses.add_order(tx, analysis_id, person.user_id, channel_id)

    async def open_orders(self) -> list[Order]:
        return await analyses.orders(self._db.reader)

    async def fulfil(self, order: Order, progress: Callable[[int, int], None]) -> ReviewView:
        found = await analyses.get(self._db.reader, order.analysis)
        if found and found.match:
            await self._review_match(found.match, order.user_id, progress)
        elif found and not found.review and (record := await self._file(found.id)):
            review = await self._analyst.review(record, order.user_id, progress)
            async with self._db.transaction() as tx:
                await analyses.set_review(tx, found.id, review)
        return await self.open(order.analysis, order.user_id)

    async def _review_match(
        self, match_id: int, user_id: int, progress: Callable[[int, int], None]
    ) -> None:
        def tell(done: int, total: int) -> None:
            progress(done, total)
            for listener in self.on_progress:
                listener(match_id, done / total)

        async with self._computing.setdefault(match_id, asyncio.Lock()):
            if record := await self._unreviewed(match_id):
                await self._keep(match_id, await self._analyst.review(record, user_id, tell))

    async def wait_for(self, person: Person, stored: StoredMatch) -> None:
        """Until the match has its review, which is ordered unless someone has done so."""
        found = await analyses.get(self._db.reader, stored.id, by="match")
        for order in await self.open_orders():
            if found and order.analysis == found.id:
                await self._review_match(stored.id, order.user_id, lambda *_: None)
                return
        order = await self.order_match(person, stored, NO_CHANNEL)
        try:
            await self._review_match(stored.id, person.user_id, lambda *_: None)
        except Exception:  # But not a shutdown, after which the order is taken up again.
            await self.close_order(order)
            raise
        await self.close_order(order)

    async def review_unasked(self, match_id: int, charge: Callable[[float], None]) -> None:
        """Behind all other work. It gives way to an order, which must not wait so long."""

        order_lock = self._computing.setdefault(match_id, asyncio.Lock())

        def give_way(done: int, total: int) -> None:
            if order_lock.locked():
                raise _Ordered

        while record := await self._unreviewed(match_id):
            try:
                review = await self._analyst.review(
                    record, progress=give_way, background=True, charge=charge
                )
            except _Ordered:
                async with order_lock:  # Should the order fail, the match is still owed a review.
                    continue
            await self._keep(match_id, review)

    async def _unreviewed(self, match_id: int) -> Record | None:
        found = await analyses.get(self._db.reader, match_id, by="match")
        if found and found.review:
            return None
        # Names are not stored with the review, so that deleting a player reaches it.
        record = await self._matches.record_of(finished(await _match(self._db.reader, match_id)))
        return replace(record, names=("", ""))

    async def _keep(self, match_id: int, review: Review) -> None:
        """Only a match's first review counts. Its players are read afresh: one may have left."""
        async with self._db.transaction() as tx:
            stored = await _match(tx, match_id)
            analysis_id = await analyses.add_match(tx, stored.guild_id, match_id)
            if not await analyses.set_review(tx, analysis_id, review):
                return
            if stored.participants:  # A team's play is nobody's own record.
                return
            await self._credit(tx, stored, review)
            for seat, player in enumerate(stored.players):
                if player.user_id is not None and player.user_id != COMPUTER_ID:
                    for hook in self.on_review:
                        await hook(tx, analysis_id, player.user_id, seat, review)

    async def _credit(self, tx: Transaction, stored: StoredMatch, review: Review) -> None:
        """Count a rated match's PRs towards its players' standings."""
        result = await results.of_match(tx, stored.id)
        if not result:
            return
        winner, loser = review.skills[:: 1 if result.winner == stored.players[0].id else -1]
        skilled = result._replace(
            winner_pr=winner.pr or 0,
            winner_decisions=winner.decisions,
            loser_pr=loser.pr or 0,
            loser_decisions=loser.decisions,
            judged_by=review.judged_by,
        )
        await results.set_skill(tx, skilled)
        self._recount.note_edit(stored.guild_id)

    async def close_order(self, order: Order, *, told: bool = True, failure: str = "") -> None:
        """Whoever was not told gets a message, except where there are only replies."""
        async with self._db.transaction() as tx:
            found = await analyses.get(tx, order.analysis)
            told = told or order.channel_id == NO_CHANNEL
            # The order is gone if its user has deleted their data.
            owed = await analyses.close_order(tx, order) and not told
            if owed and found and not places.by_replies(found.guild_id):
                done = AnalysisDone(found.guild_id, found.id, order.user_id, failure)
                if found.guild_id == places.BETWEEN_SERVERS:  # No channel may see that match.
                    done = replace(done, by_dm=True)
                recipient = order.user_id if done.by_dm else order.channel_id
                await outbox.add(tx, found.guild_id, recipient, done, direct=done.by_dm)


def _error_ids(review: str) -> set[str]:
    return {error.judged.id for error in from_json(review, Review).blunders}


async def _match(sql: Sql, match_id: int) -> StoredMatch:
    if stored := await matches.get(sql, match_id):
        return stored
    raise Gone


def _of_match(analysis_id: int, review: Review, match: PublicMatch, user_id: int) -> ReviewView:
    own = match.place_of(user_id) if match.chouette else match.seat_of(user_id)
    return ReviewView(analysis_id, replace(review, names=names_in(match)), match.id, own)
