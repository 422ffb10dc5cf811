from dataclasses import replace

import pytest

from bot.coach import Analyst, InPlay
from bot.coach.fair_play import Blocked, FairPlay
from bot.coach.likeness import Faced
from bot.matches.intents import Act
from bot.matches.store import matches
from bot.matches.values import How
from bot.review.store import analyses, uploads
from bot.study.openings.table import positions
from engine import Position, Snapshot, Step, legal_plays
from engine.board.position import START
from engine.play.actions import Action, Kind
from engine.play.clock import Pace
from engine.play.dice import Cup
from engine.play.game import Game, Phase
from engine.play.record import record_of
from engine.play.rules import Rules
from engine.play.set_up import rules_from
from engine.play.terms import Terms
from engine.variants import GAMES
from tests.support.judged import blunder, review_of
from tests.support.offline import CHANNEL, GUILD
from tests.support.reviews import live_match


async def is_refused(offline, person, position):
    try:
        await offline.services.coach.allow(person, Snapshot(position))
    except InPlay:
        return True
    return False


def spare_moved(position):
    """A checker from the tallest point, to another of the mover's."""
    held = sorted(range(24), key=lambda at: -position.mover[at])
    return position.moved(Step(held[0] + 1, held[1] + 1))


def disguises(now):
    played = legal_plays(now.position, now.dice)[-1].result
    return [
        now.position,
        now.position.flipped(),
        Snapshot.from_id(replace(now, dice=(6, 6)).xgid).position,
        spare_moved(now.position),
        spare_moved(spare_moved(now.position).flipped()),
        played.flipped(),
        spare_moved(played.flipped()),
    ]


@pytest.mark.parametrize("variant", ["backgammon", "tavla"])
async def test_a_live_position_is_known_in_any_disguise(offline, variant):
    now = (await live_match(offline, moves=3, variant=variant)).match.snapshot
    for position in disguises(now):
        for person in (offline.ann, offline.person("bob", 0), offline.cat):
            assert await is_refused(offline, person, position)
        assert not await is_refused(offline, offline.person("cat", GUILD + 1), position)
    first = next(a for a in await matches.log(offline.services.db.reader, 1) if a.steps)
    assert await is_refused(offline, offline.ann, START.moved(*first.steps))
    assert not await is_refused(offline, offline.ann, START)


async def test_the_first_roll_is_closed_to_its_players_alone(offline):
    await live_match(offline)
    for position in (START, spare_moved(START)):
        assert await is_refused(offline, offline.bob, position)
        assert not await is_refused(offline, offline.cat, position)


async def test_a_rare_position_is_closed_everywhere_until_its_match_ends(offline):
    stored = await live_match(offline, moves=14)
    position, stranger = spare_moved(stored.match.game.position), offline.person("cat", 0)
    assert await is_refused(offline, stranger, position)
    assert not await is_refused(offline, offline.cat, Position.from_id("4HPwATDgc/ABMA"))
    await offline.services.turns.submit(stored.id, None, None, Act(Kind.ABANDON))
    assert not await is_refused(offline, offline.ann, position)


async def test_no_search_is_given_out_if_a_match_reaches_its_position(offline, monkeypatch):
    async def search(*_, **__):
        await live_match(offline)

    for name in ("hint", "judge", "roll_out"):
        monkeypatch.setattr(Analyst, name, search)
    coach, asked = offline.services.coach, (offline.ann, Snapshot(dice=(3, 1)))
    for number, (method, more) in enumerate(
        [(coach.hint, []), (coach.judge, [()]), (coach.roll_out, [None])], 1
    ):
        with pytest.raises(InPlay):
            await method(*asked, *more)
        await offline.services.turns.submit(number, None, None, Act(Kind.ABANDON))


async def test_the_computer_plays_on_at_random_in_a_live_position(offline, monkeypatch):
    async def decide(self, match, level):
        return Action(match.turn, Kind.RESIGN, value=1)

    monkeypatch.setattr(Analyst, "decide", decide)
    services, now = offline.services, (await live_match(offline, moves=14)).match.snapshot
    # Ann, in a DM, brings the computer to her position.
    start = rules_from(Snapshot(now.position.flipped(), dice=(2, 1)))
    terms = Terms(start, rated=False, pace=Pace.NONE, level="world-class")
    ann = offline.person("ann", 0)
    stored = await services.practice.start(ann, terms, Cup(bytes(32), 1), CHANNEL)
    steps = legal_plays(stored.match.game.position, (2, 1))[0].steps
    await services.turns.submit(stored.id, ann, None, Act(Kind.MOVE, steps=steps))
    await services.long_tasks.finish(60)
    after = await matches.get(services.db.reader, stored.id)
    assert after.waits_on(ann.user_id)
    moves = [(e.action.player, e.how) for e in after.news if e.action.kind is Kind.MOVE]
    assert moves == [(0, How.CHOSEN), (1, How.AT_RANDOM)]


async def test_a_review_keeps_back_only_what_bears_on_a_live_match(offline):
    services, stored = offline.services, await live_match(offline)
    now, cat = stored.match.snapshot, offline.cat
    worse, best = legal_plays(now.position, now.dice)[:2]
    other = blunder(Snapshot.from_id("sGfwATDgc/ABMA:cAkAAAAAAAAA"), Kind.DOUBLE, Kind.ROLL, 0.1)
    review = review_of(blunder(now, str(worse), str(best), 0.2), other)
    async with services.db.transaction() as tx:
        upload = await uploads.add(tx, GUILD, cat.user_id, b"", 0)
        await analyses.set_review(tx, upload, review)
    log = await matches.log(services.db.reader, stored.id)
    log += [Action(now.turn, Kind.MOVE, steps=worse.steps), Action(0, Kind.CONCEDE)]
    record = record_of(Rules(1), ("", ""), log)
    for person, held in ((offline.ann, True), (cat, False)):
        opened = await services.reviews.open(upload, person.user_id)
        assert (opened.held_back, review.blunders[0] in opened.review.blunders) == (held, not held)
        assert (await services.reviews.replay(person, record, opened, "0"))[2] == held


async def test_a_spectator_cannot_upload_a_file_that_reaches_a_live_decision(offline):
    game = (await live_match(offline, moves=3)).match.game
    blocked = await FairPlay(offline.services.db, positions).blocked(offline.cat)
    assert blocked.decision(spare_moved(game.position), game.dice)
    assert not blocked.decision(game.position, {7 - game.dice[0]})


@pytest.mark.parametrize("variant", ["tavla", "nackgammon"])
async def test_a_variants_set_up_is_open_once_the_first_move_is_made(offline, variant):
    start = (await live_match(offline, moves=1, variant=variant)).match.game.position.start()
    for person in offline.ann, offline.cat:
        assert not await is_refused(offline, person, start)


def test_tavla_has_the_opening_table_too():
    live = GAMES["tavla"].start().moved(Step(8, 5), Step(6, 4)).flipped()
    blocked = Blocked([], [Faced(live, (2, 1))], positions())
    assert not blocked.position(live.start().moved(Step(8, 5), Step(6, 5)).flipped())


def test_a_spare_checker_gets_no_cube_action_from_the_computer():
    live = Snapshot.from_id("XGID=-AA--BA------------aa--aa-:0:0:1:00:0:0:0:0:10").position
    blocked = Blocked([Faced(live, None)], [], positions())
    assert blocked.turn(Game(live.moved(Step(2, 1)), Phase.ROLL))
    assert blocked.turn(Game(live.flipped().moved(Step(2, 1)).flipped(), Phase.ROLL))


def test_the_computer_plays_its_best_where_that_would_help_nobody():
    start = GAMES["fevga"].start()
    live = start.moved(Step(24, 19)).flipped().moved(Step(24, 17))
    blocked = Blocked([], [Faced(live, (3, 1))], positions())
    assert blocked.turn(Game(live.moved(Step(17, 16)), Phase.MOVE, dice=(3, 1)))
    assert not blocked.turn(Game(live.flipped(), Phase.MOVE, dice=(3, 1)))


def test_hypergammon_has_no_spare_checkers():
    start = GAMES["hypergammon"].start()
    live = start.moved(Step(24, 4), Step(23, 5), Step(22, 6)).flipped().moved(Step(24, 10))
    blocked = Blocked([], [Faced(live, None)], positions())
    assert blocked.position(nearly := live.moved(Step(10, 9)))
    assert not blocked.position(nearly.moved(Step(23, 8)))


async def test_an_export_has_no_answer_to_a_live_position(offline):
    services, ann = offline.services, offline.ann.user_id
    review = review_of(blunder(Snapshot(dice=(3, 1)), "13/9", "8/5 6/5", 0.2))
    async with services.db.transaction() as tx:
        upload = await uploads.add(tx, GUILD, ann, b"", 0)
        await analyses.set_review(tx, upload, review)
    await services.uploads.claim(ann, upload, review.blunders[0].player)
    assert (await services.privacy.export(ann)).count(b"8/5 6/5") == 2
    await live_match(offline)
    exported = await services.privacy.export(ann)
    assert b"8/5 6/5" not in exported and b"13/9" in exported
