import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from engine.club.tournament import SYSTEMS, Format, PairingResult, Part, swiss
from engine.refusals import Refusal

SIZES = range(3, 65)
BRACKETS = Format.KNOCKOUT, Format.CONSOLATION, Format.DOUBLE_ELIMINATION


def changed(draw, after):
    upset = draw.upset_by(after)
    return upset, replace(after, decided={n: d for n, d in after.decided.items() if n not in upset})


def run(format, size, withdrawing=0.0, pick=None, meddling=False):
    """Play a tournament out, finishing a random share of the open matches at a time."""
    system, rng = SYSTEMS[format], random.Random(size)
    draw, in_play, played = system.start(size), {}, {}
    while not system.is_finished(draw):
        if rng.random() < withdrawing:
            present = sorted(set(range(size)) - draw.gone)
            leaving = rng.sample(present, rng.randint(0, -(-len(present) * 2 // 3)))
            draw = replace(draw, gone=draw.gone.union(leaving))
        if meddling:
            draw = meddle(system, draw, played, rng, late=draw.size < size + 2)
        while free_passes := draw.walkovers():
            draw = replace(draw, decided=draw.decided | free_passes)
            in_play = {n: p for n, p in in_play.items() if n not in free_passes}
        if system.needs_round(draw):
            slots = system.next_round(draw)
            assert any(None not in slot.sources for slot in slots)
            assert all(s.number not in draw.gone for slot in slots for s in slot.sources if s)
            draw = replace(draw, slots=(*draw.slots, *slots))
            continue
        for pairing in draw.ready(in_play):
            assert pairing.number not in played
            assert draw.gone.isdisjoint(pairing.seeds)
            in_play[pairing.number] = played[pairing.number] = pairing
        busy = [seed for pairing in in_play.values() for seed in pairing.seeds]
        assert busy or system.is_finished(draw), "stuck"
        assert len(busy) == len(set(busy))
        ending = rng.sample(sorted(in_play), -(-len(in_play) * 4 // 5))
        results = {
            n: PairingResult((pick or rng.choice)(in_play.pop(n).seeds), (1, 0)) for n in ending
        }
        draw = replace(draw, decided=draw.decided | results)
    assert all(draw.by_number[n].players == p.players for n, p in played.items())
    assert all(p.winner in p.seeds for p in draw.pairings if p.winner is not None)
    return draw, list(played.values())


def meddle(system, draw, played, rng, late):
    """Admit a latecomer or reverse a result, where that upsets no match that was opened."""
    if late and rng.random() < 0.3:
        try:
            return changed(draw, system.admit(draw, played))[1]
        except Refusal:
            return draw
    if over := [draw.by_number[n] for n in played if draw.by_number[n].winner is not None]:
        wrong = rng.choice(over[-3:])
        upset, after = changed(draw, draw.corrected(wrong.number, PairingResult(wrong.loser)))
        if upset.isdisjoint(played):
            return after
    return draw


def check_swiss(draw):
    meetings = Counter(frozenset(p.seeds) for p in draw.pairings)
    assert max(meetings.values()) == 1, "a second meeting, or a second bye"
    assert max(Counter((p.round, s) for p in draw.pairings for s in p.seeds).values()) == 1


def test_a_knockout_gives_byes_to_the_best_and_keeps_them_apart():
    for size in SIZES:
        draw, played = run(Format.KNOCKOUT, size, pick=min)
        byes = sorted(p.winner for p in draw.pairings if p.is_bye)
        assert byes == list(range(len(draw.slots) + 1 - size))
        assert Counter(max(p.seeds) for p in played) == Counter(range(1, size))
        for round_ in range(2, draw.slots[-1].round + 1):
            seeds = sorted(seed for p in draw.pairings if p.round == round_ for seed in p.seeds)
            assert seeds == list(range(len(seeds)))
        assert SYSTEMS[Format.KNOCKOUT].champion(draw) == 0


def test_a_round_robin_pairs_everyone_once_and_nobody_twice_in_a_round():
    system = SYSTEMS[Format.ROUND_ROBIN]
    for size in SIZES:
        draw = system.start(size)
        for draw in draw, system.admit(draw, ()):  # noqa: B020
            pairs = sorted(p.players for p in draw.pairings)
            assert pairs == list(combinations(range(draw.size), 2))
            assert max(Counter((p.round, s) for p in draw.pairings for s in p.seeds).values()) == 1


def test_draws_that_were_never_stored_keep_their_numbers():
    knockout, round_robin = (SYSTEMS[f].start(5) for f in (Format.KNOCKOUT, Format.ROUND_ROBIN))
    assert [(p.number, p.round, p.players) for p in knockout.pairings] == [
        *[(1, 1, (0, None)), (2, 1, (3, 4)), (3, 1, (1, None)), (4, 1, (2, None))],
        *[(5, 2, (0, None)), (6, 2, (1, 2)), (7, 3, (None, None))],
    ]
    assert [round_robin.by_number[n].players for n in range(1, 11)] == [
        *[(1, 4), (2, 3), (0, 4), (1, 2), (0, 3), (2, 4), (0, 2), (1, 3), (0, 1), (3, 4)]
    ]


def test_double_elimination_puts_everyone_but_the_champion_out_after_two_losses():
    system, deciders = SYSTEMS[Format.DOUBLE_ELIMINATION], set()
    for size in SIZES:
        draw, played = run(Format.DOUBLE_ELIMINATION, size)
        losses = {place.seed: place.losses for place in draw.records()}
        decider = played[-1].part is Part.DECIDER
        assert losses.pop(system.champion(draw)) in ((0, 1) if decider else (0,))
        assert set(losses.values()) == {2}
        assert set(filter(draw.is_out, range(size))) == set(losses)
        assert [p for p in played if system.is_final(draw, p)] == played[-1 - decider :]
        deciders.add(decider)
    assert deciders == {True, False}


def test_whoever_loses_before_the_main_final_plays_on_in_shorter_matches():
    system = SYSTEMS[Format.CONSOLATION]
    for size in SIZES:
        draw, played = run(Format.CONSOLATION, size)
        *early, final = (p for p in draw.pairings if p.part is Part.MAIN and not p.is_bye)
        second = [p for p in draw.pairings if p.part is Part.CONSOLATION]
        entered = {seed: p.round for p in reversed(second) for seed in p.seeds}
        assert set(entered) == {p.loser for p in early}
        assert [entered[p.loser] for p in early] == sorted(entered.values())
        assert Counter(p.loser for p in second if not p.is_bye) == Counter(
            set(entered) - {second[-1].winner}
        )
        assert system.champion(draw) == final.winner
        assert [p.number for p in played if system.is_final(draw, p)] == [final.number]
    assert [system.length(second[-1], usual) for usual in (0, 1, 2, 3, 7)] == [0, 1, 1, 1, 5]
    assert system.length(final, 7) == 7


def test_a_swiss_pairs_everyone_each_round_and_equal_records_meet():
    for size in [*SIZES, 127, 256]:
        draw, _ = run(Format.SWISS, size)
        check_swiss(draw)
        assert 2 ** (swiss.rounds(draw) - 1) < size <= 2 ** swiss.rounds(draw)
        wins = Counter()
        for round_ in range(1, swiss.rounds(draw) + 1):
            pairings = [p for p in draw.pairings if p.round == round_]
            assert sorted(seed for p in pairings for seed in p.seeds) == list(range(size))
            gaps = [wins[p.seeds[0]] - wins[p.seeds[-1]] for p in pairings]
            assert max(gaps) <= (0 if size in (4, 8, 16, 32, 64, 256) else 1)
            wins.update(p.winner for p in pairings)
        assert sum(place.losses == 0 for place in draw.records()) <= 1


def test_a_swiss_of_any_size_survives_most_of_its_players_leaving():
    system = SYSTEMS[Format.SWISS]
    for size in range(65, 257):
        rng, draw = random.Random(size), system.start(size)
        staying = rng.sample(range(size), rng.randint(2, 9))
        draw = replace(draw, gone=frozenset(range(size)).difference(staying))
        while not system.is_finished(draw):
            if system.needs_round(draw):
                draw = replace(draw, slots=(*draw.slots, *system.next_round(draw)))
            results = {p.number: PairingResult(rng.choice(p.seeds)) for p in draw.ready(())}
            draw = replace(draw, decided=draw.decided | results | draw.walkovers())
        check_swiss(draw)
        assert system.champion(draw) in staying


@pytest.mark.parametrize("format", Format)
def test_any_withdrawals_leave_it_able_to_finish(format):
    for size in SIZES:
        long = format is Format.ROUND_ROBIN and size > 16
        draw, _ = run(format, size, withdrawing=1 if long else 0.4)
        winner = SYSTEMS[format].champion(draw)
        assert winner not in draw.gone
        assert winner is not None or draw.gone
        if format is Format.SWISS:
            check_swiss(draw)


@pytest.mark.parametrize("format", Format)
def test_latecomers_and_corrections_never_change_a_match_that_was_opened(format):
    admitted = 0
    for size in range(3, 9 if format is Format.ROUND_ROBIN else 20):
        draw, _ = run(format, size, withdrawing=0.1, meddling=True)
        seen = {seed for p in draw.pairings for seed in p.seeds}
        assert seen | draw.gone == set(range(draw.size))
        admitted += draw.size - size
    assert admitted


@pytest.mark.parametrize("format", BRACKETS)
def test_a_latecomer_takes_the_weakest_bye_that_has_led_to_nothing(format):
    system = SYSTEMS[format]
    five = system.start(5)
    assert system.admit(five, ()).by_number[4].players == (2, 5)
    assert system.admit(five, {6}).by_number[1].players == (0, 5)
    with pytest.raises(Refusal, match="too late"):
        system.admit(five.corrected(2, PairingResult(3)), {2, 5, 6})
    with pytest.raises(Refusal, match="full"):
        system.admit(system.start(4), ())


def table(format, results, gone=()):
    """The order after these results, which are by pair."""
    system = SYSTEMS[format]
    draw = replace(system.start(max(map(max, results)) + 1), gone=frozenset(gone))
    while not system.is_finished(draw):
        if system.needs_round(draw):
            draw = replace(draw, slots=(*draw.slots, *system.next_round(draw)))
        decided = {p.number: PairingResult(*results[tuple(sorted(p.seeds))]) for p in draw.pairings}
        draw = replace(draw, decided=decided)
    return system.table(draw)


def order(results, gone=()):
    return [place.seed for place in table(Format.ROUND_ROBIN, results, gone)]


def test_round_robin_ties_go_to_the_games_between_them_then_points_then_seed():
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


def test_a_withdrawn_player_does_not_count_between_those_tied():
    circle = {(0, 1): (0, (3, 2)), (1, 2): (1, (3, 0)), (0, 2): (2, (0, 3))}
    assert order(circle) == [1, 2, 0]
    assert order(circle, gone={2}) == [0, 1, 2]


def test_swiss_ties_go_to_the_opponents_wins():
    upset = {
        pair: (max(pair) if pair == (0, 4) else min(pair),) for pair in combinations(range(8), 2)
    }
    places = table(Format.SWISS, upset)
    assert [place.wins for place in places] == [3, 2, 2, 2, 1, 1, 1, 0]
    chasing = places[1:4]
    assert chasing[0].tie_break > chasing[-1].tie_break
    assert (chasing[-1].seed, chasing[-1].losses) == (0, 1), "the best seed met the weakest field"
