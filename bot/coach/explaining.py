"""Why one answer beats another, in the same words for a review, the tutor, a drill and a puzzle."""

from bot.coach.judged import Judged
from bot.coach.results import SHOWN, Chances
from bot.core.figures import percent
from engine.language import tr, translatable
from engine.text.reasons import cube_reasons, play_reasons

TELLING = 0.01
"""A gain in backgammons that is told even when another gain is greater."""

# Translators: "it" is the best play, and {worse} is the figure for the play that was made.
_WINS = translatable("It wins {better} of games, against {worse}.")
_GAMMONS = translatable("It wins a gammon in {better} of games, against {worse}.")
_GAMMONS_LOST = translatable("It loses a gammon in {better} of games, against {worse}.")
_MARS = translatable("It wins a mars in {better} of games, against {worse}.")
_MARS_LOST = translatable("It loses a mars in {better} of games, against {worse}.")
_BACKGAMMONS = translatable("It wins a backgammon in {better} of games, against {worse}.")
_BACKGAMMONS_LOST = translatable("It loses a backgammon in {better} of games, against {worse}.")


def pr_key() -> str:
    """The small print that goes wherever a PR is shown."""
    return "-# " + tr(
        "PR (performance rating) measures mistakes, so lower is better: 0 is perfect, about 12 is "
        "intermediate, and over 30 is a beginner."
    )


def reasons(judged: Judged, worse: str) -> list[str]:
    """What speaks for the best answer. Each was computed, so there may be none."""
    snapshot, chances = judged.snapshot, judged.candidates[0].chances
    is_mars = not snapshot.position.has_triple
    if not snapshot.dice:
        doublers = chances.flipped() if chances and snapshot.doubled else chances
        outlook = [_outlook(doublers, is_mars)] if doublers else []
        return [*cube_reasons(snapshot.position), *outlook]
    best, other = judged.action(judged.best).steps, judged.action(worse).steps
    found, ranked = play_reasons(snapshot.position, best, other), judged.candidate(worse)
    if chances and ranked and ranked.chances:
        found += _gains(chances, ranked.chances, is_mars)
    return found


def _outlook(doubler: Chances, is_mars: bool) -> str:
    if is_mars:
        return tr("The doubler wins {win} of games, {gammon} with a mars.", **doubler.percentages)
    if doubler.backgammon < TELLING:
        return tr("The doubler wins {win} of games, {gammon} with a gammon.", **doubler.percentages)
    return tr(
        "The doubler wins {win} of games, {gammon} with a gammon or better, and {backgammon} with "
        "a backgammon.",
        **doubler.percentages,
    )


def _gains(best: Chances, other: Chances, is_mars: bool) -> list[str]:
    """Whichever chance is worth most. A win counts twice as much as a gammon or a backgammon."""
    prices = (
        (2, _WINS, best.win, other.win),
        (1, _MARS if is_mars else _GAMMONS, best.gammon, other.gammon),
        (-1, _MARS_LOST if is_mars else _GAMMONS_LOST, best.lose_gammon, other.lose_gammon),
        (1, _BACKGAMMONS, best.backgammon, other.backgammon),
        (-1, _BACKGAMMONS_LOST, best.lose_backgammon, other.lose_backgammon),
    )
    gains = sorted(((price * (a - b), text, a, b) for price, text, a, b in prices), reverse=True)
    return [
        tr(text, better=percent(better, 1), worse=percent(worse, 1))
        for place, (gain, text, better, worse) in enumerate(gains)
        if gain > 0 and abs(better - worse) >= SHOWN
        if not place or (gain >= TELLING and text in (_BACKGAMMONS, _BACKGAMMONS_LOST))
    ]
