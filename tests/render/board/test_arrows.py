import math
import random
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.render import render_board, theme_names
from bot.render.board.routes import routes
from bot.render.board.stacks import stacks_of
from bot.render.kit import geometry
from bot.render.kit.theme import load_theme
from engine import Position, Snapshot, legal_plays
from engine.board.position import Step

THEME = load_theme("classic")
START = stacks_of(Snapshot(), 0, 0)
LEGEND = geometry.FOOTER._replace(left=geometry.FOOTER.right - 416, width=416)


def side(points):
    return tuple(points.get(point, 0) for point in range(1, 26))


def draw(snapshot, **options):
    return Image.open(BytesIO(render_board(snapshot, **options))).convert("RGB")


def area(picture, colour, box=geometry.CASE):
    return {rgb: n for n, rgb in picture.crop(box.edges).getcolors()}.get(colour, 0)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("viewer", [0, 1])
@pytest.mark.parametrize("step", [Step(25, 20), Step(13, 8), Step(6, 0)], ids=str)
def test_an_arrow_runs_from_the_top_checker_to_where_it_lands(step, viewer, mirrored):
    near = viewer == 0
    places = {25: geometry.bar_checker(near, 0), 0: geometry.tray_checker(near, 3)}
    for point, nth in {20: 0, 13: 1, 8: 2, 6: 4}.items():
        places[point] = geometry.checker(point if near else 25 - point, nth)
    snapshot = Snapshot(Position(side({25: 1, 13: 2, 8: 2, 6: 7}), side({1: 2})))
    picture = draw(snapshot, best=[step], viewer=viewer, mirrored=mirrored)
    for point in step[:2]:
        assert area(picture, THEME.best, places[point].mirrored() if mirrored else places[point])


def test_best_is_solid_and_played_is_dashed():
    play = [Step(24, 18)]
    shaft = routes(START, play, [])[0].path[2:-16]
    best, played = draw(Snapshot(), best=play), draw(Snapshot(), played=play)
    assert {best.getpixel(point) for point in shaft} == {THEME.best}
    assert {played.getpixel(point) for point in shaft} >= {THEME.played, THEME.shadow}
    assert not area(best, THEME.best, LEGEND)


@pytest.mark.parametrize("step", [Step(6, 5), Step(13, 12), Step(24, 18)], ids=str)
def test_a_step_in_both_plays_shows_twice_with_a_legend(step):
    both = draw(Snapshot(), best=[step], played=[step])
    for play, ink in (("best", THEME.best), ("played", THEME.played)):
        assert area(both, ink) > 0.7 * area(draw(Snapshot(), **{play: [step]}), ink)
        assert area(both, ink, LEGEND)


def test_a_chained_step_goes_on_from_where_the_first_landed():
    second, first = routes(START, [Step(18, 13), Step(24, 18)], [])
    assert math.dist(first.path[-1], second.path[0]) < 4


def test_an_arrow_onto_a_tall_stack_shows_its_head_and_the_count():
    tall, taller = (Snapshot(Position(side({8: 2, 6: n}), side({1: 2}))) for n in (5, 7))
    plain, counted = (draw(board, best=[Step(8, 6)]) for board in (tall, taller))
    top = geometry.checker(6, 4)
    assert not area(counted, THEME.best, top.centred(36, 36))
    beside = geometry.bar_checker(False, 0).grown(10)
    assert area(counted, THEME.best, beside) > area(plain, THEME.best, beside)


def test_repeats_and_hits_look_different():
    plays = [[Step(13, 10)] * n for n in (1, 2, 3, 4)] + [[Step(13, 10, hit=True)]]
    assert len({render_board(Snapshot(), best=play) for play in plays}) == len(plays)


def test_dice_move_out_of_an_arrows_way():
    picture = draw(Snapshot(dice=(5, 5)), best=[Step(13, 8)], mirrored=True)
    assert area(picture, THEME.light.face, geometry.die(False, 0, 4))
    assert not area(picture, THEME.light.face, geometry.die(True, 0, 4))


@pytest.mark.parametrize("theme", theme_names())
def test_legal_plays_stay_on_the_board_and_within_100_kb(theme, snapshots):
    rng = random.Random(theme)
    for snapshot in rng.sample(snapshots, 8):
        plays = legal_plays(snapshot.position, (rng.randint(1, 3), rng.randint(1, 3)))
        if not plays:
            continue
        best, played = (play.steps for play in rng.choices(plays, k=2))
        assert len(render_board(snapshot, best=best, played=played, theme=theme)) <= 100_000
        pictures = draw(snapshot, theme=theme), draw(snapshot, best=best, theme=theme)
        _, top, _, bottom = ImageChops.difference(*pictures).getbbox()
        assert geometry.CASE.top <= top < bottom <= geometry.CASE.bottom


@pytest.mark.parametrize(
    "play", [[Step(7, 3)], [Step(6, 6)], [Step(26, 20)], [Step(24, 20)] * 3, [Step(6, 5)] * 5]
)
def test_a_play_that_does_not_fit_the_position_is_refused(play):
    with pytest.raises(ValueError, match=r"no checker that can move|at most 4"):
        render_board(Snapshot(), played=play)
