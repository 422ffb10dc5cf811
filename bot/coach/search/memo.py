"""The values that one job has found, so that it can be broken off and taken up again."""

import pickle
from collections.abc import Callable
from time import process_time

from bot.coach.stakes import Value


class OutOfTime(Exception):
    pass


class Memo:
    """The values that one job has found."""

    def __init__(self, found: bytes | None, until: float) -> None:
        self.values: dict[object, Value] = pickle.loads(found) if found else {}
        self._until = until
        self._advanced = False

    def value(self, question: object, evaluate: Callable[[], Value]) -> Value:
        if question not in self.values:
            if self._advanced and process_time() >= self._until:
                raise OutOfTime
            self.values[question] = evaluate()
            self._advanced = True
        return self.values[question]
