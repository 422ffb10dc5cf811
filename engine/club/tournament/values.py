"""What every format is made of. The enums' values are stored, so they never change."""

from __future__ import annotations

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple


class Format(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"
    DOUBLE_ELIMINATION = "double-elimination"
    CONSOLATION = "consolation"


class Part(StrEnum):
    TABLE = "table"
    """A match that counts in a table, and leads to no other."""
    MAIN = "main"
    LOSERS = "losers"
    CONSOLATION = "consolation"
    FINAL = "final"
    """The winners' champion against the losers'."""
    DECIDER = "decider"
    """The final again, played only if the losers' champion won it."""


class Via(StrEnum):
    SEED = "seed"
    WINNER = "winner"
    LOSER = "loser"


class Feed(NamedTuple):
    via: Via
    number: int
    """A seed, or an earlier slot's number."""


class Slot(NamedTuple):
    """A pairing as it is stored, perhaps before its players are known."""

    number: int
    """From 1, and the same however the tournament goes, so that decisions can be stored by it."""
    part: Part
    round: int
    """From 1 in each part."""
    sources: tuple[Feed | None, Feed | None]
    """None for a bye."""


def seeded(number: int, part: Part, round_: int, first: int, second: int | None) -> Slot:
    other = None if second is None else Feed(Via.SEED, second)
    return Slot(number, part, round_, (Feed(Via.SEED, first), other))


class PairingResult(NamedTuple):
    winner: int | None
    """None when both players in a table have withdrawn, or when two byes meet."""
    score: tuple[int, int] | None = None
    """None for a bye, a walkover or a ruling."""


class Pairing(NamedTuple):
    """A slot, as far as the decisions so far fill it in."""

    number: int
    part: Part
    round: int
    sources: tuple[Feed | None, Feed | None]
    """None where nobody will ever come."""
    players: tuple[int | None, int | None]
    """None for a bye, or for a place that an earlier round has yet to fill."""
    decision: PairingResult | None

    @property
    def seeds(self) -> list[int]:
        return [seed for seed in self.players if seed is not None]

    @property
    def is_bye(self) -> bool:
        return None in self.sources

    @property
    def winner(self) -> int | None:
        return self.decision.winner if self.decision else None

    @property
    def loser(self) -> int | None:
        if self.winner is None:
            return None
        return self.players[self.players[0] == self.winner]

    def walkover(self, absent: Collection[int]) -> PairingResult:
        """With both absent, a bracket sends one on, if only to give the next player a walkover."""
        present = [seed for seed in self.seeds if seed not in absent]
        if present:
            return PairingResult(present[0])
        return PairingResult(None if self.part is Part.TABLE else min(self.seeds))


class Placing(NamedTuple):
    seed: int
    wins: int
    losses: int
    difference: int
    tie_break: int = 0
    """Wins against those tied in a round-robin, and the opponents' wins in a Swiss."""
