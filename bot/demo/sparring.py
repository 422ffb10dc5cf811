"""Quick players of different strength, who need no analysis engine."""

from dataclasses import dataclass
from random import Random

from bot.matches.intents import Intent
from bot.matches.play_on import Played, next_roll, play_on
from bot.matches.values import StoredMatch
from engine import Position, legal_plays
from engine.board.position import HOME, pips, rearmost
from engine.play.actions import Action, Kind
from engine.play.game import Phase

DOUBLE_AT_LEAD = 1.25
DROP_AT_LEAD = 1.45
_POINT_WORTH = (1, 2, 4, 7, 9, 9, 7, 5, 3, 2, 2, 2, 3, 1, 1, 1, 1, 4, 3, 6, 5, 3, 2, 2)


def _worth(position: Position) -> float:
    """To the player who has just moved: points made, blots left and pips taken by hitting."""
    own, other = position.mover, position.opponent
    if not position.has_contact:
        return 4 * position.off(own) - pips(own) - sum(own[HOME:]) * 3 - pips(own[HOME:])
    safe_up_to = 25 - rearmost(other)
    worth = 0.8 * pips(other) + 3 * other[-1] - pips(own) - pips(own[18:]) / 4
    for point, (count, made) in enumerate(zip(own, _POINT_WORTH, strict=False), 1):
        if count > 1:
            worth += made - (count > 4)
        elif count and point > safe_up_to:
            worth -= (27 - point) / 4
    return worth


def _decide(stored: StoredMatch, care: float, rng: Random) -> Action:
    match, game = stored.match, stored.match.game
    if game.phase is Phase.MOVE:
        assert game.dice is not None
        plays = list(legal_plays(game.position, game.dice))
        seen = rng.sample(plays, max(1, round(care * len(plays))))
        return Action(match.turn, Kind.MOVE, steps=max(seen, key=lambda p: _worth(p.result)).steps)
    lead = pips(game.position.opponent) / pips(game.position.mover)
    if game.phase is Phase.DOUBLED:
        return Action(match.turn, Kind.DROP if lead > DROP_AT_LEAD else Kind.TAKE)
    if match.has_cube_decision and lead > DOUBLE_AT_LEAD:
        return Action(match.turn, Kind.DOUBLE)
    return next_roll(stored, match.turn)


@dataclass(frozen=True)
class PlayOut(Intent):
    """The rest of a match. `care` is the share of its plays that each seat looks at."""

    care: list[float]
    rng: Random

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        log: list[Action] = []
        while not stored.match.outcome:
            action = _decide(stored, self.care[stored.match.turn], self.rng)
            stored, actions = play_on(stored, action)
            log += actions
        return Played(stored, log)
