"""The buttons and menus that make a move: by checker and whole, or one die at a time."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.chat.post import ROW, Button, Option, Row, Style, in_rows, menu_of
from bot.core.pages import MAX_CHOICES
from bot.matches.ui.verbs import DIE, PLAY, STEP
from bot.matches.views import View
from engine import Play, Step
from engine.board.notation import show_steps, shown
from engine.board.position import BAR, OFF
from engine.board.taps import Choice, Draft, letters, whole_plays, with_both_dice
from engine.language import tr

PHONE_ROW = 4  # A phone wraps a fifth button onto a line of its own.
_STYLES: tuple[Style, Style] = "primary", "secondary"  # Neighbouring checkers differ.


def letters_of(view: View) -> dict[int, str]:
    """Empty for a player who has switched them off, which the simple board cannot do without."""
    game = view.match.game
    if offer := die_on_offer(view):
        return offer.letters
    if not (game.dice and view.preferences[game.on_roll].labels):
        return {}
    return letters(game.position, game.dice, view.taps)


def _label(choice: Choice, named: Mapping[int, str]) -> str:
    steps = show_steps(choice.steps)
    if not named:
        first, last = choice.steps[0], choice.steps[-1]
        # With 6-1, "6/off" alone could be one die or both.
        return shown(f"{first}/off") if first != last and last.end == OFF else steps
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
    text = ", ".join(
        f"{named[path[0]]} {'+'.join('off' if b == OFF else str(a - b) for a, b in pairwise(path))}"
        for path in paths
    )
    return shown(text)


def move_rows(view: View, move: Draft, rows: int) -> list[Row]:
    game = view.match.game
    assert game.dice is not None
    tap, play = partial(STEP, view.id, view.revision), partial(PLAY, view.id, view.revision)
    if offer := die_on_offer(view):
        return simple_rows(offer, tap, partial(DIE, view.id, view.revision))
    plays = [] if view.taps else whole_plays(game.position, game.dice, MAX_CHOICES)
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
            Option(shown(play), play_id(str(play)), _in_letters(play, named)) for play in plays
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


class OneDie(NamedTuple):
    """What the simple board offers: the checkers that one die can move."""

    die: int
    steps: tuple[Step, ...]
    letters: dict[int, str]
    """Of those checkers alone, by point, for the buttons and the picture."""
    other: int | None
    """The other die, while it could be played first."""


def one_die(move: Draft, named: Mapping[int, str], *, smaller_first: bool = False) -> OneDie:
    """For a move that still has choices. `named` has a letter for each of them."""
    die, *others = sorted(set(move.dice), reverse=not smaller_first)
    own = [step for step, its in zip(move.choices, move.dice, strict=True) if its == die]
    steps = tuple(sorted(own, key=lambda step: named[step.start]))
    return OneDie(die, steps, {s.start: named[s.start] for s in steps}, next(iter(others), None))


def die_on_offer(view: View) -> OneDie | None:
    """None unless this is the simple board, with a checker to choose."""
    move = view.move if view.simple else None
    if not (move and move.began):
        return None
    return one_die(move, letters(*move.began, view.taps), smaller_first=view.smaller_first)


def _simple_label(step: Step, letter: str) -> str:
    if step.hit:
        # Translators: on a button. The checker with this letter would hit an opposing one.
        return tr("{letter} hits", letter=letter)
    # Translators: on a button. The checker with this letter would be borne off.
    return tr("{letter} off", letter=letter) if step.end == OFF else letter


def simple_rows(offer: OneDie, tap: Callable[..., str], swap: Callable[[bool], str]) -> list[Row]:
    """At most four rows. `tap` makes an id of a step's two points, `swap` of `smaller_first`."""
    buttons = [
        Button(_simple_label(step, offer.letters[step.start]), tap(step.start, step.end), "primary")
        for step in offer.steps
    ]
    rows = in_rows(buttons, PHONE_ROW if len(buttons) <= 3 * PHONE_ROW else ROW)
    if offer.other:
        label = tr("Use the {die} first", die=offer.other)
        rows.append([Button(label, swap(offer.other < offer.die))])
    return rows


def simple_step(offer: OneDie | None) -> str:
    """What to press next. With no offer, the move is whole."""
    if offer is None:
        return tr("Press **Confirm** to end your turn.")
    if offer.steps[0].start == BAR:
        return tr("Bring your checker back in with the **{die}**: press its letter.", die=offer.die)
    return tr("Which checker moves **{die}**? Press its letter.", die=offer.die)
