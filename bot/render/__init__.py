"""A snapshot as a picture, as alt text and as a monospace board."""

from bot.render.board import render_board
from bot.render.describe import describe_board
from bot.render.monospace import text_board
from bot.render.names import Name
from bot.render.theme import theme_names

__all__ = ["Name", "describe_board", "render_board", "text_board", "theme_names"]
