"""How the computer plays with one of our own networks. It looks one move ahead."""

from __future__ import annotations

from random import Random
from time import process_time

import numpy as np

from bot.coach.networks.bear_off import best_result
from bot.coach.networks.network import RESULTS, Floats, trained
from bot.coach.search.opponent import NOISE
from bot.coach.search.steps import Answer
from bot.core.workers.serve import serve
from engine import legal_plays
from engine.play.actions import Action, Kind
from engine.play.game import Phase
from engine.play.match import Match

DOUBLING, TAKING, TOO_GOOD = 0.42, 0.57, 1.0
"""The usual limits for money play, in the doubler's equity without a cube."""
CLOSE_ENOUGH = 0.02
"""A resignation is accepted that falls this little short, since a network is never certain."""


def decide(match: Match, level: str, seed: int) -> Action:
    """The action of the player whose turn it is. A roll comes without its dice."""
    game, player = match.game, match.turn
    if game.offer:
        chances = _chances(match)[:: 1 if player == game.on_roll else -1]
        worth = _worth(match, player)
        enough = worth[game.offer.value == RESULTS].item() >= chances @ worth - CLOSE_ENOUGH
        return Action(player, Kind.ACCEPT if enough else Kind.REFUSE)
    if game.dice:
        plays = legal_plays(game.position, game.dice)
        if not plays:
            return Action(player, Kind.MOVE)
        worth = _worth(match, player)
        if not NOISE[level] and len(plays) > 1:
            best = best_result([play.result for play in plays], worth)
            if best is not None:
                return Action(player, Kind.MOVE, steps=plays[best].steps)
        equities = _after_each_play(match) @ worth
        rng = Random(seed)
        judged = [rng.gauss(equity, NOISE[level]) for equity in equities.tolist()]
        return Action(player, Kind.MOVE, steps=plays[judged.index(max(judged))].steps)
    equity = _chances(match) @ RESULTS
    # Against someone who needs only this game, a higher cube costs nothing.
    free = match.wins_match(1 - player, game.cube)
    if game.phase is Phase.DOUBLED:
        return Action(player, Kind.TAKE if free or equity <= TAKING else Kind.DROP)
    doubles = match.has_cube_decision and (free or DOUBLING <= equity < TOO_GOOD)
    return Action(player, Kind.DOUBLE if doubles else Kind.ROLL)


def _worth(match: Match, player: int) -> Floats:
    """Each result, for each unit of the cube. Points beyond the end of a match are worth none."""
    game, rules = match.game, match.rules
    if rules.length:
        needed, theirs = (rules.length - match.score[each] for each in (player, 1 - player))
        return np.clip(RESULTS, -max(1, theirs / game.cube), max(1, needed / game.cube))
    return np.clip(RESULTS, -1, 1) if rules.jacoby and game.cube_owner is None else RESULTS


def _after_each_play(match: Match) -> Floats:
    position, dice = match.game.position, match.game.dice
    assert dice is not None
    results = [play.result for play in legal_plays(position, dice)]
    return trained(position.variant).chances(results or [position])


def _chances(match: Match) -> Floats:
    """Of each result, for the player on roll."""
    position = match.game.position
    if match.game.dice:
        options = _after_each_play(match)
        best: Floats = options[(options @ RESULTS).argmax()]
        return best
    return trained(position.variant).chances([position.flipped()])[0, ::-1]


def _answer(order: tuple[Match, str, int]) -> Answer:
    start = process_time()
    return Answer(decide(*order), process_time() - start)


def main() -> None:
    serve(_answer)
