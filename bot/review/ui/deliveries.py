"""Sees each ordered analysis through to the person who asked, however long it takes."""

import logging
from dataclasses import replace

from bot.chat import words
from bot.chat.channels import Channels
from bot.chat.failures import FAILURES, describe, with_retries
from bot.chat.post import Post
from bot.chat.sent import Sent
from bot.core.services import Services
from bot.matches.ui.publisher import Publisher
from bot.matches.values import StoredMatch
from bot.members.member_settings import MemberSettings
from bot.review.reviews import Reviews
from bot.review.store.analyses import Order
from bot.review.ui.posts.coach import card_lines, progress_post, review_post
from engine.language import language, speaking, tr
from engine.refusals import Refusal

log = logging.getLogger(__name__)

PROGRESS_STEP = 0.2


class Deliveries:
    def __init__(self, services: Services, channels: Channels) -> None:
        self._services, self._channels = services, channels
        self._started: set[int] = set()

    async def result_lines(self, stored: StoredMatch) -> list[str]:
        opened = await self._services[Reviews].stored_for(stored)
        return card_lines(opened.review) if opened else []

    async def catch_up(self) -> None:
        for order in await self._services[Reviews].open_orders():
            self.start(order, None)

    def start(self, order: Order, sent: Sent | None) -> None:
        if order.id not in self._started:
            self._started.add(order.id)
            # After a restart there is no request, whose language would be in force.
            after_restart = self._services.languages.of_person(order.user_id)
            with speaking(language() if sent else after_restart):
                self._services.long_tasks.start(self._fulfil(order, sent))

    async def _fulfil(self, order: Order, sent: Sent | None) -> None:
        services, shown, opened = self._services, 0.0, None

        def progress(done: int, total: int) -> None:
            nonlocal shown
            due = done < total and done / total >= shown + PROGRESS_STEP
            if due and sent and not sent.is_changing:
                shown = done / total
                services.long_tasks.start(sent.replace(progress_post(shown)))

        try:
            opened = await services[Reviews].fulfil(order, progress)
            look = await services[MemberSettings].preferences(order.user_id)
            post = review_post(opened, look)
        except Refusal as refusal:
            post = Post(str(refusal))
        except Exception:
            log.exception("Analysis %d failed", order.analysis)
            post = Post(tr("The analysis failed on my side. Please tell the bot's host."))
        # An interaction's token lasts 15 minutes, and no restart.
        told = sent and await sent.replace(post, retry=True)
        if not told and await services[Reviews].can_send(order):
            await self._send(order, post)
        if opened and opened.match:
            await services[Publisher].amend(opened.match)
        await services[Reviews].close_order(order)
        self._started.discard(order.id)

    async def _send(self, order: Order, post: Post) -> None:
        text = f"{words.mention(order.user_id)} {post.text}"
        post, nonce = replace(post, text=text, ping=[order.user_id]), f"analysis:{order.id}"
        try:
            await with_retries(lambda: self._channels.send(order.channel_id, post, nonce))
        except FAILURES:
            try:
                await with_retries(lambda: self._channels.send_direct(order.user_id, post, nonce))
            except FAILURES as error:
                log.warning("Analysis %d was not delivered (%s)", order.analysis, describe(error))
