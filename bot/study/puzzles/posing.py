"""A member sets a position of their own for a channel to answer."""

from bot.coach import Asker, Coach, Judged
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Sql
from bot.members.store import players
from bot.study.puzzles.days import Days
from bot.study.puzzles.search import Search
from bot.study.puzzles.store import puzzles
from bot.study.puzzles.values import Puzzle, PuzzleOrigin
from engine import Snapshot
from engine.language import tr, tr_count
from engine.play.clock import HOUR
from engine.refusals import Refusal

DEFAULT_HOURS, MAX_HOURS = 24, 72
OPEN_EACH, OPEN_IN_SERVER = 2, 5


async def _check_room(sql: Sql, person: Person) -> None:
    if await puzzles.count_posed_by(sql, person.user_id) >= OPEN_EACH:
        raise Refusal(
            tr_count(
                "You have {count} position open. Wait until it is revealed.",
                "You have {count} positions open. Wait until one is revealed.",
                OPEN_EACH,
            )
        )
    waiting = await puzzles.still_open(sql, person.guild_id)
    if sum(puzzle.source is PuzzleOrigin.POSED for puzzle in waiting) >= OPEN_IN_SERVER:
        raise Refusal(
            tr_count(
                "This server has {count} position open. Wait until it is revealed.",
                "This server has {count} positions open. Wait until one is revealed.",
                OPEN_IN_SERVER,
            )
        )


class Posing:
    def __init__(
        self, db: Database, play_time: PlayTime, coach: Coach, days: Days, search: Search
    ) -> None:
        self._db, self._play_time, self._coach = db, play_time, coach
        self._days, self._search = days, search

    async def pose(self, person: Person, snapshot: Snapshot, channel_id: int, hours: int) -> Puzzle:
        """It opens with a hint's answer, which the deeper search replaces before the reveal."""
        await _check_room(self._db.reader, person)
        await self._coach.allow(person, snapshot)
        await self._coach.allow(Asker(person.guild_id, None), snapshot)
        judged = Judged.of(snapshot, await self._coach.hint(person, snapshot))
        if len(judged.candidates) < 2 or snapshot.resignation:
            raise Refusal(
                tr(
                    "There is no move or cube action to choose there. Give an ID with a roll that "
                    "can be played in more than one way, or with a cube decision."
                )
            )
        now, guild_id = self._play_time.wall(), person.guild_id
        times = now + hours * HOUR, self._play_time.downtime
        async with self._db.transaction() as tx:
            await _check_room(tx, person)
            poser = (await players.enrol(tx, person)).id
            puzzle = await puzzles.add(
                tx, guild_id, PuzzleOrigin.POSED, judged, *times, channel_id, poser=poser
            )
            await self._days.post(tx, puzzle)
            await self._days.set_timer(tx, guild_id)
        self._search.wake()
        return puzzle
