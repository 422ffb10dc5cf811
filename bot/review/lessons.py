"""One thing to learn from a finished match. It names no position, so it can help no live game."""

from collections import Counter

from bot.coach import Review
from bot.coach.plain_words import Lesson, lesson_of, tip
from bot.matches.values import PublicMatch
from engine.play.game import Ending
from engine.text.reasons import Idea, usual_ideas

ERRORS_WEIGHED = 6


def learner(match: PublicMatch) -> int | None:
    """The seat of the loser, or of whoever played the computer."""
    outcome = match.match.outcome
    if not outcome or outcome.winner is None or match.voided or match.match.is_reported:
        return None
    if match.chouette:  # Its cubes may have gone both ways.
        return None
    return 0 if match.terms.level else 1 - outcome.winner


def from_review(review: Review, seat: int) -> str | None:
    """The kind of error that cost most among the player's worst. None if they made none."""
    errors = [error for error in review.blunders if error.player == seat][:ERRORS_WEIGHED]
    costs: Counter[Lesson] = Counter()
    for error in errors:
        if lesson := lesson_of(error.judged, error.made.answer):
            costs[lesson] += round(error.loss * 1000)
    return tip(max(costs, key=costs.__getitem__, default=None)) if errors else None


def from_the_ending(match: PublicMatch, seat: int) -> str | None:
    """With no review: a rule of thumb for the game, if it was played out."""
    game = match.match.game
    if not game.win or game.win.ending is not Ending.BORNE_OFF:
        return None
    if game.win.winner != seat and game.win.value > 1:
        return tip(Idea.SAVE_MARS)
    ideas = usual_ideas(game.position)
    return tip(ideas[match.id % len(ideas)])
