import random

import pytest

from bot.render import TableRow, render_board, render_table
from bot.render.club.bracket import Seat, Tie, render_bracket
from bot.render.club.crosstable import CrossRow, Meeting, render_crosstable
from bot.render.club.result import render_result
from bot.render.club.rounds import render_rounds
from bot.render.kit.fonts import has_glyph
from bot.render.kit.names import Name, drawn_name, drawn_names, spoken_name, told_apart
from bot.render.kit.text import fit, text_mask
from engine import Snapshot


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoe\u0308 Nguyễn", "Zoë Nguyễn"),
        ("𝓐𝓷𝓷", "Ann"),
        (Name("🔥 Ann 🎲", "ann1"), "Ann"),
        (Name("สมชาย Taro", "somchai"), "somchai"),
        (Name("🔥", "fire"), "fire"),
        (Name("\u3164", "blank"), "blank"),
        ("สมชาย Taro", "Taro"),
        ("สมชาย", "White"),
        ("", "White"),
        ("Z\u0334\u0322\u031bx\u0337\u0321", "Zx"),
        ("\u202eAnn\n\tLee\0", "Ann Lee"),
    ],
)
def test_names_become_something_the_font_can_draw(name, drawn):
    assert drawn_name(name, "White") == drawn


def test_a_spoken_name_keeps_letters_that_the_font_lacks():
    assert spoken_name(Name("สมชาย", "somchai"), "White") == "สมชาย"


def test_text_shrinks_before_it_is_cut():
    assert fit("Annabel", 200, (38, 28)) == ("Annabel", 38)
    assert fit("Annabel", 140, (38, 28)) == ("Annabel", 28)
    text, size = fit("Annabel", 100, (38, 28))
    assert text == "Ann…"
    assert text_mask(text, size).width <= 100


@pytest.mark.parametrize("name", ["שרה", "محمد"])
def test_a_right_to_left_name_leaves_the_move_in_order(name):
    alone, _ = fit(name, 900, (32,))
    assert fit(f"{name} 6-5: 24/13 8/2*", 900, (32,))[0] == f"{alone} 6-5: 24/13 8/2*"


def test_hebrew_is_reversed_and_arabic_is_joined():
    assert fit("שרה", 900, (32,))[0] == "שרה"[::-1]
    assert fit("محمد", 900, (32,))[0] == "\ufeaa\ufee4\ufea4\ufee3"
    assert all(map(has_glyph, fit("عبد الله", 900, (32,))[0]))


LONG = "Wolfgang Maximilian Wilhelm von Hohenzollern und zu Sigmaringen"


def test_a_cut_name_keeps_the_words_that_set_it_apart():
    names = [f"{LONG} Senior", f"{LONG} Junior", "Wolfram von Eschenbach the Elder"]
    cut = [fit(told_apart(name, names, 300, 28), 300, (28,))[0] for name in names]
    assert [text.partition("…")[2] for text in cut] == ["Senior", "Junior", ""]
    assert all(text.startswith("Wolf") for text in cut)


def test_no_two_cut_names_are_alike_whatever_room_each_has():
    rng = random.Random(1)
    parts = ["Maximilian", "Maximiliane", "1", "2", "#2", "[a]*", "W" * 12]
    for _ in range(150):
        names = {" ".join(["Sir", *rng.choices(parts, k=rng.randint(1, 5))]) for _ in range(10)}
        shown = {}
        for name in sorted(names):
            for width in (90, 150, rng.randint(150, 400)):
                text = fit(told_apart(name, names, width, 28), width, (28,))[0]
                assert shown.setdefault(text, name) == name


def _tie(*names):
    return Tie(*map(Seat, names))


@pytest.mark.parametrize(
    "draw",
    [
        lambda a, b: render_bracket("", "", [("", [_tie(a, b)] * 2), ("", [_tie(None, None)])]),
        lambda a, b: render_rounds("", "", [("", [_tie(a, b)])]),
        lambda a, b: render_table("", "", ["Won"], [TableRow(1, name, ["1"]) for name in (a, b)]),
        lambda a, b: render_crosstable(
            "", "", [CrossRow(n, [[Meeting("")]] * 2, 0) for n in (a, b)]
        ),
        lambda a, b: render_board(Snapshot.from_id("4HPwATDgc/ABMA:cAkAAAAAAAAA"), names=(a, b)),
        lambda a, b: render_result("", "", [(a, 1), (b, 0)], None),
    ],
    ids=["bracket", "rounds", "ranking", "crosstable", "board", "result"],
)
def test_a_picture_changes_when_two_long_names_swap_places(draw):
    first, second = Name(f"{LONG} 1"), Name(f"{LONG} 2")
    assert draw(first, second) != draw(second, first)
    first, second = Name(LONG, "wolf"), Name(LONG, "max")
    assert draw(first, second) != draw(second, first)


def test_two_people_of_one_name_get_their_usernames():
    alex, other, guest = Name("Alex", "alex92"), Name("Alex 🎲", "sasha"), Name("Alex")
    names = [alex, other, guest, Name("Bo", "bo1"), Name("Bo", "bo1")]
    assert drawn_names(names, "?????") == ["Alex (alex92)", "Alex (sasha)", "Alex", "Bo", "Bo"]
