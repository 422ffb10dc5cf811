"""Which game a daily puzzle is in, what the stock holds, and the spread of cube puzzles."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.coach import Analyst, Chances, CubeVerdict, Hint, Judged
from bot.core.storage.json_columns import to_json
from bot.matches.intents import Act
from bot.study.puzzles import stock
from bot.study.puzzles.choosing import CLEAR, CubeAction, is_past_opening
from bot.study.puzzles.store import servers
from bot.study.puzzles.values import PuzzleOrigin
from engine import Snapshot, legal_plays
from engine.play.actions import Kind
from engine.play.clock import DAY
from engine.variants import GAMES, STANDARD
from tests.support.judged import blunder, review_of
from tests.support.offline import GUILD
from tests.support.reviews import live_match

RACE = Snapshot.from_id("XGID=-A----A-----------------a-:0:0:1:00:0:0:0:0:10")
EQUITIES = {
    CubeAction.NO_DOUBLE: (0.5, 0.4),
    CubeAction.DOUBLE_TAKE: (0.7, 0.8),
    CubeAction.DOUBLE_PASS: (0.9, 1.2),
    CubeAction.TOO_GOOD: (1.1, 2.0),
}
"""Without a double, and after a take."""


def cube_hint(action, deep=False):
    held, taken = EQUITIES[action]
    chances = Chances(0.7 + deep / 100, 0, 0)
    cube = CubeVerdict(held, taken, 1, chances, min(taken, 1) > held, taken < 1)
    return Hint((), cube, chances, None)


def game_of(puzzle):
    return puzzle.judged.snapshot.position.variant


async def tomorrows(offline):
    await offline.services.long_tasks.finish(60)
    await offline.wait(DAY)
    return await offline.services.days.today(GUILD)


@pytest.mark.parametrize("game", GAMES)
def test_every_puzzle_in_stock_has_a_clear_legal_answer_and_none_repeats_early(game):
    served = []
    for used in range(len(stock.stock_of(game))):
        served.append(stock.from_stock(7, game, used, served[-90:]))
    assert len({each.snapshot for each in served}) == len(served) >= 30
    for each in served:
        snapshot = each.snapshot
        assert snapshot.position.variant == game
        assert each.gap >= CLEAR - 0.001 and is_past_opening(snapshot)
        if snapshot.dice:
            legal = {str(play) for play in legal_plays(snapshot.position, snapshot.dice)}
            assert {choice.answer for choice in each.candidates} <= legal
    assert stock.from_stock(7, game, len(served), served[-90:]) == served[0]
    assert [stock.from_stock(8, game, used, []) for used in range(5)] != served[:5]


@pytest.mark.parametrize("game", [STANDARD, "nackgammon", "hypergammon"])
def test_the_stocks_cube_puzzles_are_spread_over_all_four_answers(game):
    cubes = [each for each in stock.stock_of(game) if not each.snapshot.dice]
    actions = Counter(CubeAction.of(each.cube) for each in cubes)
    assert all(0.2 <= actions[action] / len(cubes) <= 0.3 for action in CubeAction)
    buttons = Counter(each.best for each in cubes)
    assert buttons["roll"] == buttons["double"] and buttons["take"] == buttons["drop"] > 0


async def test_a_clubs_usual_cube_error_waits_for_the_other_three_answers(offline, monkeypatch):
    none, take, drop, too_good = CubeAction
    errors = [none, none, take, none, drop, none, too_good, take, none]
    moves = [each for each in stock.stock_of(STANDARD) if each.snapshot.dice]
    monkeypatch.setattr(stock, "stock_of", lambda game: moves)

    async def judge(self, snapshot, *, deep, background):
        return cube_hint(error, deep)

    async def unsearched_review(sql, guild_id, game):
        return 1, to_json(review_of(blunder(RACE, "double", "roll", 0.1)))

    monkeypatch.setattr(Analyst, "judge", judge)
    monkeypatch.setattr(servers, "unsearched_review", unsearched_review)
    await offline.services.search.start()
    await offline.services.days.today(GUILD)
    asked = []
    for error in errors:
        if cube := (await tomorrows(offline)).judged.cube:
            assert CubeAction.of(cube) is error
            asked.append(error)
    assert asked == [none, take, drop, too_good, none]


async def test_tavli_takes_its_games_in_turn_and_a_new_game_starts_with_the_next_puzzle(offline):
    services = offline.services
    first = await services.days.today(GUILD)
    offline.sql(
        "UPDATE puzzle_servers SET next_judged = ?",
        to_json(Judged.of(RACE, cube_hint(CubeAction.TOO_GOOD))),
    )
    await services.servers.choose(GUILD, {"variant": "tavli"})
    assert await services.days.today(GUILD) == first
    following = [await tomorrows(offline) for _ in range(9)]
    assert [*map(game_of, following)] == ["portes", "plakoto", "fevga"] * 3
    assert len({each.judged.id for each in following}) == 9


async def test_a_server_that_has_chosen_no_game_gets_that_of_its_own_language(offline):
    await offline.services.servers.choose(GUILD, {}, language="ru")
    assert game_of(await offline.services.days.today(GUILD)) == "nardy"
    await offline.services.servers.choose(GUILD, {"variant": STANDARD})
    assert game_of(await tomorrows(offline)) == STANDARD


async def test_a_tavli_match_gives_a_puzzle_in_the_game_whose_turn_it_is(offline, monkeypatch):
    services = offline.services
    await services.servers.choose(GUILD, {"variant": "tavli"})
    found = {game: stock.stock_of(game)[0] for game in ("fevga", "plakoto")}
    errors = [blunder(e.snapshot, e.candidates[1].answer, e.best, 0.2) for e in found.values()]
    # More matches of another game than a day's search would get through.
    for variant in ("tavli", STANDARD, STANDARD, STANDARD):
        stored = await live_match(offline, variant=variant, length=3)
        await services.turns.submit(stored.id, None, None, Act(Kind.ABANDON))
        review = to_json(review_of(*errors * (variant == "tavli")))
        query = "INSERT OR REPLACE INTO analyses (guild_id, match, review) VALUES (?, ?, ?)"
        offline.sql(query, GUILD, stored.id, review)

    async def solve(snapshot, *, deep):
        return replace(found[snapshot.position.variant], equity=deep / 10)

    monkeypatch.setattr(services.search, "_solve", solve)
    await services.days.today(GUILD)
    await services.search.start()
    puzzle = await tomorrows(offline)
    assert (puzzle.source, puzzle.judged.id) == (PuzzleOrigin.MATCH, found["plakoto"].id)


async def test_a_changed_stock_leaves_what_was_posted_and_repeats_none_of_it(offline, monkeypatch):
    days, answering = offline.services.days, offline.services.answering
    posted = await days.today(GUILD)
    await answering.answer(offline.ann, posted.id, posted.judged.action(posted.judged.best))
    rejudged = replace(posted.judged, candidates=posted.judged.candidates[::-1])
    other = next(each for each in stock.stock_of(STANDARD) if each != posted.judged)
    monkeypatch.setattr(stock, "stock_of", lambda game: [rejudged] * 20 + [other])
    assert (await tomorrows(offline)).judged == other
    assert (await answering.see(offline.ann, posted.id)).puzzle.judged == posted.judged
    assert (await answering.streaks(offline.ann, 0))[0].streak == 1
