"""One call in a process that ends with it, so that what it loads does not stay in the bot."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import TypeVar

from bot.core.batcher import outcome_of
from bot.core.workers.process import WorkerProcess
from bot.core.workers.serve import serve

Result = TypeVar("Result")
PATIENCE_SECONDS = 30


def in_a_process(function: Callable[..., Result], *arguments: object) -> Result:
    """Blocks, and returns or raises what the function does. May also raise WorkerFailed."""
    with closing(WorkerProcess(function.__name__, __name__, PATIENCE_SECONDS, meek=True)) as worker:
        outcome: Result | Exception = worker.run(partial(function, *arguments))
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def main() -> None:
    serve(outcome_of)
