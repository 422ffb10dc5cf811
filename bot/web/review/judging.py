"""The engine's opinion of one board, for the one person who is about to see it."""

import asyncio
from collections.abc import Sequence

from bot.coach import Coach, InPlay, Judged
from bot.coach.door import with_candidates
from bot.coach.judged import answer_of
from bot.core.person import Person
from bot.review import wording
from bot.review.replay import Board
from bot.web.answers import Answer, judged_answer
from bot.web.boards import moves_of, steps_of
from bot.web.review.messages import Detail, Judge, Look
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.refusals import Refusal

SEARCHES_KEPT = 200
"""For each match, while anyone is there. What one person paid for, the others may see."""
_DECISIONS = (Kind.MOVE, Kind.DOUBLE, Kind.TAKE, Kind.DROP, Kind.BEAVER)


def tried_at(board: Board, pairs: Sequence[tuple[int, int]]) -> Action | None:
    """Raises a Refusal unless the steps are a whole legal play, or there are none."""
    if not pairs:
        return None
    snapshot = board.moment.before.snapshot
    if board.moment.action.kind is not Kind.MOVE or not snapshot.dice:
        raise Refusal(tr("That play is not legal in this position."))
    steps = steps_of(snapshot.position, snapshot.dice, pairs)
    return Action(snapshot.turn, Kind.MOVE, steps=steps)


def _is_decision(board: Board) -> bool:
    action = board.moment.action
    return action.kind in _DECISIONS and (action.kind is not Kind.MOVE or bool(action.steps))


def _stored(board: Board) -> Judged | None:
    return next((e.judged for e in board.errors if e.played.kind is not Kind.ROLL), None)


class Judging:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._searched: dict[tuple[int, str | None], Judged] = {}
        """By the board's number and the play that was tried."""

    def _at_hand(self, at: int, board: Board, tried: Action | None) -> Judged | None:
        judged = _stored(board) or self._searched.get((at, None))
        if tried is None or (judged and judged.mark(tried).loss is not None):
            return judged
        return self._searched.get((at, answer_of(board.moment.before.snapshot, tried)))

    async def _search(self, person: Person, at: int, board: Board, tried: Action | None) -> None:
        snapshot, known = board.moment.before.snapshot, self._at_hand(at, board, None)
        hint = await self._coach.hint(person, snapshot, (tried or board.moment.action).steps)
        judged = Judged.of(snapshot, hint, beavered=board.moment.action.kind is Kind.BEAVER)
        if tried and known:
            # The play that was made stays in the list, to be compared with.
            made = known.candidate(answer_of(snapshot, board.moment.action))
            judged = with_candidates(judged, [made] if made else [])
        self._searched[at, answer_of(snapshot, tried) if tried else None] = judged
        if len(self._searched) > SEARCHES_KEPT:
            del self._searched[next(iter(self._searched))]

    async def detail(self, person: Person, board: Board, look: Look, *, simple: bool) -> Detail:
        at, tried, snapshot = look.at, tried_at(board, look.tried), board.moment.before.snapshot
        is_decision = _is_decision(board)
        if isinstance(look, Judge) and is_decision and not self._at_hand(at, board, tried):
            await self._search(person, at, board, tried)
        judged = self._at_hand(at, board, tried)
        moves = None
        if is_decision and board.moment.action.kind is Kind.MOVE:
            moves = await asyncio.to_thread(moves_of, snapshot)
        answers = await asyncio.to_thread(_answers, board, judged, tried, simple)
        note = "" if simple or judged or not board.decision else wording.equity_line(board.decision)
        is_searched = judged is not None and judged is not _stored(board)
        if (answers or note) and not await self._may_see(person, board, is_searched):
            return Detail(at, look.tried, moves, [], wording.held_back_note(), searchable=False)
        return Detail(at, look.tried, moves, answers, note, is_decision and not judged)

    async def _may_see(self, person: Person, board: Board, is_searched: bool) -> bool:
        """A review's opinion goes by the rule for a replay, and a search's by that for a hint."""
        snapshot = board.moment.before.snapshot
        if not is_searched:
            return await self._coach.may_show(person, snapshot)
        try:
            await self._coach.allow(person, snapshot)
        except InPlay:
            return False
        return True


def _answers(
    board: Board, judged: Judged | None, tried: Action | None, simple: bool
) -> list[Answer]:
    # In a chouette, several may have missed the same double.
    holds = {each.judged.id: each for each in board.errors if each.played.kind is Kind.ROLL}
    answers = [
        judged_answer(error.judged, error.played, simple=simple)
        for error in holds.values()
        if not tried
    ]
    if judged:
        answers.append(judged_answer(judged, board.moment.action, simple=simple, tried=tried))
    return answers
