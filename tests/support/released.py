"""Databases that a released Barpoint wrote, dumped in tests/databases, with every feature in use.

A dump's first line names the ids of its servers, channels, role and people, as JSON.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.app import create_bot
from bot.core.storage.backup import LOGS
from bot.core.storage.checks import beside
from bot.wiring import Services
from tests.support import simulated
from tests.support.offline import CHANNEL, GUILD

FORMATS = (4, 19)
LATEST = FORMATS[-1]
_PLACES = {"guild", "play", "results", "Champion", "dm", "gone", "gone-play"}


def _dump(version):
    text = (Path(__file__).parents[1] / f"databases/format{version}.sql").read_text("utf-8")
    return json.loads(text[2 : text.index("\n")]), text


def people(version=LATEST):
    return [name for name in _dump(version)[0] if name not in _PLACES]


def write(path, version=LATEST, ids=None):
    """The database as the release left it, but for the `ids` that are given anew, by name.

    Returns the time of day at which the release stopped.
    """
    dumped, text = _dump(version)
    renamed = {str(dumped[name]): str(new) for name, new in (ids or {}).items() if name in dumped}
    text = re.sub(r"\b\d{19}\b", lambda found: renamed.get(found[0], found[0]), text)
    for ending in ("", *LOGS):
        beside(path, ending).unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA synchronous = OFF; {text}")
        connection.execute("PRAGMA journal_mode = WAL")
        return connection.execute("SELECT alive_at FROM uptime").fetchone()[0]


def _change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def open_offline(offline, version=LATEST, first=""):
    """Upgrade it in place of the fixture's database. No timer fires until `offline.wait()`.

    `first` is SQL to run before the upgrade. The results channel's id is `CHANNEL + 1`.
    """
    await offline.services.close()
    ids = {name: offline.person(name).user_id for name in people(version)}
    ids |= {"guild": GUILD, "play": CHANNEL, "results": CHANNEL + 1}
    offline.now = write(offline.settings.database, version, ids)
    _change(offline.settings.database, first)
    offline.services = Services(offline.settings, lambda: offline.now)
    await offline.open()


async def open_in_club(club, version=LATEST, first=""):
    """Start the bot on it. Each person becomes an attribute, as do `results`, `role` and `dm`.

    Discord has lost the old messages, so `/board` comes before a tap. `max` is a manager.
    """
    env = club.env
    club.max = club.manager()
    for name in people(version):
        if not hasattr(club, name):
            setattr(club, name, club.join(name))
    club.results = club.guild.create_text_channel("results")
    club.role = club.guild.create_role("Champion")
    club.dm = simulated.dm_between(env, *(getattr(club, n, club.ann) for n in ("sue", "tom")))
    named = {"guild": club.guild, "play": club.channel, "results": club.results, "dm": club.dm}
    named |= {"Champion": club.role} | {name: getattr(club, name) for name in people(version)}
    await env.settle()
    await env.bot.close()
    stopped = write(club.settings.database, version, {n: each.id for n, each in named.items()})
    _change(club.settings.database, first)
    await env.advance_time(max(0, stopped - env.now().timestamp()))
    await env.restart_bot(create_bot(club.settings))
