import asyncio

from bot.core.throttle import Allowance, Throttle


async def test_work_waits_for_a_place_and_work_that_hangs_loses_its_own():
    throttle, begun, never = Throttle(2, seconds=0.01), [], asyncio.Event()

    async def hang(number):
        async with throttle.place():
            begun.append(number)
            await never.wait()

    tasks = [asyncio.create_task(hang(number)) for number in range(5)]
    await asyncio.sleep(0)
    assert begun == [0, 1]
    async with asyncio.timeout(10):
        while len(begun) < 5:
            await asyncio.sleep(0.005)
    never.set()
    await asyncio.gather(*tasks)

    begun.clear()
    never.clear()
    tasks = [asyncio.create_task(hang(number)) for number in range(5)]
    await asyncio.sleep(0)
    assert begun == [0, 1], "a place was given back twice"
    never.set()
    await asyncio.gather(*tasks)


async def test_an_allowance_is_for_one_key_and_comes_back():
    allowance = Allowance(2, seconds=0.05)
    for key in (1, 1, 2):
        allowance.use(key)
    assert (allowance.has_room(1), allowance.has_room(2)) == (False, True)
    await allowance.wait_for_room(1)
    assert allowance.has_room(1)
