"""A short rollout: the leading plays, or the cube action, played on a few turns many times over.

It is done in batches, each of which begins once with every roll. The standard error comes from how
the batches differ: bgsage's own counts the first roll's luck, which a batch has evened out.
It goes on until its answer is clear, or its budget of batches is spent.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator, Sequence
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from bot.coach.limits import AnalysisError
from bot.coach.networks.network import result_of
from bot.coach.results import Hint, RankedPlay, Rollout
from bot.coach.search import judge, trials
from bot.coach.search.lookahead import WIDEST
from bot.coach.stakes import Stakes, Value
from bot.coach.stopping import FEWEST, is_settled
from bot.coach.workers.asking import Ask
from engine.board.position import Position
from engine.language import tr
from engine.play.snapshot import Snapshot

if TYPE_CHECKING:
    from bot.coach.search.search import Search

BATCH = 36
BUDGET = 24
"""In batches, which the plays share."""
MOST_EVALUATED = 720_000
"""Plays, by the networks. Where the whole budget would come to more, it has fewer batches."""
MOST_PLAYS = 3
FAR_BEHIND = 0.08
"""The second play is always rolled out, and the third unless it is this far behind."""

Progress = Callable[[int, int], Awaitable[None]]


def can_roll_out(hint: Hint) -> bool:
    return hint.accept is None and (hint.cube is not None or len(hint.plays) > 1)


def budget_for(search: Search, position: Position) -> int:
    """0 for a position that would take too long. Otherwise each play has its fewest batches."""
    if (width := search.width(position)) > WIDEST:
        return 0
    cost = max(1, trials.plays_in_batch(width, trials.turns_at(width)))
    return min(BUDGET, max(FEWEST * MOST_PLAYS, MOST_EVALUATED // cost))


async def roll_out(
    snapshot: Snapshot, ask: Ask, progress: Progress, budget: int = BUDGET
) -> Rollout:
    """Progress is counted in batches out of the budget, so a clear case ends before its total."""
    if not budget:
        raise AnalysisError(tr("This position has too many possible plays to roll out."))
    if snapshot.dice:
        plays = (await ask(judge.hint, snapshot)).plays
        if len(plays) > 1:
            near = sum(plays[0].equity - play.equity < FAR_BEHIND for play in plays[:MOST_PLAYS])
            return await _plays(snapshot, plays[: max(2, near)], ask, progress, budget)
    elif Stakes.of(snapshot).may_double:
        return await _cube(snapshot, ask, progress, budget)
    raise AnalysisError(tr("There is no choice to roll out in this position."))


async def _plays(
    snapshot: Snapshot, plays: Sequence[RankedPlay], ask: Ask, progress: Progress, budget: int
) -> Rollout:
    position, stakes = snapshot.position, Stakes.of(snapshot)
    batches: dict[RankedPlay, list[Value]] = {play: [] for play in plays}
    going, rounds, spent = list(plays), FEWEST, 0
    while True:
        for play in going:
            values, result = batches[play], position.moved(*play.steps)
            # The plays share their dice, so that luck cancels out of the gaps between them.
            for seed in range(len(values) + 1, rounds + 1):
                values.append(await ask(play_batch, position, result, stakes, seed))
                spent += 1
                await progress(min(spent, budget), budget)
        best = max(going, key=lambda play: _mean(batches[play]))
        gaps = {play: _gaps(batches[best], values) for play, values in batches.items()}
        going = [play for play in plays if play is best or not _is_out(gaps[play])]
        # A play that was out against another leader comes back, and first catches up.
        if all(len(batches[play]) == rounds for play in going):
            if len(going) == 1 or spent + len(going) > budget:
                break
            rounds += 1
    others = sorted((play for play in plays if play is not best), key=lambda p: fmean(gaps[p]))
    equities = [value.equity for value in batches[best]]
    ranked = tuple(
        RankedPlay(play.steps, fmean(equities) - fmean(gaps[play]), _mean(batches[play]).chances)
        for play in (best, *others)
    )
    rivals = tuple(place for place, play in enumerate(others, 1) if play in going)
    errors = (_error(equities), *(_error(gaps[play]) for play in others))
    hint = Hint(ranked, None, ranked[0].chances, None)
    return Rollout(hint, rounds * BATCH, errors, is_clear=not rivals, rivals=rivals)


def _gaps(leader: Sequence[Value], other: Sequence[Value]) -> list[float]:
    """Over the batches that both have played."""
    return [first.equity - second.equity for first, second in zip(leader, other, strict=False)]


def _is_out(gaps: Sequence[float]) -> bool:
    return fmean(gaps) >= 0 and is_settled(gaps)


async def _cube(snapshot: Snapshot, ask: Ask, progress: Progress, budget: int) -> Rollout:
    stakes = Stakes.of(snapshot)
    batches: list[judge.Cube] = []
    for seed in range(1, budget + 1):
        batches.append(await ask(cube_batch, snapshot.position, stakes, seed))
        await progress(seed, budget)
        no_doubles, takes = [cube.no_double for cube in batches], [cube.take for cube in batches]
        mean = judge.Cube(_mean(no_doubles), fmean(takes), stakes.may_beaver)
        if is_clear := all(map(is_settled, _cube_gaps(batches, mean, stakes))):
            break
    verdict = await ask(judge.verdict, mean, stakes)
    errors = (
        _error([value.equity for value in no_doubles]),
        _error(takes) * (2 if verdict.should_beaver else 1),
    )
    hint = Hint((), verdict, verdict.chances, None)
    return Rollout(hint, len(batches) * BATCH, errors, is_clear)


def _cube_gaps(
    batches: Sequence[judge.Cube], mean: judge.Cube, stakes: Stakes
) -> Iterator[list[float]]:
    """What the verdict hangs on: the taker's best answer against each other, and the double."""
    best = mean.best_answer
    for other in mean.answers.keys() - {best}:
        yield [cube.answers[other] - cube.answers[best] for cube in batches]
    if not stakes.dead:
        yield [cube.answers[best] - cube.no_double.equity for cube in batches]


def cube_batch(
    search: Search, position: Position, stakes: Stakes, seed: int, start: Position | None = None
) -> judge.Cube:
    """Plays from one `start` get trials of one length, so that they compare."""
    turns = trials.turns_at(search.width(start or position))
    return judge.Cube(*search.roll_out(position, stakes, BATCH, seed, turns), stakes.may_beaver)


def play_batch(
    search: Search, position: Position, result: Position, stakes: Stakes, seed: int
) -> Value:
    if result_of(result) is not None:
        return search.after_play(position, result, stakes, 1)
    theirs = stakes.flipped()
    reply = cube_batch(search, result.flipped(), theirs, seed, position)
    gain = max(0.0, reply.gain) if theirs.may_double and not theirs.dead else 0.0
    return reply.no_double._replace(equity=reply.no_double.equity + gain).flipped()


def _mean(values: Sequence[Value]) -> Value:
    return Value._make(map(fmean, zip(*values, strict=True)))


def _error(batches: Sequence[float]) -> float:
    return float(stdev(batches) / len(batches) ** 0.5)
