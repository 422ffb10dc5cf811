"""The other games' rules, against the reference answers and in random play."""

import random

import pytest

from engine import InvalidId, PlayError, Position, legal_plays, parse_play
from engine.board.position import side_of
from engine.board.taps import draft, with_both_dice
from engine.play.actions import Action, Kind
from engine.play.game import Ending, Game, Phase, resignations
from engine.play.match import Match
from engine.play.rules import Rules
from engine.play.terms import Terms, with_changes
from engine.refusals import IllegalPlay, Refusal, Rule
from engine.text.typed import suggest
from engine.variants import GAMES, STANDARD, VARIANTS
from engine.variants.fevga import Fevga
from engine.variants.nardy import Nardy
from engine.variants.plakoto import Plakoto
from tests.support.reference import reference_records

OTHERS = [name for name in GAMES if name != STANDARD]


def written(name, position):
    mover, opponent, *pins = position
    return ":".join([name, mover, opponent, *(",".join(map(str, each)) for each in pins)])


def cases(name):
    for case in reference_records(f"variants/{name}.jsonl.gz"):
        yield Position.from_id(written(name, case["position"])), tuple(case["dice"]), case


def ending(result):
    if result.is_drawn or result.is_won_outright:
        return "draw" if result.is_drawn else "mother"
    return None if any(result.mover) else "win"


@pytest.mark.parametrize("name", OTHERS)
def test_every_reference_case_gives_the_same_plays_and_each_can_be_typed(name):
    for position, dice, case in cases(name):
        assert position.id == written(name, case["position"])
        plays = legal_plays(position, dice)
        expected = [written(name, result) for result in case["results"]]
        assert sorted(play.result.id for play in plays) == sorted(expected)
        if "ends" in case:
            ends = {play.result.id: ending(play.result) for play in plays}
            assert ends == dict(zip(expected, case["ends"], strict=True))
        for play in plays[:: 1 + len(plays) // 2]:
            assert parse_play(str(play), position, dice) == play


def tapped(position, dice, taps=(), seen=None):
    """Every position that taps can end in."""
    seen = set() if seen is None else seen
    move = draft(position, dice, taps)
    if not move.choices:
        return {move.position}
    if (move.position, move.left) in seen:
        return set()
    seen.add((move.position, move.left))
    offered = [(step,) for step in move.choices] + [each.steps for each in with_both_dice(move)]
    return set().union(*(tapped(position, dice, (*taps, *more), seen) for more in offered))


@pytest.mark.parametrize("name", ["plakoto", "fevga", "nardy"])
def test_taps_reach_every_legal_play_and_nothing_else(name):
    for position, dice, case in cases(name):
        if set(case["tags"]) - {"pin", "head"} and len(case["results"]) < 25:
            results = {play.result for play in legal_plays(position, dice)}
            assert tapped(position, dice) == (results or {position})


def random_match(rules, rng):
    match, games = Match(rules), []
    while not match.outcome:
        game, dice = match.game, (rng.randint(1, 6), rng.randint(1, 6))
        if game.phase is Phase.MOVE:
            assert Position.from_id(game.position.id) == game.position
            plays = legal_plays(game.position, game.dice)
            action = Action(game.turn, Kind.MOVE, steps=rng.choice(plays).steps if plays else ())
        else:
            action = Action(game.turn, Kind.ROLL if game.phase is Phase.ROLL else Kind.OPEN, dice)
        after = match.after(action)
        if len(after.wins) > len(match.wins):
            games.append((game.position.variant, after.wins[-1], after.game))
        match = after
    return match, games


@pytest.mark.parametrize("name", VARIANTS)
def test_random_matches_end_and_are_scored_by_their_own_rules(name):
    match, games = random_match(Rules(5, variant=name), random.Random(name))
    rotation = [game.variant for game in VARIANTS[name]]
    assert [played for played, _, _ in games] == (rotation * 9)[: len(games)]
    assert max(match.score) >= 5
    assert sum(match.score) == sum(win.points for win in match.wins)
    cubeless = name not in (STANDARD, "nackgammon", "hypergammon")
    assert match.rules.has_cube is not cubeless
    for _, win, following in games[:-1]:
        assert win.value <= (2 if cubeless else 3)
        if cubeless and name != "nardy" and win.value:
            assert (following.phase, following.on_roll) == (Phase.ROLL, win.winner)
        else:
            assert following.phase is Phase.OPENING


def test_random_plakoto_ends_in_all_three_ways_and_a_drawn_single_game_is_played_again():
    rng, endings = random.Random(1), set()
    while len(endings) < 3:
        match, _ = random_match(Rules(variant="plakoto"), rng)
        *draws, last = match.wins
        assert all(win.ending is Ending.DRAWN and not win.points for win in draws)
        assert last.value == 2 if last.ending is Ending.MOTHER_PINNED else last.value
        endings |= {win.ending for win in match.wins}
    assert endings == {Ending.BORNE_OFF, Ending.MOTHER_PINNED, Ending.DRAWN}


def test_a_draw_advances_tavli_and_the_next_game_opens_with_one_die_each():
    position = Plakoto(side_of({24: 1, 3: 14}), side_of({24: 1, 1: 1, 5: 13}), (24,))
    first, _ = random_match(Rules(variant="portes"), random.Random(0))
    game = Game(position, phase=Phase.MOVE, dice=(2, 1), moves=30)
    match = Match(Rules(7, variant="tavli"), game, (1, 0), first.wins)
    steps = parse_play("3/1 3/2", position, (2, 1)).steps
    after = match.after(Action(0, Kind.MOVE, steps=steps))
    assert (after.score, after.game) == ((1, 0), Game(Fevga.start()))


def test_a_hypergammon_gammon_is_none_of_three_off_and_tavla_has_no_triple():
    for name, loser, value in [
        ("hypergammon", {10: 3}, 2),
        ("hypergammon", {24: 3}, 3),
        ("hypergammon", {24: 2}, 1),
        ("tavla", {23: 15}, 2),
    ]:
        position = GAMES[name](side_of({3: 1}), side_of(loser))
        match = Match(Rules(variant=name), Game(position, phase=Phase.MOVE, dice=(6, 5)))
        steps = legal_plays(position, (6, 5))[0].steps
        assert match.after(Action(0, Kind.MOVE, steps=steps)).score == (value, 0)
    tavla = Match(Rules(variant="tavla"))
    assert list(resignations(tavla.game, tavla.rules, 0)) == [1, 2]


HEAD = side_of({24: 15})


@pytest.mark.parametrize(
    ("position", "dice", "text", "rule"),
    [
        (Fevga.start(), (6, 5), "24/18 24/19", Rule.FIRST_CHECKER),
        (Fevga.start(), (6, 6), "24/12", Rule.POINT_CLOSED),
        (
            Fevga(side_of({24: 10, 23: 1, 22: 1, 21: 1, 20: 1, 9: 1}), HEAD),
            (5, 1),
            "24/19 9/8",
            Rule.OWN_QUARTER,
        ),
        (
            Fevga(side_of({24: 8, 13: 2, 11: 1, 10: 1, 9: 1, 8: 1, 6: 1}), HEAD),
            (6, 1),
            "13/7 24/23",
            Rule.UNBLOCK,
        ),
        (Nardy.start(), (6, 5), "24/18 24/19", Rule.HEAD),
        (
            Nardy(side_of({24: 10, 23: 1, 22: 1, 21: 1, 20: 1, 9: 1}), HEAD),
            (5, 1),
            "24/19 9/8",
            Rule.SIX_POINT_BLOCK,
        ),
        (
            Plakoto(side_of({24: 14, 9: 1}), side_of({24: 14, 16: 1}), (9,)),
            (2, 1),
            "9/6",
            Rule.PINNED,
        ),
        (
            Plakoto(side_of({6: 14, 4: 1}), side_of({5: 14, 21: 1}), (4,)),
            (6, 1),
            "6/off 6/5",
            Rule.BEAR_OFF_WHILE_PINNED,
        ),
    ],
)
def test_a_refusal_names_that_games_rule_and_a_play_that_works(position, dice, text, rule):
    with pytest.raises(IllegalPlay) as refusal:
        parse_play(text, position, dice)
    assert refusal.value.rule is rule
    assert parse_play(str(refusal.value).split("`")[-2], position, dice)


@pytest.mark.parametrize("name", ["plakoto", "fevga", "nardy"])
def test_any_typed_move_is_legal_or_refused(name):
    rng = random.Random(name)
    for position, dice, _ in cases(name):
        starts = [point for point, count in enumerate(position.mover, 1) if count]
        legs = [(start := rng.choice(starts), max(0, start - die)) for die in dice]
        text = " ".join(f"{start}/{end or 'off'}" for start, end in legs[: rng.randint(1, 2)])
        plays = legal_plays(position, dice)
        if len(plays) < 10:
            assert set(suggest(text, position, dice)) <= set(plays)
        try:
            assert parse_play(text, position, dice) in plays
        except PlayError as refusal:
            assert str(refusal).endswith(("`.", "roll."))


@pytest.mark.parametrize(
    "text",
    [
        "plakoto:00000000000000000000000f0:00000000000000000000000f0:24:",
        "plakoto:10000000000000000000000e0:0000000000000000000000e10::",
        "plakoto:00000000000000000000000f0:00000000000000000000000f0:99:",
        "fevga:00000000000100000000000e0:00000000000000000000000f0::",
        "nardy:00000000000000000000000e1:00000000000000000000000f0::",
        "hypergammon:0000000000000000000001120:0000000000000000000001110::",
        "tavla:00f:00f::",
    ],
)
def test_an_id_that_no_board_could_hold_is_refused(text):
    with pytest.raises(InvalidId):
        Position.from_id(text)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"variant": "tavla", "cube_limit": 8}, "Tavla has no cube"),
        ({"variant": "fevga", "jacoby": True}, "Fevga has no cube"),
        ({"variant": "portes", "reroll": False}, "fresh roll"),
        ({"variant": "nardy", "reroll": True}, "two opening dice"),
        ({"variant": "tavli", "length": 0}, "3, 5 or 7"),
    ],
)
def test_an_option_that_is_no_part_of_the_game_is_refused_but_a_default_is_not(changes, reason):
    defaults = Terms(Rules(jacoby=True, reroll=True))
    with pytest.raises(Refusal, match=reason):
        with_changes(defaults, changes)
    assert not with_changes(defaults, {"variant": changes["variant"]}).rules.has_cube
