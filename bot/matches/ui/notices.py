"""Telling one player something, in the way that they asked to be told."""

import logging
from dataclasses import replace

from bot.chat import words
from bot.chat.channels import Channels
from bot.chat.failures import FAILURES, describe, will_pass
from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.tidying import Tidying
from bot.core.outbox import Pings
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.store import boards
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.clock import claimable, reminder, undeliverable, your_turn
from bot.matches.ui.posts.result import result_undeliverable
from bot.matches.ui.readers import for_person
from bot.matches.values import NOTICE_TIMER, StoredMatch
from bot.members.ui.direct_messages import DirectMessages
from engine.play.clock import Lateness

log = logging.getLogger(__name__)


class Notices:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._channels, self._direct = services[Channels], services[DirectMessages]

    async def tell(
        self,
        stored: StoredMatch,
        board: BoardRecord,
        seat: int,
        post: Post,
        reply: Reply | None = None,
        nonce: str = "",
    ) -> None:
        """Post beside the match's board. Raises one of FAILURES if that is worth repeating."""
        user_id, pings = stored.players[seat].user_id, stored.pings_for(seat)
        if not user_id:
            return
        if pings is Pings.DM and not await self._direct.send(
            user_id, post.text, nonce and f"d{nonce}"
        ):
            pings = Pings.CHANNEL
        text = f"{words.mention(user_id)} {post.text}"
        post = replace(post, text=text, ping=[user_id] if pings is Pings.CHANNEL else [])
        here = reply and reply.channel_id == board.channel_id
        if stored.by_replies:
            if reply and here:
                await reply.public(post)
            return
        try:
            message_id = (reply and here and await reply.public(post)) or await self._channels.send(
                board.channel_id, post, nonce
            )
        except FAILURES as error:
            if will_pass(error) and not reply:
                raise
            log.warning("Match %d's notice was not posted (%s)", stored.id, describe(error))
            return
        async with self._services.db.transaction() as tx:
            earlier = await boards.replace_notice(tx, stored.id, message_id)
        if earlier and not board.keeps_lines:
            self._services[Tidying].delete(board.channel_id, earlier)

    async def board_is_up(self, stored: StoredMatch, board: BoardRecord) -> None:
        """By DM: that it is a player's turn, if they asked for that, or that the board is lost."""
        if stored.match.outcome and board.undeliverable:
            for player, wishes in zip(stored.players, stored.preferences, strict=True):
                if player.user_id and wishes.pings is not Pings.NONE:
                    with for_person(self._services, player.user_id):
                        await self._direct.send(player.user_id, result_undeliverable(stored, board))
        seat = stored.match.turn
        user_id, pings = stored.players[seat].user_id, stored.pings_for(seat)
        if stored.match.outcome or not user_id or stored.terms.level or pings is Pings.NONE:
            return
        with for_person(self._services, user_id):
            if board.undeliverable:
                await self._direct.send(user_id, undeliverable(stored, board))
            elif pings is Pings.DM:
                await self._direct.send(user_id, your_turn(stored, board))

    async def can_reach_players(self, match_id: int) -> bool:
        stored = await self._services[Matches].get(match_id)
        board = await boards.get(self._services.db.reader, match_id)
        if stored is None or board is None:
            return True
        return await self._channels.is_reachable(None if stored.by_replies else board.channel_id)

    async def remind(self, match_id: int) -> None:
        """The handler of a match's notice timer: a reminder, or word that it can be claimed.

        A notice goes out before its timer is cleared. If a crash comes between, Discord drops the
        repeat by its nonce, so it arrives exactly once.
        """
        services = self._services
        stored = await services[Matches].get(match_id)
        if stored and not stored.match.outcome and stored.clock.stage is not Lateness.FRESH:
            board, seat = await services[Matches].board_of(stored), stored.match.turn
            left = await self._channels.has_left(stored.guild_id, stored.players[seat].user_id)
            can_claim = left or stored.clock.stage is Lateness.OVERDUE
            seat = 1 - seat if can_claim else seat
            with for_person(services, stored.players[seat].user_id or 0):
                if can_claim:
                    post = claimable(stored, board, seat, left=left)
                else:
                    post = reminder(stored, board, services.play_time)
            nonce = f"{stored.clock.stage.name[0]}{stored.id}:{stored.news_count}"
            # Discord does not say when a private board is dismissed. A tap shows that it is not.
            if not (board.private and stored.clock.stops):
                await self.tell(stored, board, seat, post, nonce=nonce)
        await services.scheduler.clear(NOTICE_TIMER, match_id)
