"""Who plays whom in a tournament. Entrants are their seeds, from 0 for the strongest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

MIN_ENTRANTS, MAX_ENTRANTS = 3, 64


class Format(StrEnum):
    """The values are stored, so they never change."""

    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"


class Decision(NamedTuple):
    winner: int | None
    """None only in a round-robin, when both players have withdrawn."""
    score: tuple[int, int] | None = None
    """None for a bye, a walkover or a ruling."""


class Pairing(NamedTuple):
    number: int
    """From 1, and the same however the tournament goes, so that decisions can be stored by it."""
    round: int
    players: tuple[int | None, int | None]
    """None for a bye, or for a place that an earlier round has yet to fill."""
    decision: Decision | None

    @property
    def seeds(self) -> list[int]:
        return [seed for seed in self.players if seed is not None]


class Place(NamedTuple):
    seed: int
    wins: int
    losses: int
    difference: int


def pairings(format: Format, size: int, decided: Mapping[int, Decision]) -> list[Pairing]:
    """The whole draw, round by round, as far as the decisions so far fill it in."""
    if not MIN_ENTRANTS <= size <= MAX_ENTRANTS:
        raise ValueError(f"A tournament has {MIN_ENTRANTS} to {MAX_ENTRANTS} players, not {size}.")
    return list((_knockout if format is Format.KNOCKOUT else _round_robin)(size, decided))


def _knockout(size: int, decided: Mapping[int, Decision]) -> Iterator[Pairing]:
    """The best seeds get the byes, and meet each other as late as possible."""
    order = [0]
    while len(order) < size:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    field = [seed if seed < size else None for seed in order]
    number = round_ = 0
    while len(field) > 1:
        round_ += 1
        winners = []
        for first, second in zip(field[::2], field[1::2], strict=True):
            number += 1
            decision = Decision(first) if round_ == 1 and second is None else decided.get(number)
            winners.append(decision.winner if decision else None)
            yield Pairing(number, round_, (first, second), decision)
        field = winners


def _round_robin(size: int, decided: Mapping[int, Decision]) -> Iterator[Pairing]:
    """The circle method: seed 0 stays put and the rest turn. An odd field has a resting place."""
    circle = list(range(size + size % 2))
    number = 0
    for round_ in range(1, len(circle)):
        for at in range(len(circle) // 2):
            first, second = sorted((circle[at], circle[-1 - at]))
            if second < size:
                number += 1
                yield Pairing(number, round_, (first, second), decided.get(number))
        circle.insert(1, circle.pop())


def _open(draw: Sequence[Pairing]) -> Iterator[Pairing]:
    return (pairing for pairing in draw if not pairing.decision and None not in pairing.players)


def walkovers(
    format: Format, draw: Sequence[Pairing], gone: Collection[int]
) -> dict[int, Decision]:
    """Decisions for pairings with a withdrawn player. In a knockout they can lead to more."""
    found = {}
    for pairing in _open(draw):
        present = [seed for seed in pairing.seeds if seed not in gone]
        if len(present) == 1:
            found[pairing.number] = Decision(present[0])
        elif not present:
            # A bracket's next place must be filled, if only to give its opponent a walkover.
            found[pairing.number] = Decision(
                min(pairing.seeds) if format is Format.KNOCKOUT else None
            )
    return found


def ready(draw: Sequence[Pairing], in_play: Collection[int]) -> list[Pairing]:
    """The pairings to open now, given the numbers of those in play: nobody plays two at once."""
    busy = {seed for pairing in _open(draw) if pairing.number in in_play for seed in pairing.seeds}
    found = []
    for pairing in _open(draw):
        if busy.isdisjoint(pairing.seeds):
            found.append(pairing)
            busy.update(pairing.seeds)
    return found


def table(draw: Sequence[Pairing], size: int, gone: Collection[int]) -> list[Place]:
    """A round-robin's order: wins, wins among those tied, points difference, and then seed.

    Whoever has withdrawn comes last, and their results stand.
    """
    beaten: list[tuple[int, int]] = []
    difference: Counter[int] = Counter()
    for pairing in draw:
        if pairing.decision and pairing.decision.winner is not None:
            first, second = pairing.seeds
            beaten.append((first, second) if pairing.decision.winner == first else (second, first))
            scored, conceded = pairing.decision.score or (0, 0)
            difference.update({first: scored - conceded, second: conceded - scored})
    wins, losses = Counter(winner for winner, _ in beaten), Counter(loser for _, loser in beaten)
    among_tied = Counter(winner for winner, loser in beaten if wins[winner] == wins[loser])
    order = sorted(
        range(size), key=lambda s: (s in gone, -wins[s], -among_tied[s], -difference[s], s)
    )
    return [Place(seed, wins[seed], losses[seed], difference[seed]) for seed in order]


def is_finished(draw: Sequence[Pairing]) -> bool:
    return all(pairing.decision for pairing in draw)


def champion(
    format: Format, draw: Sequence[Pairing], size: int, gone: Collection[int]
) -> int | None:
    """None until it is finished, and when nobody who could win is left."""
    final = draw[-1].decision
    if not final or not is_finished(draw):
        return None
    best = final.winner if format is Format.KNOCKOUT else table(draw, size, gone)[0].seed
    return None if best in gone else best
