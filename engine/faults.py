"""Naming the rule that a typed move breaks, in a beginner's words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from engine.plays import Play
from engine.position import BAR, HOME, OFF, Dice, Position, rearmost
from engine.refusals import IllegalPlay, Rule
from engine.routes import Route, counts_after, dice_to_play, opposing, routes, walk
from engine.spelling import Leg, Typed

_Fault = tuple[Rule, str]

_WRONG_DIRECTION = (
    Rule.WRONG_DIRECTION,
    "That goes in the wrong direction, perhaps by your opponent's numbers: your checkers move"
    " from high points to low ones, 24 down to 1.",
)
_ENTER_FIRST = (
    Rule.ENTER_FIRST,
    "Every checker you have on the bar must enter first, before anything else moves.",
)
_NOT_ALL_HOME = (
    Rule.NOT_ALL_HOME,
    "You cannot bear off until all your checkers are home, on points 6 to 1.",
)


def refusal(typed: Typed, position: Position, dice: Dice, plays: Sequence[Play]) -> IllegalPlay:
    """Why a move that matches none of the legal `plays` is refused, with the closest of them."""
    legs = typed.legs
    if typed.dice and sorted(typed.dice) != sorted(dice):
        rule, reason = _wrong_dice(dice)
    else:
        rule, reason = _fault(legs, position, dice, plays)
    if rule is Rule.WRONG_DIRECTION:
        legs = tuple(
            (BAR - start, BAR - end) if start < end else (start, end) for start, end in legs
        )
    return IllegalPlay(f"{reason} {advice(legs, position, plays)}", rule)


def advice(legs: Sequence[Leg], position: Position, plays: Sequence[Play]) -> str:
    """A sentence showing the legal play that leaves the checkers most nearly as the legs do."""
    if not plays:
        return "No checker can move with this roll."
    if len(plays) == 1:
        return f"The only legal play is `{plays[0]}`."
    wanted = counts_after(position, legs)

    def distance(play: Play) -> int:
        return sum(abs(a - b) for a, b in zip(play.result.mover, wanted, strict=True))

    return f"You could play `{min(plays, key=distance)}`."


def _fault(legs: Sequence[Leg], position: Position, dice: Dice, plays: Sequence[Play]) -> _Fault:
    if any(start < end for start, end in legs):
        return _WRONG_DIRECTION
    if any(start == end for start, end in legs):
        return _wrong_dice(dice)
    counts = counts_after(position, legs)
    if counts[BAR - 1] > 0 and any(start != BAR for start, _ in legs):
        return _ENTER_FIRST
    for start, _ in legs:
        if counts[start - 1] < 0:
            return _no_checker(position, start)
    if any(end == OFF for _, end in legs) and any(counts[HOME:]):
        return _NOT_ALL_HOME

    # Moving rear checkers first never spoils a play, so only the move itself can be at fault.
    attempts = [
        (*walk(position, route), route)
        for route in routes(legs, dice_to_play(dice))
        if all(first.start >= second.start for (first, _), (second, _) in pairwise(route))
    ]
    if not attempts:
        return _wrong_dice(dice)
    played, reached, route = max(attempts, key=lambda each: (each[0] == len(each[2]), each[0]))
    if played < len(route):
        return _stopped(reached, route[played:], legs)
    return _too_little(dice, len(plays[0].steps))


def _wrong_dice(dice: Dice) -> _Fault:
    high, low = max(dice), min(dice)
    how = (
        f"doubles are four moves of {high}"
        if high == low
        else "each die moves one checker that many points"
    )
    return Rule.WRONG_DICE, f"That does not fit your dice: you rolled {high}-{low}, and {how}."


def _no_checker(position: Position, point: int) -> _Fault:
    place = "the bar" if point == BAR else f"the {point}-point"
    count = position.mover[point - 1]
    have = f"only {count} checker{'s' if count > 1 else ''}" if count else "no checker"
    return Rule.NO_CHECKER, f"You have {have} on {place}."


def _stopped(position: Position, rest: Route, legs: Sequence[Leg]) -> _Fault:
    """Why the first step of `rest` cannot be played, though there is a checker to play it."""
    (start, end, _), die = rest[0]
    last = rearmost(position.mover)
    if last == BAR and start != BAR:
        return _ENTER_FIRST
    if opposing(position, end) > 1:
        named = any(end == stop for _, stop in legs)
        return Rule.POINT_CLOSED, (
            f"The {end}-point is closed: you cannot land on two or more opposing checkers"
            f"{'' if named else ', even as a stop on the way'}."
        )
    if last > HOME:
        return _NOT_ALL_HOME
    return Rule.HIGHEST_FIRST, (
        f"A {die} cannot bear off from the {start}-point while you have a checker on a higher"
        f" point, the {last}-point."
    )


def _too_little(dice: Dice, playable: int) -> _Fault:
    if playable == 1:
        return Rule.LARGER_DIE, (
            "Either die can be played here but not both, so you must play the larger die,"
            f" the {max(dice)}."
        )
    how = f"doubles give you {playable} moves" if dice[0] == dice[1] else "both can be played"
    return Rule.DIE_UNPLAYED, (
        f"That leaves a die unplayed: you must play as many dice as you can, and {how} here."
    )
