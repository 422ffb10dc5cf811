"""Match files from elsewhere: taking one in, keeping it, and making it part of one's study."""

from typing import NamedTuple

from bot.coach import Coach
from bot.core import timers
from bot.core.pages import Page, page_of
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.review.reviews import Gone, Reviews, ReviewView
from bot.review.store import analyses, uploads
from bot.review.store.analyses import Order
from bot.review.store.uploads import UPLOAD_TIMER, KeptUpload
from engine import Snapshot
from engine.language import tr
from engine.play.clock import DAY
from engine.refusals import Refusal

DAYS_KEPT = 30
"""Unless the uploader says that they were one of the players."""
MOST_KEPT, MOST_BYTES_KEPT = 100, 8 * 1024 * 1024
"""For each user. Their export holds the files, and must fit in one of Discord's attachments."""
PAGE_SIZE = 10


class DoubtfulNames(NamedTuple):
    """As read in a code page that was only guessed."""

    names: tuple[str, str]
    code_page: str


class Uploads:
    def __init__(
        self,
        db: Database,
        play_time: PlayTime,
        coach: Coach,
        reviews: Reviews,
        scheduler: Scheduler,
    ) -> None:
        self._db, self._play_time, self._coach, self._reviews = db, play_time, coach, reviews
        scheduler.handle(UPLOAD_TIMER, self._expire)

    async def take(
        self, person: Person, file: bytes, channel_id: int
    ) -> Order | ReviewView | Snapshot | DoubtfulNames:
        """An order for its analysis, the analysis that it already has, or its lone position.

        A file whose names depend on its code page is not taken until it comes as Unicode.
        """
        user_id = person.user_id
        read = await self._coach.read(person, file)
        if read.position:
            return read.position
        if read.record.code_page and not all(map(str.isascii, read.record.names)):
            return DoubtfulNames(read.record.names, read.record.code_page)
        if known := await uploads.same_as(self._db.reader, user_id, file, reviewed=True):
            return await self._reviews.open(known, user_id)
        async with self._db.transaction() as tx:
            if begun := await uploads.same_as(tx, user_id, file, reviewed=False):
                return await self._reviews.order(tx, begun, person, channel_id)
            now = self._play_time.wall()
            analysis_id = await uploads.add(tx, person.guild_id, user_id, file, now)
            await self._keep_for_a_while(tx, analysis_id)
            for old in await uploads.beyond(tx, user_id, MOST_KEPT, MOST_BYTES_KEPT):
                await _remove(tx, old)
            return await self._reviews.order(tx, analysis_id, person, channel_id)

    async def names_in(self, file: bytes, person: Person) -> tuple[str, str]:
        return (await self._coach.read(person, file)).record.names

    async def has_any(self, user_id: int) -> bool:
        return await uploads.has_any(self._db.reader, user_id)

    async def listed(self, user_id: int, number: int) -> Page[KeptUpload]:
        return page_of(await uploads.of_user(self._db.reader, user_id), number, PAGE_SIZE)

    async def claim(self, user_id: int, analysis_id: int, seat: int | None) -> None:
        """Say which player the uploader was. With None they were neither."""
        async with self._db.transaction() as tx:
            analysis = await analyses.get(tx, analysis_id)
            if not analysis or not analysis.review:
                raise Gone
            if analysis.uploader_id != user_id:
                raise Refusal(
                    tr("Only whoever uploaded that match can say which player they were.")
                )
            if analysis.seat == seat:
                return
            await uploads.set_seat(tx, analysis_id, seat)
            if seat is None:
                await self._keep_for_a_while(tx, analysis_id)
            else:
                await timers.clear(tx, UPLOAD_TIMER, analysis_id)
            for hook in self._reviews.on_review:
                await hook(tx, analysis_id, user_id, seat, analysis.review)

    async def _keep_for_a_while(self, tx: Transaction, analysis_id: int) -> None:
        await timers.put(tx, UPLOAD_TIMER, analysis_id, self._play_time.now() + DAYS_KEPT * DAY)

    async def _expire(self, analysis_id: int) -> None:
        async with self._db.transaction() as tx:
            analysis = await analyses.get(tx, analysis_id)
            # It may have been claimed since its timer came due.
            if analysis is None or analysis.seat is None:
                await _remove(tx, analysis_id)


async def _remove(tx: Transaction, analysis_id: int) -> None:
    await analyses.remove(tx, analysis_id)
    await timers.clear(tx, UPLOAD_TIMER, analysis_id)
