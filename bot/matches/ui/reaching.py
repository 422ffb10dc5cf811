"""Reaching one player of a match between servers: by DM, or else where they looked for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.chat import words
from bot.chat.post import Post
from bot.chat.sending.sender import Outgoing
from bot.core import outbox
from bot.core.outbox import Facts
from bot.core.storage.database import Transaction
from bot.matches.store import seats
from bot.matches.values import PublicMatch
from engine.language import tr


def reaching(
    match: PublicMatch, seat: int, make: Callable[[], Post], instead: Facts | None
) -> Outgoing:
    """A DM. Should Discord refuse it, `instead` is sent to the player's own channel.

    With no `instead` this is that message. Others read it, so a colour stands for the opponent.
    """
    user_id = match.players[seat].user_id or 0

    async def post(ping: Sequence[int]) -> Post:
        if instead:
            return make()
        with words.withheld():
            made = make()
        why = tr("I cannot DM you about match #{match}.", match=match.id)
        return replace(made, text=f"{words.mention(user_id)} {why}\n{made.text}")

    async def done(tx: Transaction, message_id: int | None) -> None:
        if instead and not message_id and (home := (await seats.of_match(tx, match.id)).get(seat)):
            await outbox.add(tx, home.guild_id, home.channel_id, instead)

    return Outgoing(post, on_done=done) if instead else Outgoing(post, [user_id], user_id)
