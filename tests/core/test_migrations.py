"""What a released Barpoint wrote opens whole. The dumps are in tests/databases."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from bot.core.storage.migrate import migrate, scripts
from engine.play.clock import MINUTE
from tests.support import released
from tests.support.club import refusal
from tests.support.reviews import needs_engine

each_release = pytest.mark.parametrize("version", released.FORMATS)

REWRITTEN = {
    "acts": {"act"},
    "analyses": {"review"},
    "drills": {"played", "answers"},
    "ladders": {"closed"},
    "matches": {"news", "shown_line"},
    "puzzles": {"problem", "posted"},
    "puzzle_servers": {"next_problem"},
    "results": {"points"},
}
"""Columns whose values a migration converts. Every other value must stay as it was."""
TO_THE_OUTBOX = {"announcements", "tournament_news"}
"""Tables of unsent messages. UNSENT holds what each of their rows must become."""
SENDING_TIMERS = {"result", "void", "notice", "announcement"}

UNSENT = {
    4: {"channel": ["**Analysis**"], "results": []},
    19: {
        "channel": [
            "**mia** wins by a ruling",
            "**mia** wins against **ned** in **Running Cup**",
            "is taken out of **Friday Cup**",
            "**Running Cup**\nFinal: ",
            "**Late Cup**\nRound 1: ",
            "**eve** is awarded the fixture against **gus**",
            "has extended this season of **Winter League**",
            "to place 7 of **Rungs**",
            "for place 1 of **Rungs**",
            "from **Rungs**",
            "⏰",
            "**Daily puzzle 3**",
            "**Daily puzzle 4**",
            "**Analysis**",
        ],
        "results": ["**mia** beats **ned**", "**dan** beats **bob**", "**Void.**"],
    },
}
HALF_TAPPED = {4: 16, 19: 28}


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {
            table: list(map(dict, connection.execute(f"SELECT * FROM {table}")))
            for (table,) in connection.execute(query).fetchall()
        }


def sql(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


@pytest.fixture(scope="module")
def upgrades(tmp_path_factory):
    """By format: the file once upgraded, and its tables before and after."""
    made = {}
    for version in released.FORMATS:
        released.write(path := tmp_path_factory.mktemp("release") / "club.db", version)
        before = contents(path)
        migrate(path)
        made[version] = path, before, contents(path)
    return made


@each_release
def test_no_row_or_value_is_lost(upgrades, version):
    path, before, after = upgrades[version]
    assert not [table for table, rows in before.items() if not rows]
    for table in before.keys() - TO_THE_OUTBOX - {"timers"}:
        columns = before[table][0].keys() - REWRITTEN.get(table, set())
        old, new = (
            Counter(tuple((column, row[column]) for column in columns) for row in rows)
            for rows in (before[table], after[table])
        )
        assert new == old, table
    kept = [timer for timer in before["timers"] if timer["kind"] not in SENDING_TIMERS]
    assert not [timer for timer in kept if timer not in after["timers"]]
    assert not sql(path, "SELECT * FROM results WHERE length AND points != length")
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    assert not sql(path, "PRAGMA foreign_key_check")


@each_release
def test_no_number_that_a_button_may_hold_is_used_again(upgrades, version, tmp_path):
    released.write(tmp_path / "old.db", version)
    query = "SELECT * FROM sqlite_sequence"
    old, new = dict(sql(tmp_path / "old.db", query)), dict(sql(upgrades[version][0], query))
    assert not [table for table in old.keys() - TO_THE_OUTBOX if new[table] < old[table]]


@each_release
def test_a_review_keeps_its_figures_and_its_errors(upgrades, version):
    _, before, after = upgrades[version]

    def facts(rows):
        reviews = [json.loads(row["review"]) for row in rows if row["review"]]
        return [
            ([skill["pr"] for skill in r["skills"]], [error["loss"] for error in r["blunders"]])
            for r in reviews
        ]

    assert facts(after["analyses"]) == facts(before["analyses"]) != []


@each_release
def test_a_match_keeps_its_news(upgrades, version):
    _, before, after = upgrades[version]
    for old, new in zip(before["matches"], after["matches"], strict=True):
        news = [[[*action.values()], *rest] for action, *rest in json.loads(new["news"])]
        assert news == json.loads(old["news"])


def test_drills_and_puzzles_keep_their_positions_and_answers(upgrades):
    _, before, after = upgrades[19]
    for old, new in zip(before["drills"], after["drills"], strict=True):
        losses = dict(json.loads(new["judged"])["candidates"])
        assert [*losses.values()] == [*json.loads(old["answers"]).values()]
        assert losses[new["played"]] == json.loads(old["answers"])[old["played"]]
    for old, new in zip(before["puzzles"], after["puzzles"], strict=True):
        problem, judged = json.loads(old["problem"]), json.loads(new["judged"])
        assert judged["id"] == problem["id"]
        assert [each[0] for each in judged["candidates"]] == [c[0] for c in problem["choices"]]


@each_release
def test_an_upgrade_ends_in_the_schema_of_a_new_database(upgrades, version, tmp_path):
    migrate(tmp_path / "new.db")
    query = "SELECT type, name, sql FROM sqlite_schema ORDER BY type, name"
    assert sql(upgrades[version][0], query) == sql(tmp_path / "new.db", query)
    assert sql(upgrades[version][0], "PRAGMA user_version") == [(len(scripts()),)]


def test_a_table_without_rowid_declares_its_key_first(upgrades, tmp_path):
    """Or else SQLite 3.40 calls a sound database damaged."""
    query = """SELECT DISTINCT t.name FROM pragma_table_list t,
                   pragma_table_info(t.name) key, pragma_table_info(t.name) other
               WHERE t.wr AND key.pk AND NOT other.pk AND other.cid < key.cid"""
    released.write(tmp_path / "old.db", 19)
    assert sql(tmp_path / "old.db", query) == [("starting_ratings",)]
    assert not sql(upgrades[19][0], query)


@needs_engine
@each_release
async def test_each_unsent_message_arrives_once_and_play_goes_on(club, upgrades, version):
    await released.open_in_club(club, version)
    kinds = {timer["kind"] for timer in upgrades[version][2]["timers"]}
    assert kinds <= club.env.bot.services.scheduler.handlers.keys()
    await club.env.advance_time(MINUTE + 1)
    await club.restart()
    await club.env.advance_time(MINUTE + 1)
    assert not club.sql("SELECT * FROM outbox")
    for place, unsent in UNSENT[version].items():
        counts = {words: len(club.said(words, getattr(club, place))) for words in unsent}
        assert counts == dict.fromkeys(unsent, 1)
    assert len(club.results.history()) == len(UNSENT[version]["results"])

    number = HALF_TAPPED[version]
    await club.say(club.ann, "board")
    assert "So far" in club.board(number).content
    await club.tap_turn(number)
    await club.get_under_way(number)
    await club.concede(club.bob)
    assert "→" in club.board(number).content
    club.check_log(number)
    club.check_ratings()
    assert "out of tournament #" in refusal(await club.say(club.max, "manage log"))


async def test_format_4_is_backgammon_waits_for_its_reviews_and_ends_its_tournaments(club):
    await released.open_in_club(club, 4, first="DELETE FROM analysis_orders")
    waiting = club.sql("SELECT match FROM review_backlog ORDER BY id")
    assert [match for (match,) in waiting] == [2, 4, 7, 8, 15]
    query = "SELECT player, rating, experience, wins, losses FROM standings WHERE period = 'all'"
    ratings = sorted(map(tuple, club.sql(query)))
    tavla = await club.win(club.mia, club.dan, variant="tavla")
    assert "1500 → **1510**" in club.board(tavla).content
    await club.confirmed(club.max, "manage void", match=tavla)
    assert sorted(map(tuple, club.sql(query))) == ratings
    while live := club.sql("SELECT match FROM pairings JOIN matches ON id = match WHERE NOT over"):
        await club.get_under_way(live[0][0])
        await club.concede(club.seat(1, live[0][0]))
    assert club.said("**dan** is the champion of **Knockout**")
    assert club.said("**hal** is the champion of **Round\\-Robin**")
