"""Naming the rule that a typed move breaks, in a beginner's words."""

from collections.abc import Sequence
from itertools import pairwise

from engine.board.no_hits import Fault, NoHits
from engine.board.notation import show_steps, shown
from engine.board.plays import Play
from engine.board.position import BAR, HOME, OFF, Dice, Position, Step, dice_to_play, rearmost
from engine.language import tr, tr_count
from engine.refusals import IllegalPlay, Rule
from engine.text.routes import Route, counts_after, routes, walk
from engine.text.spelling import Leg, Typed

_Fault = tuple[Rule, str]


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
    elif rule is not Rule.NO_CHECKER and (instead := _instead(legs, plays)):
        reason = f"{reason} {instead}"
    return IllegalPlay(f"{reason} {advice(legs, position, plays)}", rule)


def _reach(start: int, plays: Sequence[Play]) -> set[int]:
    """Every point to which some legal play takes a checker from `start`."""
    ends: set[int] = set()
    for play in plays:
        reached = {start}
        for step in play.steps:
            if step.start in reached:
                reached.add(step.end)
        ends |= reached
    return ends - {start}


def _instead(legs: Sequence[Leg], plays: Sequence[Play]) -> str:
    """What the dice can do with the first checker that they cannot move as typed, if any."""
    for start, end in legs if plays else ():
        if end in (ends := _reach(start, plays)):
            continue
        typed = show_steps([Step(start, end)])
        if not ends:
            return tr("This roll cannot move the checker of `{step}` at all.", step=typed)
        # Translators: {steps} is a list in notation, such as `6/4`, `6/1`.
        return tr(
            "In place of `{step}`, the dice can move that checker like this: {steps}.",
            step=typed,
            steps=", ".join(f"`{show_steps([Step(start, to)])}`" for to in sorted(ends)[::-1]),
        )
    return ""


def advice(legs: Sequence[Leg], position: Position, plays: Sequence[Play]) -> str:
    """A sentence showing the legal play that leaves the checkers most nearly as the legs do."""
    if not plays:
        return tr("No checker can move with this roll.")
    if len(plays) == 1:
        return tr("The only legal play is `{play}`.", play=shown(plays[0]))
    wanted = counts_after(position, legs)

    def distance(play: Play) -> int:
        return sum(abs(a - b) for a, b in zip(play.result.mover, wanted, strict=True))

    return tr("You could play `{play}`.", play=shown(min(plays, key=distance)))


def _fault(legs: Sequence[Leg], position: Position, dice: Dice, plays: Sequence[Play]) -> _Fault:
    if any(start < end for start, end in legs):
        return Rule.WRONG_DIRECTION, tr(
            "That goes in the wrong direction, perhaps by your opponent's numbers: your checkers"
            " move from high points to low ones, 24 down to 1."
        )
    if any(start == end for start, end in legs):
        return _wrong_dice(dice)
    if not position.hits and any(start == BAR for start, _ in legs):
        return Rule.NO_CHECKER, tr("This game has no bar, since no checker is ever hit.")
    counts = counts_after(position, legs)
    if counts[BAR - 1] > 0 and any(start != BAR for start, _ in legs):
        return _enter_first()
    for start, _ in legs:
        if counts[start - 1] < 0:
            return Rule.NO_CHECKER, _too_few(position.mover[start - 1], start)
    if any(end == OFF for _, end in legs) and any(counts[HOME:]):
        return _not_all_home()

    # Where checkers are hit, moving the rear ones first never spoils a play.
    attempts = [
        (*walk(position, route), route)
        for route in routes(legs, dice_to_play(dice))
        if not position.hits
        or all(first.start >= second.start for (first, _), (second, _) in pairwise(route))
    ]
    if not attempts:
        return _wrong_dice(dice)
    played, reached, route = max(attempts, key=lambda each: (each[0] == len(each[2]), each[0]))
    if played < len(route):
        return _stopped(reached, route[played:], legs)
    playable = len(plays[0].steps) if plays else 0
    if isinstance(position, NoHits):
        fault = position.play_fault(counts, dice)
        if not fault and played >= playable:
            fault = position.best_avoided(counts)
        if fault:
            return _told(fault)
    return _too_little(dice, playable)


def _told(fault: Fault) -> _Fault:
    return fault.rule, tr(fault.text)


def _enter_first() -> _Fault:
    return Rule.ENTER_FIRST, tr(
        "Every checker you have on the bar must enter first, before anything else moves."
    )


def _not_all_home() -> _Fault:
    return Rule.NOT_ALL_HOME, tr(
        "You cannot bear off until all your checkers are home, on points 6 to 1."
    )


def _wrong_dice(dice: Dice) -> _Fault:
    if dice[0] == dice[1]:
        return Rule.WRONG_DICE, tr(
            "That does not fit your dice: you rolled {die}-{die}, and doubles are four moves of"
            " {die}.",
            die=dice[0],
        )
    return Rule.WRONG_DICE, tr(
        "That does not fit your dice: you rolled {high}-{low}, and each die moves one checker that"
        " many points.",
        high=max(dice),
        low=min(dice),
    )


def _too_few(count: int, point: int) -> str:
    if point == BAR and not count:
        return tr("You have no checker on the bar.")
    if point == BAR:
        return tr_count(
            "You have only {count} checker on the bar.",
            "You have only {count} checkers on the bar.",
            count,
        )
    if not count:
        return tr("You have no checker on the {point}-point.", point=point)
    return tr_count(
        "You have only {count} checker on the {point}-point.",
        "You have only {count} checkers on the {point}-point.",
        count,
        point=point,
    )


def _stopped(position: Position, rest: Route, legs: Sequence[Leg]) -> _Fault:
    """Why the first step of `rest` cannot be played, though there is a checker to play it."""
    step, die = rest[0]
    start, end, _ = step
    last = rearmost(position.mover)
    if last == BAR and start != BAR:
        return _enter_first()
    if position.is_closed(end):
        return Rule.POINT_CLOSED, _closed(position, end, any(end == stop for _, stop in legs))
    if isinstance(position, NoHits) and (
        fault := position.step_fault(position.mover, start, position.moved(step).mover)
    ):
        return _told(fault)
    if last > HOME:
        return _not_all_home()
    if all(start != typed for typed, _ in legs):
        # The point that fails is only a stop on the way, which the player never named.
        return Rule.HIGHEST_FIRST, tr(
            "Neither die is enough to bear that checker off, and they cannot do it together while"
            " you have another on the {highest}-point.",
            highest=last,
        )
    return Rule.HIGHEST_FIRST, tr(
        "A {die} cannot bear off from the {point}-point while you have a checker on a higher"
        " point, the {highest}-point.",
        die=die,
        point=start,
        highest=last,
    )


def _closed(position: Position, point: int, named: bool) -> str:
    if isinstance(position, NoHits):
        return tr(position.why_closed, point=point)
    if named:
        return tr(
            "The {point}-point is closed: you cannot land on two or more opposing checkers.",
            point=point,
        )
    return tr(
        "The {point}-point is closed: you cannot land on two or more opposing checkers, even as a"
        " stop on the way.",
        point=point,
    )


def _too_little(dice: Dice, playable: int) -> _Fault:
    if playable == 1:
        return Rule.LARGER_DIE, tr(
            "Either die can be played here but not both, so you must play the larger die,"
            " the {die}.",
            die=max(dice),
        )
    if dice[0] == dice[1]:
        return Rule.DIE_UNPLAYED, tr(
            "That leaves a die unplayed: you must play as many dice as you can, and doubles give"
            " you {moves} moves here.",
            moves=playable,
        )
    return Rule.DIE_UNPLAYED, tr(
        "That leaves a die unplayed: you must play as many dice as you can, and both can be played"
        " here."
    )
