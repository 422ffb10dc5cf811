"""Sees each ordered analysis through to the person who asked, however long it takes."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.chat import words
from bot.chat.page import PageButtons
from bot.chat.post import Post
from bot.chat.sending.sender import Outgoing, Sender
from bot.chat.sending.sent import Sent
from bot.core import outbox
from bot.core.languages import Languages
from bot.core.storage.database import Transaction
from bot.core.tasks import Tasks
from bot.matches.ui.publisher import Publisher
from bot.matches.values import COMPUTER_ID, PublicMatch
from bot.members.member_settings import MemberSettings
from bot.review import lessons
from bot.review.reviews import Reviews, ReviewView
from bot.review.store.analyses import AnalysisDone, Order
from bot.review.ui.posts.summary import card_lines, progress_post, review_post
from engine.language import language, speaking, tr
from engine.refusals import Refusal

log = logging.getLogger(__name__)

PROGRESS_STEP = 0.2


@dataclass
class Deliveries:
    reviews: Reviews
    people: MemberSettings
    publisher: Publisher
    languages: Languages
    tasks: Tasks
    sender: Sender
    page: PageButtons
    _started: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.sender.word(AnalysisDone, self._word)

    async def result_lines(self, match: PublicMatch) -> list[str]:
        people = [each for each in match.everyone if each.player.user_id != COMPUTER_ID]
        if all(each.preferences.simple for each in people):
            return []
        opened = await self.reviews.stored_for(match)
        return card_lines(opened.review) if opened else []

    async def lesson(self, match: PublicMatch) -> list[str]:
        if (seat := lessons.learner(match)) is None:
            return []
        if review := await self.reviews.unscreened(match.id):
            tip = await asyncio.to_thread(lessons.from_review, review, seat)
        else:
            tip = lessons.from_the_ending(match, seat)
        if not tip:
            return []
        name = words.name(match.players[seat])
        # Translators: {tip} is a whole sentence of advice.
        return ["💡 " + tr("{name}, for next time: {tip}", name=name, tip=tip)]

    async def summary(self, opened: ReviewView, user_id: int) -> Post:
        return review_post(opened, await self.people.preferences(user_id), self.page)

    async def catch_up(self) -> None:
        for order in await self.reviews.open_orders():
            self.start(order, None)

    def start(self, order: Order, sent: Sent | None) -> None:
        if order.id not in self._started:
            self._started.add(order.id)
            # After a restart there is no request, whose language would be in force.
            with speaking(language() if sent else self.languages.of_person(order.user_id)):
                self.tasks.start(self._fulfil(order, sent))

    async def _fulfil(self, order: Order, sent: Sent | None) -> None:
        shown, opened, failure = 0.0, None, ""

        def progress(done: int, total: int) -> None:
            nonlocal shown
            due = done < total and done / total >= shown + PROGRESS_STEP
            if due and sent and not sent.is_changing:
                shown = done / total
                self.tasks.start(sent.replace(progress_post(shown)))

        try:
            opened = await self.reviews.fulfil(order, progress)
            post = await self.summary(opened, order.user_id)
        except Refusal as refusal:
            post = Post(failure := str(refusal))
        except Exception:
            log.exception("Analysis %d failed", order.analysis)
            post = Post(
                failure := tr("The analysis failed on my side. Please tell the bot's host.")
            )
        # An interaction's token lasts 15 minutes, and no restart.
        told = bool(sent and await sent.replace(post, retry=True))
        if opened and opened.match:
            await self.publisher.amend(opened.match)
        await self.reviews.close_order(order, told=told, failure=failure)
        self._started.discard(order.id)

    async def _word(self, done: AnalysisDone) -> Outgoing:
        async def post(ping: Sequence[int]) -> Post:
            try:
                opened = await self.reviews.open(done.analysis, done.user_id)
                post = await self.summary(opened, done.user_id)
            except Refusal as refusal:
                post = Post(done.failure or str(refusal))
            return replace(post, text=f"{words.mention(done.user_id)} {post.text}")

        async def or_by_dm(tx: Transaction, message_id: int | None) -> None:
            if message_id is None and not done.by_dm:
                again = replace(done, by_dm=True)
                await outbox.add(tx, done.guild_id, done.user_id, again, direct=True)

        return Outgoing(post, [done.user_id], asked_for=True, reader=done.user_id, on_done=or_by_dm)
