"""The engine's figures in sentences, with no markup, for a post and for the page alike."""

from collections.abc import Sequence

from bot.coach import plain_words
from bot.coach.judged import Judged
from bot.coach.results import Chances, CubeVerdict, JudgedBy, Rollout
from bot.core.figures import number, percent
from engine import Position
from engine.language import tr, translatable

_WINS = (
    translatable("Wins {win} (gammons {gammon}), loses {lose} (gammons {lose_gammon})"),
    translatable(
        "Wins {win} (gammons {gammon}, backgammons {backgammon}), loses {lose} "
        "(gammons {lose_gammon}, backgammons {lose_backgammon})"
    ),
    translatable("Wins {win} (mars {gammon}), loses {lose} (mars {lose_gammon})"),
)
"""Like the next two: without backgammons, with them, and for a game whose double win is a mars."""
_DOUBLER_WINS = (
    translatable(
        "The doubler wins {win} (gammons {gammon}), and the taker {lose} (gammons {lose_gammon})."
    ),
    translatable(
        "The doubler wins {win} (gammons {gammon}, backgammons {backgammon}), and the taker {lose} "
        "(gammons {lose_gammon}, backgammons {lose_backgammon})."
    ),
    translatable(
        "The doubler wins {win} (mars {gammon}), and the taker {lose} (mars {lose_gammon})."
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
    translatable(
        "The player on roll wins {win} (mars {gammon}), and loses {lose} (mars {lose_gammon})."
    ),
)
# Translators: the take point is the least chance of winning that justifies a take.
_TAKE_POINT = translatable(
    "Take point at this score: about {point} with these gammons, {gammonless} with none."
)
_MARS_TAKE_POINT = translatable(
    "Take point at this score: about {point} with this risk of a mars, {gammonless} with none."
)


def _fitting(texts: tuple[str, str, str], game: Position, among: Sequence[Chances]) -> str:
    return texts[any(each.has_backgammons for each in among) if game.has_triple else 2]


def judge_notes(judged_by: JudgedBy) -> list[str]:
    """What goes wherever a PR is shown."""
    if judged_by == JudgedBy.BGSAGE:
        return []
    return [
        tr(
            "PR here comes from Barpoint's own networks, so do not compare it with a PR from "
            "another engine."
        )
    ]


def figure(value: float, error: float | None = None, *, signed: bool = True) -> str:
    """An equity or a loss, with a rollout's standard error."""
    worth = number(value, 3, signed=signed)
    return worth if error is None else f"{worth} ± {number(error, 3)}"


def play_chances(chances: Chances, among: Sequence[Chances], game: Position) -> str:
    """Backgammons are told for all the plays in a list, or for none."""
    return tr(_fitting(_WINS, game, among), **chances.percentages)


def roller_chances(chances: Chances, game: Position) -> str:
    return tr(_fitting(_ROLLER_WINS, game, [chances]), **chances.percentages)


def cube_chances(cube: CubeVerdict, game: Position) -> list[str]:
    lines = [tr(_fitting(_DOUBLER_WINS, game, [cube.chances]), **cube.chances.percentages)]
    if cube.take_point is not None and cube.gammonless_take_point is not None:
        lines.append(
            tr(
                _TAKE_POINT if game.has_triple else _MARS_TAKE_POINT,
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


def why_it_stopped(rollout: Rollout) -> str:
    if rollout.is_clear:
        return tr("The rollout stopped because its answer is clear.")
    return tr("The rollout used all its trials, and the choice is still too close to call.")
