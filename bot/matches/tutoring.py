"""Keeps a decision unsaved until the tutor, who works outside the match's lock, has seen it."""

from dataclasses import dataclass

from bot.matches.intents import Act, Confirm, Intent, Tap, TypedMove
from bot.matches.play_on import Played
from bot.matches.values import StoredMatch
from engine import legal_plays
from engine.play.actions import Action, Kind
from engine.play.match import Match

_CUBE_DECISIONS = (Kind.DOUBLE, Kind.TAKE, Kind.DROP, Kind.BEAVER)


def is_choice(match: Match, action: Action) -> bool:
    """Whether a play or a cube action had an alternative. A roll stands for not doubling."""
    game = match.game
    if action.kind is Kind.MOVE:
        return game.dice is not None and len(legal_plays(game.position, game.dice)) > 1
    return match.has_cube_decision if action.kind is Kind.ROLL else action.kind in _CUBE_DECISIONS


class NeedsTutor(Exception):
    """The action is legal, and nothing has been saved."""

    def __init__(self, stored: StoredMatch, action: Action) -> None:
        super().__init__()
        # Nobody may see a roll that has not been saved.
        self.stored, self.action = stored, Action(action.player, action.kind, steps=action.steps)


class Tutored(Act):
    """An action that the tutor has passed, or that the player makes in spite of it."""


@dataclass(frozen=True)
class TutorFirst(Intent):
    """The intent as it is, except that a choice in a match with a tutor raises NeedsTutor."""

    intent: Intent

    def is_stale(self, stored: StoredMatch, seen: int) -> bool:
        return self.intent.is_stale(stored, seen)

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        played = self.intent.apply(stored, seat, at)
        by_hand = type(self.intent) in (Act, TypedMove, Tap, Confirm)
        if stored.terms.tutor and by_hand and played.actions:
            action = played.actions[0]
            if is_choice(stored.match, action):
                raise NeedsTutor(stored, action)
        return played


class ThinkAgain(Intent):
    """Put back the checkers that have been tapped."""

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        return Played(stored._replace(taps=()))
