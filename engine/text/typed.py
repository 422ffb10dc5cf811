"""From typed text to a legal play, and to suggestions while it is being typed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from string import digits

from engine.board.notation import shown
from engine.board.plays import Play, legal_plays, legal_steps, moving_like
from engine.board.position import Dice, Position, Step, dice_to_play
from engine.language import tr
from engine.refusals import PlayError, UnreadablePlay
from engine.text.faults import advice, refusal
from engine.text.routes import counts_after, routes, walk
from engine.text.spelling import MAX_LENGTH, Leg, Typed, read

__all__ = ["MAX_LENGTH", "AmbiguousPlay", "parse_after", "parse_play", "suggest"]


class AmbiguousPlay(PlayError):
    """The text fits each of `candidates`, which differ in the blots that they hit."""

    def __init__(self, message: str, candidates: Sequence[Play]) -> None:
        super().__init__(message)
        self.candidates = tuple(candidates)


def parse_play(text: str, position: Position, dice: Dice) -> Play:
    """The one legal play that the text names, or a PlayError that says what would work.

    Only the points named are landed on, where that is legal; otherwise the text means the one
    play that moves the mover's checkers that way. The steps follow the text where they can.
    """
    plays = legal_plays(position, dice)
    try:
        typed = read(text)
    except UnreadablePlay as error:
        raise UnreadablePlay(f"{error} {advice((), position, plays)}") from None
    meant = _meanings(typed, position, dice, plays)
    if not meant:
        raise refusal(typed, position, dice, plays)
    if len(meant) > 1:
        *others, last = (f"`{shown(play)}`" for play in meant)
        text = tr(
            "That can be played in more than one way, with different hits."
            " Type {others} or {last}.",
            others=", ".join(others),
            last=last,
        )
        raise AmbiguousPlay(text, meant)
    return _as_typed(meant[0], typed, position, dice)


def parse_after(taps: Sequence[Step], text: str, position: Position, dice: Dice) -> Play:
    """The same once some steps have been made: the text is the rest of the play, or else all."""
    if not taps:
        return parse_play(text, position, dice)
    try:
        return parse_play(" ".join([*map(str, taps), text]), position, dice)
    except PlayError as as_the_rest:
        try:
            return parse_play(text, position, dice)
        except PlayError:
            if 0 < text.count("/") <= len(dice_to_play(dice)) - len(taps):
                raise as_the_rest from None
            raise


def suggest(
    text: str, position: Position, dice: Dice, limit: int = 25, taps: Sequence[Step] = ()
) -> list[Play]:
    """Up to `limit` legal plays that unfinished text could become, any that it already is first.

    Those that go on from `taps` come before the rest, since a client sends the first on Enter.
    No text raises: what cannot become a legal play has no suggestions.
    """
    plays = legal_plays(position, dice)
    found: dict[Play, None] = {}
    readings = dict.fromkeys([" ".join([*map(str, taps), text]), text])
    for play in (p for each in readings for p in _completions(each, position, dice, plays)):
        if len(found) >= limit:
            break
        found[play] = None
    return list(found)


def _meanings(typed: Typed, position: Position, dice: Dice, plays: Sequence[Play]) -> list[Play]:
    """The literal reading if it is legal, or else the plays that only add hits on the way."""
    legs = typed.legs
    if not _same_roll(typed, dice) or len(legs) > len(dice_to_play(dice)):
        return []
    if any(start <= end or position.is_closed(end) for start, end in legs):
        return []
    counts = counts_after(position, legs)
    named = {end for _, end in legs if position.hits and position.opposing(end)}
    hits = {
        play: {step.end for step in play.steps if step.hit}
        for play in moving_like(plays, legs)
        if play.result.mover == counts
    }
    literal = [play for play in hits if hits[play] == named]
    return literal or [play for play in hits if hits[play] > named]


def _same_roll(typed: Typed, dice: Dice) -> bool:
    return typed.dice is None or sorted(typed.dice) == sorted(dice)


def _as_typed(play: Play, typed: Typed, position: Position, dice: Dice) -> Play:
    """The same play by the typed route, in the legal order nearest to the typed one."""
    whole = (len(play.steps), play.result)
    for route in routes(typed.legs, dice_to_play(dice)):
        if len(route) == whole[0] and walk(position, route) == whole:
            return Play(position, tuple(step for step, _ in route))
    return play


def _completions(
    text: str, position: Position, dice: Dice, plays: Sequence[Play]
) -> Iterator[Play]:
    """Plays that fit the text, best fit first, with repeats."""
    with suppress(UnreadablePlay):
        yield from _meanings(read(text), position, dice, plays)
    ways = _ways(position, dice, plays)
    # A closing digit may be half of a point's number, or the end of the roll in `31: 8/5 6/5`.
    endings = ["", *digits, ":"] if text[-1:].isdecimal() else [""]
    for ending in endings:
        try:
            typed = read(text + ending, unfinished=True)
        except UnreadablePlay:
            continue
        if not _same_roll(typed, dice):
            continue
        begun = {
            tuple(sorted(step[:2] for step, _ in route))
            for route in routes(typed.legs, dice_to_play(dice))
        }
        for play, way in ways if begun else ():
            if any(_continues(way, steps, typed.next_start) for steps in begun):
                yield play


def _ways(
    position: Position, dice: Dice, plays: Sequence[Play]
) -> list[tuple[Play, Sequence[Leg]]]:
    """Each play with each set of steps that makes it: `24/13` is 24/18/13 and also 24/19/13."""
    ways = {play: [[step[:2] for step in play.steps]] for play in plays}
    if dice[0] != dice[1]:
        for die, other in (dice, dice[::-1]):
            for first in legal_steps(position, die):
                for second in legal_steps(position.moved(first), other):
                    if (play := Play(position, (first, second))) in ways:
                        ways[play].append([first[:2], second[:2]])
    return [(play, way) for play in ways for way in ways[play]]


def _continues(way: Sequence[Leg], begun: Sequence[Leg], next_start: int | None) -> bool:
    rest = list(way)
    for step in begun:
        if step not in rest:
            return False
        rest.remove(step)
    return next_start is None or any(start == next_start for start, _ in rest)
