"""Which rows of a file are results that the server has. Each result accounts for one row."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from datetime import datetime, time, tzinfo

from bot.matches.results.reports import OPEN_FOR
from bot.standings.values import KnownResult
from engine.play.clock import DAY, MINUTE

REPORTED_WITHIN = OPEN_FOR + DAY
"""A reported result is dated by its confirmation, and may have been reported a day late."""
LONGEST_SITTING = DAY / 2
NO_SCORE = -1
"""The points of a row that gives only a length."""


def _day(moment: float, zone: tzinfo) -> int:
    return datetime.fromtimestamp(moment, zone).toordinal()


def _has_time(moment: float, zone: tzinfo) -> bool:
    """A bare date is taken at noon, and spreadsheets write one with midnight."""
    return datetime.fromtimestamp(moment, zone).time() not in (time(12), time(0))


def _days(known: KnownResult, zone: tzinfo) -> tuple[int, int]:
    """The first and last on which a club's own list may have it."""
    first = max(known.started_at, known.finished_at - LONGEST_SITTING)
    if known.source == "reported":
        first = known.finished_at - REPORTED_WITHIN
    return _day(first, zone), _day(known.finished_at, zone)


def _key(result: KnownResult, scored: bool) -> tuple[object, ...]:
    return *result[:3], *((result.points, result.loser_points) if scored else (result.length,))


class _Pairing:
    def __init__(
        self, rows: Mapping[int, KnownResult], known: Iterable[KnownResult], zone: tzinfo
    ) -> None:
        self._rows = dict(sorted(rows.items(), key=lambda item: item[1].finished_at))
        pairs = {row[:3] for row in rows.values()}
        theirs = (each for each in known if each[:3] in pairs)
        self._known = dict(enumerate(sorted(theirs, key=lambda each: each.finished_at)))
        self._zone = zone
        self.found: dict[int, bool] = {}

    def _left(self, scored: bool) -> list[tuple[int, KnownResult]]:
        return [item for item in self._rows.items() if (item[1].points != NO_SCORE) == scored]

    def _pair(self, number: int, index: int) -> None:
        both = self._rows.pop(number), self._known.pop(index)
        self.found[number] = len({_day(each.finished_at, self._zone) for each in both}) > 1

    def by_minute(self, scored: bool) -> None:
        waiting = defaultdict(list)
        for index, known in self._known.items():
            waiting[_key(known, scored), known.finished_at // MINUTE].append(index)
        for number, row in self._left(scored):
            if same := waiting.get((_key(row, scored), row.finished_at // MINUTE)):
                self._pair(number, same.pop())

    def by_day(self, scored: bool, timed: bool) -> None:
        """Earliest with earliest, which leaves the fewest over. Two exact times are two results."""
        zone = self._zone
        waiting: defaultdict[object, deque[int]] = defaultdict(deque)
        for index, known in self._known.items():
            bare = known.source == "imported" and not _has_time(known.finished_at, zone)
            if not timed or bare or known.source == "reported":
                first, last = _days(known, zone)
                for day in range(first, last + 1):
                    waiting[_key(known, scored), day].append(index)
        for number, row in self._left(scored):
            if _has_time(row.finished_at, zone) == timed:
                same = waiting[_key(row, scored), _day(row.finished_at, zone)]
                while same and number in self._rows:
                    if (index := same.popleft()) in self._known:
                        self._pair(number, index)


def repeats(
    rows: Mapping[int, KnownResult], known: Iterable[KnownResult], zone: tzinfo
) -> dict[int, bool]:
    """By row number, whether the server has it under another date. The surest pairs go first."""
    pairing = _Pairing(rows, known, zone)
    for scored in True, False:
        pairing.by_minute(scored)
    for scored in True, False:
        for timed in True, False:
            pairing.by_day(scored, timed)
    return pairing.found
