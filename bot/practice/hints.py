"""The engine's advice on one position."""

from bot.coach import Coach, Hint, Rollout
from bot.coach.rollouts import Progress
from bot.core.person import Person
from engine import InvalidId, Snapshot
from engine.refusals import Refusal
from engine.variants import STANDARD

HINT_COST = 2
ROLLOUT_COST = 4


def read_id(text: str) -> Snapshot:
    try:
        return Snapshot.from_id(text)
    except InvalidId as error:
        raise Refusal(str(error)) from None


def ids_of(snapshot: Snapshot) -> list[str]:
    """Other programs' IDs would show another game's position as backgammon."""
    if snapshot.position.variant == STANDARD:
        return [snapshot.gnubg_id, snapshot.xgid]
    return [snapshot.id]


class Hints:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach

    async def hint(self, person: Person, snapshot: Snapshot) -> Hint:
        return await self._coach.hint(person, snapshot)

    async def roll_out(self, person: Person, snapshot: Snapshot, progress: Progress) -> Rollout:
        return await self._coach.roll_out(person, snapshot, progress)
