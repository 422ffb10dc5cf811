"""Ranking plays, and judging the cube, resignations and luck. It runs in the worker process."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import pstdev
from typing import TYPE_CHECKING, NamedTuple

from bot.coach.results import CubeVerdict, Hint, RankedPlay
from bot.coach.stakes import ROLLS, Stakes, Value
from engine.board.plays import Play, legal_plays
from engine.board.position import Dice, Position
from engine.play.actions import Kind
from engine.play.snapshot import Snapshot

if TYPE_CHECKING:
    from bot.coach.search.search import Search

DEEP = 3
HINT_PLAYS = 5

_FIRST_LOOK = 0.3
"""Depths 1 and 2 err differently, and this much of the first best foretells depth 3."""
_NEAR_DOUBLE = 0.2
"""A double that looks worse than this at depth 2 is no decision."""
_CLEAR_CUBE = 0.1
"""A double, take or drop that leads by this much at depth 2 is seldom overturned at depth 3."""
_SLIGHT_GAIN = 0.005
"""Depth 2 flatters a double, so not doubling needs no lead: it may even trail by this much."""
_ROUNDING = 1e-4


class Shortlist(NamedTuple):
    """Which plays are searched one ply deeper: at `most` so many, less than `margin` behind."""

    most: int
    margin: float


Shortlists = tuple[Shortlist, ...]
"""A shortlist for each depth from 2 on. The narrow ones are tuned against `benchmarks/`."""

THOROUGH: Shortlists = (Shortlist(10, 0.2), Shortlist(7, 0.05), Shortlist(3, 0.05))
PLAYING: Shortlists = (Shortlist(8, 0.1), Shortlist(4, 0.028))
GRADING: Shortlists = (Shortlist(4, 0.05), Shortlist(2, 0.01))
LISTING: Shortlists = (Shortlist(8, 0.1), Shortlist(6, 0.01))


class Rated(NamedTuple):
    value: Value
    play: Play

    @property
    def ranked(self) -> RankedPlay:
        return RankedPlay(self.play.steps, self.value.equity, self.value.chances)


class Cube(NamedTuple):
    """The doubler's equities. A drop is always worth 1."""

    no_double: Value
    take: float
    may_beaver: bool

    @property
    def answers(self) -> dict[Kind, float]:
        answers = {Kind.TAKE: self.take, Kind.DROP: 1.0}
        return answers | {Kind.BEAVER: 2 * self.take} if self.may_beaver else answers

    @property
    def best_answer(self) -> Kind:
        return min(self.answers, key=self.answers.__getitem__)

    @property
    def gain(self) -> float:
        """What doubling gains against the best answer."""
        return min(self.answers.values()) - self.no_double.equity

    @property
    def should_double(self) -> bool:
        # With nothing to lose by cashing, cash: it spares both players the rest of the game.
        return self.gain > (-_ROUNDING if self.best_answer is Kind.DROP else _ROUNDING)

    def is_clear(self, kind: Kind) -> bool:
        """Whether this action, at depth 2, needs no deeper search. ROLL stands for not doubling."""
        if kind is Kind.ROLL:
            return self.gain < _SLIGHT_GAIN
        if kind is Kind.DOUBLE:
            return self.gain > _CLEAR_CUBE
        others = self.answers
        # A file can hold a beaver where the rules have none.
        return kind in others and others.pop(kind) + _CLEAR_CUBE < min(others.values())


def rate(
    search: Search, position: Position, plays: Sequence[Play], stakes: Stakes, depth: int
) -> list[Rated]:
    """Best first."""
    values = search.after_plays(position, [play.result for play in plays], stakes, depth)
    rated = map(Rated, values, plays)
    return sorted(rated, key=lambda entry: entry.value, reverse=True)


def rank(
    search: Search,
    snapshot: Snapshot,
    shortlists: Shortlists,
    *,
    at_least: int = 1,
    including: Position | None = None,
) -> list[Rated]:
    """The leading plays, best first, and the one with the result `including`.

    All are searched to the same depth, since equities from different depths do not compare. A play
    that is left without a rival stops at depth 2. Where several are to be listed, the search also
    takes in the rivals for the place of `including`, or else for the last place.
    """
    assert snapshot.dice is not None
    position, stakes = snapshot.position, Stakes.of(snapshot)
    rated = rate(search, position, legal_plays(position, snapshot.dice), stakes, 1)
    first = {play.result: value.equity for value, play in rated}
    searched = 1
    for depth, (most, margin) in enumerate(shortlists, 2):
        if depth == 2 and rated:
            most = search.breadth(position, rated[0].play.result, most)
        share = _FIRST_LOOK if depth == DEEP else 0.0
        promise = {
            play.result: value.equity + share * (first[play.result] - value.equity)
            for value, play in rated
        }
        results = sorted(promise, key=promise.__getitem__, reverse=True)
        near = sum(promise[results[0]] - promise[result] < margin for result in results[:most])
        if 1 < at_least < len(results) and depth <= DEEP:
            # Plays may yet change places by as much as the depths so far disagree about them.
            shifts = [value.equity - first[play.result] for value, play in rated[:most]]
            doubt = pstdev(shifts) if depth == DEEP else margin
            last = promise[results[at_least - 1]]
            placed = promise.get(including or results[at_least - 1], last)
            if last - placed < doubt:
                near = max(near, sum(placed - promise[each] < doubt for each in results[:most]))
        chosen = {*results[: max(near, at_least)], including}
        rated = [entry for entry in rated if entry.play.result in chosen]
        if depth >= DEEP and len(rated) == at_least == 1:
            break
        reached = min((search.reach(play.result, depth) for _, play in rated), default=0)
        if reached > searched:
            rated = rate(search, position, [play for _, play in rated], stakes, depth)
            searched = reached
    return rated


def _mean(values: Sequence[Value]) -> Value:
    """Over the 36 rolls, given a value for each of ROLLS."""
    ways = [1 if high == low else 2 for high, low in ROLLS]
    return Value._make(
        sum(count * part for count, part in zip(ways, column, strict=True)) / 36
        for column in zip(*values, strict=True)
    )


def _take(search: Search, position: Position, stakes: Stakes, depth: int) -> float:
    taken = stakes.taken()
    return search.rescaled(search.before_roll(position, taken, depth).equity, taken, to=stakes)


def cube(search: Search, snapshot: Snapshot, depth: int = DEEP) -> Cube:
    position, stakes = snapshot.position, Stakes.of(snapshot)
    left = search.reach(position, depth) - 1
    if left:
        # A value before the roll has its own cube action built in, so go one roll further.
        no_double = _mean([search.after_roll(position, dice, stakes, left) for dice in ROLLS])
    else:
        no_double = search.without_double(position, stakes)
    return Cube(no_double, _take(search, position, stakes, depth), stakes.may_beaver)


def checked_cube(search: Search, snapshot: Snapshot, kind: Kind) -> Cube:
    """Searched only as deeply as it takes to tell what this action loses, if anything."""
    quick = cube(search, snapshot, 2)
    return quick if quick.is_clear(kind) else cube(search, snapshot)


def near_double(search: Search, snapshot: Snapshot) -> bool:
    """A quick look at whether the player on roll has a cube decision worth a search."""
    position, stakes = snapshot.position, Stakes.of(snapshot)
    if not stakes.can_gain_by_doubling:
        return False
    return all(
        search.before_roll(position, stakes, depth).equity
        - min(1.0, _take(search, position, stakes, depth))
        < margin
        for depth, margin in ((1, 1.25 * _NEAR_DOUBLE), (2, _NEAR_DOUBLE))
    )


def luck(search: Search, snapshot: Snapshot, *, opening: bool) -> float:
    """How much better the dice on the board are than the average roll."""
    assert snapshot.dice is not None
    position, stakes = snapshot.position, Stakes.of(snapshot)

    def value(dice: Dice, stakes: Stakes = stakes) -> Value:
        return search.after_roll(position, (max(dice), min(dice)), stakes, 1)

    rolled = value(snapshot.dice).equity
    if opening:
        # An opening roll is never a double, and could as well have gone to the other player.
        edges = [
            value(dice).equity - value(dice, stakes.flipped()).equity
            for dice in ROLLS
            if dice[0] != dice[1]
        ]
        return rolled - sum(edges) / len(edges) / 2
    # Depth 2 is the average roll, which the search of the last play has found, unless it counts on
    # a double that was not made.
    if near_double(search, snapshot):
        return rolled - _mean([value(dice) for dice in ROLLS]).equity
    return rolled - search.before_roll(position, stakes, 2).equity


def worth(search: Search, snapshot: Snapshot, depth: int = DEEP) -> Value:
    """What the game is worth to the player on roll, before or after the roll."""
    position, stakes = snapshot.position, Stakes.of(snapshot)
    if snapshot.dice:
        return search.after_roll(position, snapshot.dice, stakes, depth)
    return search.before_roll(position, stakes, depth)


def should_accept(search: Search, snapshot: Snapshot, depth: int = DEEP) -> bool:
    """Whether the resignation on offer is worth as much as playing on."""
    value, stakes = worth(search, snapshot, depth), Stakes.of(snapshot)
    if snapshot.resigner == snapshot.on_roll:
        value, stakes = value.flipped(), stakes.flipped()
    # The networks never quite rule a gammon out, and nobody plays on for one in 500.
    return search.win_equity(snapshot.resignation, stakes) >= value.equity - 0.002


def hint(
    search: Search, snapshot: Snapshot, depth: int = DEEP, including: Position | None = None
) -> Hint:
    accept = should_accept(search, snapshot, depth) if snapshot.resignation else None
    judge = search.judge_of(snapshot.position)
    if snapshot.dice:
        rated = rank(
            search, snapshot, THOROUGH[: depth - 1], at_least=HINT_PLAYS, including=including
        )
        plays = tuple(entry.ranked for entry in rated[:HINT_PLAYS])
        played = next((entry.ranked for entry in rated if entry.play.result == including), None)
        if plays:
            return Hint(plays, None, plays[0].chances, accept, played, judge)
    elif Stakes.of(snapshot).may_double:
        judged = verdict(search, cube(search, snapshot, depth), Stakes.of(snapshot))
        return Hint((), judged, judged.chances, accept, judged_by=judge)
    return Hint((), None, worth(search, snapshot, depth).chances, accept, judged_by=judge)


def verdict(search: Search, judged: Cube, stakes: Stakes) -> CubeVerdict:
    answer = judged.best_answer
    point, gammonless = search.take_points(judged.no_double.chances, judged.take, stakes)
    return CubeVerdict(
        no_double=judged.no_double.equity,
        take=judged.answers[answer] if answer is Kind.BEAVER else judged.take,
        drop=judged.answers[Kind.DROP],
        chances=judged.no_double.chances,
        should_double=judged.should_double and not stakes.dead,
        should_take=answer is not Kind.DROP,
        should_beaver=answer is Kind.BEAVER,
        dead=stakes.dead,
        take_point=point,
        gammonless_take_point=gammonless,
    )
