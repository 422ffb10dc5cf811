"""Where one play does better than another in plakoto. Each position is the one after a play."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product

from engine.board.no_hits import HEAD, NoHits
from engine.board.plays import legal_plays
from engine.board.position import BAR, OFF, Dice, Position, Step, dice_to_play
from engine.language import tr

FEWER_PINS = 3
"""A smaller gap, in rolls of 36, seldom decides a play, unless one of the two risks no pin."""


def pinning_rolls(position: NoHits) -> int:
    """With how many of the 36 rolls the player on roll can end a move with a new pin."""
    return sum(
        1 if low == high else 2
        for low, high in combinations_with_replacement(range(1, 7), 2)
        if _can_pin(position, (high, low))
    )


def _can_pin(position: NoHits, dice: Dice) -> bool:
    """Listing every play is slow, so it is kept for a pin that the rest of the roll may undo."""
    in_doubt = False
    for step, dice_left in _ways_to_pin(position, dice):
        if _plays_on(position.moved(step), dice_left, step.end):
            return True
        in_doubt = True
    return in_doubt and any(
        {*play.result.pins[1]} - {*position.pins[1]} for play in legal_plays(position, dice)
    )


def _ways_to_pin(position: NoHits, dice: Dice) -> Iterator[tuple[Step, Sequence[int]]]:
    """Each whole journey of one checker to a lone one, with the dice that it leaves."""
    free = {point for point, count in enumerate(position.mover, 1) if count} - {*position.pins[0]}
    for order, start in product({dice_to_play(dice), dice_to_play(dice)[::-1]}, free):
        end = start
        for used, die in enumerate(order, 1):
            end -= die
            if end <= OFF or position.is_closed(end):
                break
            if position.opposing(end) and not position.mover[end - 1]:
                yield Step(start, end), order[used:]


def _plays_on(position: NoHits, dice: Sequence[int], leaving: int) -> bool:
    for die in dice:
        if not (step := next((s for s in position.steps(die) if s.start != leaving), None)):
            return False
        position = position.moved(step)
    return True


def winning(good: Position, bad: Position) -> Iterator[str]:
    if good.is_won_outright and not bad.is_won_outright:
        yield tr("It wins two points at once, with the opponent's mother pinned.")


def _best_pin(good: Position, bad: Position) -> int | None:
    """The furthest from home of the checkers that just one play pins, if `good` is that play."""
    point = max({*good.pins[1]} ^ {*bad.pins[1]}, default=None)
    return point if point in good.pins[1] else None


def pinning(before: Position, good: Position, bad: Position) -> Iterator[str]:
    if (point := _best_pin(good, bad)) and point not in before.pins[1]:
        if point == HEAD:
            yield tr("It pins the opponent's mother, which the other play leaves free.")
        else:
            yield tr(
                "It pins a checker on the {point}-point, which the other play leaves free.",
                point=BAR - point,
            )


def keeping_a_pin(before: Position, good: Position, bad: Position) -> Iterator[str]:
    if (point := _best_pin(good, bad)) and point in before.pins[1]:
        yield tr(
            "It keeps the pin on the {point}-point, which the other play releases.",
            point=BAR - point,
        )


def _mother_in_danger(after: Position) -> bool:
    return after.mover[HEAD - 1] == 1 and HEAD not in after.pins[0] and any(after.opponent[1:])


def mother(good: Position, bad: Position) -> Iterator[str]:
    if _mother_in_danger(bad) and not _mother_in_danger(good):
        yield tr("It does not leave the mother alone on the 24-point, where she could be pinned.")


def safety(good: NoHits, bad: NoHits) -> Iterator[str]:
    if not (many := pinning_rolls(bad.flipped())):
        return
    if not (few := pinning_rolls(good.flipped())):
        yield tr(
            "It risks no pin, where the other play is pinned by {many} of 36 rolls.", many=many
        )
    elif many - few >= FEWER_PINS:
        yield tr("It risks a pin less: {few} of 36 rolls pin, against {many}.", few=few, many=many)


def _spare_numbers(after: NoHits) -> int:
    def keeps_pins(die: int) -> bool:
        return any({*after.pins[1]} <= {*after.moved(step).pins[1]} for step in after.steps(die))

    return sum(map(keeps_pins, range(1, 7)))


def spare_moves(good: NoHits, bad: NoHits) -> Iterator[str]:
    if not (good.pins[1] and bad.pins[1]):
        return
    if (more := _spare_numbers(good)) > (fewer := _spare_numbers(bad)):
        yield tr(
            "It keeps spare moves: {more} of the six numbers play without releasing a pin, "
            "against {fewer}.",
            more=more,
            fewer=fewer,
        )
