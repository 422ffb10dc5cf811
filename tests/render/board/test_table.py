"""A chouette's table: in the picture, the alt text and the text board."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from bot.render import AtTable, describe_board, render_board, text_board
from bot.render.kit import geometry
from bot.render.kit.theme import load_theme
from engine import Snapshot

# Game 4 of the worked evening: the box has doubled all, one has dropped and one has taken.
TABLE = [
    AtTable("Dmitri"),
    AtTable("Bea", points=-1),
    AtTable("Ann", 2, "member", is_captain=True),
    AtTable("Eleni", is_doubled=True, is_waited_for=True),
    AtTable("Carlos", is_doubled=True, is_away=True),
]
NAMES = "Dmitri", "Ann"
ENTRIES = [
    "Dmitri (box)",
    "1. Bea: finished −1",
    "2. Ann (captain): owns cube 2",
    "3. Eleni: box offers 2",
    "4. Carlos (away): box offers 2",
    "Waiting for: Eleni",
]


def picture(table, **state):
    png = render_board(Snapshot(**state), names=NAMES, viewer=0, table=table)
    return Image.open(BytesIO(png)).convert("RGB")


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Eve"},
        {"cube": 64},
        {"owner": "box"},
        {"owner": "member"},
        {"is_captain": True},
        {"is_waited_for": True},
        {"is_doubled": True},
        {"is_away": True},
        {"points": 0},
    ],
)
def test_each_fact_about_a_member_changes_their_card_alone(change):
    before, after = (picture([*TABLE[:4], AtTable("Cy")._replace(**c)]) for c in ({}, change))
    difference = ImageChops.difference(before, after)
    difference.paste(0, geometry.panel(near=False).edges)
    assert difference.getbbox()
    difference.paste(0, geometry.cards(5)[4].edges)
    assert not difference.getbbox()


def test_the_boards_own_cube_is_not_drawn():
    plain = picture(TABLE)
    assert picture(TABLE, cube=4, cube_owner=1) == plain
    assert picture(TABLE, doubled=True) == plain


@pytest.mark.parametrize(("waited_for", "lit"), [(0, [True]), (2, [False]), (3, [])])
def test_a_panel_is_lit_only_if_its_own_player_is_waited_for(waited_for, lit):
    table = [each._replace(is_waited_for=at == waited_for) for at, each in enumerate(TABLE)]
    drawn, accent = picture(table, doubled=True), load_theme("classic").accent
    edges = {near: geometry.panel(near) for near in (True, False)}
    found = [near for near, box in edges.items() if drawn.getpixel((500, box.top + 2)) == accent]
    assert found == lit


def test_a_diagram_has_the_table_in_all_three_forms():
    drawn = diagram(Snapshot(doubled=True), NAMES, Preferences(), table=TABLE)
    assert Image.open(BytesIO(drawn.draw())).height > geometry.HEIGHT
    for words in (drawn.alt, drawn.as_text()):
        assert [entry for entry in ENTRIES if entry not in words] == []
        assert "Cube" not in words
        assert "doubles to" not in words


def test_a_members_double_and_the_boxs_cube_are_told_from_the_others():
    table = [
        AtTable("Dmitri", points=3),
        AtTable("Bea", 2, "member", is_doubled=True),
        AtTable("Ann", 4, "box"),
        AtTable("Cy"),
    ]
    assert text_board(Snapshot(on_roll=1), table=table).splitlines()[-4:] == [
        "O Dmitri (box): +3",
        "X 1. Bea: offers 4",
        "X 2. Ann: box owns 4",
        "X 3. Cy: cube centred 1",
    ]


@pytest.mark.parametrize("form", [render_board, describe_board, text_board])
@pytest.mark.parametrize("players", [2, 7])
def test_a_table_has_three_to_six_players(form, players):
    with pytest.raises(ValueError, match="3 to 6 players"):
        form(Snapshot(), table=[AtTable("Ann")] * players)
