"""A snapshot as a picture, as alt text and as a monospace board; and charts."""

from bot.render.board import render_board
from bot.render.chances import render_chances
from bot.render.describe import describe_board
from bot.render.dice import render_dice
from bot.render.monospace import text_board
from bot.render.names import Name
from bot.render.theme import theme_names

__all__ = [
    "Name",
    "describe_board",
    "render_board",
    "render_chances",
    "render_dice",
    "text_board",
    "theme_names",
]
