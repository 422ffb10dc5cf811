"""The engine's figures in sentences, with no markup, for a post and for the page alike."""

from collections.abc import Sequence

from bot.coach import plain_words
from bot.coach.judged import Judged
from bot.coach.results import Chances, CubeVerdict
from bot.core.figures import number, percent
from engine.language import tr, translatable

_WINS = (
    translatable("Wins {win} (gammons {gammon}), loses {lose} (gammons {lose_gammon})"),
    translatable(
        "Wins {win} (gammons {gammon}, backgammons {backgammon}), loses {lose} "
        "(gammons {lose_gammon}, backgammons {lose_backgammon})"
    ),
)
"""Like the next two: without backgammons, and with them."""
_DOUBLER_WINS = (
    translatable(
        "The doubler wins {win} (gammons {gammon}), and the taker {lose} (gammons {lose_gammon})."
    ),
    translatable(
        "The doubler wins {win} (gammons {gammon}, backgammons {backgammon}), and the taker {lose} "
        "(gammons {lose_gammon}, backgammons {lose_backgammon})."
    ),
)
_ROLLER_WINS = (
    translatable(
        "The player on roll wins {win} (gammons {gammon}), and loses {lose} "
        "(gammons {lose_gammon})."
    ),
    translatable(
        "The player on roll wins {win} (gammons {gammon}, backgammons {backgammon}), and loses "
        "{lose} (gammons {lose_gammon}, backgammons {lose_backgammon})."
    ),
)


def figure(value: float, error: float | None = None, *, signed: bool = True) -> str:
    """An equity or a loss, with a rollout's standard error."""
    worth = number(value, 3, signed=signed)
    return worth if error is None else f"{worth} ± {number(error, 3)}"


def play_chances(chances: Chances, among: Sequence[Chances]) -> str:
    """Backgammons are told for all the plays in a list, or for none."""
    return tr(_WINS[any(each.has_backgammons for each in among)], **chances.percentages)


def roller_chances(chances: Chances) -> str:
    return tr(_ROLLER_WINS[chances.has_backgammons], **chances.percentages)


def cube_chances(cube: CubeVerdict) -> list[str]:
    lines = [tr(_DOUBLER_WINS[cube.chances.has_backgammons], **cube.chances.percentages)]
    if cube.take_point is not None and cube.gammonless_take_point is not None:
        lines.append(
            # Translators: the take point is the least chance of winning that justifies a take.
            tr(
                "Take point at this score: about {point} with these gammons, "
                "{gammonless} with none.",
                point=percent(cube.take_point, 1),
                gammonless=percent(cube.gammonless_take_point, 1),
            )
        )
    return lines


def cube_equities(cube: CubeVerdict, errors: Sequence[float] = ()) -> str:
    return tr(
        "The doubler's equity: no double {no_double}, take {take}, drop {drop}",
        no_double=figure(cube.no_double, *errors[:1]),
        take=figure(cube.take, *errors[1:2]),
        drop=figure(cube.drop),
    )


def plain_hint(judged: Judged) -> str:
    if judged.candidates:
        return plain_words.advice(judged, judged.candidates[-1].answer)
    return tr("There is nothing to choose just now. Ask again once you have a move to make.")


def too_close() -> str:
    return tr("That is too close for a rollout this short to settle.")
