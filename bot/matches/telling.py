"""Where a notice about a match is sent."""

from dataclasses import dataclass

from bot.core import outbox
from bot.core.outbox import Facts
from bot.core.storage.database import Transaction
from bot.matches.store import boards
from bot.matches.values import PublicMatch
from engine.play.clock import Clock


@dataclass(frozen=True)
class PauseNews(Facts):
    kind = "pause"
    match_id: int
    seat: int
    """Of the player who asked."""
    clock: Clock
    in_server: bool = False
    place: int | None = None
    """Theirs, where a side has more than one player."""


async def tell_of_pause(tx: Transaction, match: PublicMatch, user_id: int) -> None:
    """After this player has used /pause or /resume."""
    place, seat = match.place_of(user_id), match.seat_of(user_id) or 0
    facts = PauseNews(match.id, seat, match.clock, place=place if match.participants else None)
    await tell(tx, match, facts, 1 - seat)


async def tell(tx: Transaction, match: PublicMatch, facts: Facts, *seats: int) -> None:
    """Beside the board, or where there is no channel, by DM to the players in `seats`."""
    if match.between_servers:
        for user_id in filter(None, (match.players[seat].user_id for seat in seats)):
            await outbox.add(tx, match.guild_id, user_id, facts, direct=True)
    else:
        board = (await boards.of_matches(tx, [match.id]))[match.id]
        await outbox.add(tx, match.guild_id, board.channel_id, facts)
