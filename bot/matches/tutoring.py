"""Keeps a decision unsaved until the tutor, who works outside the match's lock, has seen it."""

from bot.matches.intents import Act, Confirm, Intent, Tap, TypedMove
from bot.matches.play_on import Played
from bot.matches.values import COMPUTER_ID, StoredMatch
from bot.matches.views import View
from engine import legal_plays
from engine.play.actions import Action, Kind
from engine.play.match import Match
from engine.refusals import Refusal

_CUBE_DECISIONS = (Kind.DOUBLE, Kind.TAKE, Kind.DROP, Kind.BEAVER)


def is_choice(match: Match, action: Action) -> bool:
    """Whether a play or a cube action had an alternative. A roll stands for not doubling."""
    game = match.game
    if action.kind is Kind.MOVE:
        return game.dice is not None and len(legal_plays(game.position, game.dice)) > 1
    return match.has_cube_decision if action.kind is Kind.ROLL else action.kind in _CUBE_DECISIONS


def for_the_tutor(before: StoredMatch, intent: Intent, played: Played) -> Action | None:
    """The person's choice that a tutor has yet to see. Nobody may see a roll that is not saved."""
    by_hand = type(intent) in (Act, TypedMove, Tap, Confirm)
    if not (before.terms.tutor and by_hand and played.actions):
        return None
    action = played.actions[0]
    if before.players[action.player].user_id == COMPUTER_ID or not is_choice(before.match, action):
        return None
    return Action(action.player, action.kind, steps=action.steps)


class Doubted(Refusal):
    """The tutor has held back a legal action. With no `loss`, it could not check it."""

    def __init__(self, why: str, view: View, action: Action, loss: float | None = None) -> None:
        super().__init__(why)
        self.view, self.action, self.loss = view, action, loss


class Tutored(Act):
    """An action that the tutor has passed, or that the player makes in spite of it."""


class ThinkAgain(Intent):
    """Put back the checkers that have been tapped."""

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        return Played(stored._replace(taps=()))
