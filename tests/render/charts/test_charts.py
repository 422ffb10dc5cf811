import math
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.render import render_chances, render_dice, theme_names
from bot.render.charts import chances, dice
from bot.render.kit.theme import load_theme

THEME = load_theme("classic")
NAMES = ("Ann", "Bo")
FAIR = Counter((max(a, b), min(a, b)) for a in range(1, 7) for b in range(1, 7))


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def fair(times):
    return Counter({roll: n * times for roll, n in FAIR.items()})


def rows(picture, x, colour, box):
    return [y for y in range(box.top, box.bottom) if picture.getpixel((x, y)) == colour]


@pytest.mark.parametrize("theme", theme_names())
def test_the_busiest_charts_are_landscape_and_within_100_kb(theme):
    rng, name = random.Random(1), "".join(map(chr, range(0x3B1, 0x450)))
    noise = [rng.random() for _ in range(5000)]
    starts = range(0, 5000, 50)
    for png in (
        render_chances(noise, names=(name, name), game_starts=starts, title=name, theme=theme),
        render_dice(fair(1389), name=name, theme=theme),
    ):
        assert len(png) <= 100_000
        assert opened(png).height < opened(png).width == 1100


@pytest.mark.parametrize("values", [[0.9], [0.2, 0.2], [0.7] * 400])
def test_the_line_is_as_high_as_player_0s_chance(values):
    plot = chances.PLOT
    line = rows(opened(render_chances(values, names=NAMES)), 500, THEME.accent, plot)
    assert (plot.bottom - line[0]) / plot.height == pytest.approx(values[0], abs=0.01)


def test_one_swing_in_5000_moves_is_not_lost():
    picture = opened(render_chances([0.5] * 2345 + [1] + [0.5] * 2654, names=NAMES))
    top = picture.crop(chances.PLOT._replace(height=20).edges)
    assert THEME.accent in {rgb for _, rgb in top.getcolors()}


def test_a_rule_parts_the_games():
    png = render_chances([0.5] * 10, names=NAMES, game_starts=[0, 5, 10])
    assert png == render_chances([0.5] * 10, names=NAMES, game_starts=[5])
    assert len(rows(opened(png), chances.PLOT.centre[0], THEME.quiet_text, chances.PLOT)) > 400


@pytest.mark.parametrize("name", ["W" * 999, "\u202e山田\n\0", "ﷺ" * 50])
def test_a_hostile_name_stays_on_its_line(name):
    plain, named = (opened(render_chances([], names=(who, "Bo"))) for who in ("Ann", name))
    _, top, right, bottom = ImageChops.difference(plain, named).getbbox()
    assert 80 < top < bottom <= chances.PLOT.top
    assert right <= chances.PLOT.right


def test_bars_are_in_proportion_to_what_was_rolled():
    picture = opened(render_dice({(6, 6): 20, (6, 1): 20}, name="Ann"))
    one, two, *_, six, doubles = (
        len(rows(picture, x, THEME.accent, dice.PLOT)) for x in dice.COLUMNS
    )
    assert two == 0
    assert (six / one, doubles / one) == pytest.approx((3, 2), rel=0.1)


def test_all_36_rolls_are_exactly_as_expected():
    assert dice.average_pips(FAIR) == pytest.approx(dice.EXPECTED_PIPS)
    assert dice.tally(FAIR) == [(12, 72)] * 6 + [(6, 36)]


@pytest.mark.parametrize("tries", [0, 1, 3, 6, 50, 700])
def test_the_usual_range_is_the_narrowest_that_leaves_1_in_40_on_each_side(tries):
    odds = [math.comb(tries, k) * 5 ** (tries - k) / 6**tries for k in range(tries + 1)]
    fewest, most = dice.usual_range(tries)
    assert sum(odds[:fewest]) <= 0.025 < sum(odds[: fewest + 1])
    assert sum(odds[most + 1 :]) <= 0.025 < sum(odds[most:])


def test_about_one_fair_player_in_four_has_a_bar_outside():
    rng = random.Random(3)
    players = (Counter(rng.choices(list(FAIR.elements()), k=300)) for _ in range(600))
    outside = sum("outside" in dice.verdict(dice.tally(rolls))[0] for rolls in players)
    assert 0.19 < outside / 600 < 0.31


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ({}, "No rolls"),
        ({(6, 6): 3}, "Too few"),
        (fair(10), "Every bar"),
        (fair(10) + Counter({(6, 6): 13}), "1 player in 4"),
        ({(6, 6): 50}, "1 player in 1,000"),
    ],
)
def test_the_verdict_fits_the_rolls(counts, words):
    assert words in " ".join(dice.verdict(dice.tally(counts)))
    assert opened(render_dice(counts, name="")).width == 1100


def test_threads_draw_what_one_thread_draws():
    def chart(number):
        return render_dice(fair(number), name=chr(0x410 + number))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(chart, range(4))) == list(map(chart, range(4)))


def test_bad_input_is_refused_with_its_cause():
    for values, cause in (([math.nan], "0 to 1"), ([1.5], "0 to 1"), ([0.5] * 5001, "5,000")):
        with pytest.raises(ValueError, match=cause):
            render_chances(values, names=NAMES)
    with pytest.raises(ValueError, match="starts at a move"):
        render_chances([0.5], names=NAMES, game_starts=[2])
    for counts, cause in (({(1, 6): 1}, "higher first"), ({(6, 1): -1}, "counted from 0")):
        with pytest.raises(ValueError, match=cause):
            render_dice(counts, name="Ann")
