import pytest

from bot.render.kit.fonts import has_glyph
from bot.render.kit.names import Name, drawn_name, spoken_name
from bot.render.kit.text import fit, text_mask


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
