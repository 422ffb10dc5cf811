"""A tournament's state in any format: its stored slots, and what has been decided."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine.club.tournament.values import Feed, Pairing, PairingResult, Part, Placing, Slot, Via


def _comer(source: Feed | None, earlier: Mapping[int, Pairing]) -> int | None:
    if source is None:
        return None
    if source.via is Via.SEED:
        return source.number
    pairing = earlier[source.number]
    return pairing.winner if source.via is Via.WINNER else pairing.loser


def _unless_empty(source: Feed | None, earlier: Mapping[int, Pairing]) -> Feed | None:
    """A bye has no loser, and two byes that meet have no winner either."""
    if source is None or source.via is Via.SEED:
        return source
    feeder = earlier[source.number]
    empty = feeder.is_bye if source.via is Via.LOSER else not any(feeder.sources)
    return None if empty else source


@dataclass(frozen=True)
class Draw:
    size: int
    slots: tuple[Slot, ...]
    """Each slot comes after those that feed it."""
    decided: Mapping[int, PairingResult] = field(default_factory=dict)
    gone: frozenset[int] = frozenset()
    overturned: frozenset[int] = frozenset()
    """The pairings that were played, and whose score a correction has replaced."""

    @cached_property
    def by_number(self) -> dict[int, Pairing]:
        found: dict[int, Pairing] = {}
        table, decided = Part.TABLE, self.decided
        for number, part, round_, (one, other) in self.slots:
            if part is table and one and other:  # Up to 2,016 of them, so by the shortest way.
                seeds = one.number, other.number
                found[number] = Pairing(
                    number, part, round_, (one, other), seeds, decided.get(number)
                )
                continue
            if part is Part.DECIDER:
                final = found[number - 1]
                if final.winner is None or final.winner == final.players[0]:
                    continue
            sources = _unless_empty(one, found), _unless_empty(other, found)
            first, second = players = _comer(one, found), _comer(other, found)
            decision = decided.get(number)
            if None in sources:
                through = second if first is None else first
                decision = None if through is None and any(sources) else PairingResult(through)
            found[number] = Pairing(number, part, round_, sources, players, decision)
        return found

    @cached_property
    def pairings(self) -> list[Pairing]:
        return list(self.by_number.values())

    @property
    def all_decided(self) -> bool:
        return all(pairing.decision for pairing in self.pairings)

    def was_played(self, pairing: Pairing) -> bool:
        scored = bool(pairing.decision and pairing.decision.score)
        return scored or pairing.number in self.overturned

    def last_of(self, part: Part) -> Slot | None:
        return next((slot for slot in reversed(self.slots) if slot.part is part), None)

    def _open(self) -> Iterator[Pairing]:
        return (p for p in self.pairings if not p.decision and None not in p.players)

    def latest_of(self, seed: int) -> Pairing | None:
        return next((p for p in reversed(self.pairings) if seed in p.players), None)

    def is_out(self, seed: int) -> bool:
        """Withdrawn, or beaten in a bracket with nowhere to drop to."""
        last = self.latest_of(seed)
        return seed in self.gone or bool(
            last and last.part is not Part.TABLE and last.loser == seed
        )

    def walkovers(self) -> dict[int, PairingResult]:
        """Decisions for pairings with a withdrawn player. In a bracket they can lead to more."""
        short = (p for p in self._open() if not self.gone.isdisjoint(p.players))
        return {pairing.number: pairing.walkover(self.gone) for pairing in short}

    def ready(self, in_play: Collection[int]) -> list[Pairing]:
        """The pairings to open, given the numbers of those in play: nobody plays two at once."""
        busy = {seed for p in self._open() if p.number in in_play for seed in p.seeds}
        found = []
        for pairing in self._open():
            if busy.isdisjoint(pairing.players):
                found.append(pairing)
                busy.update(pairing.seeds)
        return found

    def records(self) -> list[Placing]:
        """By seed. A bye counts as a win."""
        difference: Counter[int] = Counter()
        for pairing in self.pairings:
            if pairing.decision and pairing.decision.score:
                (first, second), (scored, conceded) = pairing.seeds, pairing.decision.score
                difference[first] += scored - conceded
                difference[second] += conceded - scored
        wins = Counter(pairing.winner for pairing in self.pairings)
        losses = Counter(pairing.loser for pairing in self.pairings)
        return [Placing(s, wins[s], losses[s], difference[s]) for s in range(self.size)]

    def corrected(self, number: int, decision: PairingResult) -> Draw:
        return replace(self, decided={**self.decided, number: decision})

    def upset_by(self, changed: Draw) -> set[int]:
        """The pairings that would have other players, or none, after a correction or an entry.

        Their decisions fall with them, and so may upset more.
        """
        upset: set[int] = set()
        while more := {
            number
            for number, pairing in self.by_number.items()
            if number not in upset
            and (
                number not in changed.by_number
                or changed.by_number[number].players != pairing.players
            )
        }:
            upset |= more
            standing = {n: decision for n, decision in changed.decided.items() if n not in upset}
            changed = replace(changed, decided=standing)
        return upset
