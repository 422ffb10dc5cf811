import asyncio

import pytest

from tests.faults.kills import AT_RANDOM, kill_in_migration, kill_in_play
from tests.faults.witness import Broken
from tests.support.released import LATEST

pytestmark = pytest.mark.faults


async def test_nothing_that_was_shown_is_lost_to_a_kill(tmp_path):
    runs = [["before a turn"], [AT_RANDOM], ["after a result"], ["after a pairing"]]
    runs.append(["after the opponent's private board"])
    runs.append(["before a chouette's result"])
    counts = await asyncio.gather(
        *(
            kill_in_play(tmp_path / str(seed), seed, run, hurried=True)
            for seed, run in enumerate(runs)
        )
    )
    assert counts[0]["restarts that owed a board"] and counts[2]["matches finished"]
    assert counts[4]["restarts from private boards"] and counts[5]["chouette games scored"]


async def test_a_killed_upgrade_is_finished_and_play_goes_on_from_its_backup(tmp_path):
    assert (await kill_in_migration(tmp_path, 0, LATEST, hurried=True))["actions confirmed"]


async def test_the_checks_catch_a_bot_that_shows_before_it_saves(tmp_path):
    with pytest.raises(Broken, match="was shown but not saved"):
        await kill_in_play(tmp_path, 0, ["after a turn"], shows_first=True, hurried=True)
