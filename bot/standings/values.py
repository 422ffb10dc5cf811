"""Results and tallies, and how one changes the other, in live play and in a recount alike."""

from collections.abc import Iterable, MutableMapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from bot.coach import JudgedBy, judge_of_variant
from engine.club.rating import Rating, rate
from engine.play.clock import DAY
from engine.variants import STANDARD

ALL_TIME = "all"
RESULTS_FOR_A_RATE = 5
DECISIONS_FOR_A_PR = 100
PROVISIONAL_UNDER = 10


class Result(NamedTuple):
    """The field names are the columns of `results`."""

    id: int
    match: int
    winner: int
    loser: int
    length: int
    points: int
    finished_at: float
    season: int | None = None
    loser_points: int = 0
    winner_gammons: int = 0
    loser_gammons: int = 0
    winner_pr: float = 0
    winner_decisions: int = 0
    loser_pr: float = 0
    loser_decisions: int = 0
    variant: str = STANDARD
    unplayed: bool = False
    rating_weight: float = 1
    """Settled when the result is recorded. No recount changes it."""
    judged_by: JudgedBy = JudgedBy.BGSAGE
    winner_before: float = 0
    winner_after: float = 0
    loser_before: float = 0
    loser_after: float = 0

    def skill_of(self, player: int) -> tuple[float, int]:
        """The PR and its decisions, or none if this machine has another judge for the variant."""
        if not self.winner_decisions + self.loser_decisions:
            return 0, 0
        if self.judged_by != judge_of_variant(self.variant):
            return 0, 0
        if player == self.winner:
            return self.winner_pr, self.winner_decisions
        return self.loser_pr, self.loser_decisions

    def ratings_of(self, player: int) -> tuple[int, int]:
        """Before and after, as they are shown."""
        if player == self.winner:
            return round(self.winner_before), round(self.winner_after)
        return round(self.loser_before), round(self.loser_after)


class KnownResult(NamedTuple):
    """What an import's rows are compared with. Every former player is player 0."""

    winner: int
    loser: int
    variant: str
    length: int
    points: int
    loser_points: int
    started_at: float
    finished_at: float
    source: str


class Tally(NamedTuple):
    """One player's figures for one period. The field names are columns of `standings`."""

    rating: float = Rating().value
    experience: int = 0
    wins: int = 0
    losses: int = 0
    points: int = 0
    gammons: int = 0
    streak: int = 0
    best_streak: int = 0
    pr_sum: float = 0
    """Each analysed match's PR times its decisions."""
    decisions: int = 0
    last_played: float = 0
    judged_by: JudgedBy = JudgedBy.BGSAGE
    """Of every decision in it."""

    @property
    def win_rate(self) -> float:
        return self.wins / max(1, self.wins + self.losses)

    @property
    def pr(self) -> float | None:
        return self.pr_sum / self.decisions if self.decisions else None

    def with_skill(self, result: Result, player: int) -> "Tally":
        """Another judge's sum, which is waiting for its recount, is dropped and not added to."""
        pr, decisions = result.skill_of(player)
        if not decisions:
            return self
        old = self if self.judged_by == result.judged_by else Tally()
        return self._replace(
            pr_sum=old.pr_sum + pr * decisions,
            decisions=old.decisions + decisions,
            judged_by=result.judged_by,
        )

    def scores(self) -> tuple[int, int | None, int | None]:
        """Rating, win rate and PR as ranked: higher is better, and too few games rank nowhere."""
        rated = self.wins + self.losses >= RESULTS_FOR_A_RATE
        judged = self.decisions >= DECISIONS_FOR_A_PR
        return (
            round(self.rating),
            round(100 * self.win_rate) if rated else None,
            -round(10 * (self.pr or 0)) if judged else None,
        )


Tallies = MutableMapping[tuple[int, str], Tally]
"""By player and period."""


def in_variant(period: str, variant: str) -> str:
    """Each variant has periods of its own, such as "all:tavla". Backgammon's have no suffix."""
    return period if variant == STANDARD else f"{period}:{variant}"


def season_period(season: int) -> str:
    return f"s{season}"


@lru_cache(maxsize=1024)
def _calendar(day: int) -> tuple[str, str]:
    date = datetime.fromtimestamp(day * DAY, UTC)
    return f"m{date:%Y-%m}", f"w{date:%G-%V}"


def month_and_week(moment: float) -> tuple[str, str]:
    """In UTC. A week starts on Monday."""
    return _calendar(int(moment // DAY))


def periods_of(result: Result) -> list[str]:
    seasons = [season_period(result.season)] if result.season else []
    periods = ALL_TIME, *month_and_week(result.finished_at), *seasons
    return [in_variant(period, result.variant) for period in periods]


def count(tallies: Tallies, result: Result, periods: Iterable[str]) -> Result:
    """Add a result to the tallies. Returns it with the rating changes that it made."""
    r, empty, ever = result, Tally(), in_variant(ALL_TIME, result.variant)
    before = [Rating(*tallies.get((player, ever), empty)[:2]) for player in (r.winner, r.loser)]
    up, down = rate(before[0], before[1], r.length, r.points, r.rating_weight)
    for period in periods:
        for player, won, rating, scored, gammons in (
            (r.winner, 1, up, r.points, r.winner_gammons),
            (r.loser, 0, down, r.loser_points, r.loser_gammons),
        ):
            old = tallies.get((player, period), empty)
            streak = (old.streak + 1) * won
            tallies[player, period] = Tally(
                *rating,
                old.wins + won,
                old.losses + 1 - won,
                old.points + scored,
                old.gammons + gammons,
                streak,
                max(old.best_streak, streak),
                old.pr_sum,
                old.decisions,
                max(old.last_played, r.finished_at),
                old.judged_by,
            ).with_skill(r, player)
    return r._replace(
        winner_before=before[0].value,
        winner_after=up.value,
        loser_before=before[1].value,
        loser_after=down.value,
    )
