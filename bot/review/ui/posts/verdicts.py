"""What one error was, what was better, and what can be counted in favour of that."""

from bot.coach import Blunder
from bot.coach.explaining import reasons
from bot.core.figures import number, percent
from bot.review.wording import best_line, cost_line
from engine.board.notation import show_steps, shown
from engine.language import tr, translatable
from engine.play.actions import Kind
from engine.text.rolls import roll_digits

ALTERNATIVES_SHOWN = 3

_DID = {
    Kind.MOVE: translatable("Game {game}: {name} rolled {roll} and played `{play}`."),
    Kind.ROLL: translatable("Game {game}: {name} did not double."),
    Kind.DOUBLE: translatable("Game {game}: {name} doubled."),
    Kind.TAKE: translatable("Game {game}: {name} took."),
    Kind.DROP: translatable("Game {game}: {name} dropped."),
    Kind.BEAVER: translatable("Game {game}: {name} beavered."),
}


def blunder_lines(error: Blunder, name: str) -> list[str]:
    roll = roll_digits(error.before.dice) if error.before.dice else ""
    play = show_steps(error.played.steps)
    return [
        tr(_DID[error.played.kind], game=error.game, name=name, roll=roll, play=play),
        " ".join([best_line(error), *reasons(error.judged, error.made.answer)]),
        cost_line(error),
    ]


def alternative_lines(error: Blunder) -> list[str]:
    """The leading plays and the one made, or the cube's three equities."""
    if cube := error.judged.cube:
        return [
            tr(
                "{action}. The doubler's equity: no double {no_double}, take {take}, drop {drop}.",
                action=cube.action,
                no_double=number(cube.no_double, 3, signed=True),
                take=number(cube.take, 3, signed=True),
                drop=number(cube.drop, 3, signed=True),
            )
        ]
    judged, made = error.judged, error.made
    # Translators: marks, in a list of plays, the one that was made in the match.
    mark = tr("played")
    lines = []
    for place, play in enumerate(judged.candidates, 1):
        leads = place <= ALTERNATIVES_SHOWN
        if (leads or play == made) and play.chances and judged.equity is not None:
            line = tr(
                "`{play}` equity {equity}, wins {win}",
                play=shown(play.answer),
                equity=number(judged.equity - play.loss, 3, signed=True),
                win=percent(play.chances.win, 1),
            )
            line = f"{place}. {line}" if leads else f"… {line}"
            lines.append(f"{line} ← {mark}" if play == made else line)
    return lines
