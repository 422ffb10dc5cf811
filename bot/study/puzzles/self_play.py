"""Makes the stock: `python -m bot.study.puzzles.self_play > assets/study/puzzles.jsonl`.

The intermediate computer plays itself. Where a quick search finds that it erred, and the full
search confirms the same answer as clearly the best, the position is kept.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from bot.coach.judged import Judged, answer_of
from bot.coach.search import judge, opponent
from bot.coach.search.search import Search
from bot.coach.stakes import Stakes
from bot.core.storage.json_columns import to_json
from bot.study.puzzles.stock import is_clear, is_past_opening
from engine import Snapshot, legal_plays
from engine.play.actions import Action, Kind
from engine.play.game import Phase
from engine.play.match import Match
from engine.play.rules import Rules

SEED = 1
SIZE = 200
LEVEL = "intermediate"
LENGTHS = (0, 0, 3, 5, 7)
QUICK, SHORTLIST = 2, 4


def decisions(search: Search, rng: Random) -> Iterator[tuple[Snapshot, Action]]:
    """Those of one match, each with what the computer chose."""
    match = Match(Rules(rng.choice(LENGTHS)))
    while not match.outcome:
        dice = rng.randint(1, 6), rng.randint(1, 6)
        if match.game.phase is Phase.OPENING:
            match = match.after(Action(0, Kind.OPEN, dice))
            continue
        action = opponent.decide(search, match, LEVEL, rng.getrandbits(64))
        if action.kind in (Kind.MOVE, Kind.DOUBLE, Kind.TAKE, Kind.DROP):
            yield match.snapshot, action
        elif action.kind is Kind.ROLL:
            if match.has_cube_decision:
                yield match.snapshot, action
            action = replace(action, dice=dice)
        match = match.after(action)


def quick_answer(search: Search, snapshot: Snapshot) -> str | None:
    """The answer that the quick search finds, if it seems clear."""
    if snapshot.dice:
        position, stakes = snapshot.position, Stakes.of(snapshot)
        rated = judge.rate(search, position, legal_plays(position, snapshot.dice), stakes, 1)
        if len(rated) < 2:
            return None
        leaders = [play for _, play in rated[:SHORTLIST]]
        best, second, *_ = judge.rate(search, position, leaders, stakes, QUICK)
        answer, gap = str(best.play), best.value.equity - second.value.equity
    elif snapshot.doubled:
        cube = judge.cube(search, replace(snapshot, doubled=False), QUICK)
        answer, gap = cube.best_answer, abs(cube.take - 1)
    elif judge.near_double(search, snapshot):
        cube = judge.cube(search, snapshot, QUICK)
        answer, gap = Kind.DOUBLE if cube.gain > 0 else Kind.ROLL, abs(cube.gain)
    else:
        return None
    return answer if is_clear(gap) else None


def is_within_reach(search: Search, snapshot: Snapshot) -> bool:
    """Whether the full search is deeper than the quick one. In a costly position it stops short."""
    plays = legal_plays(snapshot.position, snapshot.dice) if snapshot.dice else []
    positions = [snapshot.position, *(play.result for play in plays)]
    return all(search.reach(position, judge.DEEP) > QUICK for position in positions)


def puzzles(search: Search, rng: Random) -> Iterator[Judged]:
    """At most one from a game, since its positions are much alike."""
    while True:
        used = None
        for snapshot, action in decisions(search, rng):
            if snapshot.score == used or not is_past_opening(snapshot):
                continue
            answer = quick_answer(search, snapshot)
            if answer is None or answer == answer_of(snapshot, action):
                continue
            if not is_within_reach(search, snapshot):
                continue
            judged = Judged.of(snapshot, judge.hint(search, snapshot))
            if is_clear(judged.gap) and judged.best == answer:
                yield judged
                if not snapshot.length:
                    break
                used = snapshot.score


def main() -> None:
    for judged in islice(puzzles(Search(), Random(SEED)), SIZE):
        print(to_json(judged), flush=True)


if __name__ == "__main__":
    main()
