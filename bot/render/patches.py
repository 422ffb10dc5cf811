"""Tiles at their places on a board. Each maker is cached, so that like patches are one object."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from PIL import Image

from bot.render import geometry, tiles
from bot.render.geometry import Box
from bot.render.text import clusters, line_height, text_width
from bot.render.theme import Colour, Theme
from bot.render.tiles import Piece


@dataclass(slots=True, eq=False)
class Patch:
    """Compared by identity, which makes it a cheap cache key."""

    box: Box
    tiles: Sequence[Any]
    """The pixels of each (`Image.im`), from left to right, filling the box."""
    strips: Sequence[int]


def _patch(box: Box, *row: Image.Image) -> Patch:
    return Patch(box, [tile.im for tile in row], geometry.strips_under(box.top, box.height))


@lru_cache(maxsize=4096)
def piece(theme: Theme, mirrored: bool, box: Box, sprite: Piece, *details: Hashable) -> Patch:
    return _patch(box, tiles.piece_at(theme, mirrored, box, sprite, details))


@cache
def panel(theme: Theme, near: bool, player: int, active: bool) -> Patch:
    """A player's name plate with one of their checkers on it, ready to be written on."""
    return _patch(geometry.panel(near), tiles.panel(theme, player, active))


@lru_cache(maxsize=4096)
def writing(
    theme: Theme,
    text: str,
    size: int,
    at: tuple[int, int],
    ink: Colour,
    ground: Colour,
    align: float,
) -> Patch:
    """Letter by letter, since a line is new every turn but its letters are not."""
    width, height = text_width(text, size), line_height(size)
    box = Box(at[0] - int(width * align), at[1] - height // 2, width, height)
    letters = clusters(text, size)
    return _patch(box, *[tiles.lettering(theme, letter, size, ink, ground) for letter in letters])
