"""The real command line with one thing patched, for the launcher to run in its place."""

import os
import signal
import sqlite3
from functools import partial

from bot.cli import main
from bot.services.matches import Matches

SHOWS_FIRST = "tests.faults.variants:shows_before_saving"
DIES_AT_STATEMENT = "tests.faults.variants:dies_at_statement"


def shows_before_saving():
    """Wrong on purpose: an action is saved only once Discord has its board."""
    store, mark_posted, unsaved = Matches.store, Matches.mark_posted, {}

    async def put_off(self, table, *arguments, **options):
        unsaved[table.id] = partial(store, self, table, *arguments, **options)
        return table._replace(revision=table.revision + 1)

    async def save_late(self, table, *arguments, **options):
        if save := unsaved.pop(table.id, None):
            await save()
        return await mark_posted(self, table, *arguments, **options)

    Matches.store, Matches.mark_posted = put_off, save_late
    return main()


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
