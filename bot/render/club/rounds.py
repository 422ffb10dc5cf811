"""A page of rounds one below another: a Swiss round, or a draw that losers drop into."""

from collections.abc import Sequence

from bot.render.club.bracket import TIE_HEIGHT, Tie, draw_tie, names_in, seed_indent
from bot.render.club.club_picture import EDGE, HEADER, ClubPicture
from bot.render.kit.chart import BODY, faint
from bot.render.kit.geometry import Box
from bot.render.kit.names import drawn_name
from bot.render.kit.theme import load_theme
from engine.language import tr

ACROSS, MAX_ROWS = 2, 4
_LEFT, _WIDTH, _BETWEEN = EDGE + 6, HEADER.width - 12, 24
_HEADING, _ROW_GAP, _TAB = 62, 16, 40


def rows(ties: int) -> int:
    return -(-ties // ACROSS)


def render_rounds(
    title: str,
    subtitle: str,
    rounds: Sequence[tuple[str, Sequence[Tie]]],
    *,
    theme: str = "classic",
) -> bytes:
    """A PNG of named rounds, two ties to a row, in up to four rows.

    Safe to call from several threads at once.
    """
    if not 1 <= sum(rows(len(ties)) for _, ties in rounds) <= MAX_ROWS:
        raise ValueError(f"A page of rounds has 1 to {MAX_ROWS} rows of {ACROSS} ties.")
    indent = seed_indent(rounds)
    width, top = (_WIDTH - _BETWEEN) // ACROSS, HEADER.bottom
    headings, placed = [], []
    for name, ties in rounds:
        headings.append((name, top))
        top += _HEADING
        for first in range(0, len(ties), ACROSS):
            row = ties[first : first + ACROSS]
            top += _ROW_GAP + _TAB * any(tie.live for tie in row)
            for column, tie in enumerate(row):
                left = _LEFT + column * (width + _BETWEEN)
                placed.append((tie, Box(left, top, width, TIE_HEIGHT)))
            top += TIE_HEIGHT
        top += EDGE
    picture = ClubPicture(
        load_theme(theme), top + 6, drawn_name(title, tr("Tournament")), subtitle, names_in(rounds)
    )
    for name, level in headings:
        picture.write(name, (_LEFT + 4, level + 34), BODY, picture.theme.text, width=_WIDTH - 8)
        picture.plate(Box(_LEFT, level + 58, _WIDTH, 4), faint(picture.theme), 0)
    for tie, box in placed:
        draw_tie(picture, tie, box, indent, outer=True)
    return picture.png()
