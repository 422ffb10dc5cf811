"""A chouette's score sheet, read back from what is written on it."""

import random
from collections import defaultdict

import pytest

from bot.render import render_sheet
from bot.render.club.club_picture import HEADER, ClubPicture

NAMES = list("ABCDE")
EVENING = [
    [5, -2, -2, -1, None],
    [-6, 2, 2, 2, None],
    [4, 4, -13, 4, 1],
    [2, -1, -1, -2, 2],
    [-2, -2, -4, 10, -2],
    [-2, -2, 1, 2, 1],
    [-4, None, -4, -1, 9],
    [None, None, 1, -1, 0],
]
BOXES = [0, 0, 2, 3, 3, 3, 4, 4]


@pytest.fixture
def read(monkeypatch):
    """The sheet's lines, the headings first, and the texts that are on the accent or in a frame."""
    lines, leading, framed = defaultdict(list), [], []

    def watch(method):
        write = getattr(ClubPicture, method)

        def writing(page, text, at, *arguments, **options):
            if at[1] > HEADER.bottom:
                lines[at[1]].append((at[0], text))
                ground = page._image.getpixel(at)
                if ground == page.theme.accent:
                    leading.append(text)
                elif ground == page.theme.page and at[1] > min(lines):
                    framed.append(text)
            return write(page, text, at, *arguments, **options)

        monkeypatch.setattr(ClubPicture, method, writing)

    watch("write")
    watch("write_name")

    def reading(*sheet):
        render_sheet("Chouette", *sheet)
        return [[text for _, text in sorted(lines[y])] for y in sorted(lines)], leading, framed

    return reading


def test_the_worked_evening(read):
    lines, leading, framed = read(NAMES, EVENING, BOXES)
    assert [" ".join(line) for line in lines] == [
        "Game 1 2 3 4 5 6 7 8 Total",
        "D −1 +2 +4 −2 +10 +2 −1 −1 +13",
        "E · · +1 +2 −2 +1 +9 0 +11",
        "B −2 +2 +4 −1 −2 −2 · · −1",
        "A +5 −6 +4 +2 −2 −2 −4 · −3",
        "C −2 +2 −13 −1 −4 +1 −4 +1 −20",
    ]
    assert leading == ["D", "+13"]
    assert framed == ["+5", "−6", "−13", "−2", "+10", "+2", "+9", "0"]


@pytest.mark.parametrize(("players", "count", "most"), [(5, 9, 4), (12, 60, 8), (30, 200, 3072)])
def test_a_long_evening_is_added_up_and_loses_no_point(read, players, count, most):
    rng, games, boxes = random.Random(count), [], []
    for _ in range(count):
        box, *members = rng.sample(range(players), 5)
        points = {member: rng.randint(-most, most) for member in members}
        points[box] = -sum(points.values())
        games.append([points.get(at) for at in range(players)])
        boxes.append(box)
    (headings, *rows), _, _ = read([f"P{at}" for at in range(players)], games, boxes)
    assert headings[1].startswith("1–")
    assert headings[-2] == str(count)
    assert len(rows) == min(players, 20)
    figures = [[int(c.replace("−", "-").replace("·", "0")) for c in row[1:]] for row in rows]
    assert not any(map(sum, zip(*figures, strict=True)))
    for (name, *_), (*cells, total) in zip(rows, figures, strict=True):
        assert sum(cells) == total
        if name != "11 others":
            assert total == sum(game[int(name[1:])] or 0 for game in games)


def test_nobody_leads_before_the_first_game(read):
    lines, leading, _ = read(NAMES[:3], [], [])
    assert lines == [["Total"], ["A", "0"], ["B", "0"], ["C", "0"]]
    assert leading == []


@pytest.mark.parametrize(
    "sheet",
    [([], [], []), (NAMES, [[1, -1]], [0]), (NAMES, EVENING, [0]), (NAMES, EVENING[:1], [5])],
)
def test_a_sheet_that_does_not_match_its_names_is_refused(sheet):
    with pytest.raises(ValueError, match="name"):
        render_sheet("", *sheet)
