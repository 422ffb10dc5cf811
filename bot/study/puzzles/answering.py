"""What a member may see of a puzzle, and their one answer to it."""

from contextlib import suppress
from typing import NamedTuple

from bot.coach import AnalysisError, Coach, InPlay
from bot.coach.door import with_candidates
from bot.core.pages import Page, clamp_page
from bot.core.person import Person
from bot.core.storage.database import Database, Sql
from bot.members.store import players
from bot.study.puzzles.days import Days
from bot.study.puzzles.store import puzzles, streaks
from bot.study.puzzles.values import Puzzle, Streak, Vote
from engine.language import tr
from engine.play.actions import Action
from engine.refusals import Refusal

TABLE_PAGE = 10


class Seen(NamedTuple):
    puzzle: Puzzle
    answer: str | None
    """The member's own."""
    vote: Vote
    """Empty until the puzzle has closed."""


async def _find(sql: Sql, person: Person, puzzle_id: int) -> Puzzle:
    puzzle = await puzzles.get(sql, puzzle_id)
    if puzzle is None or puzzle.guild_id != person.guild_id:
        raise Refusal(tr("That puzzle is no longer kept. `/study puzzle` has today's."))
    return puzzle


class Answering:
    def __init__(self, db: Database, days: Days, coach: Coach) -> None:
        self._db, self._days, self._coach = db, days, coach

    async def see(self, person: Person, puzzle_id: int) -> Seen:
        sql = self._db.reader
        puzzle = await _find(sql, person, puzzle_id)
        if not (puzzle.closed or self._days.is_open(puzzle)):
            await self._days.advance(puzzle.guild_id)
            puzzle = await _find(sql, person, puzzle_id)
        answer = await puzzles.answer_by(sql, puzzle, person.user_id)
        if not puzzle.closed:
            return Seen(puzzle, answer, [])
        await self._coach.allow(person, puzzle.judged.snapshot)
        return Seen(puzzle, answer, await puzzles.vote(sql, puzzle.id))

    async def answer(self, person: Person, puzzle_id: int, action: Action) -> None:
        """Only a first answer to an open puzzle is kept. It is ranked, if it was not already."""
        async with self._db.transaction() as tx:
            puzzle = await _find(tx, person, puzzle_id)
            if not self._days.is_open(puzzle):
                return
            player, mark = await players.enrol(tx, person), puzzle.judged.mark(action)
            is_first = await puzzles.add_answer(tx, puzzle.id, player.id, mark.answer)
        if is_first and mark.loss is None:
            with suppress(AnalysisError, InPlay):
                ranked = await self._coach.ranking(person, puzzle.judged, action)
                async with self._db.transaction() as tx:
                    now = await _find(tx, person, puzzle_id)
                    added = filter(None, [ranked.candidate(mark.answer)])
                    await puzzles.set_judged(tx, now.id, with_candidates(now.judged, [*added]))

    async def last_revealed(self, person: Person) -> int:
        await self._days.today(person.guild_id)
        found = await puzzles.last_revealed(self._db.reader, person.guild_id, person.user_id)
        if found is None:
            raise Refusal(tr("No daily puzzle has been revealed here yet."))
        return found

    async def streaks(self, person: Person, number: int) -> tuple[Streak | None, Page[Streak]]:
        """The member's own, and the table. Strangers share the bot's DMs, so those have none."""
        sql, today = self._db.reader, await self._days.today(person.guild_id)
        own = await streaks.of_user(sql, today, person.user_id)
        if not person.guild_id:
            return own, Page([], 0, 1)
        number, count = clamp_page(number, await streaks.count(sql, today), TABLE_PAGE)
        rows = await streaks.table(sql, today, number * TABLE_PAGE, TABLE_PAGE)
        return own, Page(rows, number, count)
