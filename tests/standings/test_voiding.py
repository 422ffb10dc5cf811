import asyncio

import pytest

from bot.standings import recount
from engine.refusals import Refusal
from tests.support import released
from tests.support.club import check_ratings
from tests.support.offline import CHANNEL, GUILD
from tests.support.results import beat


async def test_matches_that_end_during_a_recount_are_counted_right(offline, monkeypatch):
    monkeypatch.setattr(recount, "BATCH", 1)
    for _ in range(6):
        await beat(offline, offline.ann, offline.bob)
    void, manager = offline.services.corrections.void, offline.person("max")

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
        await offline.services.corrections.void(number, offline.person("max", GUILD + 1))
    assert not offline.sql("SELECT * FROM results WHERE voided")


async def test_results_and_voids_wait_in_the_outbox_where_there_is_a_channel(offline):
    await beat(offline, offline.ann, offline.bob)
    await offline.services.servers.choose(GUILD, {}, results_channel_id=9)
    await beat(offline, offline.ann, offline.bob, rated=False)
    await offline.services.corrections.void(1, offline.person("max"))
    assert [facts["match_id"] for _, facts in offline.unsent()] == [2, 1]


async def test_results_and_voids_that_a_release_left_unposted_move_to_the_outbox(offline):
    # Match 14 is in a server with no results channel, and there is no match 999.
    script = """DELETE FROM timers WHERE kind IN ('result', 'void');
                INSERT INTO timers VALUES ('void', 5, 0), ('result', 7, 0), ('result', 17, 0),
                                          ('result', 14, 0), ('void', 999, 0)"""
    await released.open_offline(offline, first=script)
    waiting = offline.sql("SELECT * FROM outbox WHERE kind = 'result'")
    assert {(row["guild_id"], row["recipient"]) for row in waiting} == {(GUILD, CHANNEL + 1)}
    posts = [facts["match_id"] for kind, facts in offline.unsent() if kind == "result"]
    assert posts == [7, 17, 5]
    assert offline.sql("SELECT 1 FROM timers WHERE kind = 'outbox' AND subject = ?", CHANNEL + 1)
    assert not offline.sql("SELECT 1 FROM timers WHERE kind IN ('result', 'void')")
