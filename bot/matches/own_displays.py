"""Who follows a match on a display of their own, and so does not need the channel's board."""

from collections.abc import Callable
from typing import Protocol

from bot.matches.values import COMPUTER_ID, PublicMatch


class OwnDisplay(Protocol):
    calls_player: bool
    """It knows when it is in sight, and so starts its player's clock and stands in for a ping."""

    def has(self, match_id: int, user_id: int) -> bool: ...

    async def settled(self, match_id: int, user_id: int) -> None:
        """Returns once all that it had to show this player has been tried."""

    def give_way(self, match_id: int, user_id: int) -> None:
        """The player has acted on the channel's board, or in their DM."""


def _people(match: PublicMatch) -> list[int]:
    return [seat for seat in (0, 1) if match.players[seat].user_id != COMPUTER_ID]


class OwnDisplays:
    def __init__(self) -> None:
        self.kinds: list[OwnDisplay] = []
        self.on_change: Callable[[int], None] = lambda match_id: None
        """A display calls it when a player of that match has come or gone."""

    def of(self, match: PublicMatch, seat: int) -> list[OwnDisplay]:
        user_id = match.players[seat].user_id
        return [kind for kind in self.kinds if user_id and kind.has(match.id, user_id)]

    def calls(self, match: PublicMatch, seat: int) -> bool:
        """Whether this player needs no ping."""
        return any(kind.calls_player for kind in self.of(match, seat))

    def call_everyone(self, match: PublicMatch) -> bool:
        return all(self.calls(match, seat) for seat in _people(match))

    async def is_current(self, match: PublicMatch, seat: int) -> bool:
        """Whether the player has one, once all that it had to show has been tried."""
        for kind in self.of(match, seat):
            await kind.settled(match.id, match.players[seat].user_id or 0)
        return bool(self.of(match, seat))

    async def are_in_use(self, match: PublicMatch) -> bool:
        """Whether every player has one, once that of the player who must act is current."""
        if match.match.outcome or not all(self.of(match, seat) for seat in _people(match)):
            return False
        await self.is_current(match, match.match.turn)
        return all(self.of(match, seat) for seat in _people(match))

    def give_way(self, match_id: int, user_id: int) -> None:
        for kind in self.kinds:
            kind.give_way(match_id, user_id)
