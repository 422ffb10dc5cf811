"""Every colour in a picture, read from assets/themes/NAME.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

Colour = tuple[int, int, int]


class CheckerColours(NamedTuple):
    face: Colour
    groove: Colour
    rim: Colour
    ink: Colour
    """Letters, counts on tall stacks and the spots of this player's dice."""
    movable: Colour
    """Blue: the band around a checker that can move."""


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    """Compared by identity, which makes it a cheap cache key."""

    page: Colour
    panel: Colour
    text: Colour
    quiet_text: Colour
    accent: Colour
    """Gold: what to look at first, such as the player who must act or a chart's line."""
    on_accent: Colour
    frame: Colour
    frame_edge: Colour
    well: Colour
    numbers: Colour
    felt: Colour
    odd_point: Colour
    even_point: Colour
    shadow: Colour
    spent_die: Colour
    cube: Colour
    on_cube: Colour
    best: Colour
    """Green: the engine's choice. Like the next two, it is outlined in `shadow`."""
    played: Colour
    """Violet: a move that someone made."""
    hit: Colour
    """Red: a checker being hit."""
    light: CheckerColours
    dark: CheckerColours

    def checkers(self, player: int) -> CheckerColours:
        return self.dark if player else self.light

    def neighbours(self) -> list[tuple[Colour, Colour]]:
        """The colours that meet at an edge, and so need blends in the palette."""
        grounds = (self.felt, self.odd_point, self.even_point, self.frame)
        pairs = [
            (self.text, self.panel),
            (self.text, self.page),
            (self.quiet_text, self.panel),
            (self.quiet_text, self.page),
            (self.accent, self.on_accent),
            (self.accent, self.page),
            (self.numbers, self.frame),
            (self.numbers, self.well),
            (self.cube, self.on_cube),
            (self.best, self.shadow),
            (self.played, self.shadow),
            (self.hit, self.shadow),
            (self.felt, self.spent_die),
            (self.felt, self.odd_point),
            (self.felt, self.even_point),
            (self.frame_edge, self.page),
            (self.frame_edge, self.frame),
            (self.frame, self.well),
        ]
        pairs += [(ground, self.shadow) for ground in grounds]
        pairs.append((self.felt, self.accent))
        for side in (self.light, self.dark):
            pairs += [(side.face, other) for other in side[1:]]
            pairs.append((side.rim, side.movable))
            pairs += [(side.rim, ground) for ground in grounds]
        return pairs


def theme_names() -> list[str]:
    entries = (files("assets") / "themes").iterdir()
    return sorted(e.name.removesuffix(".toml") for e in entries if e.name.endswith(".toml"))


@cache
def theme_table(name: str) -> dict[str, Any]:
    """The named theme's file, or ValueError listing those that exist."""
    if name not in theme_names():
        raise ValueError(f"There is no theme {name[:40]!r}. Choose {', '.join(theme_names())}.")
    return tomllib.loads((files("assets") / "themes" / f"{name}.toml").read_text("utf-8"))


@cache
def load_theme(name: str) -> Theme:
    return Theme(**_colours(theme_table(name)))


def _colours(table: dict[str, Any]) -> dict[str, Any]:
    return {
        key: CheckerColours(**_colours(value))
        if isinstance(value, dict)
        else tuple(bytes.fromhex(value.removeprefix("#")))
        for key, value in table.items()
    }
