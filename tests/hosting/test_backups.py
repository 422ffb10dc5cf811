import errno
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.core.storage.errors import StorageError
from bot.core.storage.migrate import migrate
from bot.hosting.backups import Schedule
from bot.hosting.lock import sole_use
from bot.settings import Settings

ACTIONS = "SELECT * FROM actions"
RATINGS = "SELECT * FROM starting_ratings"
NOON, HOUR = 1_800_000_000, 3600
KILLED_AFTER_COPYING = """
import os, pathlib, sys
from bot.core.storage import backup
from bot.core.storage import migrate
backup.check_integrity = lambda copy: os._exit(9)
migrate.migrate(pathlib.Path(sys.argv[1]))
"""


def backups(database):
    return sorted(file.name for file in (database.parent / "backups").iterdir())


def test_a_new_or_current_database_gets_no_automatic_backup(database):
    migrate(database)
    migrate(database)
    assert not (database.parent / "backups").exists()


def test_an_upgrade_is_backed_up_first_and_a_kill_leaves_no_false_backup(old, sql, capsys):
    actions = sql(old, ACTIONS)
    assert subprocess.run([sys.executable, "-c", KILLED_AFTER_COPYING, old]).returncode == 9
    (partial,) = backups(old)
    assert main(["restore", f"backups/{partial}"]) == 1
    assert "never finished" in capsys.readouterr().err

    migrate(old)
    assert backups(old) == ["club-format19.db"]
    assert sql("backups/club-format19.db", "PRAGMA user_version") == [(19,)]
    assert sql("backups/club-format19.db", ACTIONS) == actions


def test_a_backup_amid_writes_is_one_private_file_of_whole_transactions(old, sql):
    sql(old, "CREATE TABLE pairs (side)")
    started, done = threading.Event(), threading.Event()

    def play():
        with closing(sqlite3.connect(old)) as connection:
            while not done.is_set():
                with connection:
                    connection.execute("INSERT INTO pairs VALUES (1)")
                    connection.execute("INSERT INTO pairs VALUES (-1)")
                started.set()

    player = threading.Thread(target=play)
    player.start()
    try:
        assert started.wait(30)
        with sole_use(old):
            assert [main(["backup"]) for _ in range(3)] == [0, 0, 0]
    finally:
        done.set()
        player.join()
    assert len(backups(old)) == 3
    for copy in Path("backups").iterdir():
        assert sql(copy, "SELECT sum(side), count(*) > 0 FROM pairs") == [(0, 1)]
        assert os.name != "posix" or copy.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("target", ["club.db", "club.db-wal", "notes.txt", "notes.txt/copy.db"])
def test_a_backup_overwrites_nothing(target, old):
    Path("notes.txt").write_text("mine")
    before = {file: file.read_bytes() for file in Path().iterdir()}
    assert main(["backup", target]) != 0
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_a_missing_database_is_not_backed_up_as_an_empty_one(database, capsys):
    assert main(["backup"]) == 1
    assert "no database" in capsys.readouterr().err
    assert not list(Path().iterdir())


def test_restore_keeps_what_it_replaces_with_its_log_even_if_damaged(old, sql):
    actions = sql(old, ACTIONS)
    assert main(["backup", "good.db"]) == 0
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.execute("DELETE FROM actions")
        log = Path("club.db-wal").read_bytes()
    Path("club.db-wal").write_bytes(log)
    old.write_bytes(b"damaged")

    assert main(["restore", "good.db"]) == 0
    assert sql(old, ACTIONS) == actions
    (kept,) = Path().glob("club-replaced-*.db")
    assert (kept.read_bytes(), Path(f"{kept}-wal").read_bytes()) == (b"damaged", log)


def test_restore_onto_a_new_host(old, sql, monkeypatch):
    monkeypatch.setenv("BARPOINT_DATABASE", "new/host.db")
    assert main(["restore", "club.db"]) == 0
    assert sql("new/host.db", ACTIONS) == sql(old, ACTIONS)


def test_a_refused_restore_changes_nothing(old, sql, damage_an_index, capsys):
    before = old.read_bytes()
    for name in ("good.db", "damaged.db", "newer.db"):
        assert main(["backup", name]) == 0
    damage_an_index(Path("damaged.db"))
    sql("newer.db", "PRAGMA user_version = 999")
    Path("empty.db").touch()
    reasons = {"damaged": "is damaged", "newer": "newer Barpoint", "empty": "is empty"}
    for name, said in (reasons | {"club": "itself", "absent": "no file"}).items():
        assert main(["restore", f"{name}.db"]) == 1
        assert said in capsys.readouterr().err
    with sole_use(old):
        assert main(["restore", "good.db"]) == 75
    assert old.read_bytes() == before
    assert not list(Path().glob("*replaced*"))


def test_a_restore_that_cannot_keep_the_old_file_is_given_up(old, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert main(["backup", "good.db"]) == 0
    before = old.read_bytes()
    monkeypatch.setattr("shutil.copyfile", full)
    assert main(["restore", "good.db"]) == 75
    assert old.read_bytes() == before
    assert {file.name for file in Path().iterdir()} <= {"club.db", "club.db.lock", "good.db"}


def many_starting_ratings(path, sql):
    """More than the hundred findings at which SQLite's check stops by default."""
    sql(
        path,
        """INSERT INTO starting_ratings SELECT 1, p.id, 1650, 0, 'variant ' || m.id
           FROM players p, matches m WHERE m.id <= 3""",
    )


@pytest.mark.parametrize("upgraded", [False, True])
def test_starting_ratings_are_backed_up_examined_and_restored(upgraded, old, sql, monkeypatch):
    monkeypatch.setattr("bot.coach.support.why_no_bgsage", lambda: "No engine.")
    many_starting_ratings(old, sql)
    ratings = sorted(sql(old, RATINGS))
    if upgraded:
        migrate(old)
    assert main(["backup", "good.db"]) == main(["doctor"]) == 0
    assert len(start_at(NOON, old)) == 1
    old.unlink()
    assert main(["restore", "good.db"]) == 0
    migrate(old)
    assert sorted(sql(old, RATINGS)) == ratings
    assert sql(old, "PRAGMA integrity_check") == [("ok",)]


def past_the_schema(table, change):
    """A change that the table's own declaration would refuse."""

    def damage(path, sql):
        named = f"WHERE name = '{table}'"
        ((declared,),) = sql(path, f"SELECT sql FROM sqlite_schema {named}")
        lax = declared.replace(" NOT NULL", "").replace("STRICT,", "").replace("STRICT", "")
        for text, then in (lax, f"UPDATE {table} SET {change}"), (declared, "SELECT 1"):
            with closing(sqlite3.connect(path)) as connection, connection:
                connection.execute("PRAGMA writable_schema = ON")
                connection.execute(f"UPDATE sqlite_schema SET sql = ? {named}", [text])
            sql(path, then)

    return damage


def broken_page(path, sql):
    query = "SELECT rootpage FROM sqlite_schema WHERE name = 'starting_ratings'"
    ((page,),), ((size,),) = sql(path, query), sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        # Its count of loose bytes, which no query reads.
        file.seek((page - 1) * size + 7)
        file.write(b"\x33")


DAMAGE = {
    "no rating": past_the_schema("starting_ratings", "rating = NULL WHERE player = 29"),
    "no experience": past_the_schema("starting_ratings", "experience = NULL WHERE player = 29"),
    "text for a rating": past_the_schema("starting_ratings", "rating = 'high' WHERE player = 29"),
    "a broken page": broken_page,
    "in one other table": past_the_schema("players", "name = NULL WHERE id = 1"),
    "in another": past_the_schema("uptime", "downtime = NULL"),
    "in a third": past_the_schema("puzzle_streaks", "solved = NULL"),
}


@pytest.mark.parametrize(
    ("damage", "upgraded"), [*((damage, False) for damage in DAMAGE), ("no rating", True)]
)
def test_real_damage_among_starting_ratings_is_caught(damage, upgraded, old, sql, capsys):
    many_starting_ratings(old, sql)
    if upgraded:
        migrate(old)
    DAMAGE[damage](old, sql)
    assert main(["backup", "copy.db"]) == 78
    assert "is damaged" in capsys.readouterr().err
    assert not Path("copy.db").exists()


def start_at(moment, database):
    """A fresh schedule each time, as after a restart."""
    Schedule(Settings(database=database, backup_hours=24, backup_keep=2)).catch_up(moment)
    return [name for name in backups(database) if "auto" in name]


def test_restarts_neither_skip_nor_repeat_a_backup_and_only_its_own_are_rotated(old):
    assert main(["backup"]) == 0
    (first,) = start_at(NOON, old)
    assert start_at(NOON + 23 * HOUR, old) == [first]
    _, second = start_at(NOON + 24 * HOUR, old)
    kept, late = start_at(NOON + 500 * HOUR, old)
    assert kept == second
    assert start_at(NOON + 501 * HOUR, old) == [second, late]
    assert len(backups(old)) == 3


def test_a_backup_dated_in_the_future_holds_none_back(old):
    start_at(NOON + 9999 * HOUR, old)
    assert len(start_at(NOON, old)) == 2


def test_a_damaged_database_does_not_rotate_good_backups_out(old, damage_an_index):
    start_at(NOON, old)
    good = start_at(NOON + 24 * HOUR, old)
    damage_an_index(old)
    with pytest.raises(StorageError, match="damaged"):
        start_at(NOON + 48 * HOUR, old)
    assert backups(old) == good
