"""A league's rules: its divisions, its fixtures, a table, and who goes up and down.

A player is any number that the caller chooses. Division 0 is the highest.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

MIN_DIVISION, MAX_DIVISION = 3, 6
MAX_WITH_LATECOMERS = 8
"""In the lowest division, until the season ends."""
MAX_PLAYERS = 600
WIN_POINTS, PLAYED_LOSS_POINTS = 3, 1


class FixtureResult(NamedTuple):
    winner: int
    loser: int
    score: tuple[int, int] | None = None
    """The winner's first. None when it was awarded without being played."""


class LeagueStanding(NamedTuple):
    player: int
    points: int
    wins: int
    losses: int
    difference: int
    gone: bool
    among_tied: int = 0
    """Points against those who have as many."""


LeagueTable = Sequence[LeagueStanding]


def division_sizes(players: int, size: int) -> list[int]:
    """As even as can be. One is larger than `size` only to keep another from being too small."""
    count = max(1, min(-(-players // size), players // MIN_DIVISION))
    return [players // count + (number < players % count) for number in range(count)]


def _split(order: Sequence[int], sizes: Sequence[int]) -> list[list[int]]:
    players = iter(order)
    return [list(islice(players, size)) for size in sizes]


def first_divisions(order: Sequence[int], size: int) -> list[list[int]]:
    return _split(order, division_sizes(len(order), size))


def rounds(players: Sequence[int], meetings: int) -> list[list[tuple[int, int]]]:
    """Everyone meets everyone `meetings` times, and nobody plays twice in a round."""
    circle: list[int | None] = [*players, *[None] * (len(players) % 2)]
    once = []
    for _ in circle[1:]:
        facing = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        once.append([(a, b) for a, b in facing if a is not None and b is not None])
        circle.insert(1, circle.pop())
    return once * meetings


def struck_out(
    players: Sequence[int],
    results: Sequence[FixtureResult],
    gone: Collection[int],
    meetings: int,
    opponents: Mapping[int, int] | None = None,
) -> set[int]:
    """Those who left with under half of their fixtures played. None of their results counts.

    `opponents` has how many a player had, if they left before a latecomer came.
    """
    played = Counter(player for r in results if r.score for player in (r.winner, r.loser))
    had = dict.fromkeys(gone, len(players) - 1) | dict(opponents or {})
    return {player for player in gone if 2 * played[player] < had[player] * meetings}


def _points(results: Sequence[FixtureResult]) -> Counter[int]:
    points: Counter[int] = Counter()
    for result in results:
        points[result.winner] += WIN_POINTS
        points[result.loser] += PLAYED_LOSS_POINTS if result.score else 0
    return points


def _counted(results: Sequence[FixtureResult], struck: Collection[int]) -> list[FixtureResult]:
    return [r for r in results if r.winner not in struck and r.loser not in struck]


def table(
    players: Sequence[int],
    results: Sequence[FixtureResult],
    gone: Collection[int],
    meetings: int,
    opponents: Mapping[int, int] | None = None,
) -> list[LeagueStanding]:
    """By points, then points between those tied, points difference, and the order of `players`.

    Whoever has left comes last, and is tied with nobody.
    """
    results = _counted(results, struck_out(players, results, gone, meetings, opponents))
    points = _points(results)
    level = [r for r in _counted(results, gone) if points[r.winner] == points[r.loser]]
    between = _points(level)

    def standing(player: int) -> LeagueStanding:
        won, lost = ([r for r in results if r[side] == player] for side in (0, 1))
        gained, given = (sum(r.score[0] - r.score[1] for r in of if r.score) for of in (won, lost))
        return LeagueStanding(
            player,
            points[player],
            len(won),
            len(lost),
            gained - given,
            player in gone,
            between[player],
        )

    return sorted(
        map(standing, players), key=lambda s: (s.gone, -s.points, -s.among_tied, -s.difference)
    )


def champion(top: LeagueTable, results: Sequence[FixtureResult]) -> int | None:
    """Nobody, unless the leader is still there and has played a match."""
    leader = top[0]
    played = any(r.score and leader.player in (r.winner, r.loser) for r in results)
    return leader.player if played and leader.points and not leader.gone else None


def exchanged(upper: LeagueTable, lower: LeagueTable, moves: int) -> int:
    """How many change places between two divisions. Nobody goes up without a point."""
    deserving = sum(bool(standing.points) and not standing.gone for standing in lower)
    return min(moves, len(upper) // 2, len(lower) // 2, deserving)


def next_divisions(
    tables: Sequence[LeagueTable], entered: Sequence[int], size: int, moves: int
) -> list[list[int]]:
    """Next season's divisions for those `entered`, whose order seeds the newcomers.

    The upper divisions keep their sizes, so a vacancy is filled from below, first by whoever was
    relegated. Newcomers start at the bottom, and so does anyone who left and has come back.
    """
    order = [standing for each in tables for standing in each]
    boundary = 0
    for upper, lower in pairwise(tables):
        boundary += len(upper)
        count = exchanged(upper, lower, moves)
        down, up = order[boundary - count : boundary], order[boundary : boundary + count]
        order[boundary - count : boundary + count] = up + down
    wanted = set(entered)
    staying = [s.player for s in order if s.player in wanted and not s.gone]
    players = list(dict.fromkeys([*staying, *entered]))

    sizes: list[int] = []
    left = len(players)
    for each in tables[:-1]:
        kept = min(len(each), left - MIN_DIVISION)
        if kept < len(each) and left <= MAX_DIVISION:
            return _split(players, [*sizes, left])
        sizes.append(kept)
        left -= kept
    return _split(players, sizes + division_sizes(left, size))
