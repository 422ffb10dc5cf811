"""The slots that the knockout formats share."""

from collections.abc import Iterable, Sequence

from engine.club.tournament.values import Feed, Part, Slot, Via, seeded

Round = list[Slot]


def winners(slots: Sequence[Slot]) -> list[Feed]:
    return [Feed(Via.WINNER, slot.number) for slot in slots]


def losers(slots: Sequence[Slot]) -> list[Feed]:
    return [Feed(Via.LOSER, slot.number) for slot in slots]


def _neighbours(sources: Sequence[Feed]) -> Iterable[tuple[Feed, Feed]]:
    return zip(sources[::2], sources[1::2], strict=True)


def _following(last: Slot, part: Part, pairs: Iterable[tuple[Feed, Feed]]) -> Round:
    round_ = last.round + 1 if last.part is part else 1
    return [Slot(number, part, round_, pair) for number, pair in enumerate(pairs, last.number + 1)]


def main_draw(size: int) -> list[Round]:
    """The best seeds get the byes, and meet each other as late as possible."""
    order = [0]
    while len(order) < size:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    pairs = enumerate(zip(order[::2], order[1::2], strict=True), 1)
    rounds = [
        [seeded(n, Part.MAIN, 1, top, low if low < size else None) for n, (top, low) in pairs]
    ]
    while len(last := rounds[-1]) > 1:
        rounds.append(_following(last[-1], Part.MAIN, _neighbours(winners(last))))
    return rounds


def second_draw(dropping: Sequence[Round], after: Slot, part: Part) -> list[Round]:
    """A knockout for the losers of these rounds, in which later losers enter later."""
    rounds = [_following(after, part, _neighbours(losers(dropping[0])))]
    for depth, main in enumerate(dropping[1:]):
        # Every other round drops in from the far end, which puts off second meetings.
        dropped = losers(main if depth % 2 else main[::-1])
        last = rounds[-1]
        rounds.append(_following(last[-1], part, zip(dropped, winners(last), strict=True)))
        if len(last := rounds[-1]) > 1:
            rounds.append(_following(last[-1], part, _neighbours(winners(last))))
    return rounds
