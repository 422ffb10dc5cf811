"""Each file in tests/databases is a dump of a database that a released Barpoint wrote."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.migrate import scripts
from bot.settings import Settings
from engine.play.match import replay
from tests.support.simulated import at_once, raw_click

DUMPS = sorted((Path(__file__).parents[1] / "databases").glob("format*.sql"))


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def settings(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(request.param.read_text())
    return Settings(database=tmp_path / "old.db", actions_per_minute=0, review_percent=0)


def move_into(club):
    """Give the dump's server, channel and people the ids that they have in this simulation."""
    for (name,) in club.sql("SELECT username FROM players WHERE id > 3"):
        club.join(name)
    for member in club.members.values():
        club.sql("UPDATE players SET user_id = -? WHERE username = ?", member.id, member.name)
    club.sql("UPDATE players SET user_id = -user_id")
    club.sql("UPDATE matches SET channel_id = ?, message_id = 1", club.channel.id)
    club.sql("UPDATE tournaments SET channel_id = ?, message_id = 1", club.channel.id)
    for (table,) in club.sql(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%guild_id%'"
    ):
        club.sql(f"UPDATE {table} SET guild_id = ?", club.guild.id)


async def test_an_old_database_opens_whole_and_play_goes_on(club):
    move_into(club)
    assert club.sql("PRAGMA user_version")[0][0] == len(scripts())
    assert not club.sql("PRAGMA foreign_key_check")
    for number in range(1, 5):
        club.check_log(number)
    await club.env.advance_time(60)
    standings = (await club.say(club.ann, "leaderboard")).response.content
    assert all(rating in standings for rating in ("1510", "1507", "1483"))
    assert len(club.sql("SELECT * FROM challenges")) == 1
    club.check_ratings()
    (ann,) = club.sql("SELECT * FROM standings WHERE player = 1 AND period = 'all'")
    assert (ann["points"], ann["best_streak"]) == (3, 1)
    assert bool(ann["decisions"]) == bool(club.sql("SELECT * FROM analyses"))
    unreviewed = "SELECT match FROM results EXCEPT SELECT match FROM analyses"
    waiting = club.sql("SELECT match FROM review_backlog ORDER BY id")
    assert [row[0] for row in waiting] == [row[0] for row in club.sql(unreviewed)] != []
    assert (await club.say(club.ann, "export")).response.attachments

    await club.say(club.ann, "board")
    await club.tap_turn(4)
    await club.say(club.bob, "resign", what="match")
    club.check_log(4)
    assert "→" in club.board(4).content


@pytest.mark.parametrize("settings", DUMPS[3:], ids=lambda dump: dump.stem, indirect=True)
async def test_old_ratings_are_backgammons_and_other_variants_leave_them_alone(club):

    with closing(sqlite3.connect(":memory:")) as dump:
        dump.executescript(DUMPS[3].read_text())
        query = (
            "SELECT player, rating, experience, wins, losses FROM standings WHERE period = 'all'"
        )
        released = sorted(dump.execute(query))
    move_into(club)
    tavla = await club.win(club.ann, club.cat, variant="tavla")
    assert "1500 → **1510**" in club.board(tavla).content
    assert sorted(map(tuple, club.sql(query))) == released
    await club.confirmed(club.manager(), "manage void", match=tavla)
    assert sorted(map(tuple, club.sql(query))) == released
    club.check_ratings()


@pytest.mark.parametrize("settings", DUMPS[3:], ids=lambda dump: dump.stem, indirect=True)
async def test_tournaments_and_a_half_made_move_on_the_clock_are_finished(club):
    move_into(club)
    row = club.row(9)
    await club.say(club.on_turn(9), "board")
    assert "So far" in club.board(9).content
    assert club.match(9) == replay(club.match(9).rules, club.log(9))
    assert "banks ⚪ 5:52 ⚫ 6:00" in club.board(9).content
    posted_before = raw_click(club.env, club.on_turn(9), club.board(9), f"undo:9:{row['revision']}")
    await at_once(club.env, posted_before)
    assert club.row(9)["taps"] == "[]"

    while live := club.sql("SELECT match FROM pairings JOIN matches ON id = match WHERE NOT over"):
        await club.get_under_way(live[0][0])
        await club.say(club.seat(1, live[0][0]), "resign", what="match")
    assert club.said("**dan** is the champion of **Knockout**")
    assert club.said("**hal** is the champion of **Round\\-Robin**")
