import random
from collections import Counter
from itertools import combinations

import pytest

from engine.tournament import (
    Decision,
    Format,
    champion,
    is_finished,
    pairings,
    ready,
    table,
    walkovers,
)

SIZES = range(3, 65)


def run(format, size, rng, withdrawing=0.0, pick=None):
    """Play a tournament out, finishing a random share of the open matches at a time."""
    decided, in_play, gone, played = {}, {}, set(), []
    while not is_finished(draw := pairings(format, size, decided)):
        if free_passes := walkovers(format, draw, gone):
            decided |= free_passes
            in_play = {number: p for number, p in in_play.items() if number not in decided}
            continue
        for pairing in ready(draw, in_play):
            assert pairing.number not in in_play
            assert gone.isdisjoint(pairing.seeds)
            in_play[pairing.number] = pairing
            played.append(pairing)
        busy = [seed for pairing in in_play.values() for seed in pairing.seeds]
        assert busy, "stuck"
        assert len(busy) == len(set(busy))
        for number in rng.sample(sorted(in_play), max(1, len(in_play) * 4 // 5)):
            decided[number] = Decision((pick or rng.choice)(in_play.pop(number).seeds), (1, 0))
        if rng.random() < withdrawing:
            gone.update(rng.sample(range(size), rng.randint(1, max(1, size // 4))))
    return draw, played, gone


@pytest.mark.parametrize("size", SIZES)
def test_a_knockout_gives_byes_to_the_best_and_keeps_them_apart(size):
    draw, played, _ = run(Format.KNOCKOUT, size, random.Random(size), pick=min)
    byes = sorted(p.players[0] for p in draw if p.round == 1 and p.players[1] is None)
    assert byes == list(range(len(draw) + 1 - size))
    assert len(played) == size - 1
    assert Counter(max(p.seeds) for p in played) == Counter(range(1, size))
    for round_ in range(2, draw[-1].round + 1):
        seeds = sorted(seed for p in draw if p.round == round_ for seed in p.seeds)
        assert seeds == list(range(len(seeds)))
    assert champion(Format.KNOCKOUT, draw, size, ()) == 0


@pytest.mark.parametrize("size", SIZES)
def test_a_round_robin_pairs_everyone_once_and_nobody_twice_in_a_round(size):
    draw = pairings(Format.ROUND_ROBIN, size, {})
    assert sorted(p.players for p in draw) == list(combinations(range(size), 2))
    assert max(Counter((p.round, seed) for p in draw for seed in p.seeds).values()) == 1


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("size", SIZES)
def test_any_withdrawals_leave_it_able_to_finish(format, size):
    draw, played, gone = run(format, size, random.Random(size), withdrawing=0.4)
    assert len({p.number for p in played}) == len(played)
    winner = champion(format, draw, size, gone)
    assert winner not in gone
    assert winner is not None or gone


def test_round_robin_ties_go_to_the_games_between_them_then_points_then_seed():
    def order(results):
        draw = pairings(Format.ROUND_ROBIN, len({s for pair in results for s in pair}), {})
        decided = {p.number: Decision(*results[p.players]) for p in draw}
        size = max(max(pair) for pair in results) + 1
        return [
            place.seed for place in table(pairings(Format.ROUND_ROBIN, size, decided), size, ())
        ]

    assert order({(0, 1): (0, (3, 2)), (1, 2): (1, (3, 2)), (0, 2): (2, (2, 3))}) == [0, 1, 2]
    assert order({(0, 1): (0, (3, 2)), (1, 2): (1, (3, 2)), (0, 2): (2, (0, 3))}) == [2, 1, 0]
    wide, narrow = (3, 0), (2, 3)
    assert order(
        {
            (0, 1): (1, narrow),
            (0, 2): (0, wide),
            (0, 3): (0, wide),
            (1, 2): (1, (3, 2)),
            (1, 3): (3, (0, 3)),
            (2, 3): (2, (3, 2)),
        }
    ) == [1, 0, 2, 3]
