import pytest

from bot.render import Name, render_board, render_profile
from bot.render.kit import fonts, names, text
from bot.render.kit.names import drawn_name
from engine import Snapshot

ALPHABETS = {
    "Turkish": "abcçdefgğhıijklmnoöprsştuüvyzâîûİ",
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",
    "Russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "punctuation": "«»„“”’—–·№…",
}
needs_font = pytest.mark.skipif(not fonts.host_fonts(), reason="needs a CJK font on the host")


def forget():
    for module in (fonts, names, text):
        for kept in vars(module).values():
            getattr(kept, "cache_clear", lambda: None)()


@pytest.fixture
def bare_host(monkeypatch, tmp_path):
    """A host with one font missing and another damaged."""
    damaged = tmp_path / "damaged.ttc"
    damaged.write_bytes(b"not a font")
    monkeypatch.setattr(fonts, "HOST_FONTS", (str(tmp_path / "missing.ttc"), str(damaged)))
    forget()
    yield
    forget()


def test_the_bundled_font_has_every_letter_of_our_languages(bare_host):
    for letters in ALPHABETS.values():
        assert [c for c in letters + letters.upper() if not fonts.has_glyph(c)] == []


def test_without_a_host_font_a_japanese_name_gives_way_to_the_username(bare_host):
    assert drawn_name(Name("山田", "yamada"), "White") == "yamada"


@needs_font
@pytest.mark.parametrize("name", ["山田たろう", "タロー・ヤマダ", "张伟", "陳小龍", "山田 Taro"])
def test_a_name_in_japanese_or_chinese_is_drawn_as_itself(name):
    assert drawn_name(Name(name, "user"), "White") == name
    shapes = {text.text_mask(character, 38).tobytes() for character in name}
    assert len(shapes) == len(set(name))


@needs_font
def test_pictures_tell_two_japanese_names_apart():
    one, other = Name("山田", "user"), Name("田中", "user")
    nothing = {"figures": [], "ratings": [], "prs": [], "titles": []}
    assert render_board(Snapshot(), names=(one, "")) != render_board(Snapshot(), names=(other, ""))
    assert render_profile(one, "", **nothing) != render_profile(other, "", **nothing)


@pytest.mark.parametrize("blank", ["\u115f", "\u3164", "\u3000"])
def test_an_invisible_name_gives_way_to_the_username(blank):
    assert drawn_name(Name(blank, "blank"), "White") == "blank"
