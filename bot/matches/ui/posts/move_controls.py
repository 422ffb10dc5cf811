"""The buttons and menus that make a move: by checker, and whole."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise

from bot.chat.post import ROW, Button, Option, Row, Style, menu_of
from bot.core.pages import MAX_CHOICES
from bot.matches.ui.verbs import PLAY, STEP
from bot.matches.views import View
from engine import Play
from engine.board.notation import write_steps
from engine.board.position import OFF
from engine.board.taps import Choice, Draft, letters, whole_plays, with_both_dice
from engine.language import tr

PHONE_ROW = 4  # A phone wraps a fifth button onto a line of its own.
_STYLES: tuple[Style, Style] = "primary", "secondary"  # Neighbouring checkers differ.


def letters_of(view: View) -> dict[int, str]:
    """Empty for a player who has switched them off."""
    game = view.match.game
    if not (game.dice and view.preferences[game.on_roll].labels):
        return {}
    return letters(game.position, game.dice, view.taps)


def _label(choice: Choice, named: Mapping[int, str]) -> str:
    steps = write_steps(choice.steps)
    if not named:
        first, last = choice.steps[0], choice.steps[-1]
        # With 6-1, "6/off" alone could be one die or both.
        return f"{first}/off" if first != last and last.end == OFF else steps
    return f"{named[choice.steps[0].start]} {'+'.join(map(str, choice.dice))} · {steps}"


def _points(choice: Choice) -> list[int]:
    return [choice.steps[0].start, *(step.end for step in choice.steps)]


def _by_checker(
    choices: Sequence[Choice], named: Mapping[int, str], tap: Callable[..., str], rows: int
) -> list[Row] | None:
    """As narrow as fits in `rows`, with each checker's buttons side by side. None if none does."""
    ordered = sorted(choices, key=lambda choice: -choice.steps[0].start)
    groups = [
        [Button(_label(c, named), tap(*_points(c)), _STYLES[number % 2]) for c in own]
        for number, (_, own) in enumerate(groupby(ordered, lambda choice: choice.steps[0].start))
    ]
    for width in (1, PHONE_ROW, ROW):
        packed: list[list[Button]] = []
        for group in groups:
            if packed and len(packed[-1]) + len(group) <= width:
                packed[-1] += group
            else:
                packed.append(list(group))
        if len(packed) <= rows:
            return list(packed)
    return None


def _in_letters(play: Play, named: Mapping[int, str]) -> str | None:
    """Such as "A 4, C 2". None where a checker that it moves has no letter yet."""
    paths: list[list[int]] = []
    for start, end, _ in sorted(play.steps, reverse=True):
        if path := next((path for path in paths if path[-1] == start), None):
            path.append(end)
        else:
            paths.append([start, end])
    if not all(path[0] in named for path in paths):
        return None
    return ", ".join(
        f"{named[path[0]]} {'+'.join('off' if b == OFF else str(a - b) for a, b in pairwise(path))}"
        for path in paths
    )


def move_rows(view: View, move: Draft, rows: int) -> list[Row]:
    game = view.match.game
    assert game.dice is not None
    plays = [] if view.taps else whole_plays(game.position, game.dice, MAX_CHOICES)
    tap, play = partial(STEP, view.id, view.revision), partial(PLAY, view.id, view.revision)
    return step_rows(move, plays, letters_of(view), rows, tap, play)


def step_rows(
    move: Draft,
    plays: Sequence[Play],
    named: Mapping[int, str],
    rows: int,
    tap: Callable[..., str],
    play_id: Callable[[str], str],
) -> list[Row]:
    """Every single step is always on offer. What does not fit as a button goes in the one menu.

    `tap` makes an id of one checker's points, and `play_id` of one of `plays` in notation.
    """
    singles = [Choice((step,), (die,)) for step, die in zip(move.choices, move.dice, strict=True)]
    every = singles + with_both_dice(move)
    if plays:
        options = [
            Option(text := str(play), play_id(text), _in_letters(play, named)) for play in plays
        ]
        whole = menu_of(tr("Or play a whole move…"), options)
        for choices in (every, singles):
            if buttons := _by_checker(choices, named, tap, rows - 1):
                return [*buttons, whole]
    if buttons := _by_checker(every, named, tap, rows):
        return buttons
    fit = len(singles)
    while not (buttons := _by_checker(singles[:fit], named, tap, rows - 1)):
        fit -= 1
    rest = [Option(_label(choice, named), tap(*_points(choice))) for choice in every[fit:]]
    return [*buttons, menu_of(tr("More moves…"), rest[:MAX_CHOICES])]
