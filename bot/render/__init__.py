"""A snapshot as a picture, as alt text and as a monospace board; charts; and club pages."""

from bot.render.board.describe import describe_board
from bot.render.board.monospace import text_board
from bot.render.board.picture import render_board
from bot.render.board.table import AtTable
from bot.render.charts.chances import render_chances
from bot.render.charts.dice import render_dice
from bot.render.club.bracket import Seat, Tie, render_bracket
from bot.render.club.profile import render_profile
from bot.render.club.ranking import TableRow, render_table
from bot.render.club.rounds import render_rounds
from bot.render.club.sheet import render_sheet
from bot.render.kit.names import Name
from bot.render.kit.theme import theme_names

__all__ = [
    "AtTable",
    "Name",
    "Seat",
    "TableRow",
    "Tie",
    "describe_board",
    "render_board",
    "render_bracket",
    "render_chances",
    "render_dice",
    "render_profile",
    "render_rounds",
    "render_sheet",
    "render_table",
    "text_board",
    "theme_names",
]
