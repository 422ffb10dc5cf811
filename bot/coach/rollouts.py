"""A short rollout: the leading plays, or the cube action, played on a few turns many times over.

It is done in batches, each of which begins once with every roll. The standard error comes from how
the batches differ: bgsage's own counts the first roll's luck, which a batch has evened out.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from bot.coach.limits import AnalysisError
from bot.coach.results import Hint, RankedPlay, Rollout
from bot.coach.search import judge
from bot.coach.stakes import Stakes, Value
from bot.coach.workers.asking import Ask
from engine.board.position import Position
from engine.language import tr
from engine.play.snapshot import Snapshot

if TYPE_CHECKING:
    from bot.coach.search.search import Search

BATCH = 36
PLAY_BATCHES, CUBE_BATCHES = 6, 12
MOST_PLAYS = 3
FAR_BEHIND = 0.08
"""The second play is always rolled out, and the third unless it is this far behind."""

Progress = Callable[[int, int], Awaitable[None]]


def can_roll_out(hint: Hint) -> bool:
    return hint.accept is None and (hint.cube is not None or len(hint.plays) > 1)


async def roll_out(snapshot: Snapshot, ask: Ask, progress: Progress) -> Rollout:
    """Progress is counted in batches."""
    if snapshot.dice:
        plays = (await ask(judge.hint, snapshot)).plays
        if len(plays) > 1:
            near = sum(plays[0].equity - play.equity < FAR_BEHIND for play in plays[:MOST_PLAYS])
            return await _plays(snapshot, plays[: max(2, near)], ask, progress)
    elif Stakes.of(snapshot).may_double:
        return await _cube(snapshot, ask, progress)
    raise AnalysisError(tr("There is no choice to roll out in this position."))


async def _plays(
    snapshot: Snapshot, plays: Sequence[RankedPlay], ask: Ask, progress: Progress
) -> Rollout:
    position, stakes = snapshot.position, Stakes.of(snapshot)
    batches: dict[RankedPlay, list[Value]] = {play: [] for play in plays}
    for seed in range(1, PLAY_BATCHES + 1):
        # The plays share their dice, so that luck cancels out of the gaps between them.
        for play, values in batches.items():
            values.append(
                await ask(play_batch, position, position.moved(*play.steps), stakes, seed)
            )
        await progress(seed, PLAY_BATCHES)
    means = {play: _mean(values) for play, values in batches.items()}
    best, *others = order = sorted(plays, key=means.__getitem__, reverse=True)
    errors = [_error([value.equity for value in batches[best]])]
    for play in others:
        pairs = zip(batches[best], batches[play], strict=True)
        errors.append(_error([first.equity - second.equity for first, second in pairs]))
    ranked = tuple(
        replace(play, equity=means[play].equity, chances=means[play].chances) for play in order
    )
    return Rollout(Hint(ranked, None, ranked[0].chances, None), PLAY_BATCHES * BATCH, tuple(errors))


async def _cube(snapshot: Snapshot, ask: Ask, progress: Progress) -> Rollout:
    stakes = Stakes.of(snapshot)
    batches: list[judge.Cube] = []
    for seed in range(1, CUBE_BATCHES + 1):
        batches.append(await ask(cube_batch, snapshot.position, stakes, seed))
        await progress(seed, CUBE_BATCHES)
    no_doubles, takes = [cube.no_double for cube in batches], [cube.take for cube in batches]
    mean = judge.Cube(_mean(no_doubles), fmean(takes), stakes.may_beaver)
    verdict = await ask(judge.verdict, mean, stakes)
    errors = (
        _error([value.equity for value in no_doubles]),
        _error(takes) * (2 if verdict.should_beaver else 1),
    )
    return Rollout(Hint((), verdict, verdict.chances, None), CUBE_BATCHES * BATCH, errors)


def cube_batch(search: Search, position: Position, stakes: Stakes, seed: int) -> judge.Cube:
    return judge.Cube(*search.roll_out(position, stakes, BATCH, seed), stakes.may_beaver)


def play_batch(
    search: Search, position: Position, result: Position, stakes: Stakes, seed: int
) -> Value:
    if not any(result.mover):
        return search.after_play(position, result, stakes, 1)
    theirs = stakes.flipped()
    reply = cube_batch(search, result.flipped(), theirs, seed)
    gain = max(0.0, reply.gain) if theirs.may_double and not theirs.dead else 0.0
    return reply.no_double._replace(equity=reply.no_double.equity + gain).flipped()


def _mean(values: Sequence[Value]) -> Value:
    return Value._make(map(fmean, zip(*values, strict=True)))


def _error(batches: Sequence[float]) -> float:
    return float(stdev(batches) / len(batches) ** 0.5)
