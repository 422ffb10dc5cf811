"""Saving a mars without contact: how soon a side with checkers still outside has its first off."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from bot.coach.networks.inputs import Floats
from bot.coach.networks.rolling import before_roll
from bot.coach.networks.stored import stored
from engine.board.position import BAR, HOME, Side

Outside = tuple[int, ...]
"""How many pips each checker is from the 6-point, nearest first."""
Indices = np.typing.NDArray[np.intp]

_CERTAIN = 1 - 1e-4
_WHOLE = 2**16 - 1
"""A table holds each chance in so many parts."""
_DISTANCES = np.arange(1, BAR - HOME + 1)


class ComingHome:
    """For at most so many checkers outside, which need at most so many pips to get home.

    Only gaps and thin points can delay the first checker, so each home point is counted up to its
    number in `plenty`, and one with that many is taken never to run out.
    """

    def __init__(self, name: str, checkers: int, pips: int, plenty: tuple[int, ...]) -> None:
        self.name = name
        self._checkers, self._pips, self.plenty = checkers, pips, plenty
        self._shape = tuple(most + 1 for most in plenty)

    def holds(self, sides: Any) -> Any:
        """Whether a side is within the limits. Or many sides."""
        outside = np.asarray(sides)[..., HOME:]
        return (outside.sum(axis=-1) <= self._checkers) & (outside @ _DISTANCES <= self._pips)

    def one_off(self, side: Side) -> Floats:
        """The best chance of that within 0, 1, 2... rolls, for as long as it is in doubt."""
        outside = tuple(far for far, count in enumerate(side[HOME:], 1) for _ in range(count))
        parts = stored(self.name)[self._home_index(side[:HOME]), self._outsides[outside]]
        found: Floats = parts / np.float32(_WHOLE)
        return found

    def work_out(self) -> np.typing.NDArray[Any]:
        """The table to store: by home board, by checkers outside, and by rolls."""
        homes = np.array(list(product(*map(range, self._shape))))
        entered = [self._home_index(homes + each) for each in np.eye(HOME, dtype=int)]
        inside = {die: list(self._steps_inside(homes, die)) for die in range(1, 7)}
        outside = {die: self._steps_outside(die) for die in inside}
        off = {die: (homes[:, die - 1] > 0) | ~homes[:, die:].any(axis=1) for die in inside}

        def best(die: int, worth: Floats) -> Floats:
            # Whole rows are much quicker to pick than columns.
            turned = np.ascontiguousarray(worth.T)
            most = np.zeros_like(turned)
            for point, before, after in outside[die]:
                found = turned[after].take(entered[point - 1], axis=1) if point else turned[after]
                most[before] = np.maximum(most[before], found)
            most = np.ascontiguousarray(most.T)
            for before, after in inside[die]:
                most[before] = np.maximum(most[before], worth[after])
            most[off[die], self._outsides[()]] = 1
            return most

        chances = [np.zeros((len(homes), len(self._outsides)), np.float32)]
        while (later := before_roll(best, chances[-1])).min() < _CERTAIN:
            chances.append(later)
        return np.rint(np.stack(chances, axis=2) * _WHOLE).astype(np.uint16)

    @cached_property
    def _outsides(self) -> dict[Outside, int]:
        return {each: at for at, each in enumerate(_ways(self._checkers, self._pips))}

    def _home_index(self, homes: Any) -> Any:
        return np.ravel_multi_index(tuple(np.transpose(homes)), self._shape, mode="clip")

    def _steps_inside(self, homes: Indices, die: int) -> Iterator[tuple[Indices, Indices]]:
        """From each point: the home boards before and after."""
        for at in range(die, HOME):
            before = np.flatnonzero(homes[:, at])
            after = homes[before]
            after[:, at] -= after[:, at] < self.plenty[at]
            after[:, at - die] += 1
            yield before, self._home_index(after)

    def _steps_outside(self, die: int) -> list[tuple[int, Indices, Indices]]:
        """The home point reached or 0, and the outsides before and after. No `before` repeats."""
        steps = defaultdict(list)
        for outside, before in self._outsides.items():
            for nth, far in enumerate(sorted(set(outside), reverse=True)):
                rest = list(outside)
                rest.remove(far)
                if far > die:
                    steps[0, nth].append((before, self._outsides[*sorted([*rest, far - die])]))
                else:
                    steps[HOME + far - die, 0].append((before, self._outsides[*rest]))
        paired = ((point, np.array(pairs)) for (point, _), pairs in steps.items())
        return [(point, pairs[:, 0], pairs[:, 1]) for point, pairs in paired]


NEAR = ComingHome("near", checkers=4, pips=15, plenty=(1, 2, 2, 2, 3, 4))
FAR = ComingHome("far", checkers=8, pips=24, plenty=(1, 1, 1, 1, 1, 1))
"""From further out, thin points change too little to be worth a larger table."""


def _ways(checkers: int, pips: int, nearest: int = 1) -> Iterator[Outside]:
    yield ()
    for far in range(nearest, pips + 1) if checkers else ():
        yield from ((far, *rest) for rest in _ways(checkers - 1, pips - far, far))
