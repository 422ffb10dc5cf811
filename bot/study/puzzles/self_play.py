"""Makes the stock: `python -m bot.study.puzzles.self_play GAME...` rewrites each game's file.

The intermediate computer plays itself. A position is kept where a quick search finds a clear
answer and the full search confirms it. Most moves are ones that the computer got wrong.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from bot.coach import CubeVerdict, Judged, JudgedBy
from bot.coach.judged import answer_of
from bot.coach.search import judge, opponent
from bot.coach.search.search import Search
from bot.coach.stakes import Stakes
from bot.core.storage.json_columns import to_json
from bot.study.puzzles.choosing import CLEAR, CubeAction, is_clear, is_past_opening
from bot.study.puzzles.stock import FOLDER, stock_of
from engine import Snapshot, legal_plays
from engine.play.actions import Action, Kind
from engine.play.game import Phase
from engine.play.match import Match
from engine.play.rules import NO_CUBE, Rules
from engine.variants import GAMES, STANDARD

SEED = 1
MOVES = dict.fromkeys(GAMES, 30) | {STANDARD: 165}
CUBE_SETS = {STANDARD: 4, "nackgammon": 1, "hypergammon": 1}
"""For the games that are usually played with the cube."""
CUBE_SET = {
    **{(action, False): 2 for action in CubeAction},
    (CubeAction.DOUBLE_TAKE, True): 1,
    (CubeAction.DOUBLE_PASS, True): 1,
}
"""By action, and whether it is the taker who is asked. Either button is right half the time."""
NEEDS_NO_ERROR = ("nardy",)
"""Its plays are so close that most games have no error with one clear answer."""
LEVEL = "intermediate"
LENGTHS = (0, 0, 3, 5, 7)
SHORTLIST = 4

Decision = tuple[Snapshot, Action]


def games(search: Search, game: str, rng: Random) -> Iterator[list[Decision]]:
    """Each game's moves and chances to double, with what the computer chose, in a random order."""
    while True:
        rules = Rules(rng.choice(LENGTHS), variant=game)
        match = Match(rules if game in CUBE_SETS else replace(rules, cube_limit=NO_CUBE))
        decisions: list[Decision] = []
        while not match.outcome:
            dice, snapshot = (rng.randint(1, 6), rng.randint(1, 6)), match.snapshot
            if match.game.phase is Phase.OPENING:
                match = match.after(Action(0, Kind.OPEN, dice))
                continue
            action = opponent.decide(search, match, LEVEL, rng.getrandbits(64))
            may_double = action.kind in (Kind.ROLL, Kind.DOUBLE) and match.has_cube_decision
            if (action.kind is Kind.MOVE or may_double) and is_past_opening(snapshot):
                decisions.append((snapshot, action))
            match = match.after(replace(action, dice=dice) if action.kind is Kind.ROLL else action)
            if match.outcome or match.snapshot.score != snapshot.score:
                yield rng.sample(decisions, len(decisions))
                decisions = []


def quick_depth(search: Search, snapshot: Snapshot) -> int:
    """One less than a hint's."""
    return 2 if search.judge_of(snapshot.position) is JudgedBy.BGSAGE else 1


def is_within_reach(search: Search, snapshot: Snapshot) -> bool:
    """Whether the full search is deeper than the quick one. In a costly position it stops short."""
    plays = legal_plays(snapshot.position, snapshot.dice) if snapshot.dice else []
    positions = [snapshot.position, *(play.result for play in plays)]
    quick = quick_depth(search, snapshot)
    return all(search.reach(position, judge.DEEP) > quick for position in positions)


def move_puzzle(search: Search, snapshot: Snapshot, played: Action) -> Judged | None:
    if not snapshot.dice:
        return None
    position, stakes = snapshot.position, Stakes.of(snapshot)
    rated = judge.rate(search, position, legal_plays(position, snapshot.dice), stakes, 1)
    too_easy = None if position.variant in NEEDS_NO_ERROR else answer_of(snapshot, played)
    if len(rated) < 2 or str(rated[0].play) == too_easy:
        return None
    leaders = [play for _, play in rated[:SHORTLIST]]
    best, second, *_ = judge.rate(search, position, leaders, stakes, quick_depth(search, snapshot))
    if not (
        is_clear(best.value.equity - second.value.equity) and is_within_reach(search, snapshot)
    ):
        return None
    judged = Judged.of(snapshot, judge.hint(search, snapshot))
    confirmed = is_clear(judged.gap) and judged.best == str(best.play)
    return judged if confirmed and judged.best != too_easy else None


def move_puzzles(search: Search, game: str) -> Iterator[Judged]:
    """At most one from a game, since its positions are much alike."""
    for decisions in games(search, game, Random(f"{SEED} {game} moves")):
        yield from islice(filter(None, (move_puzzle(search, *each) for each in decisions)), 1)


def cube_questions(cube: CubeVerdict) -> set[tuple[CubeAction, bool]]:
    """Those of CUBE_SET's keys that it can be. Both players' choices must be clear."""
    gaps = {False: min(cube.take, cube.drop) - cube.no_double, True: cube.take - cube.drop}
    if cube.dead or min(map(abs, gaps.values())) < CLEAR:
        return set()
    return {(CubeAction.of(cube), doubled) for doubled, gap in gaps.items() if is_clear(abs(gap))}


def cube_puzzles(search: Search, game: str) -> Iterator[Judged]:
    """At most one from a game, until there are enough of every kind."""
    wanted = Counter({kind: count * CUBE_SETS.get(game, 0) for kind, count in CUBE_SET.items()})
    played = games(search, game, Random(f"{SEED} {game} cubes"))
    while wanted := +wanted:
        for snapshot, _ in next(played):
            if snapshot.dice or not judge.near_double(search, snapshot):
                continue
            quick = judge.cube(search, snapshot, quick_depth(search, snapshot))
            kinds = cube_questions(judge.verdict(search, quick, Stakes.of(snapshot))) & set(wanted)
            if not (kinds and is_within_reach(search, snapshot)):
                continue
            hint = judge.hint(search, snapshot)
            if hint.cube and (kinds := kinds & cube_questions(hint.cube)):
                action, doubled = max(kinds, key=lambda kind: (wanted[kind], kind[1]))
                wanted[action, doubled] -= 1
                yield Judged.of(replace(snapshot, doubled=doubled), hint)
                break


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--cubes", action="store_true", help="keep the puzzles that ask for a move")
    arguments, search = parser.parse_args(), Search()
    for game in arguments.games:
        if arguments.cubes:
            moves = [each for each in stock_of(game) if each.snapshot.dice]
        else:
            moves = list(islice(move_puzzles(search, game), MOVES[game]))
        lines = [f"{to_json(each)}\n" for each in (*moves, *cube_puzzles(search, game))]
        Path(str(FOLDER), f"{game}.jsonl").write_text("".join(lines), "utf-8")
        print(f"{game}: {len(lines)} puzzles", flush=True)


if __name__ == "__main__":
    main()
