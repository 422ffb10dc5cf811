import asyncio

from bot.chat.sending.tidying import MAX_A_SECOND, Tidying
from bot.core.tasks import Tasks


async def test_many_channels_together_stay_well_under_discords_global_limit():
    tidying, done, finished = Tidying(None, Tasks()), [], asyncio.Event()

    async def job():
        done.append(asyncio.get_running_loop().time())
        await asyncio.sleep(0)
        if len(done) > MAX_A_SECOND:
            finished.set()

    for channel in range(MAX_A_SECOND + 1):
        tidying.add(channel, "edit", job)
    await asyncio.wait_for(finished.wait(), 30)
    assert done[-1] - done[0] > 0.9
