"""What the tests of leagues and of ladders both do."""

import json

from tests.support.club import control
from tests.support.simulated import at_once, raw_click


async def press_twice(club, who, message, label):
    message = getattr(message, "message", message)
    pressed = control(message, label)
    return await at_once(club.env, *(raw_click(club.env, who, message, pressed) for _ in range(2)))


async def concede(club, loser):
    await club.get_under_way()
    await club.concede(loser)
    return club.last_match()


async def void(club, manager, match):
    return await club.confirmed(manager, "manage void", match=match)


async def export_and_delete(club, who):
    notice = (await club.say(who, "privacy")).response
    data = club.picture((await who.click(notice, label="Export my data")).response.message)
    await at_once(club.env, raw_click(club.env, who, notice.message, "forget-now"))
    return json.loads(data)
