from bot.coach import Chances, CubeVerdict, Hint, Judged, RankedPlay, Rollout
from bot.web.answers import hint_answer, judged_answer, rollout_answer
from engine import Snapshot, Step

CHANCES = Chances(0.55, 0.17, 0.12)
ROLLED = Snapshot(dice=(3, 1), on_roll=1)
PLAYS = (
    RankedPlay((Step(8, 5), Step(6, 5)), 0.2, CHANCES),
    RankedPlay((Step(24, 23), Step(13, 10)), -0.01, Chances(0.49, 0.13, 0.14)),
)
HINT = Hint(PLAYS, None, CHANCES, None)


def test_plays_come_best_first_with_their_steps_and_figures():
    answer = hint_answer(HINT, ROLLED)
    best, second = answer.choices
    assert (answer.seat, sorted(best.steps)) == (1, [(6, 5), (8, 5)])
    assert (best.equity, best.loss, best.right) == ("+0.200", "", True)
    assert (second.equity, second.loss, second.right) == ("-0.010", "0.210", False)
    assert best.chances == "Wins 55.0% (gammons 17.0%), loses 45.0% (gammons 12.0%)"


def test_an_error_is_marked_and_explained():
    judged = Judged.of(ROLLED, HINT)
    answer = judged_answer(judged, judged.candidates[1].answer)
    assert [choice.played for choice in answer.choices] == [False, True]
    assert "It wins 55.0% of games, against 49.0%." in answer.notes


def test_a_double_is_judged_for_whoever_must_answer_it():
    cube = CubeVerdict(0.7, 0.9, 1, CHANCES, should_double=True, should_take=True)
    answer = hint_answer(Hint((), cube, CHANCES, None), Snapshot(doubled=True))
    assert (answer.seat, answer.verdict) == (1, "Double, take")
    assert [(each.name, each.loss) for each in answer.choices] == [("Take", ""), ("Drop", "0.100")]


def test_a_rollout_has_the_error_of_the_best_equity_and_of_each_gap():
    answer = rollout_answer(Rollout(HINT, 216, (0.004, 0.006), is_clear=False), ROLLED)
    assert "used all its trials" in answer.notes[-1]
    best, second = answer.choices
    assert (best.equity, second.equity, second.loss) == (
        "+0.200 ± 0.004",
        "-0.010",
        "0.210 ± 0.006",
    )


def test_a_newcomer_gets_a_sentence_and_no_figures():
    answer = hint_answer(HINT, ROLLED, simple=True)
    assert answer.simple
    assert answer.verdict.startswith("The green arrows show the best move.")
    assert not answer.notes
