"""The analysis worker: the process that loads the engine, which the bot itself never does."""

import os
import sys
from functools import cache

from bot.coach.search.search import Search
from bot.coach.search.steps import take_step
from bot.core.workers.serve import serve

NICENESS = 5

_search = cache(Search)


def main(niceness: int = NICENESS) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    serve(lambda step: take_step(_search(with_bgsage=step.with_bgsage), step))
