"""The way to the engine's opinion for all that a person will see. Fair play is checked here."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from bot.coach import chouette
from bot.coach.analyst import Analyst
from bot.coach.fair_play import Asker, FairPlay
from bot.coach.judged import Candidate, Judged
from bot.coach.results import Hint, Rollout, Upload
from bot.coach.reviewed import Review
from bot.coach.rollouts import Progress
from bot.coach.search.opponent import LEVELS
from bot.core.person import Person
from bot.matches.values import PublicMatch
from engine import Snapshot, Step, legal_plays
from engine.play.actions import Action, Kind
from engine.play.match import Match


def _unaided(match: Match, rng: Random) -> Action:
    """A legal action that says nothing of the position."""
    game = match.game
    if game.offer:
        return Action(match.turn, Kind.REFUSE)
    if game.dice:
        plays = legal_plays(game.position, game.dice)
        return Action(match.turn, Kind.MOVE, steps=rng.choice(plays).steps if plays else ())
    return Action(match.turn, Kind.TAKE if match.snapshot.doubled else Kind.ROLL)


class Coach:
    """Every method is told who is asking, and raises InPlay unless it says otherwise.

    A search is checked again as it ends, since a match may have reached its position meanwhile.
    """

    def __init__(self, analyst: Analyst, fair_play: FairPlay) -> None:
        self._analyst, self._fair_play, self._rng = analyst, fair_play, Random()

    async def allow(self, asker: Person | Asker, snapshot: Snapshot) -> None:
        """Comes before showing an answer that was stored: a drill's, a puzzle's or an opening's."""
        await self._fair_play.check(asker, snapshot.position)

    async def hint(self, person: Person, snapshot: Snapshot, play: Sequence[Step] = ()) -> Hint:
        """The person's budget pays for it. A legal `play` comes back as `Hint.played`."""
        await self.allow(person, snapshot)
        hint = await self._analyst.hint(snapshot, person.user_id, play)
        await self.allow(person, snapshot)
        return hint

    async def judge(self, person: Person, snapshot: Snapshot, play: Sequence[Step]) -> Hint:
        """No quota pays for it, so the caller must bound how many it asks."""
        await self.allow(person, snapshot)
        hint = await self._analyst.judge(snapshot, play=play)
        await self.allow(person, snapshot)
        return hint

    async def roll_out(self, person: Person, snapshot: Snapshot, progress: Progress) -> Rollout:
        await self.allow(person, snapshot)
        rollout = await self._analyst.roll_out(snapshot, person.user_id, progress)
        await self.allow(person, snapshot)
        return rollout

    async def ranking(self, person: Person, judged: Judged, action: Action) -> Judged:
        """With this action among its candidates. Raises AnalysisError if it cannot be judged."""
        if judged.mark(action).loss is not None:
            return judged
        hint = await self.judge(person, judged.snapshot, action.steps)
        answer, loss = Judged.of(judged.snapshot, hint).mark(action)
        return judged if loss is None else with_candidates(judged, [Candidate(answer, loss)])

    async def decide(self, playing: PublicMatch) -> tuple[Action, bool]:
        """The computer's action, and whether the engine chose it.

        Its choice would be advice, so in a live position it plays at random and the game goes on.
        """
        match, game = playing.match, playing.chouette

        async def for_two(each: Match) -> Action:
            return await self._analyst.decide(each, playing.terms.level or LEVELS[-1])

        action = await (chouette.decide(game, for_two) if game else for_two(match))
        if (await self._fair_play.blocked_in(playing)).turn(match.game):
            return _unaided(match, self._rng), False
        return action, True

    async def read(self, person: Person, file: bytes) -> Upload:
        """A file that runs through a live position is refused: even its PR would be advice."""
        read = await self._analyst.read(file, person.user_id)
        if not read.position:
            await self._fair_play.check_file(person, read.decisions)
        return read

    async def screened(self, asker: Asker, review: Review) -> Review:
        """Never refused, but without the errors that bear on a live match."""
        blocked, errors = await self._fair_play.blocked(asker), []
        for error in review.blunders:
            if not blocked.position(error.before.position):
                errors.append(error)
            await asyncio.sleep(0)
        return replace(review, blunders=tuple(errors))

    async def closed_among(self, user_id: int, ids: Iterable[str]) -> set[str]:
        """Those of these positions' IDs whose stored answers the user may not export now."""
        blocked, closed = await self._fair_play.blocked(Asker(0, user_id)), set()
        for each in ids:
            if blocked.position(Snapshot.from_id(each).position):
                closed.add(each)
            await asyncio.sleep(0)
        return closed

    async def may_show_each(self, asker: Person, snapshots: Iterable[Snapshot]) -> list[bool]:
        """`may_show`, for a whole match."""
        blocked, shown = await self._fair_play.blocked(asker), []
        for snapshot in snapshots:
            shown.append(not blocked.position(snapshot.position))
            await asyncio.sleep(0)
        return shown

    async def may_show(self, asker: Person, snapshot: Snapshot) -> bool:
        """Whether a replay's board may have its equities."""
        return not (await self._fair_play.blocked(asker)).position(snapshot.position)


def with_candidates(judged: Judged, more: Sequence[Candidate]) -> Judged:
    """Those that it has stay as they are, and so does its best."""
    new = [each for each in more if not judged.candidate(each.answer)]
    ranked = sorted([*judged.candidates, *new], key=lambda each: each.loss)
    return replace(judged, candidates=tuple(ranked))
