"""Whatever stops the bot from starting is named, with a status that a supervisor can act on."""

import errno
import logging
import os
import socket
import sqlite3
from contextlib import ExitStack, closing
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.app import Barpoint
from bot.cli import main
from bot.core.storage.checks import check_writable, reading
from bot.core.storage.migrate import migrate, scripts
from bot.hosting.lock import sole_use
from bot.hosting.logs import start_logging


def test_a_missing_or_rejected_token_prints_the_steps(capsys, monkeypatch, logins):
    assert main([]) == 78
    printed = capsys.readouterr().err
    assert "rejected" in printed and "Reset Token" in printed
    assert "not.a.token" not in printed
    monkeypatch.delenv("DISCORD_TOKEN")
    assert main([]) == 78
    assert "not set" in capsys.readouterr().err
    assert len(logins) == 1


@pytest.mark.parametrize("look", ["stat", "access"])
def test_a_backup_that_ends_during_the_start_is_not_taken_for_a_fault(tmp_path, monkeypatch, look):
    path, real = tmp_path / "started.db", getattr(os, look)
    migrate(path)
    backup = ExitStack()
    backup.enter_context(reading(path))

    def look_and_end_the_backup(file, *rest, **options):
        is_log = str(file).endswith("-wal")
        if is_log and look == "access":
            backup.close()
        found = real(file, *rest, **options)
        if is_log:
            backup.close()
        return found

    monkeypatch.setattr(os, look, look_and_end_the_backup)
    check_writable(path)
    assert not list(tmp_path.glob("started.db-*"))


FAULTS = {
    "read-only": lambda path, sql: path.chmod(0o444),
    "damaged.": lambda path, sql: path.write_bytes(b"not a database" * 99),
    "is damaged": lambda path, sql: path.write_bytes(path.read_bytes()[:9000]),
    "The database is damaged": lambda path, sql: path.write_bytes(
        path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")
    ),
    "newer Barpoint": lambda path, sql: sql(path, "PRAGMA user_version = 999"),
    "another program": lambda path, sql: (path.unlink(), sql(path, "CREATE TABLE notes (a)")),
    "not Barpoint's": lambda path, sql: sql(path, "DROP TABLE actions"),
}


@pytest.mark.parametrize("said", FAULTS)
def test_an_unusable_database_is_named_and_left_alone(said, old, sql, capsys, logins):
    FAULTS[said](old, sql)
    before = old.read_bytes()
    assert main([]) == 78
    last = capsys.readouterr().err.splitlines()[-1]
    assert said in last and str(old) in last
    assert old.read_bytes() == before
    assert {file.name for file in old.parent.iterdir()} <= {"club.db", "club.db.lock"}
    assert not logins


def test_a_newer_database_that_crashed_keeps_its_log(old, tmp_path, monkeypatch):
    with closing(sqlite3.connect(old)) as connection:
        connection.execute("PRAGMA user_version = 999")
        files = {
            tmp_path / f"c.db{e}": (tmp_path / f"club.db{e}").read_bytes() for e in ("", "-wal")
        }
    for path, content in files.items():
        path.write_bytes(content)
    monkeypatch.setenv("BARPOINT_DATABASE", "c.db")
    assert main([]) == 78
    assert {path: path.read_bytes() for path in files} == files


def test_a_folder_is_not_a_database(database, capsys):
    database.mkdir()
    assert main([]) == 78
    assert "is a folder" in capsys.readouterr().err


def test_a_locked_database_is_worth_another_try(database, capsys, monkeypatch, logins):
    migrate(database)
    monkeypatch.setattr("bot.core.storage.migrate.BUSY_SECONDS", 0)
    with closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert main([]) == 75
    assert "locked by another program" in capsys.readouterr().err
    assert not logins


def test_a_second_copy_is_refused_under_any_name(database, capsys, monkeypatch, logins):
    database.with_name("link.db").symlink_to(database)
    monkeypatch.setenv("BARPOINT_DATABASE", "link.db")
    with sole_use(database):
        assert main([]) == 75
    assert "already running" in capsys.readouterr().err
    assert not logins


def test_without_room_for_its_backup_no_upgrade_is_made(old, sql, capsys, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert main([]) == 75
    assert "disk is full" in capsys.readouterr().err
    assert sql(old, "PRAGMA user_version") == [(19,)]
    assert not list((old.parent / "backups").iterdir())


def test_start_up_leaves_the_full_check_to_the_doctor(
    old, sql, damage_an_index, logins, capsys, monkeypatch
):
    monkeypatch.setattr("bot.coach.support.why_no_bgsage", lambda: "No engine.")
    migrate(old)
    assert sql(old, "PRAGMA user_version") == [(len(scripts()),)]
    damage_an_index(old)
    main([])
    assert logins
    assert main(["doctor"]) == 78
    assert "barpoint restore" in capsys.readouterr().out


def test_a_taken_monitoring_port_is_named(capsys, monkeypatch, logins):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("BARPOINT_MONITOR_PORT", str(taken.getsockname()[1]))
        assert main([]) == 75
    assert "BARPOINT_MONITOR_PORT" in capsys.readouterr().err
    assert not logins


def test_the_pages_taken_port_is_named_before_logging_in(capsys, monkeypatch, logins):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("BARPOINT_WEB_URL", f"http://127.0.0.1:{taken.getsockname()[1]}")
        assert main([]) == 75
    assert "BARPOINT_WEB_PORT" in capsys.readouterr().err
    assert not logins


def http(status):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), "No")


def closed(code):
    return discord.ConnectionClosed(None, shard_id=0, code=code)


@pytest.mark.parametrize(
    ("step", "error", "status", "said"),
    [
        ("login", aiohttp.ClientOSError(), 75, "could not be reached"),
        ("login", http(403), 75, "HTTP 403"),
        ("sync", http(400), 78, "refused the bot's slash commands"),
        ("sync", http(503), 75, "did not take the bot's slash commands"),
        ("connect", closed(4004), 78, "has been reset"),
        ("connect", closed(4011), 78, "BARPOINT_SHARDS=0"),
        ("connect", closed(4000), 75, "code 4000"),
        ("connect", discord.PrivilegedIntentsRequired(0), 78, "Upgrade Barpoint"),
        ("connect", discord.GatewayNotFound(), 75, "could not be reached"),
    ],
)
def test_discords_refusals_are_explained(step, error, status, said, capsys, monkeypatch):
    async def login(self, token):
        if step != "login":
            self._connection.application_id = 1
        if step != "connect":
            raise error

    async def connect(self):
        raise error

    monkeypatch.setattr(Barpoint, "login", login)
    monkeypatch.setattr(Barpoint, "connect", connect)
    assert main([]) == status
    printed = capsys.readouterr().err
    assert said in printed
    assert "Traceback" not in printed


@pytest.mark.parametrize(
    "text",
    [
        "Authorization: Bot my.SECRET.token",
        "url='https://example.invalid/api/v10/webhooks/12/SECRET/messages/@original'",
        "POST /interactions/12/SECRET/callback",
        "{'id': '12', 'token': 'SECRET'}",
        '{"token":"SECRET"}',
        "aW50ZXJhY3Rpb246SECRET",
        "Row(secret=b'SECRET')",
        "5ec2e7" * 10 + "abcd",
    ],
)
def test_a_secret_in_a_message_or_a_traceback_is_hidden(text, capsys):
    start_logging("DEBUG", "my.SECRET.token")
    logging.getLogger("asyncio").error("Seen: %s", text, exc_info=ValueError(text))
    printed = capsys.readouterr().err
    assert printed.count("[hidden]") == 2
    assert "SECRET" not in printed and "5ec2e7" not in printed


def test_the_level_is_obeyed_and_a_reconnection_takes_one_line(capsys):
    start_logging("WARNING", "")
    logging.getLogger("bot.run").info("Routine")
    logging.getLogger("discord.shard").error("Retrying %d", 0, exc_info=TimeoutError())
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("discord.shard: Retrying 0 (TimeoutError)")
