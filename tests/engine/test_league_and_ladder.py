import random
from collections import Counter
from itertools import combinations, count

import pytest

from engine.club import ladder, league
from engine.club.league import FixtureResult


def season(divisions, rng, leaving=0.0):
    tables = []
    for players in divisions:
        pairs = [rng.sample(pair, 2) for each in league.rounds(players, 1) for pair in each]
        results = [FixtureResult(*pair, rng.choice([(5, 2), (5, 4), None])) for pair in pairs]
        gone = {player for player in players if rng.random() < leaving}
        tables.append(league.table(players, results, gone, 1))
    return tables


@pytest.mark.parametrize("meetings", [1, 2])
def test_everyone_meets_everyone_and_nobody_twice_in_a_round(meetings):
    for size in range(3, 7):
        rounds = league.rounds(range(size), meetings)
        met = Counter(tuple(sorted(pair)) for each in rounds for pair in each)
        assert met == dict.fromkeys(combinations(range(size), 2), meetings)
        assert all(len({p for pair in each for p in pair}) == 2 * len(each) for each in rounds)


def test_every_entrant_gets_one_division_of_three_to_six_whoever_comes_and_goes():
    for seed in range(300):
        rng, ids = random.Random(seed), count()
        size, moves = rng.randint(4, 6), rng.randint(1, 2)
        entered = [next(ids) for _ in range(3 + seed % 40)]
        divisions = league.first_divisions(entered, size)
        for _ in range(4):
            assert sorted(p for each in divisions for p in each) == sorted(entered)
            assert all(3 <= len(each) <= 6 for each in divisions)
            tables = season(divisions, rng, rng.choice([0, 0.2, 0.8]))
            staying = [s.player for each in tables for s in each if not s.gone]
            new = [next(ids) for _ in range(max(3 - len(staying), rng.randint(0, 4)))]
            entered = staying + new
            divisions = league.next_divisions(tables, entered, size, moves)
            order = [p for each in divisions for p in each]
            assert order[len(staying) :] == new


def test_the_marked_players_and_no_others_change_division():
    for seed in range(200):
        rng, size, moves = random.Random(seed), 4 + seed % 3, 1 + seed % 2
        entered = list(range(rng.randint(3, 40)))
        tables = season(league.first_divisions(entered, size), rng)
        after = league.next_divisions(tables, entered, size, moves)
        for at, table in enumerate(tables):
            up = league.exchanged(tables[at - 1], table, moves) if at else 0
            down = league.exchanged(table, tables[at + 1], moves) if table is not tables[-1] else 0
            for place, standing in enumerate(table):
                assert standing.player in after[at - (place < up) + (place >= len(table) - down)]


def test_points_ties_leavers_and_the_title():
    results = [
        FixtureResult(1, 0, (5, 4)),
        FixtureResult(0, 2, (5, 0)),
        FixtureResult(3, 1, (5, 4)),
    ]
    table = league.table(range(4), results, (), 1)
    assert [(s.player, s.points) for s in table] == [(1, 4), (0, 4), (3, 3), (2, 1)]
    assert league.champion(table, results) == 1
    early, late = (league.table(range(4), results, {gone}, 1) for gone in (2, 1))
    assert [(s.player, s.points) for s in early] == [(1, 4), (3, 3), (0, 1), (2, 0)]
    assert [(s.player, s.points) for s in late] == [(0, 4), (3, 3), (2, 1), (1, 4)]
    awarded = [FixtureResult(0, 1)]
    assert league.champion(league.table(range(3), awarded, (), 1), awarded) is None


def test_a_ladder_keeps_its_players_and_moves_them_only_as_stated():
    for seed in range(300):
        rng = random.Random(seed)
        order = rng.sample(range(100), rng.randint(2, 20))
        high, low = sorted(rng.sample(range(len(order)), 2))
        assert ladder.after_win(order, order[high], order[low]) == order
        after = ladder.after_win(order, order[low], order[high])
        assert after == [*order[:high], order[low], *order[high:low], *order[low + 1 :]]
        assert ladder.moved(after, order[low], low + 1) == order

        away = set(rng.sample(order, len(order) // 3))
        reach = ladder.within_reach(order, order[low], 3, away)
        assert reach[::-1] == [p for p in order[:low] if p not in away][-3:]

        due, idle = (set(rng.sample(order, len(order) // 3)) for _ in range(2))
        after = ladder.sunk(order, due, idle)
        assert after[0] == order[0]
        assert [p for p in after if p in due | idle] == [p for p in order if p in due | idle]
        for at, player in enumerate(order[1:], 1):
            passed = next((p for p in order[at:] if p not in due), None)
            sinks = player in due and passed is not None and passed not in idle
            assert max(0, after.index(player) - at) == sinks
