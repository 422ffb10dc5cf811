"""Times a page of a league and of a ladder at two sizes, the larger being the most allowed.

Players join through the bot's own services. The results are synthetic: every fixture has one, and
each player on the ladder has ten past challenges.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

from benchmarks.club import LAST, NOW, PAGE_LIMIT, person, report
from bot.chat.post import Post
from bot.competitions.ladders.ui.posts import ladder_post
from bot.competitions.ladders.values import LadderPlan
from bot.competitions.leagues.ui.posts import table_post
from bot.competitions.leagues.values import LeaguePlan
from bot.competitions.values import Caller
from bot.core.person import Person
from bot.members.values import Preferences
from bot.settings import Settings
from bot.wiring import Services
from engine.club import ladder, league
from engine.play.terms import Terms

GROWTH, CALLERS = 10, 41

Ask = Callable[[Services, Person, int | None], Awaitable[Post]]


async def fill(services: Services, smaller_by: int) -> None:
    owner, plan = person(0), LeaguePlan(meetings=2)
    await services.leagues.create(owner, "League", Terms(), plan, 1)
    await services.ladders.create(owner, "Ladder", Terms(), LadderPlan(), 1)
    for number in range(league.MAX_PLAYERS // smaller_by):
        await services.leagues.join(1, person(number))
    await services.leagues.start(1, 1, Caller(owner, True))
    for number in range(ladder.MAX_PLAYERS // smaller_by):
        await services.ladders.join(1, person(number))
    async with services.db.transaction() as tx:
        await tx.run(
            """UPDATE league_fixtures SET state = 'ended',
               result = json_array(first, second, json_array(5, id % 5))"""
        )
        await tx.many(
            """INSERT INTO ladder_challenges
                   (ladder, challenger, defender, secret, due_at, away, ended_at, winner)
               SELECT 1, player, player - 1, x'00', 0, 0, ?, player
               FROM ladder_places WHERE place > 1""",
            [(day,) for day in range(10)],
        )


async def league_page(services: Services, caller: Person, number: int | None) -> Post:
    meant = await services.leagues.meant(caller, None)
    page = await services.leagues.page(meant, caller.user_id, number=number)
    return table_post(page, caller.user_id, Preferences(), services.play_time)


async def ladder_page(services: Services, caller: Person, number: int | None) -> Post:
    meant = await services.ladders.meant(caller, None)
    page = await services.ladders.page(meant, caller.user_id, number)
    return ladder_post(page, Preferences(), services.play_time)


async def times(clubs: list[Services], ask: Ask, number: int | None, drawn: bool) -> list[float]:
    """Median CPU times. The clubs take turns, so that a busy machine slows both alike."""
    taken: list[list[float]] = [[] for _ in clubs]
    for caller in range(CALLERS):
        for services, own in zip(clubs, taken, strict=True):
            start = time.process_time()
            post = await ask(services, person(caller), number)
            assert post.picture is not None
            if drawn:
                post.picture.draw()
            own.append(time.process_time() - start)
    return [median(own) for own in taken]


async def measure(folder: Path) -> bool:
    clubs = [Services(Settings(database=folder / f"{n}.db"), lambda: NOW) for n in (0, 1)]
    held = []
    try:
        for services, smaller_by in zip(clubs, (GROWTH, 1), strict=True):
            await services.open()
            await fill(services, smaller_by)
        for kind, ask in (("league", league_page), ("ladder", ladder_page)):
            for which, number in (("own", None), ("last", LAST)):
                for drawn in (True, False):
                    small, large = await times(clubs, ask, number, drawn)
                    what = f"{kind}, {which} page{'' if drawn else ', no picture'}"
                    held.append(report(what, small, large, PAGE_LIMIT))
    finally:
        for services in clubs:
            await services.close()
    return all(held)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        return not asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
