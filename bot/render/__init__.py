"""A snapshot as a picture, as alt text and as a monospace board; charts; and club pages."""

from bot.render.board import render_board
from bot.render.bracket import Seat, Tie, render_bracket
from bot.render.canvas import forget_strips
from bot.render.chances import render_chances
from bot.render.describe import describe_board
from bot.render.dice import render_dice
from bot.render.monospace import text_board
from bot.render.names import Name
from bot.render.profile import render_profile
from bot.render.ranking import Line, render_table
from bot.render.rounds import render_rounds
from bot.render.theme import theme_names

__all__ = [
    "Line",
    "Name",
    "Seat",
    "Tie",
    "describe_board",
    "forget_strips",
    "render_board",
    "render_bracket",
    "render_chances",
    "render_dice",
    "render_profile",
    "render_rounds",
    "render_table",
    "text_board",
    "theme_names",
]
