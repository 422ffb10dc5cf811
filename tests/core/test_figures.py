from datetime import date

import pytest

from bot.core.catalogs import in_language
from bot.core.figures import day, number, percent


def figures():
    written = [number(12345), number(4.26, 1), number(0.5, 3, signed=True)]
    written += [number(-0.0804, 3, signed=True), percent(0.5432, 1), percent(1)]
    return " ".join(" | ".join([*written, day(date(2026, 3, 9))]).split())


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "12,345 | 4.3 | +0.500 | -0.080 | 54.3% | 100% | Mar 9, 2026"),
        ("el", "12.345 | 4,3 | +0,500 | -0,080 | 54,3% | 100% | 9 Μαρ 2026"),
        ("ru", "12 345 | 4,3 | +0,500 | -0,080 | 54,3 % | 100 % | 9 мар. 2026 г."),
        ("tr", "12.345 | 4,3 | +0,500 | -0,080 | %54,3 | %100 | 9 Mar 2026"),
    ],
)
def test_figures_follow_the_language(code, expected):
    assert in_language(code, figures) == expected


def test_what_rounds_to_nothing_has_no_minus():
    assert (number(-0.0004, 3, signed=True), number(-0.0, 1)) == ("+0.000", "0.0")
