"""A server's puzzles through time, with no Discord and no engine."""

import pytest

from bot.coach import Analyst, Chances, Hint, RankedPlay
from bot.core.storage.json_columns import to_json
from bot.matches.intents import Act
from bot.study.openings.table import table
from bot.study.puzzles.store import servers
from bot.study.puzzles.values import PuzzleOrigin, PuzzlePost
from engine import Snapshot, legal_plays
from engine.play.actions import Action, Kind
from engine.play.clock import DAY, HOUR
from engine.refusals import Refusal
from tests.support.judged import blunder, review_of
from tests.support.offline import CHANNEL, GUILD
from tests.support.reviews import live_match

# A roll of 3-1 with the opponent's last checker waiting for a shot.
LATE_SHOT = Snapshot.from_id("XGID=-a-B-AA-------------------:0:0:1:31:0:0:0:1:10")


async def solve(offline, who, *, right=True):
    puzzle = await offline.services.days.today(GUILD)
    action = puzzle.judged.action(puzzle.judged.candidates[0 if right else 1].answer)
    await offline.services.answering.answer(who, puzzle.id, action)


async def streak(offline, who):
    own, _ = await offline.services.answering.streaks(who, 0)
    return own.streak, own.longest, own.solved, own.answered


async def test_a_streak_ends_with_a_wrong_answer_or_a_missed_day_but_not_an_outage(offline):
    ann, bob, play_time = offline.ann, offline.bob, offline.services.play_time
    for right in (True, False, True):
        await solve(offline, ann)
        await solve(offline, bob, right=right)
        await offline.wait(DAY)
    play_time.go_down(0)
    offline.now += 3 * DAY
    play_time.come_up()
    await solve(offline, ann)
    await offline.wait(DAY)
    assert (await streak(offline, ann), await streak(offline, bob)) == ((4, 4, 4, 4), (0, 1, 2, 3))

    await solve(offline, ann)
    await offline.wait(2 * DAY)
    assert await streak(offline, ann) == (0, 5, 5, 5)
    answering = offline.services.answering
    seen = await answering.see(ann, await answering.last_revealed(ann))
    assert (seen.puzzle.day, seen.answer) == (5, seen.puzzle.judged.best)
    assert not offline.unsent()


async def test_a_post_that_waits_is_dropped_once_its_puzzle_has_moved_or_closed(offline):
    days = offline.services.days
    await days.choose(offline.ann, CHANNEL, 0)
    await days.choose(offline.ann, CHANNEL + 1, 0)
    await offline.wait((await days.today(GUILD)).closes_at - offline.now)
    waiting = [PuzzlePost(**facts) for _, facts in offline.unsent()]
    assert [(each.puzzle_id, each.reveal, bool(await days.to_post(each))) for each in waiting] == [
        (1, False, False),
        (1, False, False),
        (1, True, True),
        (2, False, True),
    ]


@pytest.mark.parametrize("deeper", ["agrees", "disagrees", "finds it close", "goes no deeper"])
async def test_a_members_error_is_tomorrows_puzzle_only_if_a_deeper_search_confirms_it(
    offline, monkeypatch, deeper
):
    plays = legal_plays(LATE_SHOT.position, LATE_SHOT.dice)[:2]
    even, days = Chances(0.5, 0, 0), offline.services.days

    async def judge(self, snapshot, *, deep, background):
        gaps = {"agrees": 0.12, "disagrees": -0.1, "finds it close": 0.03} if deep else {}
        equities = gaps.get(deeper, 0.1), 0
        ranked = (RankedPlay(p.steps, e, even) for p, e in zip(plays, equities, strict=True))
        return Hint(tuple(ranked), None, even, None)

    async def unsearched_review(sql, guild_id, game):
        return 1, to_json(review_of(blunder(LATE_SHOT, *map(str, plays[::-1]), 0.2)))

    monkeypatch.setattr(Analyst, "judge", judge)
    monkeypatch.setattr(servers, "unsearched_review", unsearched_review)
    await days.today(GUILD)
    await offline.services.search.start()
    await offline.services.long_tasks.finish(60)
    await offline.wait(DAY)
    puzzle = await days.today(GUILD)
    assert (puzzle.judged.snapshot == LATE_SHOT) == (deeper == "agrees")
    assert (puzzle.source is PuzzleOrigin.MATCH) == (deeper == "agrees")


async def test_a_puzzle_takes_no_answer_from_another_server_or_once_its_time_is_up(offline):
    puzzle, answering = await offline.services.days.today(GUILD), offline.services.answering
    best = puzzle.judged.action(puzzle.judged.best)
    with pytest.raises(Refusal, match="no longer kept"):
        await answering.answer(offline.person("dan", GUILD + 1), puzzle.id, best)
    offline.now = puzzle.closes_at
    await answering.answer(offline.ann, puzzle.id, best)
    assert not offline.sql("SELECT * FROM puzzle_answers")


async def test_a_posted_puzzle_keeps_its_deadline_and_the_next_takes_the_new_hour(offline):
    days = offline.services.days
    await days.choose(offline.ann, CHANNEL, 18)
    promised = (await days.today(GUILD)).closes_at
    await days.choose(offline.ann, CHANNEL, 3)
    assert (await days.today(GUILD)).closes_at == promised
    await offline.wait(promised - offline.now)
    assert (promised % DAY, (await days.today(GUILD)).closes_at % DAY) == (18 * HOUR, 3 * HOUR)


async def test_a_question_that_was_refused_does_not_bring_its_answer_twice(offline):
    days = offline.services.days
    await days.choose(offline.ann, CHANNEL, 0)
    await offline.wait((await days.today(GUILD)).closes_at - offline.now - 1)
    async with offline.services.db.transaction() as tx:
        await days.post_later(tx, PuzzlePost(1, CHANNEL, reveal=False))
    await offline.wait(HOUR)
    assert sum(facts["reveal"] for _, facts in offline.unsent()) == 1


async def test_an_answer_waits_while_its_position_is_live_in_the_server(offline):
    days, reveal = offline.services.days, PuzzlePost(1, CHANNEL, reveal=True)
    await days.choose(offline.ann, CHANNEL, 0)
    await offline.wait((await days.today(GUILD)).closes_at - offline.now)
    stored = await live_match(offline, moves=3)
    offline.sql("UPDATE puzzles SET judged = json_set(judged, '$.id', ?)", stored.match.snapshot.id)
    assert await days.to_post(reveal) is None
    await offline.services.turns.submit(stored.id, None, None, Act(Kind.ABANDON))
    await offline.wait(HOUR)
    assert sum(facts.get("reveal", 0) for _, facts in offline.unsent()) == 2
    assert await days.to_post(reveal)


async def test_an_answer_that_was_not_ranked_is_judged_and_can_be_right(offline, monkeypatch):
    judged = table()["money"][0].judged
    monkeypatch.setattr("bot.study.puzzles.days.from_stock", lambda *_: judged)
    puzzle = await offline.services.days.today(GUILD)
    plays = legal_plays(judged.snapshot.position, judged.snapshot.dice)
    unranked = next(play for play in plays if not judged.candidate(str(play)))
    even = Chances(0.5, 0, 0)

    async def judge(self, snapshot, *, play):
        best = RankedPlay(judged.action(judged.best).steps, 0, even)
        return Hint((best,), None, even, None, RankedPlay(play, -0.01, even))

    monkeypatch.setattr(Analyst, "judge", judge)
    action = Action(judged.snapshot.turn, Kind.MOVE, steps=unranked.steps)
    await offline.services.answering.answer(offline.ann, puzzle.id, action)
    await offline.wait(DAY)
    assert await streak(offline, offline.ann) == (1, 1, 1, 1)
