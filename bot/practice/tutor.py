"""Judges a practice decision before it is made."""

from typing import NamedTuple

from bot.coach import AnalysisError, Coach, InPlay, Judged
from bot.coach.plain_words import doubt, lesson_of
from bot.core.person import Person
from bot.matches.tutoring import Doubted
from bot.matches.views import View
from engine.board.notation import show_steps
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.refusals import Refusal

BLUNDER = 0.08
"""The loss of equity at which the tutor speaks up: eXtreme Gammon's line for a blunder."""
BIG_MISTAKE = 0.16
"""The same for someone at the simple board."""
ROLLS_IN_PEACE = 6
"""They are then left alone for this many rolls, which is three turns of their own."""
STOPS_KEPT = 1000


class Advice(NamedTuple):
    best: Action
    loss: float
    judged: Judged


class Tutor:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._judging: set[int] = set()
        self._last_stop: dict[int, tuple[int, Action]] = {}

    async def check(self, person: Person, view: View, action: Action) -> None:
        """Raises Doubted for a blunder, and for a choice that cannot be judged."""
        if view.preferences[action.player].simple:
            await self._check_gently(person, view, action)
            return
        try:
            advice = await self.advice(person, view, action)
        except (InPlay, AnalysisError) as reason:
            text = tr("The tutor cannot check that. {reason}", reason=str(reason))
            raise Doubted(text, view, action) from None
        if advice.loss >= BLUNDER:
            raise Doubted(_doubt(action), view, action, advice.loss)

    async def _check_gently(self, person: Person, view: View, action: Action) -> None:
        """A second try stands. The same try is stopped again, as it may be a double press."""
        last, stop = self._last_stop.get(view.id), (view.rolls, action)
        if last and last != stop and view.rolls < last[0] + ROLLS_IN_PEACE:
            return
        try:
            _, loss, judged = await self.advice(person, view, action)
        except (InPlay, AnalysisError):
            return
        if loss >= BIG_MISTAKE:
            self._last_stop[view.id] = stop
            if len(self._last_stop) > STOPS_KEPT:
                del self._last_stop[next(iter(self._last_stop))]
            why = doubt(lesson_of(judged, judged.mark(action).answer))
            # Translators: {why} is a whole sentence, such as "You could hit a lone checker."
            raise Doubted(tr("Good try! {why} Have another go?", why=why), view, action, loss)

    async def advice(self, person: Person, view: View, action: Action) -> Advice:
        """Raises InPlay or AnalysisError when it cannot say. One search runs for each match."""
        if view.id in self._judging:
            raise Refusal(tr("The tutor is still looking at your last decision."))
        self._judging.add(view.id)
        try:
            snapshot = view.match.snapshot
            hint = await self._coach.judge(person, snapshot, action.steps)
        finally:
            self._judging.discard(view.id)
        judged = Judged.of(snapshot, hint)
        best = judged.action(judged.best) if judged.candidates else action
        return Advice(best, judged.mark(action).loss or 0, judged)


def _doubt(action: Action) -> str:
    if action.kind is Kind.MOVE:
        return tr("Wait: `{play}` would be a blunder.", play=show_steps(action.steps))
    return {
        Kind.ROLL: tr("Wait: rolling without a thought for the cube would be a blunder."),
        Kind.DOUBLE: tr("Wait: doubling would be a blunder."),
        Kind.TAKE: tr("Wait: taking would be a blunder."),
        Kind.DROP: tr("Wait: dropping would be a blunder."),
        Kind.BEAVER: tr("Wait: a beaver would be a blunder."),
    }[action.kind]
