"""old_reviews.jsonl holds one review, in the first format and in the second."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bot.coach import Judged, Review
from bot.core.storage import conversions
from bot.core.storage.json_columns import from_json
from bot.study.drills.findings import findings_of
from engine.play.actions import Kind

FIRST, SECOND = Path(__file__).with_name("old_reviews.jsonl").read_text().splitlines()


def converted(convert, kind, text, *more):
    return from_json(json.dumps(convert(json.loads(text), *more)), kind)


def losses(judged):
    return [each[:2] for each in judged.candidates]


def test_a_review_keeps_its_figures():
    review = converted(conversions.judged_review, Review, SECOND)
    drop, double, move, _ = review.blunders
    assert losses(drop.judged) == [("beaver", 0), ("take", 0.1237), ("drop", 1.2474)]
    assert (drop.played.kind, drop.at, drop.judged.cube.take) == (Kind.DROP, 6, -0.2474)
    assert losses(double.judged) == [("roll", 0), ("double", 0.3744)]
    assert move.judged.id == "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:3:0:6"
    assert losses(move.judged)[:2] == [("8/5 6/5", 0), ("24/23 13/10", 0.2113)]
    assert move.made == ("24/23 6/3", 0.3274, (0.4697, 0.1235, 0.155, 0, 0))
    assert [each.judged.equity for each in (drop, double, move)] == [0.2474, 0.127, 0.2022]
    assert review.decisions[2] == (1, 5, 1, True, True, 0, 0.127, 0.3744)
    assert [skill.cube_decisions for skill in review.skills] == [1, 1]


def test_a_review_of_the_first_format_keeps_the_best_and_the_played_and_teaches_the_same():
    first, second = (converted(conversions.judged_review, Review, t) for t in (FIRST, SECOND))
    for bare, full in zip(first.blunders, second.blunders, strict=True):
        assert bare.judged == Judged(full.judged.id, (full.judged.candidates[0], full.made))
        assert bare == replace(full, judged=bare.judged, at=None)
    for seat in (0, 1):
        bare, full = findings_of(first, seat), findings_of(second, seat)
        assert bare[:4] == full[:4]
        assert bare.losses == pytest.approx(full.losses)


def test_a_drills_plays_are_respelt_as_answers_are():
    start = "XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:6"
    judged = converted(conversions.judged_drill, Judged, '{"6/5 8/5": 0, "6/3/2": 0.2}', start)
    assert losses(judged) == [("8/5 6/5", 0), ("6/2", 0.2)]
