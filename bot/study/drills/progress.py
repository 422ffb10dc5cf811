"""A player's PR over time, and where they lose most."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.database import Database
from bot.study.drills.store import studied
from bot.study.drills.values import Area, Performance, Tally

REPORT_MATCHES = 100
FEWEST_DECISIONS = 10
"""For a point on the graph. One slip in a game of three moves would dwarf all the rest."""


class Report(NamedTuple):
    matches: Sequence[Performance]
    """Oldest first. Each has a decision in it."""
    losses: dict[Area, float]

    @property
    def checker(self) -> Tally:
        return Tally.of(*(match.checker for match in self.matches))

    @property
    def cube(self) -> Tally:
        return Tally.of(*(match.cube for match in self.matches))

    @property
    def trend(self) -> list[Tally]:
        """One for each match, but a short one shares with the next, or at the end with the last."""
        points: list[Tally] = []
        for match in self.matches:
            short = [points.pop()] if points and points[-1].decisions < FEWEST_DECISIONS else []
            points.append(Tally.of(*short, match.checker, match.cube))
        if points and points[-1].decisions < FEWEST_DECISIONS:
            points[-2:] = [Tally.of(*points[-2:])]
        return points

    def share(self, area: Area) -> float:
        """Of all the equity that was lost."""
        return self.losses[area] / sum(self.losses.values()) if area in self.losses else 0


class Progress:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def report(self, user_id: int) -> Report:
        return Report(
            await studied.performances(self._db.reader, user_id, REPORT_MATCHES),
            await studied.losses(self._db.reader, user_id, REPORT_MATCHES),
        )
