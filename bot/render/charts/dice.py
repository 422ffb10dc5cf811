"""One player's rolls beside what fair dice give."""

import math
from collections.abc import Mapping
from itertools import accumulate

from bot.core.figures import number, percent
from bot.render.kit import pieces
from bot.render.kit.chart import MARGIN, SMALL, TITLE, Axis, Chart, faint
from bot.render.kit.geometry import WIDTH, Box
from bot.render.kit.names import Name, drawn_name
from bot.render.kit.text import text_width
from bot.render.kit.theme import load_theme
from engine.language import tr, tr_as, tr_count

MAX_ROLLS = 10_000_000
FEW_ROLLS = 30
"""With fewer, the picture says that it is too soon to tell."""
EXPECTED_PIPS = 49 / 6
PLOT = Box(MARGIN, 216, WIDTH - 2 * MARGIN, 330)
COLUMNS = (*(PLOT.left + 76 + 136 * nth for nth in range(6)), PLOT.right - 104)
"""The middles of the six faces' bars, then of the doubles'."""
_KEY_MARKS = 262
"""The room that the key takes without its words."""
_USUAL_TAIL = 0.025
_FAR_TAIL = 0.00005
"""Two tails on each of seven bars come to less than one player in a thousand."""


def render_dice(
    counts: Mapping[tuple[int, int], int], *, name: Name | str, theme: str = "classic"
) -> bytes:
    """A PNG of how often each face and doubles came up in at most ten million rolls.

    `counts` is keyed (high, low). Safe to call from several threads at once.
    """
    if not all(1 <= low <= high <= 6 for high, low in counts):
        raise ValueError("A roll is two dice from 1 to 6, the higher first.")
    rolls = sum(counts.values())
    if rolls > MAX_ROLLS or any(count < 0 for count in counts.values()):
        raise ValueError(f"Rolls are counted from 0 to {MAX_ROLLS:,}.")
    chart = Chart(load_theme(theme), 800)
    tallies = tally(counts)

    counted = tr_count("{number} roll", "{number} rolls", rolls, number=rolls)
    taken = chart.write(counted, (PLOT.right, 46), TITLE, align=1, width=PLOT.width // 2)
    chart.write(drawn_name(name, tr("Player")), (MARGIN, 46), TITLE, width=PLOT.width - taken - 40)
    average = tr("No average yet")
    if rolls:
        average = tr("Average {pips} pips a roll", pips=number(average_pips(counts), 2))
    left = MARGIN + chart.write(average, (MARGIN, 108), width=PLOT.width * 3 // 5) + 14
    expected = tr("({pips} expected)", pips=number(EXPECTED_PIPS, 2))
    chart.write(expected, (left, 108), ink=chart.theme.quiet_text, width=PLOT.right - left)
    _key(chart, PLOT.top - 42)
    _bars(chart, tallies)
    headline, note = verdict(tallies)
    chart.write(headline, (MARGIN, 712), 38, chart.theme.accent)
    chart.write(note, (MARGIN, 762), SMALL, chart.theme.quiet_text)
    return chart.png()


def tally(counts: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Times and tries for each face, then for doubles. Every try is a one-in-six chance."""
    rolls = sum(counts.values())
    faces = [sum(n * roll.count(face) for roll, n in counts.items()) for face in range(1, 7)]
    doubles = sum(n for (high, low), n in counts.items() if high == low)
    return [*((times, 2 * rolls) for times in faces), (doubles, rolls)]


def average_pips(counts: Mapping[tuple[int, int], int]) -> float:
    """Doubles are played twice."""
    pips = sum(n * (high + low) * (2 if high == low else 1) for (high, low), n in counts.items())
    return pips / sum(counts.values())


def usual_range(tries: int, tail: float = _USUAL_TAIL) -> tuple[int, int]:
    """The fewest and most times that a one-in-six chance comes up, but for `tail` each way.

    Exact binomial tails, since the bell curve is wrong for a handful of rolls.
    """
    reach = 3 * math.isqrt(tries) + 3  # Eight standard deviations.
    first, last = max(tries // 6 - reach, 0), min(tries // 6 + reach, tries)
    base = math.lgamma(tries + 1) - tries * math.log(6)
    odds = (
        math.exp(base + (tries - k) * math.log(5) - math.lgamma(k + 1) - math.lgamma(tries - k + 1))
        for k in range(first, last + 1)
    )
    totals = list(accumulate(odds))
    return first + sum(t <= tail for t in totals), first + sum(t < 1 - tail for t in totals)


def verdict(tallies: list[tuple[int, int]]) -> tuple[str, str]:
    """A headline, and how to take it."""

    def beyond(tail: float) -> int:
        ranges = ((count, *usual_range(tries, tail)) for count, tries in tallies)
        return sum(not fewest <= count <= most for count, fewest, most in ranges)

    rolls = tallies[-1][1]
    if not rolls:
        return tr("No rolls yet"), tr("Rolls show here once there are some to count.")
    if rolls < FEW_ROLLS:
        return tr("Too few rolls to tell"), tr("Even fair dice look lopsided at first.")
    outside = beyond(_USUAL_TAIL)
    if not outside:
        # Translators: a bar here is a column of the chart.
        return tr("Every bar ends in the usual range"), tr("This is what fair dice look like.")
    headline = tr_count(
        "{count} of 7 bars ends outside the usual range",
        "{count} of 7 bars end outside the usual range",
        outside,
    )
    if beyond(_FAR_TAIL):
        return headline, tr("Fair dice stray this far for under 1 player in 1,000.")
    return headline, tr("With fair dice, about 1 player in 4 has a bar outside.")


def _key(chart: Chart, y: int) -> None:
    theme = chart.theme
    # Translators: the three labels of a chart's key share one line.
    words = (
        tr_as("a chart's key", "Rolled"),
        tr("Expected: {share}", share=percent(1 / 6, 1)),
        tr("Usual for fair dice"),
    )
    widths = [text_width(word, SMALL) for word in words]
    rooms = [width * (PLOT.width - _KEY_MARKS) // sum(widths) for width in widths]
    chart.block((MARGIN, y - 16), (MARGIN + 24, y + 16), theme.accent)
    left = MARGIN + 38
    left += chart.write(words[0], (left, y), SMALL, width=rooms[0]) + 44
    chart.dashes(left, left + 57, y, theme.text, 4)
    left += 70
    left += chart.write(words[1], (left, y), SMALL, width=rooms[1]) + 44
    chart.block((left, y - 16), (left + 52, y + 16), faint(theme), 6)
    chart.write(words[2], (left + 66, y), SMALL, width=rooms[2])


def _bars(chart: Chart, tallies: list[tuple[int, int]]) -> None:
    """Draw each tally as a share of its tries, flagged if it is out of range."""
    theme = chart.theme
    ranges = [usual_range(tries) for _, tries in tallies]
    shares = [
        [value / max(tries, 1) for value in (count, *usual)]
        for (count, tries), usual in zip(tallies, ranges, strict=True)
    ]
    # Bars start from nothing: a cut axis would make fair dice look crooked.
    up = Axis(0, max(0.2, *map(max, shares)), PLOT.bottom, PLOT.top + 56)
    chart.block(PLOT[:2], (PLOT.right, PLOT.bottom), theme.panel, 12)
    divide = COLUMNS[-1] - 104
    chart.line([(divide, PLOT.top), (divide, PLOT.bottom)], theme.page, 8)
    for x, (count, tries), (fewest, most), (share, low, high) in zip(
        COLUMNS, tallies, ranges, shares, strict=True
    ):
        if not tries:
            continue
        chart.block(
            (x - 54, up.at(high) - 3), (x + 54, min(up.at(low) + 3, PLOT.bottom)), faint(theme)
        )
        chart.block((x - 22, up.at(share)), (x + 22, PLOT.bottom), theme.accent)
        flag = "▲" if count > most else "▼" if count < fewest else ""
        at = x, up.at(max(share, high)) - 28
        chart.write(flag + percent(share, 1 if share < 0.9995 else 0), at, SMALL, align=0.5)
        chart.write(
            str(count), (x, PLOT.bottom + 108), SMALL, theme.quiet_text, align=0.5, width=134
        )
    chart.dashes(PLOT.left + 8, PLOT.right - 8, up.at(1 / 6), theme.text, 4)
    for face, x in enumerate(COLUMNS[:6], 1):
        chart.sprite(pieces.die(theme, (72, 72), 0, face), (x, PLOT.bottom + 48))
    doubles = tr_as("rolls", "Doubles")
    chart.write(doubles, (COLUMNS[-1], PLOT.bottom + 48), align=0.5, width=240)
