"""The real command line with one thing patched, for the launcher to run in its place."""

import os
import signal
import sqlite3

from bot.chouette import evenings
from bot.cli import main
from bot.matches import turns
from bot.matches.turns import Turns

SHOWS_FIRST = "tests.faults.variants:shows_before_saving"
SHORT_BREAKS = "tests.faults.variants:takes_short_breaks"
DIES_AT_STATEMENT = "tests.faults.variants:dies_at_statement"


def takes_short_breaks():
    """A chouette's half minute between games cannot be waited for after every kill."""
    evenings.BREAK_SECONDS = 1
    return main()


def shows_before_saving():
    """Wrong on purpose: an action is saved only once Discord has its board."""
    write, seen, unsaved = turns._write, Turns.seen, {}

    async def put_off(tx, before, after, actions):
        if after.match.outcome:
            return await write(tx, before, after, actions)
        unsaved[after.id] = before, after, actions
        return await turns.set_timer(tx, before)

    async def save_late(self, view, *rest):
        if change := unsaved.pop(view.id, None):
            async with self._db.transaction() as tx:
                await write(tx, *change)
        await seen(self, view, *rest)

    turns._write, Turns.seen = put_off, save_late
    return takes_short_breaks()


def traced(connect, trace):
    def connect_traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(trace)
        return connection

    return connect_traced


def dies_at_statement():
    """A migration is over in milliseconds, too soon to aim at from outside."""
    left = int(os.environ["STATEMENT"])

    def count(_):
        nonlocal left
        if (left := left - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)

    sqlite3.connect = traced(sqlite3.connect, count)
    return main()
