import pytest

from bot.admin.servers import MAX_CHANNELS
from engine.refusals import Refusal
from tests.support.offline import GUILD


async def test_a_refused_choice_changes_nothing(offline):
    servers = offline.services.servers
    for channel_id in range(1, MAX_CHANNELS + 1):
        before = await servers.choose(GUILD, {"length": 5}, allow_id=channel_id, threads=True)
    for choice, cause in ({"allow_id": 99}, "at most"), ({"time_zone": "Europe"}, "one time zone"):
        with pytest.raises(Refusal, match=cause):
            await servers.choose(GUILD, {"length": 7}, threads=False, **choice)
    assert await servers.get(GUILD) == before
