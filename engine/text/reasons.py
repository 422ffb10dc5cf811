"""What sets a better play apart from a worse one, and where a cube decision stands, in plain words.

Every sentence states something counted on the board. None says why the engine prefers a play.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import combinations_with_replacement, groupby, islice

from engine.board.no_hits import NoHits
from engine.board.plays import legal_plays
from engine.board.position import BAR, HOME, Position, Side, Step, pips, rearmost
from engine.language import tr, tr_count
from engine.text import block_reasons as blocks
from engine.text import pin_reasons as pins
from engine.text.block_reasons import SHORTEST_PRIME
from engine.variants.hitting import Hypergammon
from engine.variants.nardy import Nardy
from engine.variants.plakoto import Plakoto

MOST_REASONS = 2
FEWER_SHOTS = 3
"""A smaller gap, in rolls of 36, seldom decides a play, unless one of the two leaves no shot."""
_BLOCKING = (5, 4, 7, 6, 3, 8, 9, 10, 11, 2)
"""The points on a player's own side that are worth holding, the best first."""
_ANCHORS = (20, 21, 18, 22, 19, 23)
_THEIR_HOME = BAR - HOME


class Idea(Enum):
    """What a play can achieve, as a newcomer would see it."""

    HIT = auto()
    SAFETY = auto()
    POINT = auto()
    BEAR_OFF = auto()
    HOME = auto()
    PIN = auto()
    KEEP_PIN = auto()
    AVOID_PIN = auto()
    MOTHER = auto()
    BLOCK = auto()
    STAY_FREE = auto()
    HEAD = auto()
    GET_ROUND = auto()
    SAVE_MARS = auto()


_Merits = list[tuple[Idea | None, Iterator[str]]]
"""What may speak for a play, the most telling first. Nothing is counted until it is read."""


def usual_ideas(position: Position) -> tuple[Idea, ...]:
    """Those that make a rule of thumb in this game."""
    if isinstance(position, Plakoto):
        return Idea.PIN, Idea.AVOID_PIN, Idea.MOTHER, Idea.KEEP_PIN
    if isinstance(position, NoHits):
        return Idea.BLOCK, Idea.HEAD if isinstance(position, Nardy) else Idea.GET_ROUND, Idea.HOME
    points = (Idea.POINT,) if _builds_points(position) else ()
    return *points, Idea.SAFETY, Idea.HIT, Idea.HOME


def shots(position: Position) -> int:
    """With how many of the 36 rolls the player on roll can legally hit."""
    if not position.has_contact or 1 not in position.opponent[: BAR - 1]:
        return 0
    return sum(
        1 if low == high else 2
        for low, high in combinations_with_replacement(range(1, 7), 2)
        if any(step.hit for play in legal_plays(position, (high, low)) for step in play.steps)
    )


def play_reasons(position: Position, best: Sequence[Step], other: Sequence[Step]) -> list[str]:
    """Up to two ways in which `best` leaves the mover better off than `other`. Perhaps none."""
    found = (text for _, texts in _merits(position, best, other) for text in texts)
    return list(islice(found, MOST_REASONS))


def play_idea(position: Position, best: Sequence[Step], other: Sequence[Step]) -> Idea | None:
    """The plainest way in which `best` does better than `other`, if there is one."""
    # A newcomer sees a lone checker's danger before the worth of a point.
    merits = sorted(
        _merits(position, best, other), key=lambda merit: merit[0] not in (Idea.HIT, Idea.SAFETY)
    )
    return next((idea for idea, texts in merits if idea and any(texts)), None)


def _merits(before: Position, best: Sequence[Step], other: Sequence[Step]) -> _Merits:
    good, bad = before.moved(*best), before.moved(*other)
    off: _Merits = [(Idea.BEAR_OFF, _bearing_off(good.mover, bad.mover))]
    if any(_saving_the_mars(good, bad)):
        off = [(Idea.SAVE_MARS, _saving_the_mars(good, bad))]
    home: _Merits = [(Idea.HOME, _getting_home(good.mover, bad.mover))]
    if not before.has_contact:
        return [*off, *home, (None, _wasting(good, bad))]
    if isinstance(good, NoHits) and isinstance(bad, NoHits):
        own = _in_plakoto if isinstance(before, Plakoto) else _going_the_same_way
        is_late = rearmost(before.opponent) <= HOME
        return [*off, *own(before, good, bad), *(home if is_late else [])]
    builds = _builds_points(before)
    return [
        (Idea.HIT, _hitting(before, good, bad)),
        (None, _contact(good, bad)),
        (Idea.POINT, _points(before.mover, good.mover, bad.mover) if builds else iter(())),
        (Idea.SAFETY, _safety(good, bad)),
        *off,
        (None, _placing(before.mover, good.mover, bad.mover) if builds else iter(())),
    ]


def _in_plakoto(before: Position, good: NoHits, bad: NoHits) -> _Merits:
    if good.is_won_outright:
        return [(None, pins.winning(good, bad)), (Idea.PIN, pins.pinning(before, good, bad))]
    return [
        (Idea.MOTHER, pins.mother(good, bad)),
        (Idea.PIN, pins.pinning(before, good, bad)),
        (Idea.KEEP_PIN, pins.keeping_a_pin(before, good, bad)),
        (Idea.AVOID_PIN, pins.safety(good, bad)),
        (None, pins.spare_moves(good, bad)),
        (Idea.BLOCK, blocks.prime(good, bad)),
        (Idea.BLOCK, blocks.more_points(good, bad)),
    ]


def _going_the_same_way(before: Position, good: NoHits, bad: NoHits) -> _Merits:
    is_nardy = isinstance(before, Nardy)
    return [
        (Idea.HEAD, blocks.from_the_head(good, bad) if is_nardy else iter(())),
        (Idea.BLOCK, blocks.prime(good, bad)),
        (Idea.BLOCK, blocks.before_their_start(good, bad, is_head=is_nardy)),
        (Idea.BLOCK, blocks.blocking(good, bad)),
        (Idea.STAY_FREE, blocks.staying_free(good, bad)),
        (Idea.BLOCK, blocks.more_points(good, bad)),
        (Idea.GET_ROUND, blocks.getting_round(good, bad)),
    ]


def _builds_points(position: Position) -> bool:
    """Three checkers make no board, no prime and no anchor worth the name."""
    return not isinstance(position, Hypergammon)


def cube_reasons(position: Position) -> list[str]:
    """The race, the boards and the threats, for the player on roll, who doubles or might."""
    own, theirs = pips(position.mover), pips(position.opponent)
    if own == theirs:
        found = [tr("The race is level, at {pips} pips each.", pips=own)]
    elif own < theirs:
        found = [tr("The doubler leads the race, {own} pips to {theirs}.", own=own, theirs=theirs)]
    else:
        found = [tr("The doubler trails the race, {own} pips to {theirs}.", own=own, theirs=theirs)]
    if not position.has_contact:
        return found
    if not position.hits:
        return [*found, *blocks.heads_and_blocks(position)]
    boards = [_home_points(side) for side in (position.mover, position.opponent)]
    if boards[0] != boards[1] and _builds_points(position):
        text = tr(
            "Home points held: {own} for the doubler, {theirs} for the opponent.",
            own=boards[0],
            theirs=boards[1],
        )
        found.append(text)
    if on_bar := position.opponent[BAR - 1]:
        found.append(
            tr_count(
                "The opponent has {count} checker on the bar.",
                "The opponent has {count} checkers on the bar.",
                on_bar,
            )
        )
    if hits := shots(position):
        found.append(tr("The doubler hits with {hits} of 36 rolls.", hits=hits))
    return found


def _held(side: Side) -> set[int]:
    return {point for point in range(1, BAR) if side[point - 1] > 1}


def _home_points(side: Side) -> int:
    return sum(count > 1 for count in side[:HOME])


def _prime(side: Side) -> int:
    runs = groupby(side[: BAR - 1], lambda count: count > 1)
    return max((len(list(run)) for held, run in runs if held), default=0)


def _hitting(before: Position, good: Position, bad: Position) -> Iterator[str]:
    hits, others = (after.opponent[BAR - 1] - before.opponent[BAR - 1] for after in (good, bad))
    lost = pips(good.opponent) - pips(bad.opponent)
    if hits <= others or lost <= 0:
        return
    if hits > 1:
        # Translators: {hits} is 2, 3 or 4, and {others} is the figure for the other play.
        yield tr_count(
            "It hits {hits} checkers, against {others}, which gains {count} pip in the race.",
            "It hits {hits} checkers, against {others}, which gains {count} pips in the race.",
            lost,
            hits=hits,
            others=others,
        )
    else:
        yield tr_count(
            "It hits a checker that the other play leaves, which gains {count} pip in the race.",
            "It hits a checker that the other play leaves, which gains {count} pips in the race.",
            lost,
        )


def _contact(good: Position, bad: Position) -> Iterator[str]:
    own, theirs = pips(good.mover), pips(good.opponent)
    if bad.has_contact and not good.has_contact and own < theirs:
        yield tr(
            "It turns the game into a race while ahead, {own} pips to {theirs}.",
            own=own,
            theirs=theirs,
        )
    elif good.has_contact and not bad.has_contact and own > theirs:
        yield tr(
            "It stays back for a shot while behind in the race, {own} pips to {theirs}.",
            own=own,
            theirs=theirs,
        )


def _only_in(good: Side, bad: Side, points: Sequence[int]) -> int | None:
    """The best of the points that just one of the two plays holds, if `good` is that play."""
    ours, differing = _held(good), _held(good) ^ _held(bad)
    point = next((point for point in points if point in differing), None)
    return point if point in ours else None


def _points(before: Side, good: Side, bad: Side) -> Iterator[str]:
    if (length := _prime(good)) >= SHORTEST_PRIME and length > _prime(bad):
        yield tr(
            "It holds {length} points in a row, against {other}.", length=length, other=_prime(bad)
        )
    elif point := _only_in(good, bad, _BLOCKING):
        if point in _held(before):
            yield tr("It keeps the {point}-point, which the other play gives up.", point=point)
        else:
            yield tr("It makes the {point}-point.", point=point)
    if point := _only_in(good, bad, _ANCHORS):
        if point in _held(before):
            yield tr("It keeps the anchor on the {point}-point.", point=point)
        else:
            yield tr("It makes an anchor on the {point}-point.", point=point)


def _safety(good: Position, bad: Position) -> Iterator[str]:
    few, many = shots(good.flipped()), shots(bad.flipped())
    if many and not few:
        yield tr("It leaves no shot, where the other play is hit by {many} of 36 rolls.", many=many)
    elif many - few >= FEWER_SHOTS:
        yield tr(
            "It leaves fewer shots: {few} of 36 rolls hit, against {many}.", few=few, many=many
        )


def _bearing_off(good: Side, bad: Side) -> Iterator[str]:
    if (more := sum(bad) - sum(good)) > 0:
        yield tr_count(
            "It bears off {count} more checker.", "It bears off {count} more checkers.", more
        )


def _saving_the_mars(good: Position, bad: Position) -> Iterator[str]:
    at_risk = not good.has_triple and good.off(good.opponent) and not bad.off(bad.mover)
    if at_risk and good.off(good.mover):
        yield tr("It bears off a first checker, which saves the mars.")


def _placing(before: Side, good: Side, bad: Side) -> Iterator[str]:
    start, ours, theirs = (side[_THEIR_HOME - 1 :] for side in (before, good, bad))
    if sum(ours) < min(sum(start), sum(theirs)):
        yield tr("It brings a back checker out of the opponent's home board.")
    elif start[-2] > 1 and ours[-2] < start[-2] == theirs[-2]:
        yield tr("It starts the back checkers moving, which the other play leaves on the 24-point.")
    if sum(good[HOME:]) and sum(good[:2]) < sum(bad[:2]) > sum(before[:2]):
        yield tr("It keeps checkers in play that the other play buries on the 1-point or 2-point.")


def _crossovers(side: Side) -> int:
    return sum(count * ((point - 1) // HOME) for point, count in enumerate(side, 1))


def _getting_home(good: Side, bad: Side) -> Iterator[str]:
    if (few := _crossovers(good)) < (many := _crossovers(bad)):
        yield tr(
            "It gets home sooner. Moves into a new quarter still needed: {few}, against {many}.",
            few=few,
            many=many,
        )


def _wasting(good: Position, bad: Position) -> Iterator[str]:
    if (saved := pips(bad.mover) - pips(good.mover)) > 0:
        yield tr_count("It wastes {count} pip less.", "It wastes {count} pips less.", saved)
    few, many = (after.mover[:HOME].count(0) for after in (good, bad))
    if few < many and _builds_points(good):
        yield tr("It leaves fewer home points empty: {few}, against {many}.", few=few, many=many)
