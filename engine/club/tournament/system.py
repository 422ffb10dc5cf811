"""The one interface behind which each format keeps its rules."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from engine.club.tournament.draw import Draw
from engine.club.tournament.values import Pairing, Placing, Slot

MIN_ENTRANTS = 3


class System(ABC):
    max_entrants = 64
    has_final = False

    def start(self, size: int) -> Draw:
        if not MIN_ENTRANTS <= size <= self.max_entrants:
            raise ValueError(
                f"This format takes {MIN_ENTRANTS} to {self.max_entrants} players, not {size}."
            )
        return Draw(size, tuple(self.slots(size)))

    @abstractmethod
    def slots(self, size: int) -> list[Slot]:
        """Every slot that is known before play."""

    @abstractmethod
    def leader(self, draw: Draw) -> int | None:
        """Who comes first in a finished draw, even if they have withdrawn."""

    @abstractmethod
    def admit(self, draw: Draw, begun: Collection[int]) -> Draw:
        """With one more player, as the last seed, upsetting none of the `begun`. Or a Refusal."""

    def needs_round(self, draw: Draw) -> bool:
        """Whether `next_round` must add slots before anyone can play on."""
        return False

    def next_round(self, draw: Draw) -> list[Slot]:
        """This can be slow, and can load a large library."""
        return []

    def table(self, draw: Draw) -> list[Placing]:
        """Best first. A bracket has none."""
        return []

    def is_final(self, draw: Draw, pairing: Pairing) -> bool:
        """Whether it is played for the title."""
        return False

    def length(self, pairing: Pairing, usual: int) -> int:
        """The points that a match other than a final is played to."""
        return usual

    def is_finished(self, draw: Draw) -> bool:
        return draw.all_decided and not self.needs_round(draw)

    def champion(self, draw: Draw) -> int | None:
        """None until it is finished, and when nobody who could win is left."""
        best = self.leader(draw) if self.is_finished(draw) else None
        return None if best in draw.gone else best


def ranked(places: list[Placing], gone: Collection[int]) -> list[Placing]:
    """By wins, tie-break, points difference and seed. Whoever has withdrawn comes last."""
    return sorted(
        places, key=lambda p: (p.seed in gone, -p.wins, -p.tie_break, -p.difference, p.seed)
    )
