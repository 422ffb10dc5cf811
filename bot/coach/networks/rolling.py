"""The step by which every table of a race is worked out: from the plays back to the roll."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from bot.coach.networks.inputs import Floats
from bot.coach.stakes import ROLLS


def before_roll(best: Callable[[int, Floats], Floats], worth: Floats) -> Floats:
    """Given what each state is worth after a play: its worth with the roll to come.

    `best` does the same for one die that is known.
    """
    last = {die: best(die, worth) for die in range(1, 7)}
    total = np.zeros_like(worth)
    for high, low in ROLLS:
        if high == low:
            total += best(high, best(high, best(high, last[high])))
        else:
            total += 2 * np.maximum(best(high, last[low]), best(low, last[high]))
    return total / np.float32(36)
