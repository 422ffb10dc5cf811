"""Writing steps the way players and GNU Backgammon do: `bar/22 13/7*/6`, `8/5(2)`, `6/off`."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.board.position import Position, Step, point_name
from engine.language import tr_as


def write_steps(steps: Iterable[Step]) -> str:
    """The standard notation of a whole or partial play; empty for no steps.

    Rear checkers come first. One checker's steps are joined, and a stop on the way is shown only
    where a blot was hit.
    """
    return _written(tuple(sorted(steps, reverse=True)))


@lru_cache(maxsize=4096)  # A board names some thirty: this saves a sixth of a tapped turn.
def _written(ordered: tuple[Step, ...]) -> str:
    blots = {step.end for step in ordered if step.hit}
    paths: list[list[int]] = []
    for start, end, _ in ordered:
        for path in paths:
            if path[-1] == start:
                if start not in blots:
                    path.pop()
                path.append(end)
                break
        else:
            paths.append([start, end])

    parts = []
    unmarked = set(blots)
    for index, path in enumerate(paths):
        if path in paths[:index]:
            continue
        start, *stops, end = path
        text = point_name(start) + "".join(f"/{stop}*" for stop in stops) + f"/{point_name(end)}"
        if end in unmarked:
            text += "*"
        unmarked.difference_update(path[1:])
        count = paths.count(path)
        parts.append(f"{text}({count})" if count > 1 else text)
    return " ".join(parts)


def own_words() -> dict[str, list[str]]:
    """What may be typed for `bar` and `off` in the language in force. The first is shown."""
    # Translators: a list, with spaces between, of the words that a player may type for `bar` in
    # `bar/22`. Moves are shown with the first. Include what the keys b-a-r give on the keyboard.
    bar = tr_as("words for the bar in a typed move", "bar")
    # Translators: the same for `off` in `6/off`.
    off = tr_as("words for off in a typed move", "off")
    return {"bar": bar.split(), "off": off.split()}


def shown(notation: object) -> str:
    """A play, a step or their notation for a player to read. Ids and files keep the standard."""
    return re.sub("bar|off", lambda word: own_words()[word[0]][0], str(notation))


def show_steps(steps: Iterable[Step]) -> str:
    return shown(write_steps(steps))


def write_from_other_side(
    steps: Iterable[Step], opposite: Callable[[int], int] = Position.opposite
) -> str:
    """The same in the opponent's point numbers: in backgammon, `8/4(2)` becomes `17/21(2)`."""
    return re.sub(r"\b\d+\b(?!\))", lambda point: str(opposite(int(point[0]))), write_steps(steps))
