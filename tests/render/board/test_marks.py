"""Letters, the last move's arrows, and the colour that each mark has."""

import math
import random
from dataclasses import replace
from io import BytesIO
from string import ascii_uppercase

import pytest
from PIL import Image

from bot.members.values import Preferences
from bot.render import render_board, render_chances, render_dice, theme_names
from bot.render.board.last_move import journeys, trails
from bot.render.board.stacks import stacks_of
from bot.render.kit import geometry
from bot.render.kit.theme import load_theme
from bot.study.lessons.ui.help import help_page
from engine import Position, Snapshot, legal_plays
from engine.board.position import START, Step

THEME = load_theme("classic")


def side(points):
    return tuple(points.get(point, 0) for point in range(1, 26))


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def draw(snapshot, **options):
    return opened(render_board(snapshot, **options))


def colours(picture, box):
    return {rgb for _, rgb in picture.crop(box.edges).getcolors()}


def middle(picture, box):
    return picture.crop(box.centred(36, 36).edges).tobytes()


def meanings(png, theme):
    drawn, theme = {rgb for _, rgb in opened(png).getcolors()}, load_theme(theme)
    inks = {name: getattr(theme, name) for name in ("best", "played", "hit")}
    return {name for name, ink in (inks | {"movable": theme.light.movable}).items() if ink in drawn}


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize(("point", "top"), [(8, 1), (6, 4), (25, 3)])
def test_the_top_checker_carries_the_letter(player, point, top):
    checkers = side({25: 6, 8: 2, 6: 7})
    snapshot = Snapshot(Position(checkers, checkers), on_roll=player, dice=(2, 1))
    box = geometry.places(player == 0, point, False)[top]
    pictures = [draw(snapshot, viewer=0, letters={point: letter}) for letter in "ABMS"]
    assert len({middle(picture, box) for picture in pictures}) == len(pictures)
    for picture in pictures:
        assert {THEME.checkers(player).movable, THEME.checkers(player).ink} <= colours(picture, box)


@pytest.mark.parametrize(("point", "top"), [(6, 4), (25, 3)])
def test_a_letter_moves_a_tall_stacks_count_down_one_checker(point, top):
    snapshot = Snapshot(Position(side({point: 12}), side({1: 1})))
    places = geometry.places(True, point, False)
    lettered = draw(snapshot, letters={point: "A"})
    assert middle(lettered, places[top - 1]) == middle(draw(snapshot), places[top])


def test_a_checker_has_one_arrow_unless_it_hit_on_the_way():
    assert journeys([Step(18, 13), Step(24, 18)]) == [Step(24, 13)]
    assert journeys([Step(13, 10), Step(10, 7)] * 2) == [Step(13, 7)] * 2
    hitting = [Step(13, 7, hit=True), Step(7, 4)]
    assert journeys(hitting) == hitting


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("viewer", [0, 1])
def test_arrows_show_where_a_checker_left_and_landed_and_where_the_hit_one_went(viewer, mirrored):
    steps = [Step(13, 10, hit=True), Step(10, 5)]
    position = Position(START.mover, side({15: 1, 6: 5})).moved(*steps).flipped()
    picture = draw(Snapshot(position, on_roll=1), viewer=viewer, mirrored=mirrored, last_move=steps)

    def at(point, nth, player=0):
        return colours(picture, geometry.places(viewer == player, point, mirrored)[nth])

    assert THEME.played in at(13, 4) & at(10, 0) & at(5, 0)
    assert THEME.hit in at(10, 0) & at(25, 0, player=1)
    assert not {THEME.played, THEME.hit} & at(24, 1)


def test_a_full_stack_shows_that_a_checker_was_borne_off():
    position = Position(side({6: 7}), side({1: 1}))
    picture = draw(Snapshot(position), last_move=[Step(6, 0)], last_mover=0)
    assert THEME.played in colours(picture, geometry.checker(6, 4))
    assert THEME.played in colours(picture, geometry.tray(near=True))


def test_a_repeated_step_is_one_arrow_with_a_count():
    steps = [Step(13, 9)] * 3
    position = START.moved(*steps)
    mover, other = (stacks_of(Snapshot(position), player, 0) for player in (0, 1))
    (trail,) = trails(mover, other, steps, [])
    assert trail.checkers == 3
    assert math.dist(trail.path[-1], geometry.checker(9, 2).centre) < 5


@pytest.mark.parametrize("theme", theme_names())
def test_no_arrow_hides_a_letter_a_count_or_a_die(theme, snapshots):
    rng = random.Random(theme)
    look = load_theme(theme)
    for snapshot in rng.sample(snapshots, 20):
        plays = legal_plays(snapshot.position, (rng.randint(1, 6), rng.randint(1, 6)))
        if not plays or not any((play := rng.choice(plays)).result.mover):
            continue
        after = Snapshot(rng.choice([play.result, play.result.flipped()]), dice=(2, 2))
        mover, mirrored = int(after.position != play.result), rng.random() < 0.5
        letters = dict(zip(range(25, 0, -1), ascii_uppercase, strict=False))
        marks = {"last_move": play.steps, "last_mover": mover, "letters": letters}
        png = render_board(after, theme=theme, mirrored=mirrored, **marks)
        assert len(png) <= 100_000
        picture = opened(png)
        dice = [geometry.die(near, nth, 4) for near in (True, False) for nth in range(4)]
        clear = [box for box in dice if picture.getpixel(box.centre) == look.light.face]
        assert len(clear) == 4
        for player in (0, 1):
            for point, count in enumerate(after.side(player), 1):
                places = geometry.places(player == 0, point, mirrored)
                gone = sum((step.start == point) - (step.end == point) for step in play.steps)
                shown = min(count, len(places) - (player == mover and gone > 0))
                labels = (player == 0 and count > 0) + (shown < count)
                clear += places[shown - labels : shown]
        for box in clear:
            assert not {look.played, look.hit} & colours(picture, box.centred(36, 36))


@pytest.mark.parametrize("theme", theme_names())
def test_a_marks_colour_appears_only_with_its_meaning(theme):
    quiet, hit = [Step(13, 10)], [Step(13, 10, hit=True)]
    before = Snapshot(Position(START.mover, side({15: 1, 6: 5})), dice=(3, 1))
    after = replace(before, position=before.position.moved(*hit))
    for snapshot, marks, expected in [
        (replace(before, resignation=1, resigner=0), {}, set()),
        (before, {"letters": {13: "A"}}, {"movable"}),
        (before, {"movable": [13]}, {"movable"}),
        (before, {"best": quiet}, {"best"}),
        (before, {"best": hit}, {"best", "hit"}),
        (before, {"played": quiet}, {"played"}),
        (after, {"last_move": quiet, "last_mover": 0}, {"played"}),
        (after, {"last_move": hit, "last_mover": 0}, {"played", "hit"}),
    ]:
        assert meanings(render_board(snapshot, theme=theme, **marks), theme) == expected
    assert not meanings(render_chances([0.2, 0.9], names=("Ann", "Bo"), theme=theme), theme)
    assert not meanings(render_dice({(3, 1): 40}, name="Ann", theme=theme), theme)


def test_help_has_a_picture_with_every_mark():
    page = help_page(Preferences(), "Marks")
    assert meanings(page.picture.draw(), "classic") == {"best", "played", "hit", "movable"}
