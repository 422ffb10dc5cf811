"""A worker's own end: it reads pickled jobs from standard input and writes back their results."""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any


def serve(do: Callable[[Any], object]) -> None:
    """Until the bot ends. An exception ends the worker, and the bot decides what comes next."""
    results = os.fdopen(os.dup(1), "wb")
    # Whatever a job prints must not be taken for a result.
    os.dup2(2, 1)
    jobs: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    try:
        while True:
            pickle.dump(do(jobs.get()), results)
            results.flush()
    except BrokenPipeError:
        os._exit(0)


def _listen(jobs: SimpleQueue[Any]) -> None:
    """The pipe closes however the bot ends, and this thread sees that even in mid-job."""
    source = os.fdopen(0, "rb")
    try:
        while True:
            jobs.put(pickle.load(source))
    except EOFError:
        os._exit(0)
    except Exception as error:
        print(f"A worker cannot read its job: {error!r}", file=sys.stderr, flush=True)
        os._exit(1)
