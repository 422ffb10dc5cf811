"""How long a slow Discord takes. Discord publishes no figures: these are ones to plan for."""

import random


class Delay:
    """Seeded waits, each drawn evenly from a range of seconds."""

    def __init__(self, call=(0.1, 0.3), gateway=(0.02, 0.08), seed=1):
        self._call, self._gateway, self._rng = call, gateway, random.Random(seed)

    def of_call(self):
        """The wait before a call's work is done, and the wait from then until its answer."""
        whole, share = self._rng.uniform(*self._call), self._rng.uniform(0.3, 0.7)
        return whole * share, whole * (1 - share)

    def of_event(self):
        return self._rng.uniform(*self._gateway)
