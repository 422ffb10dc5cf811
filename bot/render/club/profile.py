"""One player's card: figures, rating and PR over time, titles and a head-to-head line."""

from collections.abc import Sequence

from bot.core.figures import number
from bot.render.club.club_picture import EDGE, GAP, HEADER, LARGE, PAD, ClubPicture, measure, player
from bot.render.club.trend import draw_trend
from bot.render.kit.chart import BODY, SMALL, faint
from bot.render.kit.geometry import Box
from bot.render.kit.names import Name, drawn_name
from bot.render.kit.text import shortened
from bot.render.kit.theme import load_theme
from engine.language import tr, tr_as, tr_count

MAX_FIGURES, MAX_RATINGS, MAX_PRS, MAX_VALUE = 6, 201, 200, 99_999
_TILE, _RATING, _PR, _STRIP, _CHIP = 96, 316, 180, 64, 50
"""Heights. With everything on it the card is just less tall than it is wide."""
_CHIP_ROWS, _CHIP_TEXT = 2, 720
_STAR = "★ "


def render_profile(
    name: Name,
    subtitle: str,
    *,
    figures: Sequence[tuple[str, str]],
    ratings: Sequence[float],
    prs: Sequence[float],
    titles: Sequence[str],
    note: str = "",
    theme: str = "classic",
) -> bytes:
    """A PNG of up to 6 (label, value) figures, 201 ratings and 200 PRs, both oldest first.

    Titles that do not fit are counted, so put the best first.
    Safe to call from several threads at once.
    """
    for what, count, most in (
        ("figures", len(figures), MAX_FIGURES),
        ("ratings", len(ratings), MAX_RATINGS),
        ("PRs", len(prs), MAX_PRS),
    ):
        if count > most:
            raise ValueError(f"A profile has room for {most} {what}.")
    if not all(abs(value) <= MAX_VALUE for value in (*ratings, *prs)):
        raise ValueError(f"A rating or PR is a number within {MAX_VALUE:,} of zero.")
    across = 2 if len(figures) == 4 else 3
    tiles = [figures[start : start + across] for start in range(0, len(figures), across)]
    chips = title_rows(titles)
    heights = [_TILE] * len(tiles) + [_RATING if ratings else _PR]
    heights += [_PR if prs else _STRIP]
    heights += [_CHIP] * len(chips) + [_STRIP] * bool(measure(note, BODY))
    boxes = [HEADER]
    for height in heights:
        boxes.append(HEADER._replace(top=boxes[-1].bottom + GAP, height=height))

    picture = ClubPicture(load_theme(theme), boxes[-1].bottom + EDGE, player(name), subtitle)
    bands = iter(boxes[1:])
    for some in tiles:
        picture.figures(next(bands), some)
    _ratings(picture, next(bands), ratings)
    _prs(picture, next(bands), prs)
    for row in chips:
        _titles(picture, next(bands), row)
    for box in bands:
        picture.plate(box, picture.theme.accent)
        room = box.width - 2 * PAD
        picture.write(note, box.centre, BODY, picture.theme.on_accent, align=0.5, width=room)
    return picture.png()


def title_rows(titles: Sequence[str]) -> list[list[str]]:
    """The titles that fit, in order, and last of all a count of any that do not."""
    rows: list[list[str]] = []
    free = 0
    for index, title in enumerate(titles):
        text = _STAR + drawn_name(title, tr_as("an honour", "Title"))
        if chip_width(text) > free and len(rows) < _CHIP_ROWS:
            rows.append([])
            free = HEADER.width
        after = len(titles) - index - 1
        counter = chip_width(_more(after)) + GAP if after and len(rows) == _CHIP_ROWS else 0
        if rows[-1] and chip_width(text) + counter > free:
            rows[-1].append(_more(after + 1))
            break
        rows[-1].append(text)
        free -= chip_width(text) + GAP
    return rows


def _more(titles: int) -> str:
    # Translators: titles that there is no room to show.
    text = tr_count("+{count} more", "+{count} more", titles)
    return shortened(text, HEADER.width - _CHIP_TEXT - 4 * PAD - GAP, SMALL)


def chip_width(text: str) -> int:
    return measure(text, SMALL, _CHIP_TEXT) + 2 * PAD


def _titles(picture: ClubPicture, band: Box, row: Sequence[str]) -> None:
    theme, left = picture.theme, band.left
    for text in row:
        chip = band._replace(left=left, width=chip_width(text))
        won = text.startswith(_STAR)
        picture.plate(chip, theme.accent if won else faint(theme), _CHIP // 2)
        picture.plate(chip.grown(-3), theme.page, _CHIP // 2 - 3)
        ink = theme.accent if won else theme.quiet_text
        picture.write(text, chip.centre, SMALL, ink, align=0.5, width=_CHIP_TEXT)
        left = chip.right + GAP


def _ratings(picture: ClubPicture, box: Box, ratings: Sequence[float]) -> None:
    theme = picture.theme
    if not ratings:
        _caption(picture, box, tr("Rating"), "", "")
        middle = box.centre[0], box.centre[1] + 10
        nothing, room = tr("No rated matches yet"), box.width - 2 * PAD
        picture.write(nothing, middle, BODY, theme.quiet_text, align=0.5, width=room)
        return
    change = round(ratings[-1]) - round(ratings[0])
    moved = f"{'▲' if change > 0 else '▼'} {abs(change)}" if change else ""
    _caption(picture, box, tr("Rating over time"), moved, f"{ratings[-1]:.0f}")
    draw_trend(picture, _plot(box), ratings, theme.accent, least_step=10, filled=True)


def _prs(picture: ClubPicture, box: Box, prs: Sequence[float]) -> None:
    if prs:
        _caption(picture, box, tr("PR trend"), tr("lower is better"), number(prs[-1], 1))
        draw_trend(picture, _plot(box), prs, picture.theme.text, least_step=1, filled=False)
    else:
        _caption(picture, box, tr("PR trend"), tr("no analysed matches yet"), "")


def _caption(picture: ClubPicture, box: Box, heading: str, aside: str, latest: str) -> None:
    theme, y = picture.theme, box.top + _STRIP // 2
    picture.plate(box, theme.panel)
    left, right = box.left + PAD, box.right - PAD
    if latest:
        right -= picture.write(latest, (right, y), LARGE, theme.text, align=1) + 14
        # Translators: a label before the newest rating or PR.
        label = tr("latest")
        right -= picture.write(label, (right, y + 3), SMALL, theme.quiet_text, align=1, width=190)
        right -= PAD
    room = right - left - PAD - measure(aside, SMALL, (right - left) * 3 // 5)
    left += picture.write(heading, (left, y), BODY, theme.text, width=room) + PAD
    picture.write(aside, (left, y + 1), SMALL, theme.quiet_text, width=right - left)


def _plot(box: Box) -> Box:
    return Box(box.left + 120, box.top + 72, box.width - 150, box.height - 72 - 20)
