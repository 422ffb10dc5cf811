import logging
import os
import sqlite3
from contextlib import closing

import discord
import pytest

from tests.support import released


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    """A host's folder, with no database in it yet. No setting comes in from outside."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("BARPOINT_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("BARPOINT_DATABASE", str(tmp_path / "club.db"))
    monkeypatch.setenv("DISCORD_TOKEN", "not.a.token")
    return tmp_path / "club.db"


@pytest.fixture(autouse=True)
def logins(monkeypatch):
    """Every attempt to log in from this process, all of which are refused."""
    attempts = []

    async def refuse(self, token):
        attempts.append(token)
        raise discord.LoginFailure

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", refuse)
    return attempts


@pytest.fixture(autouse=True)
def logging_as_it_was():
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    yield
    root.handlers[:] = handlers
    root.setLevel(level)
    logging.getLogger("bot").setLevel(logging.NOTSET)
    logging.captureWarnings(False)


@pytest.fixture
def sql():
    def run(path, query):
        with closing(sqlite3.connect(path)) as connection, connection:
            return connection.execute(query).fetchall()

    return run


@pytest.fixture
def old(database):
    """The last release's database, which every feature has written to."""
    released.write(database)
    return database


@pytest.fixture
def damage_an_index(sql):
    """Damage that only a reading of the whole file finds."""

    def damage(path):
        ((page,),) = sql(path, "SELECT max(rootpage) FROM sqlite_schema WHERE type = 'index'")
        ((size,),) = sql(path, "PRAGMA page_size")
        with path.open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(b"\xff" * size)

    return damage
