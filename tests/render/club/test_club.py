import math
import random
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.render import (
    Name,
    Seat,
    TableRow,
    Tie,
    render_bracket,
    render_profile,
    render_rounds,
    render_table,
    theme_names,
)
from bot.render.club import bracket, club_picture, profile, ranking, trend
from bot.render.kit.fonts import has_glyph
from bot.render.kit.theme import load_theme

THEME = load_theme("classic")
ANN, BO = Name("Ann"), Name("Bo")
OPEN = Tie(Seat(ANN, 1, "3"), Seat(BO, 2, "2"))
HOSTILE = ["W" * 999, "\u202e山田\n\0", "ﷺ" * 50, "Z" + "\u0301" * 300, "\ud800", ""]


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def changed(one, other):
    return ImageChops.difference(opened(one), opened(other)).getbbox()


def within(edges, box):
    left, top, right, bottom = edges
    return box.left <= left and box.top <= top and right <= box.right and bottom <= box.bottom


def standings(*lines, **options):
    return render_table("Club", "", ["Rating"], lines, **options)


def card(name=ANN, **options):
    nothing = {"figures": [], "ratings": [], "prs": [], "titles": []}
    return render_profile(name, "", **nothing | options)


def knockout(tie=OPEN, title="Cup"):
    rounds = [("Last 8", [OPEN, tie, OPEN, OPEN]), ("Last 4", [OPEN] * 2), ("Final", [OPEN])]
    return render_bracket(title, "", rounds)


@pytest.mark.parametrize("theme", theme_names())
def test_the_busiest_pages_are_no_taller_than_wide_and_within_100_kb(theme):
    rng = random.Random(1)
    letters = [c for c in map(chr, range(0xC0, 0x180)) if has_glyph(c)]

    def text():
        return "".join(rng.choices(letters, k=70))

    def texts(count):
        return [text() for _ in range(count)]

    def tie():
        return Tie(*(Seat(Name(text()), 999, text(), won) for won in (True, False)), live=True)

    *lines, own = (TableRow(999_999 - n, Name(text()), texts(3), text()) for n in range(11))
    rounds = [(text(), [tie() for _ in range(count)]) for count in (4, 2, 1)]
    for png in (
        render_table(*texts(2), texts(3), lines, footer=own, theme=theme),
        render_bracket(*texts(2), rounds, theme=theme),
        render_rounds(*texts(2), [(text(), [tie(), tie()]) for _ in range(4)], theme=theme),
        render_profile(
            Name(text()),
            text(),
            figures=[texts(2) for _ in range(6)],
            ratings=[rng.uniform(1000, 2000) for _ in range(201)],
            prs=[rng.uniform(0, 40) for _ in range(200)],
            titles=texts(9),
            note=text(),
            theme=theme,
        ),
    ):
        assert len(png) <= 100_000
        assert opened(png).height <= opened(png).width == 1100
        assert opened(png).getpixel((0, 0)) == load_theme(theme).page


def test_a_page_over_the_limit_is_packed_tighter_and_looks_the_same(monkeypatch):
    quick = knockout()
    monkeypatch.setattr(club_picture, "MAX_BYTES", len(quick) - 1)
    assert len(knockout()) < len(quick)
    assert changed(quick, knockout()) is None


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_hostile_text_stays_in_its_place(text):
    plain, named = (standings(TableRow(4, name, ["1500"], "new")) for name in (ANN, Name(text)))
    assert within(changed(plain, named), ranking.row(0)._replace(width=940))
    seated = knockout(Tie(Seat(Name(text), 1, "3"), OPEN.second))
    seat = bracket.layout(3)[0][1]._replace(width=400, height=54)
    assert within(changed(knockout(), seated), seat)
    assert within(changed(knockout(), knockout(title=text)), club_picture.HEADER)
    assert within(changed(card(), card(Name(text))), club_picture.HEADER)


def test_what_the_font_lacks_gives_way_to_something_readable():
    assert card(Name("สมชาย", "somchai")) == card(Name("somchai"))
    assert knockout(title="ชิงแชมป์") == knockout(title="Tournament")


def test_the_callers_line_stands_out_on_the_page_or_under_it():
    lines = [TableRow(4, ANN, ["9"]), TableRow(5, BO, ["8"], own=True)]
    picture = opened(standings(*lines))
    assert [picture.getpixel(ranking.row(n).centre) for n in (0, 1)] == [THEME.panel, THEME.accent]
    for others in ([], lines[:1]):
        picture = opened(standings(*others, footer=TableRow(99, BO, ["1"])))
        assert picture.getpixel((550, picture.height - 40)) == THEME.accent


def test_the_top_three_places_wear_medals_even_when_tied():
    picture = opened(standings(*(TableRow(place, ANN, ["1"]) for place in (1, 2, 2, 3, 4))))
    medals = [picture.getpixel((45, ranking.row(n).centre[1])) for n in range(5)]
    assert medals == [THEME.accent, *[THEME.light.face] * 2, THEME.dark.face, THEME.panel]


def test_a_table_that_is_not_final_can_go_without_medals():
    picture = opened(standings(*(TableRow(place, ANN, ["1"]) for place in (1, 2, 3)), medals=False))
    assert {picture.getpixel((45, ranking.row(n).centre[1])) for n in range(3)} == {THEME.panel}


def test_a_winner_is_lit_and_so_is_the_path_onward():
    box = bracket.layout(3)[0][1]
    spots = (300, box.top + 20), (300, box.bottom - 20), (box.right + 30, box.centre[1])
    won = Tie(OPEN.first, Seat(BO, 2, "5", won=True))
    for tie, lit in ((OPEN, [False] * 3), (won, [False, True, True])):
        picture = opened(knockout(tie))
        assert [picture.getpixel(spot) == THEME.accent for spot in spots] == lit


def test_a_tie_in_play_gains_a_tab():
    box = bracket.layout(3)[0][1]
    edges = changed(knockout(), knockout(Tie(OPEN.first, OPEN.second, live=True)))
    assert within(edges, box.grown(44))
    assert edges[1] < box.top - 30


def test_an_empty_seat_shows_its_word():
    blank, bye = (knockout(Tie(OPEN.first, Seat(None, blank=word))) for word in ("", "bye"))
    assert within(changed(blank, bye), bracket.layout(3)[0][1])


@pytest.mark.parametrize("rounds", [2, 3])
def test_ties_never_touch(rounds):
    boxes = [box.grown(5) for column in bracket.layout(rounds) for box in column]
    for number, a in enumerate(boxes):
        for b in boxes[:number]:
            assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top


@pytest.mark.parametrize(
    ("ratings", "slope"), [([1400, 1600], 1), ([1600, 1400], -1), ([1500], 0), ([1500] * 201, 0)]
)
def test_the_rating_line_follows_the_ratings(ratings, slope):
    picture = opened(card(ratings=ratings))
    early, late = (
        next(y for y in range(picture.height) if picture.getpixel((x, y)) == THEME.accent)
        for x in (300, 900)
    )
    assert (early > late) - (early < late) == slope


def test_a_scale_encloses_its_values_in_few_rules():
    rng = random.Random(2)
    for _ in range(500):
        spread, most = 10 ** rng.uniform(-2, 4), rng.randint(3, 6)
        values = [rng.uniform(-spread, spread) for _ in range(rng.randint(1, 4))]
        levels = trend.rules(values, most, 1)
        assert 2 <= len(levels) <= most
        assert levels[0] <= min(values) <= max(values) <= levels[-1]
    assert trend.rules([1500], 6, 10) == [1490, 1500, 1510]
    assert trend.rules([0], 3, 1) == [0, 1]


def test_every_title_is_shown_or_counted_and_stays_on_the_card():
    rng = random.Random(3)
    for count in [*range(12), 5000] * 4:
        titles = ["W" * rng.choice([1, 4, 9, 15, 99]) for _ in range(count)]
        rows = profile.title_rows(titles)
        chips = [chip for row in rows for chip in row]
        assert sum(int(c[1:-5].replace(",", "")) if c[0] == "+" else 1 for c in chips) == count
        assert len(rows) <= 2
        for row in rows:
            width = (
                sum(profile.chip_width(chip) + club_picture.GAP for chip in row) - club_picture.GAP
            )
            assert width <= club_picture.HEADER.width


def test_threads_draw_what_one_thread_draws():
    def page(number):
        return card(Name(chr(0x410 + number)), ratings=[1500, 1510 + number], prs=[number])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(page, range(8))) == list(map(page, range(8)))


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: standings(*[TableRow(1, ANN, ["1"])] * 11), "10 lines"),
        (lambda: render_table("", "", [], []), "1 to 5 headings"),
        (lambda: standings(footer=TableRow(1, ANN, [])), "each heading"),
        (lambda: standings(TableRow(10**6, ANN, ["1"])), "999,999"),
        (lambda: standings(theme="tartan"), "no theme"),
        (lambda: card(figures=[("a", "b")] * 7), "6 figures"),
        (lambda: card(ratings=[1] * 202), "201 ratings"),
        (lambda: card(prs=[1] * 201), "200 PRs"),
        (lambda: card(prs=[math.nan]), "is a number"),
        (lambda: render_bracket("", "", [("Final", [OPEN])]), "2 and 1"),
        (lambda: render_rounds("", "", [("Round 1", [OPEN] * 9)]), "1 to 4 rows"),
        (lambda: knockout(Tie(Seat(ANN, 0), Seat(None))), "seed is from 1"),
    ],
)
def test_bad_input_is_refused_with_its_cause(draw, cause):
    with pytest.raises(ValueError, match=cause):
        draw()
