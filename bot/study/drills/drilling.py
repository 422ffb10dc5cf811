"""Asks a player their own errors again, and marks the answers."""

from contextlib import suppress

from bot.coach import AnalysisError, Analyst, fair_play
from bot.core.database import Database
from bot.core.play_time import Now
from bot.study.drills.lessons import reply_losses, written
from bot.study.drills.spacing import after_answer
from bot.study.drills.store import drills
from bot.study.drills.values import Deck, Drill, Mistake, Verdict, is_right
from engine import Step, parse_play
from engine.language import tr
from engine.play.actions import Action
from engine.refusals import Refusal

MOST_HELD_BACK = 25


class Answered(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("You have answered that already. `/study drill` asks the next one."))


def steps_of(mistake: Mistake, answer: str) -> tuple[Step, ...]:
    """Empty for a cube action."""
    snapshot = mistake.snapshot
    return parse_play(answer, snapshot.position, snapshot.dice).steps if snapshot.dice else ()


def _known_as(mistake: Mistake, action: Action) -> str:
    """The action as the drill writes it, since two routes can make one play."""
    position = mistake.snapshot.position
    for answer in mistake.answers if action.steps else ():
        if position.moved(*steps_of(mistake, answer)) == position.moved(*action.steps):
            return answer
    return written(action)


class Drills:
    """Where `cube` is None, both kinds of decision are meant."""

    def __init__(self, db: Database, now: Now, analyst: Analyst) -> None:
        self._db, self._now, self._analyst = db, now, analyst

    async def deck(self, user_id: int, cube: bool | None = None) -> Deck:
        return await drills.deck(self._db.reader, user_id, cube, self._now())

    async def next_due(self, user_id: int, cube: bool | None) -> Drill | None:
        """It passes over those that would help in a match in progress."""
        sql = self._db.reader
        for drill in await drills.due(sql, user_id, cube, self._now(), MOST_HELD_BACK):
            with suppress(fair_play.InPlay):
                await fair_play.check_position(sql, user_id, drill.mistake.snapshot.position)
                return drill
        return None

    async def open(self, user_id: int, drill_id: int, asked: int) -> Drill:
        """A drill that has had `asked` answers, and that the user may answer now."""
        drill = await drills.get(self._db.reader, user_id, drill_id)
        if drill is None:
            raise Refusal(tr("That is not one of your drills. `/study drill` asks the next one."))
        if drill.asked != asked:
            raise Answered
        await fair_play.check_position(self._db.reader, user_id, drill.mistake.snapshot.position)
        return drill

    async def answer(self, drill: Drill, action: Action | None) -> Verdict:
        """No action is giving up, which counts as a miss."""
        answer = loss = None
        if action:
            answer = _known_as(drill.mistake, action)
            loss = drill.mistake.answers.get(answer)
            if loss is None:
                loss = await self._judge(drill.mistake, action)
        memory = after_answer(drill.memory, is_right(loss), self._now())
        async with self._db.transaction() as tx:
            if not await drills.answer(tx, drill, memory):
                raise Answered
        return Verdict(answer, loss, memory.due_at)

    async def _judge(self, mistake: Mistake, action: Action) -> float | None:
        try:
            hint = await self._analyst.judge(mistake.snapshot, play=action.steps or None)
        except AnalysisError:
            return None
        if hint.cube:
            return reply_losses(hint.cube, mistake.snapshot.beavers)[action.kind]
        assert hint.played is not None
        return hint.plays[0].equity - hint.played.equity

    async def remove(self, user_id: int, drill_id: int) -> None:
        async with self._db.transaction() as tx:
            await drills.remove(tx, user_id, drill_id)
