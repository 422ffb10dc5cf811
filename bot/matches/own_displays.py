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
    return [each.user_id for each in match.present.values() if each.player.user_id != COMPUTER_ID]


class OwnDisplays:
    def __init__(self) -> None:
        self.kinds: list[OwnDisplay] = []
        self.on_change: Callable[[int], None] = lambda match_id: None
        """A display calls it when a player of that match has come or gone."""

    def of(self, match: PublicMatch, user_id: int) -> list[OwnDisplay]:
        return [kind for kind in self.kinds if user_id and kind.has(match.id, user_id)]

    def calls_user(self, match: PublicMatch, user_id: int) -> bool:
        return any(kind.calls_player for kind in self.of(match, user_id))

    def calls(self, match: PublicMatch, seat: int) -> bool:
        """Whether whoever acts for this side needs no ping."""
        return all(self.calls_user(match, each.user_id) for each in match.acting_for(seat))

    def call_everyone(self, match: PublicMatch) -> bool:
        return all(self.calls_user(match, user_id) for user_id in _people(match))

    def any_in_discord(self, match: PublicMatch) -> bool:
        return any(not own.calls_player for each in _people(match) for own in self.of(match, each))

    async def is_current(self, match: PublicMatch, seat: int) -> bool:
        """Whether whoever acts for a side has one, once all that it had to show has been tried."""
        users = [each.user_id for each in match.acting_for(seat)]
        for user_id in users:
            for kind in self.of(match, user_id):
                await kind.settled(match.id, user_id)
        return all(self.of(match, user_id) for user_id in users)

    async def are_in_use(self, match: PublicMatch) -> bool:
        """Whether every player has one, once that of the player who must act is current."""
        if match.match.outcome or not all(self.of(match, each) for each in _people(match)):
            return False
        await self.is_current(match, match.match.turn)
        return all(self.of(match, each) for each in _people(match))

    def give_way(self, match_id: int, user_id: int) -> None:
        for kind in self.kinds:
            kind.give_way(match_id, user_id)
