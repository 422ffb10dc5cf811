"""A whole match's review, put together from the marks of its actions."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from bot.coach.judged import AS_GOOD, Judged, answer_of
from bot.coach.limits import AnalysisError, check
from bot.coach.phases import GamePhase
from bot.coach.results import DIGITS, JudgedBy
from bot.coach.reviewed import Blunder, Decision, Review, Skill
from bot.coach.search import grading
from bot.coach.workers.asking import Ask
from engine.language import tr
from engine.play.actions import Kind
from engine.play.chouette_record import is_copied
from engine.play.game import Ending
from engine.play.record import GameRecord, Moment, Record, start_of_game
from engine.play.snapshot import Snapshot

MAX_MOVES = 2000
MAX_GAMES = 200
MAX_BLUNDERS = 300
_BY_A_MOVE = (Ending.BORNE_OFF, Ending.MOTHER_PINNED)
"""Like a draw, these are on the graph already, as the chance after that move."""


def check_length(*, moves: int, games: int) -> None:
    if moves > MAX_MOVES or games > MAX_GAMES:
        raise AnalysisError(
            tr(
                "That is too long to analyse: the limit is {most_moves} moves and {most_games} "
                "games. Moves in it: {moves}. Games: {games}.",
                most_moves=MAX_MOVES,
                most_games=MAX_GAMES,
                moves=moves,
                games=games,
            )
        )


def check_record(record: Record) -> None:
    """Raise AnalysisError for a record that is too long, empty, or at a score beyond the engine."""
    moves = sum(map(_moves, record.games))
    check_length(moves=moves, games=len(record.games))
    if not moves:
        raise AnalysisError(tr("Nobody moved in that match, so there is nothing to analyse."))
    for number in range(1, len(record.games) + 1):
        check(_start(record, number))


async def review(
    record: Record, ask: Ask, progress: Callable[[int, int], None], judged_by: JudgedBy
) -> Review:
    """Progress is counted in moves. `judged_by` names the one evaluator behind `ask`."""
    decisions: list[Decision] = []
    errors: list[Blunder] = []
    luck = [0.0] * record.actors
    marks: dict[tuple[Snapshot, Kind], grading.Grade] = {}
    chances: list[float] = []
    game_starts: list[int] = []
    done, total = 0, sum(map(_moves, record.games))
    for number, game in enumerate(record.games, 1):
        game_starts.append(len(chances))
        for at, moment in record.placed_moments(number):
            if not grading.is_marked(moment) or is_copied(action := moment.action):
                continue
            check(snapshot := moment.before.snapshot)
            # Within a turn, a chouette's cubes that stand alike are searched once.
            mark = marks.get((snapshot, action.kind)) or await ask(grading.mark, moment)
            marks = {} if action.kind is Kind.MOVE else marks | {(snapshot, action.kind): mark}
            luck[action.actor] += mark.luck
            if mark.equity is not None:
                decisions.append(made := _decision(number, at, moment, mark.equity, mark.judged))
                if mark.judged and made.loss >= AS_GOOD:
                    errors.append(Blunder(number, mark.judged, moment.action, made.loss, at))
            if mark.chance is not None:
                chances.append(mark.chance)
                done += 1
                progress(done, total)
        if game.win and game.win.ending.is_forfeit:
            # These lose the whole match, whatever the score.
            chances.append(1.0 - game.win.winner)
        elif game.win and game.win.value and game.win.ending not in _BY_A_MOVE:
            chances.append(await ask(grading.chance_after, _start(record, number), game.win))
    return Review(
        names=record.names,
        skills=tuple(_skill(decisions, player, own) for player, own in enumerate(luck)),
        chances=tuple(round(chance, DIGITS) for chance in chances),
        game_starts=tuple(game_starts),
        blunders=tuple(sorted(errors, key=lambda error: -error.loss)[:MAX_BLUNDERS]),
        decisions=tuple(decisions),
        judged_by=judged_by,
    )


def _decision(game: int, at: int, moment: Moment, equity: float, judged: Judged | None) -> Decision:
    snapshot, action = moment.before.snapshot, moment.action
    return Decision(
        game=game,
        at=at,
        player=action.actor,
        is_cube=action.kind is not Kind.MOVE,
        counts=judged is not None,
        phase=GamePhase.of(snapshot),
        equity=round(equity, DIGITS),
        loss=(judged and judged.mark(answer_of(snapshot, action)).loss) or 0.0,
    )


def _moves(game: GameRecord) -> int:
    return sum(action.kind is Kind.MOVE for action in game.actions)


def _start(record: Record, number: int) -> Snapshot:
    game, start = record.games[number - 1], start_of_game(record, number).snapshot
    return Snapshot(
        start.position.start(),
        length=record.rules.length,
        score=game.score,
        crawford=game.crawford,
        cube_limit=start.cube_limit,
    )


def _skill(decisions: Sequence[Decision], player: int, luck: float) -> Skill:
    own = [decision for decision in decisions if decision.player == player and decision.counts]
    checker = [decision.loss for decision in own if not decision.is_cube]
    cube = [decision.loss for decision in own if decision.is_cube]
    return Skill(
        _pr(checker + cube), _pr(checker), _pr(cube), len(own), round(luck, DIGITS), len(cube)
    )


def _pr(losses: Sequence[float]) -> float | None:
    return round(500 * sum(losses) / len(losses), DIGITS) if losses else None
