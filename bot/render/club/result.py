"""A match's result, to share: the event, the players and their score, over the final board."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from bot.render.club.club_picture import EDGE, GAP, HEADER, PAD, ClubPicture
from bot.render.kit.chart import TITLE
from bot.render.kit.geometry import WIDTH, Box
from bot.render.kit.names import Name
from bot.render.kit.text import sizes_from
from bot.render.kit.theme import load_theme

_ROW = 84
_SCORE = 64


def render_result(
    title: str,
    subtitle: str,
    sides: Sequence[tuple[Name | str, int | str]],
    board: bytes | None,
    *,
    winners: int = 1,
    theme: str = "classic",
) -> bytes:
    """`sides` are each name and score, the `winners` first. `board` is from `render_board`."""
    colours = load_theme(theme)
    height = HEADER.bottom + len(sides) * (GAP + _ROW) + EDGE
    page = ClubPicture(colours, height, title, subtitle, [name for name, _ in sides])
    inks = (colours.accent, colours.on_accent), (colours.panel, colours.text)
    for place, (name, score) in enumerate(sides):
        ground, ink = inks[place >= winners]
        row = Box(EDGE, HEADER.bottom + GAP + place * (GAP + _ROW), HEADER.width, _ROW)
        page.plate(row, ground)
        middle = row.centre[1]
        taken = page.write(str(score), (row.right - PAD, middle), _SCORE, ink, align=1)
        room = row.width - taken - 3 * PAD
        page.write_name(name, (row.left + PAD, middle), sizes_from(TITLE), ink, room)
    if board is None:
        return page.png()
    below = Image.open(BytesIO(board))
    whole, file = Image.new("RGB", (WIDTH, height + below.height)), BytesIO()
    whole.paste(Image.open(BytesIO(page.png())))
    whole.paste(below, (0, height))
    whole.save(file, "PNG")
    return file.getvalue()
