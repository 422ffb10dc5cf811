"""Every picture in every language: all its words are translated, and they stay in their room."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.core import catalogs
from bot.render import (
    AtTable,
    Name,
    Seat,
    TableRow,
    Tie,
    describe_board,
    render_board,
    render_bracket,
    render_chances,
    render_dice,
    render_profile,
    render_rounds,
    render_sheet,
    render_table,
    text_board,
)
from bot.render.board.canvas import Canvas
from bot.render.club.club_picture import ClubPicture
from bot.render.club.crosstable import CrossRow, Meeting, render_crosstable
from bot.render.club.study_report import Bar, Losses, Trend, render_study_report
from bot.render.kit.chart import Chart
from bot.render.kit.fonts import has_glyph
from bot.render.kit.geometry import CASE, WIDTH, Box
from engine import Snapshot
from engine.board.position import Step, pips, side_of
from engine.language import CATALOGS, speaking, tr
from engine.variants import GAMES
from tests.support.pseudo import Pseudo, english_in

LONG = "bg"  # Numbers need a locale that exists.
NAME = Name("Константин Константинопольский")
ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
PINS = GAMES["plakoto"](side_of({24: 14, 20: 1}), side_of({24: 13, 5: 2}), (20,))
TABLE = [
    AtTable(NAME, is_away=True, points=-15360),
    AtTable("Ш" * 32, 512, "member", is_captain=True, is_waited_for=True, is_doubled=True),
    AtTable("Щ" * 32, 1024, "box", is_away=True),
    AtTable("Ю" * 32, 64, "member", is_away=True),
    AtTable("Ы" * 32, is_away=True),
    AtTable("", points=3072, is_away=True),
]


class Long(Pseudo):
    """Texts 60% longer, in one of the font's widest letters."""

    def gettext(self, message):
        bare = re.sub(r"\{[^{}]*\}", "", message)
        return super().gettext(message) + self.letter * -(-len(bare) * 3 // 5)


@pytest.fixture(params=[*catalogs.codes(), LONG])
def language(request, monkeypatch):
    monkeypatch.setitem(CATALOGS, LONG, Long("Ж"))
    catalogs.load(request.param)
    with speaking(request.param):
        yield request.param


class Proofs:
    """What has been written, and where it ran off its ground or into something else."""

    def __init__(self, monkeypatch):
        self.texts, self.faults, self._written = [], [], []
        for kind in (Canvas, ClubPicture):
            self._watch(monkeypatch, kind, "write")
        self._watch(monkeypatch, ClubPicture, "write_name")
        self._watch_charts(monkeypatch)

    def _watch(self, monkeypatch, kind, method):
        write, png = getattr(kind, method), kind.png

        def writing(page, text, *arguments, **options):
            x, y = map(round, arguments[kind is Canvas])
            line = 0, y - 40, WIDTH, y + 40
            before = page._image.crop(line)
            width = write(page, text, *arguments, **options)
            text = text[0] if isinstance(text, Name) else text
            self.texts.append(text)
            self._check_edges(text, x - width * options.get("align", 0), width)
            if ink := ImageChops.difference(before, page._image.crop(line)).getbbox():
                if len(before.crop(ink).getcolors(WIDTH * 80)) > 1:
                    self.faults.append(f"{text} is not on one flat ground")
                place = ink[0], ink[1] + line[1], ink[2], ink[3] + line[1]
                self._written.append((text, place, page._image.crop(place).tobytes()))
            return width

        def finishing(page):
            for text, place, pixels in self._written:
                if page._image.crop(place).tobytes() != pixels:
                    self.faults.append(f"{text} is drawn over")
            self._written.clear()
            return png(page)

        monkeypatch.setattr(kind, method, writing)
        monkeypatch.setattr(kind, "png", finishing)

    def _watch_charts(self, monkeypatch):
        write, png = Chart.write, Chart.png

        def writing(chart, text, *arguments, **options):
            self.texts.append(text)
            return write(chart, text, *arguments, **options)

        def finishing(chart):
            boxes = []
            for _, (x, y), mask in chart._above:
                left, top, right, bottom = mask.getbbox()
                boxes.append(Box(x + left, y + top, right - left, bottom - top))
                self._check_edges(boxes[-1], x, mask.width)
            for a, b in combinations(boxes, 2):
                if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom:
                    self.faults.append(f"{a} overlaps {b}")
            return png(chart)

        monkeypatch.setattr(Chart, "write", writing)
        monkeypatch.setattr(Chart, "png", finishing)

    def _check_edges(self, what, left, width):
        if left < 0 or left + width > WIDTH:
            self.faults.append(f"{what} leaves the page")


def states(crowded):
    yield from (crowded, replace(crowded, resignation=0, resigner=None, doubled=True))
    yield from (Snapshot(over=True), Snapshot(resignation=1, resigner=1, cube_limit=1))
    yield Snapshot(PINS, dice=(2, 1), length=7)
    for game in GAMES.values():
        yield Snapshot(game.start(), resignation=2, resigner=0)
    yield Snapshot(length=25, score=(23, 22))


def boards(crowded):
    for snapshot in states(crowded):
        yield render_board(snapshot, names=(NAME, ""), caption=f"{NAME.display} 6-5: 24/13")
    for crawford in (False, True):
        snapshot = Snapshot(dice=(3, 1), length=7, score=(6, 0), crawford=crawford)
        yield render_board(snapshot, best=[Step(8, 5)], played=[Step(6, 5)], caption="8/5 " * 20)
    for on_roll, table in enumerate((TABLE, TABLE[:4])):
        yield render_board(Snapshot(on_roll=on_roll), names=(NAME, TABLE[1].name), table=table)


def charts(_):
    for moves, starts in ((0, []), (2, []), (40, [10, 20, 30]), (200, range(0, 200, 10))):
        yield render_chances([0.4] * moves, names=(NAME, ""), game_starts=starts)
    fair = {roll: 100 * len(set(roll)) for roll in ROLLS}
    for counts in ({}, {(6, 6): 2}, fair, {(6, 6): 9_999_999}):
        yield render_dice(counts, name=NAME)


def club_pages(_):
    # What the features hand in is of any length, so theirs is a sentence here.
    said = tr("Rolls show here once there are some to count.")
    lines = [TableRow(n, NAME, ["1500", said, "3-2"], said) for n in (1, 2, 999_999)]
    yield render_table("", said, [said] * 3, lines, footer=TableRow(9, Name(""), ["1", "2", "3"]))
    yield render_table(said, "", [said], [])
    tie = Tie(Seat(NAME, 128, "11", won=True), Seat(None, score=said, blank=said), live=True)
    yield render_bracket("", said, [(said, [tie] * count) for count in (4, 2, 1)])
    yield render_bracket(said, "", [(said, [tie] * count) for count in (2, 1)])
    yield render_rounds("", said, [(said, [tie] * 3)])
    cells = [[Meeting("11-10", won=True), Meeting(said)]] * 6
    yield render_crosstable(
        "", said, [CrossRow(NAME, cells, 30, 1, n < 2, n % 2) for n in range(6)]
    )
    for ratings, prs in (([], []), ([1500, 1900], [12, 4])):
        words = {"figures": [(said, said)] * 6, "titles": [said, "", said, said], "note": said}
        yield render_profile(NAME, said, ratings=ratings, prs=prs, **words)
    yield render_sheet("", [NAME, *[""] * 21], [[-21 * 64, *[64] * 21]] * 9, [0] * 9)
    trend = Trend(said, said, [9, 4], f"1 {said}", f"2 {said}")
    losses = Losses(said, (said, said), [Bar(said, 0.7, 0.3, "100%")])
    yield render_study_report(NAME, said, [(said, "10.5")] * 4, trend, losses)


@pytest.mark.parametrize("pictures", [boards, charts, club_pages])
def test_words_stay_in_their_room_and_the_font_has_their_letters(
    pictures, language, crowded, monkeypatch
):
    proofs = Proofs(monkeypatch)
    assert all(png.startswith(b"\x89PNG") for png in pictures(crowded))
    written = " ".join(proofs.texts)
    assert proofs.faults == []
    assert {character for character in written if not has_glyph(character)} == set()
    if language == LONG:
        assert "Ж" in written
        assert english_in(written) == set()


def test_the_proofs_find_words_that_overlap_or_leave_the_page(monkeypatch):
    monkeypatch.setattr("bot.render.club.club_picture.sizes_from", lambda size: (size,))
    monkeypatch.setattr("bot.render.club.club_picture.fit", lambda text, _, sizes: (text, sizes[0]))
    monkeypatch.setattr("bot.render.club.club_picture.told_apart", lambda name, *_: name)
    proofs = Proofs(monkeypatch)
    render_table("", "", ["1"], [TableRow(1, Name("Щ" * 41), ["1500"])])
    assert f"{'Щ' * 41} leaves the page" in proofs.faults
    assert "1500 is drawn over" in proofs.faults


@pytest.mark.parametrize("state", [{"doubled": True}, {"resignation": 2, "resigner": 0}])
def test_a_banner_is_translated(state, monkeypatch):
    monkeypatch.setitem(CATALOGS, LONG, Long("Ж"))

    def lanes():
        picture = Image.open(BytesIO(render_board(Snapshot(**state))))
        return picture.crop(CASE.edges).tobytes()

    english = lanes()
    with speaking(LONG):
        assert lanes() != english


def test_boards_in_words_are_translated_and_within_discords_limits(language, crowded):
    for snapshot in states(crowded):
        letters = dict.fromkeys(range(1, 26), "W")
        said, written = (f(snapshot, letters=letters) for f in (describe_board, text_board))
        assert max(map(len, written.splitlines())) <= 40
        assert len(written) < 1100
        if language == LONG:
            assert english_in(said + written) == set()
        fullest = describe_board(snapshot, names=(NAME, "W" * 32), letters=letters)
        assert len(fullest) <= 1024
        if language != LONG:
            for player in (0, 1):
                assert str(pips(snapshot.side(player))) in fullest


def test_a_full_table_in_words_is_translated_and_within_discords_limits(language, crowded):
    written = text_board(crowded, table=TABLE)
    assert max(map(len, written.splitlines())) <= 40
    assert len(written) < 1400
    names = NAME, TABLE[1].name
    assert len(describe_board(crowded, names=names, table=TABLE)) <= 1024
    said = describe_board(Snapshot(dice=(2, 1)), names=names, table=TABLE)
    if language == LONG:
        assert english_in(said + written) == set()
    else:
        assert "+3072" in said
