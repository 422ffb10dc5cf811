"""How our own networks do against random play and against a one-move heuristic.

    python -m benchmarks.opponents [--games 1000] [GAME ...]

Games are cubeless, the starter alternates, and the dice are seeded. A draw counts as not won.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Callable, Sequence

from bot.coach.networks import GAMES
from bot.coach.networks.network import RESULTS, ROLLS_THAT_REACH, result_of, trained
from engine import Play, Position, legal_plays
from engine.board.position import BAR, HOME, pips, rearmost
from engine.board.race import race_play
from engine.variants import GAMES as KINDS

Player = Callable[[Position, Sequence[Play]], Play]
TARGETS = {"random": 0.95, "heuristic": 0.65}


def danger(position: Position, point: int) -> float:
    """Roughly the chance that an opposing checker can land on one of the mover's points."""
    target, safe = position.opposite(point), 1.0
    for behind, rolls in ROLLS_THAT_REACH.items():
        if target + behind <= BAR and position.opponent[target + behind - 1]:
            safe *= 1 - rolls / 36
    return 1 - safe


def hypergammon_score(position: Position) -> float:
    """In pips: lead the race, take checkers off, and leave few shots at those with most to lose."""
    own = position.mover
    risk = sum(danger(position, p) * (BAR - p + 4) for p in range(1, BAR) if own[p - 1] == 1)
    return pips(position.opponent) - pips(own) - risk + 4 * position.off(own)


def plakoto_score(position: Position) -> float:
    """Pin checkers far from their home, leave few of our own to be pinned, and hold points."""
    own, (pinned, pinning) = position.mover, position.pins
    lone = [p for p in range(1, BAR) if own[p - 1] == 1 and not position.opposing(p)]
    risk = sum(danger(position, p) * p * (3 if p == 24 else 1) for p in lone if p not in pinned)
    held = sum(count > 1 for count in own[2:])
    return sum(p * (3 if p == 24 else 1) for p in pinning) - risk + held - _stragglers(position)


def same_way_score(position: Position) -> float:
    """Hold many points, best in rows ahead of opposing checkers, and clear the head."""
    own, behind = position.mover, rearmost(position.opponent)
    score = row = 0.0
    for theirs in range(24, 0, -1):
        point = position.opposite(theirs)
        row = row + 1 if own[point - 1] and theirs < behind else 0
        score += min(row, 4) + bool(row) + 3 * danger(position, point) * bool(row)
    return score - own[23] - _stragglers(position)


def _stragglers(position: Position) -> float:
    return pips(position.mover[HOME:]) / 10 + pips(position.mover[18:]) / 20


SCORES = {
    "hypergammon": hypergammon_score,
    "plakoto": plakoto_score,
    "fevga": same_way_score,
    "nardy": same_way_score,
}


def heuristic(position: Position, plays: Sequence[Play]) -> Play:
    if not position.has_contact:
        return race_play(plays)
    score = SCORES[position.variant]
    return max(plays, key=lambda play: (result_of(play.result) or 0, score(play.result)))


def network(position: Position, plays: Sequence[Play]) -> Play:
    equities = trained(position.variant).chances([play.result for play in plays]) @ RESULTS
    return plays[int(equities.argmax())]


def contest(game: str, players: tuple[Player, Player], games: int) -> list[int]:
    """The first player's points in each game."""
    rng, points = random.Random(game), []
    for number in range(games):
        position, turn = KINDS[game].start(), number % 2
        while True:
            if plays := legal_plays(position, (rng.randint(1, 6), rng.randint(1, 6))):
                position = players[turn](position, plays).result
            if (result := result_of(position)) is not None:
                points.append(-result if turn else result)
                break
            position, turn = position.flipped(), 1 - turn
    return points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=GAMES, metavar="GAME")
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    rng, missed = random.Random(0), False
    players: dict[str, Player] = {
        "network": network,
        "heuristic": heuristic,
        "random": lambda _, plays: rng.choice(plays),
    }
    for game in options.names:
        for one, other in ("network", "random"), ("network", "heuristic"), ("heuristic", "random"):
            points = contest(game, (players[one], players[other]), options.games)
            won = sum(each > 0 for each in points) / len(points)
            short = one == "network" and won < TARGETS[other]
            missed |= short
            print(
                f"{game:12} {one:9} v {other:9} won {won:6.1%}, {sum(points) / len(points):+.2f}"
                f" points a game{f'  MISSED {TARGETS[other]:.0%}' if short else ''}",
                flush=True,
            )
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
