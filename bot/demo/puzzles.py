"""The sample club's last few daily puzzles, answered by its members, and today's in its channel."""

from collections.abc import Callable, Sequence
from random import Random

from bot.core.person import Person
from bot.wiring import Services

PAST_DAYS, SOLVERS, RIGHT = 4, 8, 0.65


async def answer_puzzles(
    services: Services, members: Sequence[Person], channel_id: int, go_to: Callable[[float], None]
) -> None:
    """`go_to` sets the clock to so many days ago."""
    days, answering, rng = services.days, services.answering, Random(1)
    for days_ago in range(PAST_DAYS, 0, -1):
        go_to(days_ago)
        puzzle = await days.today(members[0].guild_id)
        for member in members[:SOLVERS]:
            best, *others = puzzle.judged.candidates
            choice = best if rng.random() < RIGHT else rng.choice(others)
            await answering.answer(member, puzzle.id, puzzle.judged.action(choice.answer))
    go_to(0)
    await days.choose(members[0], channel_id, hour=0)
