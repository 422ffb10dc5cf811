"""The boards of the other games, in the picture, its alt text and the text board."""

import math
import random
import re
from io import BytesIO

import pytest
from PIL import Image

from bot.render import describe_board, render_board, text_board, theme_names
from bot.render.kit import geometry
from bot.render.kit.theme import load_theme
from engine import Snapshot, legal_plays
from engine.board.position import Step, side_of
from engine.variants import GAMES

THEME = load_theme("classic")
FACES = {THEME.light.face: 0, THEME.dark.face: 1}
PINS = GAMES["plakoto"](side_of({24: 7, 20: 1, 9: 7}), side_of({24: 12, 16: 1, 5: 2}), (20,))


def draw(snapshot, **options):
    return Image.open(BytesIO(render_board(snapshot, **options))).convert("RGB")


def colours(picture, box):
    return {rgb for _, rgb in picture.crop(box.edges).getcolors()}


def owner(picture, box, dx=0, dy=0):
    return FACES.get(picture.getpixel((box.centre[0] + dx, box.centre[1] + dy)))


def a_game(variant):
    """Every eighth turn of a random game, with the move that led to it."""
    rng, position, turns = random.Random(3), GAMES[variant].start(), []
    while any(position.opponent):
        plays = legal_plays(position, (rng.randint(1, 6), rng.randint(1, 6)))
        play = rng.choice(plays) if plays else None
        position = (play.result if play else position).flipped()
        turns.append((Snapshot(position, len(turns) % 2), play.steps if play else ()))
    return turns[::-8]


def stacks(snapshot, viewer):
    """Whose checkers stand on each of the viewer's points, from the bottom up."""
    found = {point: [] for point in range(1, 25)}
    for player in (0, 1):
        held = snapshot.position.pins[player != snapshot.on_roll]
        for point, count in enumerate(snapshot.side(player)[:24], 1):
            seen = point if player == viewer else snapshot.position.opposite(point)
            at = 0 if point in held else len(found[seen])
            found[seen][at:at] = [player] * count
    return found


@pytest.mark.parametrize("variant", list(GAMES)[1:])
def test_all_three_boards_show_every_checker_where_it_is(variant):
    for number, (snapshot, steps) in enumerate(a_game(variant)):
        viewer, mirrored = number % 2, number % 4 > 1
        expected = stacks(snapshot, viewer)
        picture = draw(snapshot, viewer=viewer, mirrored=mirrored)
        said = describe_board(snapshot, viewer=viewer)
        lines = text_board(snapshot, viewer=viewer).splitlines()
        rows = [line.replace(" |", "").ljust(36) for line in lines]
        for point, stack in expected.items():
            boxes = geometry.places(True, point, mirrored)
            assert [owner(picture, box, dy=25) for box in boxes] == [*stack, *[None] * 5][:5]
            x, half = (12 - point, rows[13:8:-1]) if point <= 12 else (point - 13, rows[3:8])
            cells = "".join(row[3 * x : 3 * x + 3] for row in half).replace("#", "").split()
            symbols = ["OX"[player] for player in stack] or ["."]
            tall = [*symbols[:4], str(symbols.count(symbols[-1]))]
            assert cells == (tall if len(stack) > 5 else symbols)
        for player, who in enumerate(["White", "Black"]):
            own = said.split(f"{who} has ")[1].split(".")[0]
            found = {int(p): int(n) for n, p in re.findall(r"(\d+) (?:pinned )?on (\d+)", own)}
            assert found == {p: s.count(player) for p, s in expected.items() if player in s}
            across = (variant in ("fevga", "nardy") and player != viewer) != mirrored
            slabs = [geometry.tray_checker(player == viewer, n) for n in range(15)]
            tray = [owner(picture, s.mirrored() if across else s, dx=26) for s in slabs]
            assert tray.count(player) == snapshot.position.off(snapshot.side(player))
        moved = draw(snapshot, viewer=viewer, last_move=steps)
        assert (THEME.played in colours(moved, geometry.CASE)) == bool(steps)


@pytest.mark.parametrize("variant", GAMES)
def test_a_game_shows_a_cube_and_a_bar_only_if_it_has_them(variant):
    game = GAMES[variant]
    snapshot = Snapshot(game.start())
    picture, words = draw(snapshot), describe_board(snapshot) + text_board(snapshot)
    assert (THEME.cube in colours(picture, geometry.cube(None))) == game.has_cube
    assert ("cube" in words.lower()) == game.has_cube
    assert (THEME.felt not in colours(picture, geometry.BAR)) == game.hits
    assert ("bar" in words) == game.hits


@pytest.mark.parametrize("mirrored", [False, True])
def test_long_nardys_cube_keeps_clear_of_the_far_players_tray(mirrored):
    snapshot = Snapshot(GAMES["nardy"].start(), cube=2, cube_owner=1, cube_limit=64)
    picture, usual = draw(snapshot, viewer=0, mirrored=mirrored), geometry.cube(False)
    assert THEME.cube not in colours(picture, usual.mirrored(mirrored))
    assert THEME.cube in colours(picture, usual.mirrored(not mirrored))


@pytest.mark.parametrize("theme", theme_names())
def test_a_pinned_checker_wears_a_padlock_and_never_a_letter(theme):
    letters = {20: "A", 9: "B"}
    picture, look = draw(Snapshot(PINS), letters=letters, theme=theme), load_theme(theme)
    for point, side in ((20, look.light), (9, look.dark)):
        x, y = geometry.checker(point, 0).centre
        assert picture.getpixel((x - 11, y + 10)) == picture.getpixel((x + 11, y + 10)) == side.ink
    assert look.light.movable not in colours(picture, geometry.column(20))
    assert look.light.movable in colours(picture, geometry.checker(9, 4))


def test_words_say_which_checkers_are_pinned():
    said = describe_board(Snapshot(PINS), letters={20: "A", 9: "B"})
    assert "White has 7 on 24, 1 pinned on 20, 7 on 9;" in said
    assert "Black has 2 on 20, 1 pinned on 9, 12 on 1;" in said
    assert "can move: B on 9." in said
    assert re.findall("#[OX]", text_board(Snapshot(PINS))) == ["#O", "#X"]


@pytest.mark.parametrize(("variant", "seen"), [("tavla", 6), ("plakoto", 6), ("fevga", 7)])
def test_the_far_players_arrow_and_letter_are_on_the_viewers_point(variant, seen):
    start = GAMES[variant].start()
    position = GAMES[variant](side_of({24: 14, 19: 1}), side_of({3: 15}))
    snapshot, options = Snapshot(position, 1), {"viewer": 0, "letters": {19: "A"}}
    picture = draw(snapshot, last_move=[Step(24, 19)], last_mover=1, **options)
    assert THEME.dark.movable in colours(picture, geometry.checker(seen, 0))
    assert THEME.played in colours(picture, geometry.checker(seen, 0).grown(20))
    assert THEME.played in colours(picture, geometry.checker(start.opposite(24), 4))
    assert f"A on {seen}." in describe_board(snapshot, **options)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("variant", ["plakoto", "nardy"])
def test_each_sides_signs_are_in_its_colour_and_point_its_way(variant, mirrored):
    game = GAMES[variant]
    picture = draw(Snapshot(game.start()), mirrored=mirrored)
    for player in (0, 1):
        seen = [p if player == 0 else game.opposite(p) for p in range(24, 0, -1)]
        route = [geometry.places(True, point, mirrored)[0].centre for point in seen]
        signs = geometry.side_signs(player == 0, variant == "nardy", mirrored)
        for (box, heading), nth in zip(signs, (0, 11, 12), strict=True):
            (x, y), (next_x, next_y) = route[nth : nth + 2]
            length = math.dist(route[nth], route[nth + 1])
            assert heading == ((next_x - x) / length, (next_y - y) / length)
            assert max(picture.crop(box.edges).getcolors())[1] == THEME.checkers(player).face
