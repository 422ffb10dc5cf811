"""The worker process: it reads pickled jobs from standard input and writes back their results."""

from __future__ import annotations

import os
import pickle
import sys
from queue import SimpleQueue
from threading import Thread
from typing import Any

from bot.analysis.sage import Sage

NICENESS = 5


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    results = os.fdopen(os.dup(1), "wb")
    # Whatever the engine prints must not be taken for a result.
    os.dup2(2, 1)
    jobs: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    sage = Sage()
    try:
        while True:
            job, args, kwargs = jobs.get()
            pickle.dump(job(sage, *args, **kwargs), results)
            results.flush()
    except BrokenPipeError:
        os._exit(0)


def _listen(jobs: SimpleQueue[Any]) -> None:
    """The pipe closes however the bot ends, and this thread sees that even in mid-search."""
    source = os.fdopen(0, "rb")
    try:
        while True:
            jobs.put(pickle.load(source))
    except EOFError:
        os._exit(0)
    except Exception as error:
        print(f"The analysis worker cannot read its job: {error!r}", file=sys.stderr, flush=True)
        os._exit(1)
