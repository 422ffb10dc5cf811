"""A reason speaks of its own game, and is true."""

import re
from functools import cache
from itertools import product
from random import Random

import pytest

from bot.coach import plain_words
from bot.coach.phases import GamePhase
from engine import Snapshot, legal_plays, parse_play
from engine.board.position import rearmost, side_of
from engine.text.pin_reasons import pinning_rolls
from engine.text.reasons import Idea, cube_reasons, play_idea, play_reasons, usual_ideas
from engine.variants import GAMES

HITTING = r"\b(hits?|shots?|blots?|anchors?|bar|buries|gammon)\b"
FOREIGN = {
    "plakoto": HITTING + "|head",
    "fevga": HITTING + r"|\bpin|mother|head\b",
    "nardy": HITTING + r"|\bpin|mother",
    "hypergammon": r"point|prime|anchor|\bpin|mother|\bhead|mars",
}


def board(game, mover, opponent, pinned=()):
    return GAMES[game](side_of(mover), side_of(opponent)).with_pinned(pinned)


@cache
def choices(game):
    """Positions of seeded random games, each with two of its plays."""
    rng, found = Random(game), []
    while len(found) < 90:
        position = GAMES[game].start()
        while any(position.opponent) and not position.flipped().is_won_outright:
            plays = legal_plays(position, (rng.randint(1, 6), rng.randint(1, 6)))
            if len(plays) > 1 and rng.random() < 0.5:
                found.append((position, *rng.sample(plays, 2)))
            position = (rng.choice(plays).result if plays else position).flipped()
            if position.is_drawn:
                break
    return found


def in_their_way(after):
    """A mark for each point that the opponent has still to pass, by the mover's checkers on it."""
    least = 2 if after.variant == "plakoto" else 1
    return "".join(
        ".x"[after.mover[after.opposite(point) - 1] >= least or point in after.pins[1]]
        for point in range(1, rearmost(after.opponent))
    )


def numbers(position):
    return sum(bool(position.steps(die)) for die in range(1, 7))


COUNTS = {
    "prime of": lambda after: max(map(len, in_their_way(after).split("."))),
    "more points in": lambda after: in_their_way(after).count("x"),
    "in front of": lambda after: sum(map(bool, after.mover[5:11])),
    "from the head": lambda after: after.mover[23],
    "gets round": lambda after: sum(after.mover[12:]),
    "blocks more": lambda after: numbers(after.flipped()),
    "less blocked": numbers,
}


@pytest.mark.parametrize("game", FOREIGN)
def test_reasons_for_random_plays_are_true_and_of_the_game(game):
    told = 0
    for position, good, bad in choices(game):
        reasons = play_reasons(position, good.steps, bad.steps)
        told += bool(reasons)
        idea = play_idea(position, good.steps, bad.steps)
        plain = [*plain_words._WORDS[idea], *map(plain_words.tip, usual_ideas(position))]
        cube = cube_reasons(position) if position.allows_cube() else []
        assert not re.search(FOREIGN[game], " ".join(reasons + plain + cube))
        for reason in reasons:
            figures = list(map(int, re.findall(r"\d+", reason)))
            for words, count in COUNTS.items():
                if words in reason:
                    assert figures == [count(good.result), count(bad.result)], reason
            if re.match("It (pins a|keeps the pin)", reason):
                pinned = [25 - figures[0] in p.pins[1] for p in (position, good.result, bad.result)]
                assert pinned == ["keeps" in reason, True, False]
    assert told > 10


@pytest.mark.parametrize(
    ("position", "dice", "best", "other", "words", "idea"),
    [
        (board("plakoto", {24: 5, 9: 3}, {24: 9, 19: 1}), (3, 1), "9/6 24/23", "24/20",
         "pins a checker on the 6-point", Idea.PIN),
        (board("plakoto", {24: 5, 4: 3}, {24: 1, 19: 9}), (3, 1), "4/1 24/23", "24/20",
         "pins the opponent's mother", Idea.PIN),
        (board("plakoto", {20: 5, 4: 3}, {24: 1, 19: 9}), (3, 1), "4/1 20/19", "20/16",
         "wins two points at once", Idea.PIN),
        (board("plakoto", {24: 5, 9: 1}, {24: 9, 16: 1}), (3, 1), "24/20", "9/5",
         "keeps the pin on the 9-point", Idea.KEEP_PIN),
        (board("plakoto", {24: 2, 13: 4}, {24: 9}), (3, 1), "13/9", "24/20",
         "leave the mother alone", Idea.MOTHER),
        (board("plakoto", {13: 4, 12: 2, 11: 2}, {17: 9}), (2, 1), "13/12 13/11", "13/10",
         "risks no pin", Idea.AVOID_PIN),
        (board("fevga", {24: 13, 14: 1, 5: 1}, {24: 15}), (2, 1), "14/11", "24/21",
         "front of", Idea.BLOCK),
        (board("nardy", {24: 9, 16: 6}, {24: 15}), (2, 1), "24/21", "16/13",
         "from the head, leaving 8 there, against 9", Idea.HEAD),
        (board("nardy", {7: 1, 6: 14}, {3: 4}), (6, 1), "7/6 6/off", "7/1 6/5",
         "saves the mars", Idea.SAVE_MARS),
    ],
)  # fmt: skip
def test_each_game_names_its_own_ideas(position, dice, best, other, words, idea):
    best, other = (parse_play(play, position, dice).steps for play in (best, other))
    assert words in " ".join(play_reasons(position, best, other))
    assert play_idea(position, best, other) is idea


@pytest.mark.parametrize(("distance", "rolls"), [(1, 11), (6, 17), (8, 6), (13, 0)])
def test_a_lone_checker_is_pinned_as_often_as_it_would_be_hit(distance, rolls):
    assert pinning_rolls(board("plakoto", {24: 5, 9: 5}, {1 + distance: 1})) == rolls


def test_the_rolls_that_pin_are_those_with_a_legal_play_that_pins():
    forced_on = board("plakoto", {9: 1}, {17: 1})
    for position in forced_on, *(position for position, _, _ in choices("plakoto")[::15]):
        pinning = [
            any(
                {*play.result.pins[1]} - {*position.pins[1]} for play in legal_plays(position, dice)
            )
            for dice in product(range(1, 7), repeat=2)
        ]
        assert pinning_rolls(position) == sum(pinning)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_begins_in_its_opening(game):
    assert GamePhase.of(Snapshot(GAMES[game].start())) is GamePhase.OPENING


@pytest.mark.parametrize(
    ("position", "phase"),
    [
        (board("nardy", {24: 5, 18: 5, 9: 5}, {24: 5, 18: 5, 9: 5}), GamePhase.MIDDLE_GAME),
        (board("fevga", {12: 15}, {12: 15}), GamePhase.RACE),
        (board("plakoto", {6: 14, 3: 1}, {22: 1, 6: 14}, (3,)), GamePhase.MIDDLE_GAME),
        (board("plakoto", {6: 14, 3: 1}, {22: 1, 6: 14}), GamePhase.BEAR_OFF),
    ],
)
def test_the_later_phases(position, phase):
    assert GamePhase.of(Snapshot(position)) is phase
