"""What one error was, what was better, and what can be counted in favour of that."""

from bot.chat import words
from bot.coach import Blunder, Chances
from bot.practice.tutor import BLUNDER
from engine.board.notation import write_steps
from engine.language import tr, translatable
from engine.play.actions import Kind
from engine.text.reasons import cube_reasons, play_reasons

ALTERNATIVES_SHOWN = 3
SMALLEST_GAIN = 0.001
"""In chances. Anything less would show as two equal figures."""

_DID = {
    Kind.MOVE: translatable("Game {game}: {name} rolled {roll} and played `{play}`."),
    Kind.ROLL: translatable("Game {game}: {name} did not double."),
    Kind.DOUBLE: translatable("Game {game}: {name} doubled."),
    Kind.TAKE: translatable("Game {game}: {name} took."),
    Kind.DROP: translatable("Game {game}: {name} dropped."),
    Kind.BEAVER: translatable("Game {game}: {name} beavered."),
}
_BEST = {
    Kind.MOVE: translatable("Best was to play `{play}`."),
    Kind.ROLL: translatable("Best was to roll without doubling."),
    Kind.DOUBLE: translatable("Best was to double."),
    Kind.TAKE: translatable("Best was to take."),
    Kind.DROP: translatable("Best was to drop."),
    Kind.BEAVER: translatable("Best was to beaver."),
}
_GAINS = (
    # Translators: "it" is the best play, and {worse} is the figure for the play that was made.
    translatable("It wins {better} of games, against {worse}."),
    translatable("It wins a gammon in {better} of games, against {worse}."),
    translatable("It loses a gammon in {better} of games, against {worse}."),
)


def _gain(best: Chances | None, played: Chances | None) -> list[str]:
    """Whichever of the three chances is worth most. A win counts twice as much as a gammon."""
    if not (best and played):
        return []
    gain, text, better, worse = max(
        (2 * (best.win - played.win), _GAINS[0], best.win, played.win),
        (best.gammon - played.gammon, _GAINS[1], best.gammon, played.gammon),
        (played.lose_gammon - best.lose_gammon, _GAINS[2], best.lose_gammon, played.lose_gammon),
    )
    if gain <= 0 or abs(better - worse) < SMALLEST_GAIN:
        return []
    return [tr(text, better=f"{better:.1%}", worse=f"{worse:.1%}")]


def _why(error: Blunder) -> list[str]:
    """Sentences to follow the best choice. Each was computed, so there may be none."""
    position, chances = error.before.position, error.judged.candidates[0].chances
    if error.played.kind is Kind.MOVE:
        on_the_board = play_reasons(position, error.best.steps, error.played.steps)
        return [*on_the_board, *_gain(chances, error.made.chances)]
    if chances is None:
        return list(cube_reasons(position))
    if error.player != error.before.on_roll:
        chances = chances.flipped()
    outlook = tr(
        "The doubler wins {win} of games, {gammon} with a gammon.",
        win=f"{chances.win:.1%}",
        gammon=f"{chances.gammon:.1%}",
    )
    return [*cube_reasons(position), outlook]


def best_line(error: Blunder) -> str:
    return tr(_BEST[error.best.kind], play=write_steps(error.best.steps))


def cost_line(error: Blunder) -> str:
    if error.loss >= BLUNDER:
        return tr("A blunder: it cost {loss} in equity.", loss=f"{error.loss:.3f}")
    return tr("An error: it cost {loss} in equity.", loss=f"{error.loss:.3f}")


def blunder_lines(error: Blunder, name: str) -> list[str]:
    roll = words.roll(error.before.dice) if error.before.dice else ""
    play = write_steps(error.played.steps)
    return [
        tr(_DID[error.played.kind], game=error.game, name=name, roll=roll, play=play),
        " ".join([best_line(error), *_why(error)]),
        cost_line(error),
    ]


def alternative_lines(error: Blunder) -> list[str]:
    """The leading plays and the one made, or the cube's three equities."""
    if cube := error.judged.cube:
        return [
            tr(
                "{action}. The doubler's equity: no double {no_double}, take {take}, drop {drop}.",
                action=cube.action,
                no_double=f"{cube.no_double:+.3f}",
                take=f"{cube.take:+.3f}",
                drop=f"{cube.drop:+.3f}",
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
                play=play.answer,
                equity=f"{judged.equity - play.loss:+.3f}",
                win=f"{play.chances.win:.1%}",
            )
            line = f"{place}. {line}" if leads else f"… {line}"
            lines.append(f"{line} ← {mark}" if play == made else line)
    return lines
