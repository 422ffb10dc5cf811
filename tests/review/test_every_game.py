"""Every game has the coach, with our own networks as its judge."""

from dataclasses import replace

import pytest

from bot.chat.page import fields_of, position_in
from bot.coach import InPlay, Judged, support
from bot.coach.uploads import read_upload
from bot.core.storage.json_columns import from_json
from bot.matches.intents import Act
from bot.matches.store import matches
from bot.practice.first_game import first_game
from bot.practice.ui.verbs import DEEPER, HINT_ID
from bot.review.records import export
from engine import Snapshot, legal_plays, parse_play
from engine.board.position import side_of
from engine.play.actions import Action, Kind
from engine.play.game import Ending
from engine.play.match import Match
from engine.play.record import moments, record_of
from engine.play.rules import Rules
from engine.variants import GAMES, VARIANTS
from tests.support.club import buttons
from tests.support.reviews import live_match

OURS = ["hypergammon", "plakoto", "fevga", "nardy"]
ROLL = Action(0, Kind.ROLL, dice=(3, 1))
OWN_NETWORKS = "Barpoint's own networks"


def begin_at(monkeypatch, name, mover, opponent):
    position = GAMES[name](side_of(mover), side_of(opponent))
    monkeypatch.setattr(GAMES[name], "start", classmethod(lambda _: position))


@pytest.mark.parametrize("settings", [{"review_percent": 100}], indirect=True)
async def test_a_tavli_match_is_played_reviewed_and_drilled(without_bgsage, club, monkeypatch):
    late = dict.fromkeys(range(1, 7), 1)
    for game in VARIANTS["tavli"]:
        begin_at(monkeypatch, game.variant, late, late)
    await club.say(club.ann, "practice", variant="tavli", length=3, level="advanced")
    played = set()
    while not (match := club.match()).outcome:
        game = match.game
        played.add(game.position.variant)
        if game.dice and not game.offer:
            plays = legal_plays(game.position, game.dice)
            slowest = max(plays, key=lambda play: sum(play.result.mover))
            await club.say(club.ann, "move", play=str(slowest))
        elif game.offer:
            await club.ann.click(club.board(), label="Accept")
        else:
            await club.say(club.ann, "roll")
    assert played == {"portes", "plakoto", "fevga"}

    # Nobody has asked for the review.
    await club.env.advance_time(60)
    report = (await club.say(club.ann, "study report")).response
    assert OWN_NETWORKS in report.content and "cube" not in report.attachments[0].description
    review = (await club.say(club.ann, "analysis")).response
    assert "PR" in review.content and OWN_NETWORKS in review.content
    assert "cube" not in review.content
    await club.ann.click(review, label="Biggest errors")
    assert not any("Cube" in label for label in buttons(review))
    await club.ann.click(review, label="Replay from here")
    assert "Next error" in buttons(review)
    stored = [from_json(row[0], Judged) for row in club.sql("SELECT judged FROM drills")]
    assert len({judged.snapshot.position.variant for judged in stored}) > 1

    board = (await club.say(club.ann, "study drill")).response
    assert any(name in board.content for name in ("Portes", "Plakoto", "Fevga"))
    await club.ann.click(board, label="Show the answer")
    assert "Best is" in board.content and "gammon" not in board.content


async def test_the_networks_review_the_portes_of_a_tavli_match_on_any_host(offline, monkeypatch):
    rules, opening = Rules(3, variant="tavli"), Action(0, Kind.OPEN, dice=(3, 1))
    log = [opening, *([] if Match(rules).after(opening).game.dice else [ROLL])]
    steps = parse_play("24/20", GAMES["portes"].start(), (3, 1)).steps
    log += [Action(0, Kind.MOVE, steps=steps), Action(0, Kind.CONCEDE)]
    record = record_of(rules, ("A", "B"), log)
    here = await offline.services.analyst.review(record)
    monkeypatch.setattr(support, "why_no_bgsage", lambda: "It is not installed.")
    assert here.judged_by == "networks" and here.skills[0].pr
    assert here == await offline.services.analyst.review(record)


@pytest.mark.parametrize("name", OURS)
async def test_a_hint_speaks_of_its_game(club, name):
    asked = Snapshot(GAMES[name].start(), dice=(6, 5))
    hint = (await club.say(club.ann, "hint", id=asked.gnubg_id)).response
    assert ("gammons" if name == "hypergammon" else "(mars") in hint.content
    assert first_game(name).tutor


@pytest.mark.parametrize("name", OURS)
async def test_the_tutor_and_a_rollout_see_that_both_checkers_can_come_off(club, name):
    asked = Snapshot(GAMES[name](side_of({4: 1, 1: 1}), side_of({1: 1})), dice=(4, 1))
    await club.say(club.ann, "practice", id=asked.id, tutor=True)
    warning = (await club.say(club.ann, "move", play="4/3 3/off")).response
    await club.ann.click(warning, label="Show me")
    assert "best play is `4/off 1/off`" in warning.content
    hint = (await club.say(club.ann, "hint")).response
    rollout = (await club.ann.click(hint, label="Deeper")).response
    assert "1. `4/off 1/off`" in rollout.content and "answer is clear" in rollout.content


@pytest.mark.parametrize("name", [*OURS, "tavli"])
async def test_a_live_game_is_closed_to_the_coach_and_then_read_back(offline, name):
    stored = await live_match(
        offline, moves=24 * (name != "hypergammon") + 4, variant=name, length=3
    )
    coach, log = offline.services.coach, await matches.log(offline.services.db.reader, stored.id)
    record = record_of(stored.terms.rules, ("A", "B"), [*log, Action(0, Kind.CONCEDE)])
    snapshots = [moment.before.snapshot for moment in moments(record)]
    for each in snapshots:
        dice = each.dice and (max(each.dice), min(each.dice))
        assert Snapshot.from_id(each.id).position == each.position
        assert replace(Snapshot.from_id(each.id), dice=dice) == replace(each, dice=dice)
    for closed in (stored.match.snapshot, snapshots[3]):
        with pytest.raises(InPlay):
            await coach.hint(offline.ann, closed)
    assert not (await coach.decide(stored._replace(id=0)))[1]

    over = await offline.services.turns.submit(stored.id, None, None, Act(Kind.CONCEDE))
    read = read_upload(await export(offline.services.db.reader, over))
    assert read.record.rules.variant == name
    assert snapshots[3].position in {position for position, _ in read.decisions}


@pytest.mark.parametrize(
    ("own_mother", "ending", "chance"), [(0, Ending.MOTHER_PINNED, 1), (1, Ending.DRAWN, 0.5)]
)
async def test_a_pinned_mother_ends_the_graph(offline, monkeypatch, own_mother, ending, chance):
    game = GAMES["plakoto"]
    if own_mother:
        position = game(side_of({24: 1, 4: 14}), side_of({24: 1, 4: 14}))
        position = parse_play("4/1 4/3", position, (3, 1)).result.flipped()
    else:
        position = game(side_of({4: 15}), side_of({24: 1, 12: 14}))
    monkeypatch.setattr(game, "start", classmethod(lambda _: position))
    rules = Rules(0, variant="plakoto")
    log = [Action(0, Kind.OPEN, dice=(3, 1))]
    if not Match(rules).after(log[0]).game.dice:
        log.append(ROLL)
    steps = parse_play("4/1 4/3", position, (3, 1)).steps
    record = record_of(rules, ("A", "B"), [*log, Action(0, Kind.MOVE, steps=steps)])
    assert record.games[0].win.ending is ending
    assert (await offline.services.analyst.review(record)).chances == (chance,)


def test_the_buttons_of_a_position_full_of_pins_fit_discord():
    own, theirs = tuple(range(10, 18)), tuple(range(18, 25))
    sides = [side_of(dict.fromkeys(points, 1)) for points in (range(10, 25), range(1, 16))]
    counts = ["".join(map(str, side)) for side in sides]
    pins = [",".join(map(str, own)), ",".join(str(25 - point) for point in reversed(theirs))]
    text = ":".join(["plakoto", *counts, *pins, "cImuABAAEAAE"])
    assert Snapshot.from_id(text).position.pins[0] == own
    assert position_in(fields_of(text)) == text
    assert all(len(verb(*fields_of(text))) <= 100 for verb in (DEEPER, HINT_ID))
