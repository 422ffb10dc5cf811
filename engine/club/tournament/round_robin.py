"""Everyone plays everyone once."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import count

from engine.club.league import rounds
from engine.club.tournament.draw import Draw
from engine.club.tournament.system import System, ranked
from engine.club.tournament.values import Part, Placing, Slot, seeded


class RoundRobin(System):
    def slots(self, size: int) -> list[Slot]:
        played = enumerate(rounds(range(size), 1), 1)
        pairs = ((round_, min(pair), max(pair)) for round_, each in played for pair in each)
        return [seeded(number, Part.TABLE, *pair) for number, pair in enumerate(pairs, 1)]

    def table(self, draw: Draw) -> list[Placing]:
        """Ties go to wins among those tied. A withdrawn player is tied with nobody."""
        places = draw.records()
        among_tied = Counter(
            p.winner
            for p in draw.pairings
            if p.winner is not None
            and draw.gone.isdisjoint(p.seeds)
            and len({places[seed].wins for seed in p.seeds}) == 1
        )
        return ranked([p._replace(tie_break=among_tied[p.seed]) for p in places], draw.gone)

    def leader(self, draw: Draw) -> int:
        return self.table(draw)[0].seed

    def admit(self, draw: Draw, begun: Collection[int]) -> Draw:
        """A latecomer meets each player in the first round that both have free."""
        taken = {(p.round, seed) for p in draw.pairings for seed in p.seeds}
        slots, late = list(draw.slots), draw.size
        for seed in range(late):
            round_ = next(n for n in count(1) if taken.isdisjoint({(n, seed), (n, late)}))
            taken.add((round_, late))
            slots.append(seeded(len(slots) + 1, Part.TABLE, round_, seed, late))
        return replace(draw, size=late + 1, slots=tuple(sorted(slots, key=lambda s: s.round)))
