"""Posting the seal of a restored match's new dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.chat.post import Button, Post
from bot.chat.request import Request
from bot.chat.sending.sender import Outgoing, Sender
from bot.core.storage.database import Database
from bot.matches.finding import Matches
from bot.matches.resealing import NewSeal, Resealing
from bot.matches.ui.posts.challenge import SEAL_DIGITS, short_seal
from bot.matches.ui.verbs import SEAL
from engine.language import tr


def shows_seal(request: Request, secret: bytes) -> bool:
    """Whether the clicked message does. One from before a restore shows another."""
    return short_seal(secret) in request.reply.clicked_text


def _post(facts: NewSeal) -> Post:
    text = tr(
        "🎲 I was restored from a backup, so match #{match} may have gone back some moves. From "
        "roll number {number} on it has new dice, sealed as `{seal}…`",
        match=facts.match_id,
        number=facts.first_roll,
        seal=facts.seal[:SEAL_DIGITS],
    )
    return Post(text, [[Button(tr("Dice seal"), SEAL(facts.seal))]])


@dataclass
class NewSeals:
    db: Database
    matches: Matches
    resealing: Resealing
    sender: Sender

    def __post_init__(self) -> None:
        self.sender.word(NewSeal, self._outgoing)

    async def _outgoing(self, facts: NewSeal) -> Outgoing | None:
        async def post(_: Sequence[int]) -> Post:
            return _post(facts)

        stored = await self.matches.get(facts.match_id)
        if not stored or stored.match.outcome:
            return None
        # Between servers each player is sent it, and the first message has already salted it.
        if stored.cup.unposted_seal != facts.seal and not stored.between_servers:
            return None
        reader = stored.players[0].user_id if stored.terms.level else None
        return Outgoing(post, reader=reader, on_done=partial(self.resealing.posted, facts))

    async def post_as_reply(self, request: Request, match_id: int) -> None:
        """For a player who needs a roll where the outbox has not reached, or never can."""
        stored = await self.matches.get(match_id)
        if stored and (seal := stored.cup.unposted_seal):
            facts = NewSeal(match_id, seal, stored.rolls)
            if stored.between_servers:
                message_id = await request.reply.private(_post(facts))
            else:
                with request.announcing():
                    post = _post(facts)
                message_id = await request.reply.public(post)
            async with self.db.transaction() as tx:
                await self.resealing.posted(facts, tx, message_id)
