import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.admin.servers import Servers
from bot.core.migrate import scripts
from bot.standings import recount
from bot.standings.corrections import Corrections
from engine.refusals import Refusal
from tests.support.club import check_ratings
from tests.support.offline import GUILD
from tests.support.results import beat


async def test_matches_that_end_during_a_recount_are_counted_right(offline, monkeypatch):
    monkeypatch.setattr(recount, "BATCH", 1)
    for _ in range(6):
        await beat(offline, offline.ann, offline.bob)
    void, manager = offline.services[Corrections].void, offline.person("max")

    async def play_on():
        for _ in range(10):
            await beat(offline, offline.bob, offline.ann)

    *done, repeated = await asyncio.gather(
        void(1, manager), play_on(), void(3, manager), void(3, manager), return_exceptions=True
    )
    assert not any(isinstance(each, Exception) for each in done)
    assert "void already" in str(repeated)
    assert len(offline.sql("SELECT * FROM results WHERE NOT voided")) == 14
    check_ratings(offline.sql)


async def test_a_manager_voids_only_their_own_servers_results(offline):
    number = await beat(offline, offline.ann, offline.bob)
    with pytest.raises(Refusal):
        await offline.services[Corrections].void(number, offline.person("max", GUILD + 1))
    assert not offline.sql("SELECT * FROM results WHERE voided")


async def test_results_and_voids_wait_in_the_outbox_where_there_is_a_channel(offline):
    await beat(offline, offline.ann, offline.bob)
    await offline.services[Servers].choose(GUILD, {}, results_channel_id=9)
    await beat(offline, offline.ann, offline.bob, rated=False)
    await offline.services[Corrections].void(1, offline.person("max"))
    assert offline.unsent() == [("result", {"match_id": 2}), ("result", {"match_id": 1})]


async def test_results_and_voids_that_waited_as_timers_move_to_the_outbox(offline):
    for guild_id in GUILD, GUILD, GUILD + 1:
        await beat(offline, offline.person("ann", guild_id), offline.person("bob", guild_id))
    await offline.services[Servers].choose(GUILD, {}, results_channel_id=9)
    waiting = "('void', 1, 0), ('result', 2, 0), ('result', 3, 0), ('result', 4, 0)"
    (script,) = (each for each in scripts() if "('result', 'void')" in each)
    with closing(sqlite3.connect(offline.settings.database)) as connection:
        connection.executescript(
            f"DELETE FROM timers; INSERT INTO timers VALUES {waiting}; {script}"
        )
    assert offline.unsent() == [("result", {"match_id": 2}), ("result", {"match_id": 1})]
    assert {tuple(row) for row in offline.sql("SELECT guild_id, recipient FROM outbox")} == {
        (GUILD, 9)
    }
    assert [tuple(row) for row in offline.sql("SELECT * FROM timers")] == [("outbox", 9, 0)]
