"""The seal of a rematch that is asked for on the page, where there is no interaction to answer."""

from contextlib import suppress
from dataclasses import dataclass

from bot.chat.sending.channels import Channels
from bot.chat.sending.failures import FAILURES, past_automod
from bot.chat.sending.sender import Sender
from bot.chat.sending.tidying import Tidying
from bot.core.outbox import Pings
from bot.core.person import Person
from bot.core.when import When
from bot.matches.finding import Matches
from bot.matches.ui.posts import challenge as posts
from bot.matches.ui.wording import MatchWording
from bot.matches.values import Challenge, PublicMatch, StoredMatch


@dataclass
class RematchPosts:
    matches: Matches
    wording: MatchWording
    channels: Channels
    tidying: Tidying
    sender: Sender

    async def offer(self, challenge: Challenge, pings: Pings) -> int | None:
        expires = When(self.wording.play_time.time_of_day(challenge.expires_at))

        async def send() -> int:
            post = posts.open_challenge(challenge, expires, ping=pings is Pings.CHANNEL)
            return await self.channels.send(challenge.channel_id, post, f"challenge:{challenge.id}")

        try:
            with self.wording.for_challenge(challenge):
                message_id = await past_automod(send)
        except FAILURES:
            return None
        if pings is Pings.DM and (user_id := challenge.opponent_id):
            with self.wording.for_person(user_id):
                await self.sender.direct(user_id, posts.challenged(challenge, message_id))
        return message_id

    def accepted(self, challenge: Challenge, stored: StoredMatch) -> None:
        if challenge.message_id and not stored.by_replies:
            with self.wording.for_everyone(stored):
                post = posts.accepted(stored)
            self.tidying.edit(challenge.channel_id, challenge.message_id, post)

    async def announce(self, finished: PublicMatch, person: Person, secret: bytes) -> int | None:
        async def send() -> int:
            if finished.between_servers:
                post = posts.paired(finished, person.user_id, secret)
                return await self.channels.send_direct(person.user_id, post)
            post = posts.practice_announced(person, finished.terms, secret)
            board = await self.matches.board_of(finished)
            return await self.channels.send(board.channel_id, post)

        with suppress(*FAILURES):
            return await past_automod(send)
        return None
