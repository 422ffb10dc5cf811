from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.render import Name, render_board
from bot.render.kit import geometry
from bot.render.kit.theme import load_theme, theme_names
from engine.board.position import Position, Step
from engine.play.snapshot import Snapshot

THEME = load_theme("classic")
FACES = {THEME.light.face: 0, THEME.dark.face: 1}
HOSTILE = ["", " ", "W" * 5000, "🎲🔥", "Nguyễn", "عبد الله", "שרה", "山田", "﷽" * 32, "\ud800\0\n"]
HOSTILE += ["Z" + "\u0334\u0322" * 90, "\u202egnissim", "ﷺ" * 32]


def draw(snapshot, **options):
    return Image.open(BytesIO(render_board(snapshot, **options))).convert("RGB")


def side(points):
    return tuple(points.get(point, 0) for point in range(1, 26))


def colour(picture, box, dx=0, dy=0):
    x, y = box.centre
    return picture.getpixel((x + dx, y + dy))


def owners(picture, boxes):
    """Whose checker fills each box, read near its edge, clear of counts and marks."""
    seen = [FACES.get(colour(picture, box, dy=24)) for box in boxes]
    return [player for player in seen if player is not None]


def changed(one, other):
    return ImageChops.difference(one, other).getbbox()


def inside(edges, box):
    left, top, right, bottom = edges
    return box.left <= left and box.top <= top and right <= box.right and bottom <= box.bottom


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("viewer", [0, 1])
def test_points_bar_and_trays_show_the_right_checkers(snapshots, viewer, mirrored):
    def at(box):
        return box.mirrored() if mirrored else box

    for snapshot in snapshots:
        picture = draw(snapshot, viewer=viewer, mirrored=mirrored)
        near, far = snapshot.side(viewer), snapshot.side(1 - viewer)
        for point in range(1, 25):
            expected = [viewer] * near[point - 1] + [1 - viewer] * far[24 - point]
            stack = [at(geometry.checker(point, n)) for n in range(5)]
            assert owners(picture, stack) == expected[:5]
        for player in (0, 1):
            checkers, is_near = snapshot.side(player), player == viewer
            bar = [geometry.bar_checker(is_near, n) for n in range(4)]
            assert owners(picture, bar) == [player] * min(checkers[24], 4)
            tray = [colour(picture, at(geometry.tray_checker(is_near, n)), 26) for n in range(15)]
            assert tray.count(THEME.checkers(player).face) == snapshot.position.off(checkers)


def test_home_is_bottom_right_and_points_run_clockwise_from_it():
    places = {point: geometry.checker(point, 0).centre for point in range(1, 25)}
    bottom = [point for point in places if places[point][1] > geometry.HEIGHT / 2]
    assert sorted(bottom, key=places.get) == list(range(12, 0, -1))
    assert sorted(places.keys() - bottom, key=places.get) == list(range(13, 25))


def test_the_default_viewer_is_whoever_must_act():
    doubled = Snapshot(on_roll=0, doubled=True)
    assert render_board(doubled) == render_board(doubled, viewer=1)
    assert render_board(doubled) != render_board(doubled, viewer=0)


@pytest.mark.parametrize(
    ("point", "box"), [(6, geometry.checker(6, 4)), (25, geometry.bar_checker(True, 3))]
)
def test_every_height_of_a_tall_stack_looks_different(point, box):
    boards = [Snapshot(Position(side({point: n}), side({1: 1}))) for n in range(5, 16)]
    assert len({draw(board).crop(box.edges).tobytes() for board in boards}) == len(boards)


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("dice", [(1, 2), (4, 3), (5, 6)])
def test_dice_show_their_spots_in_the_rollers_colour(player, dice):
    picture = draw(Snapshot(on_roll=player, dice=dice))
    for nth, value in enumerate(dice):
        box = geometry.die(True, nth)
        grid = [colour(picture, box, x, y) for x in (-18, 0, 18) for y in (-18, 0, 18)]
        assert grid.count(THEME.checkers(player).ink) == value
        assert grid.count(THEME.checkers(player).face) == 9 - value


@pytest.mark.parametrize(
    ("dice", "spent", "solid"),
    [
        ((5, 2), [2], [True, False]),
        ((5, 2), [2, 5], [False, False]),
        ((3, 3), [], [True] * 4),
        ((3, 3), [3, 3, 3], [False, False, False, True]),
    ],
)
def test_spent_dice_are_hollow_and_doubles_are_four(dice, spent, solid):
    picture = draw(Snapshot(dice=dice), spent=spent)
    for nth, unspent in enumerate(solid):
        box = geometry.die(True, nth, len(solid))
        assert colour(picture, box, dy=-15) == (THEME.light.face if unspent else THEME.felt)
        assert (colour(picture, box, dy=-27) == THEME.spent_die) != unspent


@pytest.mark.parametrize("viewer", [0, 1])
@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize(("point", "top"), [(8, 1), (6, 4), (25, 0)])
def test_only_the_top_checker_of_a_movable_point_is_marked(viewer, player, point, top):
    checkers = side({25: 1, 8: 2, 6: 12})
    snapshot = Snapshot(Position(checkers, checkers), on_roll=player, dice=(2, 1))
    near = viewer == player
    if point == 25:
        box = geometry.bar_checker(near, top)
    else:
        box = geometry.checker(point if near else 25 - point, top)
    picture = draw(snapshot, viewer=viewer, movable=[point])
    assert inside(changed(picture, draw(snapshot, viewer=viewer)), box)
    assert colour(picture, box, dy=24) == THEME.checkers(player).movable


def test_a_movable_checker_keeps_its_count():
    boards = [Snapshot(Position(side({6: n}), side({1: 1}))) for n in range(5, 16)]
    tops = {draw(b, movable=[6]).crop(geometry.checker(6, 4).edges).tobytes() for b in boards}
    assert len(tops) == len(boards)


def test_mirroring_moves_numbers_and_cube_without_reversing_them():
    plain, mirrored = (draw(Snapshot(cube=2), mirrored=way) for way in (False, True))
    for box in [geometry.cube(None), *(geometry.number(p).grown(-3) for p in range(1, 25))]:
        assert not changed(plain.crop(box.edges), mirrored.crop(box.mirrored().edges))
    assert inside(changed(plain, mirrored), geometry.CASE)


def test_hidden_pips_leave_the_panels_the_same_whatever_the_race():
    boards = Snapshot(), Snapshot(Position(side({6: 1}), side({1: 1})))
    assert inside(changed(*(draw(board, show_pips=False) for board in boards)), geometry.CASE)
    assert not inside(changed(*map(draw, boards)), geometry.CASE)


def test_there_are_no_dice_before_the_roll():
    lane = draw(Snapshot()).crop(geometry.lane(True).edges)
    assert [rgb for _, rgb in lane.getcolors()] == [THEME.felt]


@pytest.mark.parametrize(
    ("state", "places"),
    [
        ({}, [None]),
        ({"cube": 2, "cube_owner": 0}, [True]),
        ({"cube": 32768, "cube_owner": 1}, [False]),
        ({"cube_limit": 1}, []),
        ({"doubled": True}, []),
    ],
)
def test_the_cube_sits_with_its_owner(state, places):
    picture = draw(Snapshot(**state), viewer=0)
    rail = (None, True, False)
    assert [at for at in rail if colour(picture, geometry.cube(at), dy=30) == THEME.cube] == places


@pytest.mark.parametrize("doubled", [False, True])
def test_every_cube_value_looks_different(doubled):
    assert len({render_board(Snapshot(cube=2**n, doubled=doubled)) for n in range(16)}) == 16


def test_each_resignation_is_shown_beside_the_dice():
    boards = [draw(Snapshot(dice=(3, 1), resignation=n, resigner=1)) for n in (1, 2, 3)]
    assert len({board.tobytes() for board in boards}) == 3
    for board in boards:
        assert colour(board, geometry.lane(False), dy=25) == THEME.accent
        assert colour(board, geometry.die(True, 0)) == THEME.light.ink


@pytest.mark.parametrize(
    ("state", "lit"),
    [({}, [True]), ({"on_roll": 1}, [False]), ({"doubled": True}, [False]), ({"over": True}, [])],
)
def test_the_panel_of_whoever_must_act_is_lit(state, lit):
    picture = draw(Snapshot(**state), viewer=0)
    grounds = {near: colour(picture, geometry.panel(near), dy=27) for near in (True, False)}
    assert [near for near in grounds if grounds[near] == THEME.accent] == lit


def test_score_and_crawford_are_drawn_where_they_belong():
    match = Snapshot(length=7, score=(6, 2))
    before = draw(match)
    assert inside(changed(before, draw(replace(match, score=(6, 3)))), geometry.panel(False))
    assert inside(changed(before, draw(replace(match, crawford=True))), geometry.FOOTER)


@pytest.mark.parametrize("name", HOSTILE, ids=range(len(HOSTILE)))
def test_hostile_text_stays_in_its_place(name):
    snapshot = Snapshot(length=25, score=(24, 13))
    plain = draw(snapshot, names=("Ann", "Bo"))
    name_room = geometry.panel(False)._replace(left=76, width=690)
    assert inside(changed(plain, draw(snapshot, names=("Ann", name))), name_room)
    captioned = draw(snapshot, names=("Ann", "Bo"), caption=f"x {name} 6-5: 24/13")
    assert inside(changed(plain, captioned), geometry.FOOTER._replace(width=820))


def test_the_username_stands_in_for_missing_letters_in_panel_and_caption():
    fallen_back = draw(Snapshot(), names=(Name("สมชาย", "somchai"), "Bo"), caption="สมชาย wins")
    assert not changed(
        fallen_back, draw(Snapshot(), names=("somchai", "Bo"), caption="somchai wins")
    )


def test_a_long_name_does_not_push_the_move_out_of_the_caption():
    names = ("W" * 32, "Bo")
    one, other = (f"{names[0]} 6-6: bar/19* 24/18* 13/7* 8/{end}" for end in (2, 3))
    assert changed(*(draw(Snapshot(), names=names, caption=text) for text in (one, other)))


@pytest.mark.parametrize("theme", theme_names())
def test_every_theme_is_a_landscape_png_within_100_kb(theme, snapshots, crowded):
    noise = "".join(map(chr, range(0x3B1, 0x450)))
    steps = [Step(point, point - 6, hit=True) for point in (15, 16, 17, 18)]
    for snapshot in [crowded, *snapshots[:10]]:
        names = (noise, noise[::-1])
        png = render_board(snapshot, names=names, caption=noise, last_move=steps, theme=theme)
        assert len(png) <= 100_000
        picture = Image.open(BytesIO(png))
        picture.verify()
        assert picture.format == "PNG"
        assert picture.height < picture.width == 1100


@pytest.mark.parametrize("theme", theme_names())
def test_every_theme_keeps_its_flat_colours_exactly(theme):
    colours = load_theme(theme)
    drawn = {rgb for _, rgb in draw(Snapshot(), theme=theme).getcolors()}
    board = {colours.felt, colours.odd_point, colours.even_point, colours.frame, colours.accent}
    assert board | {colours.light.face, colours.dark.face} <= drawn


def test_checker_edges_are_smooth():
    assert len(draw(Snapshot()).crop(geometry.checker(6, 0).edges).getcolors()) > 20


def test_threads_draw_what_one_thread_draws(snapshots):
    def board(number):
        return render_board(snapshots[number], caption=f"{chr(0x410 + number)} {number}")

    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(board, range(len(snapshots))))
    assert together == [board(number) for number in range(len(snapshots))]


def test_unknown_options_are_refused_by_name():
    with pytest.raises(ValueError, match=r"no theme '\.\./x'.*classic"):
        render_board(Snapshot(), theme="../x")
    with pytest.raises(ValueError, match="player 0 or 1"):
        render_board(Snapshot(), viewer=2)
    with pytest.raises(ValueError, match="from 1 to 24"):
        render_board(Snapshot(), movable=[0])
    for letters in ({0: "A"}, {6: "a"}, {6: "AB"}, {6: ""}):
        with pytest.raises(ValueError, match="from A to Z"):
            render_board(Snapshot(), letters=letters)
    with pytest.raises(ValueError, match="A step goes down"):
        render_board(Snapshot(), last_move=[Step(26, 20)])
    with pytest.raises(ValueError, match="not among those rolled"):
        render_board(Snapshot(dice=(3, 1)), spent=[3, 3])
