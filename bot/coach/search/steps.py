"""Doing a job in short steps, so that the worker is soon free for a more urgent one.

A step runs the job from its start, with the values that earlier steps found, and stops once it has
had its time. The worker keeps nothing between steps, so a crash loses only the one in hand.
"""

from __future__ import annotations

import pickle
from collections.abc import Callable
from time import process_time
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.coach.search.memo import Memo, OutOfTime

if TYPE_CHECKING:
    from bot.coach.search.search import Search

STEP_SECONDS = 0.05


class JobStep(NamedTuple):
    job: Callable[..., Any]
    """Given the same values, it must ask for the same ones next."""
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    seconds: float
    """No evaluation but its first starts after this much processor time."""
    found: bytes | None = None
    with_bgsage: bool = True


class Answer(NamedTuple):
    result: Any
    seconds: float
    """Of the processor's time."""
    found: bytes | None = None
    """For the next step; None when the job is done. Pickled, as the bot has no use for it."""


def take_step(search: Search, step: JobStep) -> Answer:
    start = process_time()
    search.memo = memo = Memo(step.found, start + step.seconds)
    try:
        result, found = step.job(search, *step.args, **step.kwargs), None
    except OutOfTime:
        result, found = None, pickle.dumps(memo.values)
    return Answer(result, process_time() - start, found)
