"""Equal records meet, never twice, and nobody is knocked out."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from engine.club.tournament.draw import Draw
from engine.club.tournament.system import System, ranked
from engine.club.tournament.values import Part, Placing, Slot, seeded
from engine.language import tr
from engine.refusals import Refusal

# Each of these outweighs all that the next can add up to in a round of 256 players.
_A_MATCH, _A_PLACE, _A_WIN = 10**13, 10**10, 10**5


def rounds(draw: Draw) -> int:
    """As planned: enough to leave one player unbeaten, if the unbeaten can always meet."""
    started = sum(len(pairing.seeds) for pairing in draw.pairings if pairing.round == 1)
    return (started - 1).bit_length()


def _met(draw: Draw) -> set[frozenset[int]]:
    """A bye is a meeting of one."""
    return {frozenset(pairing.seeds) for pairing in draw.pairings}


def _unbeaten_pairs(draw: Draw) -> set[frozenset[int]]:
    """Two who are unbeaten have not met. A match that both forfeit is a defeat for each."""
    beaten = {seed for p in draw.pairings for seed in p.seeds if seed != p.winner}
    return set(map(frozenset, combinations(set(range(draw.size)) - beaten - draw.gone, 2)))


def _missed(draw: Draw) -> dict[int, tuple[int, int]]:
    """For each seed, the rounds that they were not there for, and all that they did not play."""
    played = Counter(s for p in draw.pairings if draw.was_played(p) for s in p.seeds)
    free = Counter(p.winner for p in draw.pairings if not draw.was_played(p))
    so_far = draw.slots[-1].round
    return {s: (so_far - played[s] - free[s], so_far - played[s]) for s in range(draw.size)}


def _choices(draw: Draw, order: list[Placing], byes: list[int]) -> Iterator[tuple[int, int, int]]:
    """Who may meet, by their places in `order`, and how good it would be. One more is the bye.

    In an extra round the unbeaten meet, whatever else follows. Then as many play as can, and the
    bye goes to the earliest seed in `byes` that allows it. Then records should be near. Among
    equals the top half meets the bottom half, and otherwise neighbours meet.
    """
    met, equals = _met(draw), Counter(place.wins for place in order)
    deciders = _unbeaten_pairs(draw) if draw.slots[-1].round >= rounds(draw) else set()
    for (high, one), (low, other) in combinations(enumerate(order), 2):
        if (pair := frozenset((one.seed, other.seed))) not in met:
            gap = one.wins - other.wins
            apart = 0 if gap else equals[one.wins] // 2
            worth = (8 if pair in deciders else 2) * _A_MATCH
            yield high, low, worth - _A_WIN * gap**2 - abs(low - high - apart)
    if len(order) % 2:
        for at, one in enumerate(order):
            if frozenset([one.seed]) not in met:
                yield at, len(order), _A_MATCH - _A_PLACE * byes.index(one.seed)


@dataclass(frozen=True)
class Swiss(System):
    plain: bool = False
    """It has no extra round, and a bye adds nothing to the tie-break."""

    max_entrants = 256

    def slots(self, size: int) -> list[Slot]:
        half = size // 2
        slots = [seeded(top + 1, Part.TABLE, 1, top, top + half) for top in range(half)]
        return [*slots, seeded(half + 1, Part.TABLE, 1, size - 1, None)] if size % 2 else slots

    def needs_round(self, draw: Draw) -> bool:
        """It ends early if all who are left have met, and goes on while two are unbeaten."""
        if not draw.all_decided:
            return False
        if draw.slots[-1].round >= rounds(draw):
            return not self.plain and bool(_unbeaten_pairs(draw))
        met, present = _met(draw), set(range(draw.size)) - draw.gone
        return any(frozenset(pair) not in met for pair in combinations(present, 2))

    def next_round(self, draw: Draw) -> list[Slot]:
        """The bye goes to the lowest placed of those who have played every round.

        Whoever could only meet someone again, have a second bye, or have one after missing a
        round, sits the round out.
        """
        import rustworkx  # Here, so that only the process that pairs a round pays its memory.

        present = (place for place in draw.records() if place.seed not in draw.gone)
        order = sorted(present, key=lambda place: -place.wins)
        missed = _missed(draw)
        byes = sorted((place.seed for place in reversed(self.table(draw))), key=missed.__getitem__)
        graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
        graph.add_nodes_from(range(len(order) + 1))
        graph.add_edges_from(list(_choices(draw, order, byes)))
        matched = rustworkx.max_weight_matching(graph, weight_fn=int)
        pairs = sorted(map(sorted, matched), key=lambda pair: (pair[1] == len(order), pair))
        if pairs[-1][1] == len(order) and missed[order[pairs[-1][0]].seed][0]:
            pairs.pop()
        last, seeds = draw.slots[-1], [*(place.seed for place in order), None]
        return [
            seeded(number, Part.TABLE, last.round + 1, order[high].seed, seeds[low])
            for number, (high, low) in enumerate(pairs, last.number + 1)
        ]

    def table(self, draw: Draw) -> list[Placing]:
        """Ties go to the opponents' wins. A bye is an opponent with the player's own record."""
        places = draw.records()
        against: Counter[int] = Counter()
        for pairing in draw.pairings:
            if pairing.decision and not pairing.is_bye:
                first, second = pairing.seeds
                against[first] += places[second].wins
                against[second] += places[first].wins
            elif pairing.is_bye and not self.plain:
                (alone,) = pairing.seeds
                against[alone] += places[alone].wins
        return ranked([p._replace(tie_break=against[p.seed]) for p in places], draw.gone)

    def leader(self, draw: Draw) -> int:
        return self.table(draw)[0].seed

    def admit(self, draw: Draw, begun: Collection[int]) -> Draw:
        """A latecomer plays from the next round on, with no wins for those that they missed."""
        if draw.slots[-1].round >= rounds(draw):
            raise Refusal(tr("It is too late: the last round has been paired."))
        return replace(draw, size=draw.size + 1)
