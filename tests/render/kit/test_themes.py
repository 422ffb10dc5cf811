"""Contrast ratios as WCAG 2 defines them, what colours mean, and what themes cost in the caches."""

import colorsys

import pytest

from bot.render import render_board, theme_names
from bot.render.board import tiles
from bot.render.kit.theme import load_theme

# Shares of linear red, green and blue in the lightness seen. The last two approximate the eye
# without its long-wave and without its middle-wave cones.
TYPICAL = (0.2126, 0.7152, 0.0722)
PROTAN = (0.11, 0.82, 0.07)
DEUTAN = (0.28, 0.67, 0.05)


def contrast(one, other, eye=TYPICAL):
    def lightness(colour):
        scaled = [channel / 255 for channel in colour]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in scaled]
        return sum(c * share for c, share in zip(linear, eye, strict=True))

    low, high = sorted(map(lightness, (one, other)))
    return (high + 0.05) / (low + 0.05)


def lettering(theme):
    return [
        *((ink, on) for ink in (theme.text, theme.quiet_text) for on in (theme.page, theme.panel)),
        (theme.on_accent, theme.accent),
        (theme.accent, theme.page),
        (theme.numbers, theme.frame),
        (theme.numbers, theme.well),
        (theme.on_cube, theme.cube),
        *((side.ink, side.face) for side in (theme.light, theme.dark)),
    ]


def marks(theme):
    sides = theme.light, theme.dark
    on_checkers = [(side.movable, side.face) for side in sides]
    arrows = [(ink, theme.shadow) for ink in (theme.best, theme.played, theme.hit)]
    return [*on_checkers, *arrows, (theme.spent_die, theme.felt)]


HUES = {"red": 0, "gold": 48, "green": 125, "blue": 210, "violet": 285}


@pytest.mark.parametrize("name", theme_names())
def test_each_meaning_has_its_own_hue_in_every_theme(name):
    theme = load_theme(name)
    meanings = {
        "red": [theme.hit],
        "gold": [theme.accent],
        "green": [theme.best],
        "blue": [theme.light.movable, theme.dark.movable],
        "violet": [theme.played],
    }
    for word, colours in meanings.items():
        for colour in colours:
            hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
            assert abs((hue * 360 - HUES[word] + 180) % 360 - 180) <= 10, word
            assert saturation >= 0.4, word


def test_the_promised_themes_exist():
    assert {"classic", "dark", "high-contrast", "seaside"} <= set(theme_names())


@pytest.mark.parametrize("name", theme_names())
def test_every_theme_is_legible(name):
    theme = load_theme(name)
    assert min(contrast(*pair) for pair in lettering(theme)) >= 4.5
    assert min(contrast(*pair) for pair in marks(theme)) >= 3
    assert contrast(theme.light.face, theme.dark.face) >= 7


@pytest.mark.parametrize("eye", [TYPICAL, PROTAN, DEUTAN])
def test_high_contrast_needs_no_sense_of_hue(eye):
    theme = load_theme("high-contrast")
    assert min(contrast(*pair, eye) for pair in lettering(theme)) >= 7
    assert min(contrast(*pair, eye) for pair in marks(theme)) >= 4.5
    assert contrast(theme.odd_point, theme.even_point, eye) >= 7
    for side in (theme.light, theme.dark):
        assert contrast(side.face, theme.felt, eye) >= 4
        for ground in (theme.odd_point, theme.even_point, theme.frame, theme.well):
            assert max(contrast(part, ground, eye) for part in (side.face, side.rim)) >= 7


def test_all_themes_and_directions_stay_cached_together(snapshots):
    def draw_all():
        for snapshot in snapshots[:12]:
            for theme in theme_names():
                for mirrored in (False, True):
                    render_board(snapshot, theme=theme, mirrored=mirrored, movable=range(1, 26))
        return tiles.tile.cache_info().misses, tiles.empty_board.cache_info().misses

    assert draw_all() == draw_all()
