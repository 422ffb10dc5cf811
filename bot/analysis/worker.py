"""The analysis worker: the one process that loads the engine."""

import os
import sys
from functools import cache
from typing import Any

from bot.analysis.sage import Sage
from bot.workers.serve import serve

NICENESS = 5

_sage = cache(Sage)


def _do(order: Any) -> Any:
    job, args, kwargs = order
    return job(_sage(), *args, **kwargs)


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    serve(_do)
