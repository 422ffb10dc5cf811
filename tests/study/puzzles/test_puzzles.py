import json

import discord
import pytest

from bot.coach import Analyst, Judged
from bot.core.storage.json_columns import from_json, to_json
from bot.study.puzzles import stock
from engine import Snapshot, legal_plays
from engine.play.actions import Kind
from engine.play.clock import DAY, HOUR
from tests.support import simulated
from tests.support.club import enabled, labelled, refusal
from tests.support.judged import blunder, review_of

pytestmark = pytest.mark.usefixtures("few_heartbeats")

# Two checkers against one that is sure to come off, so that a deep search costs little.
LAST_ROLL = "XGID=-A----A-----------------a-:0:0:1:00:0:0:0:0:10"


def search_no_deeper(monkeypatch):
    """Each deep search starts a process, which is most of a test's time."""
    judge = Analyst.judge
    monkeypatch.setattr(Analyst, "judge", lambda self, snapshot, **_: judge(self, snapshot))


def judged(club, number=None):
    query = "SELECT judged FROM puzzles WHERE id = coalesce(?, (SELECT max(id) FROM puzzles))"
    return from_json(club.sql(query, number)[0][0], Judged)


async def board_for(club, who):
    return (await club.say(who, "study puzzle")).response


async def give(club, who, board, answer):
    """By taps, as in a game."""
    action = judged(club).action(answer)
    if action.kind is not Kind.MOVE:
        return await who.click(board, label={"roll": "No double"}.get(answer, answer.title()))
    for step in action.steps:
        if "Confirm" not in enabled(board):
            await who.click(board, label=labelled(board, str(step)))
    return await who.click(board, label="Confirm")


async def solve(club, who, *, right=True):
    board = await board_for(club, who)
    await give(club, who, board, judged(club).candidates[0 if right else 1].answer)
    return board


async def streaks(club, who):
    board = await board_for(club, who)
    await who.click(board, label="Streaks")
    return board.content


async def post_daily(club, **options):
    manager = club.manager()
    await club.say(manager, "manage puzzle", channel=club.channel, **options)
    return manager


async def test_a_posted_puzzle_is_answered_once_in_private_and_revealed_next_day(club):
    raw = simulated.raw_subcommand(club.env, club.ann, club.channel, "manage", "puzzle")
    assert "Manage Server" in refusal(*await simulated.at_once(club.env, raw))
    await post_daily(club)
    (question,) = club.said("Daily puzzle 1")
    best, second = (choice.answer for choice in judged(club).candidates[:2])
    assert question.attachments and "XGID" not in question.content

    board, spare = [(await club.ann.click(question, label="Answer")).response for _ in range(2)]
    assert board.ephemeral
    await give(club, club.ann, board, best)
    assert "Your answer is in" in board.content and "✅" not in board.content
    assert "first answer stands" in refusal(await club.ann.click(spare, label=enabled(spare)[0]))
    await solve(club, club.bob, right=False)
    assert sorted(row[0] for row in club.sql("SELECT answer FROM puzzle_answers")) == sorted(
        [best, second]
    )
    assert "No streaks yet" in await streaks(club, club.bob)
    late = await board_for(club, club.cat)

    await club.restart()
    await club.env.advance_time(DAY + 1)
    first, reveal, following = club.said("Daily puzzle")
    assert first.id == question.id and "Daily puzzle 2" in following.content
    right, wrong, *_ = (line for line in reveal.content.splitlines() if " vote" in line)
    assert right.startswith("✅") and "1 vote" in right
    assert f"1 vote · costs {judged(club, 1).gap:.3f}" in wrong
    assert judged(club, 1).id in reveal.content
    assert "You were right" in refusal(await club.ann.click(reveal, label="My answer"))
    assert "there was better" in refusal(await club.bob.click(question, label="Answer"))
    assert "has closed" in refusal(await club.cat.click(late, label=enabled(late)[0]))
    _, ann, bob, _ = (await streaks(club, club.cat)).splitlines()
    assert ann == "`1` **ann**: **1** in a row · longest 1 · solved 1 of 1"
    assert bob == "`2` **bob**: **0** in a row · longest 0 · solved 0 of 1"
    board = await board_for(club, club.ann)
    await club.ann.click(board, label="Last answer")
    assert "Daily puzzle 1" in board.content and "You were right" in board.content


async def test_posts_keep_their_hour_and_arrive_once_through_failures_and_outages(club):
    manager = await post_daily(club, hour=18)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await club.restart(down_for=2 * DAY)
    for _ in range(3):
        await club.env.advance_time(30)
    titles = [m.content.splitlines()[0] for m in club.said("Daily puzzle")]
    assert titles == [f"**Daily puzzle {day}** · Standard backgammon" for day in (1, 1, 2)]
    await club.env.advance_time(18 * HOUR)
    assert len(club.said("Daily puzzle 3")) == 1

    await club.say(manager, "manage puzzle", stop=True)
    await club.env.advance_time(2 * DAY)
    assert len(club.said("Daily puzzle")) == 5
    closed = club.guild.create_text_channel("closed")
    simulated.deny_bot(club.env, closed, discord.Permissions(send_messages=True))
    await club.env.settle()
    assert "cannot post" in refusal(await club.say(manager, "manage puzzle", channel=closed))

    doomed = club.guild.create_text_channel("doomed")
    await club.say(manager, "manage puzzle", channel=doomed)
    assert len(club.said("Daily puzzle", doomed)) == 1
    simulated.delete_channel(club.env, doomed)
    await club.env.settle()
    assert "is not posted" in refusal(await club.say(manager, "manage puzzle"))


async def test_strangers_in_the_bots_dms_see_only_their_own_streak(club):
    for member in (club.ann, club.bob):
        board = (await member.user.slash("study puzzle")).response
        await give(club, member.user, board, judged(club).best)
    await club.env.advance_time(DAY + 1)
    board = (await club.ann.user.slash("study puzzle")).response
    await club.ann.user.click(board, label="Streaks")
    assert "**ann**: **1** in a row" in board.content and "bob" not in board.content
    posing = await club.ann.user.slash("study puzzle", position=LAST_ROLL)
    assert "only in a server" in posing.response.content


async def test_anyone_poses_a_position_within_limits_and_can_erase_their_part(club, monkeypatch):
    async def pose(who, position=LAST_ROLL, **options):
        return refusal(await club.say(who, "study puzzle", position=position, **options))

    assert "Position ID" in await pose(club.ann, "nonsense")
    assert "no move or cube action" in await pose(club.ann, LAST_ROLL.replace("-:0:0:", "-:1:-1:"))
    assert "going up" in await pose(club.ann, hours=2)
    (question,) = club.said("Double, or no double?")
    assert club.ann.mention in question.content and not club.pinged(question)
    assert [row[0] for row in club.sql("SELECT to_deepen FROM puzzles")] == [0]
    for who, label in ((club.ann, "Double"), (club.bob, "No double"), (club.cat, "No double")):
        await who.click((await who.click(question, label="Answer")).response, label=label)
    await club.env.advance_time(2 * HOUR + 1)
    (reveal,) = club.said("The best answer")
    # 15 of the 36 rolls bear both checkers off.
    assert "**No double**, which wins 42%" in reveal.content
    assert "Cube: **No double, take**." in reveal.content
    assert "✅ **No double** · 2 votes" in reveal.content
    assert not club.sql("SELECT * FROM puzzle_streaks")

    search_no_deeper(monkeypatch)
    for who in (club.ann, club.ann, club.bob, club.bob):
        assert "going up" in await pose(who)
    await pose(club.cat, "XGID=-----AB-----------------a-:0:0:1:D:0:0:2:0:10")
    board = (await club.bob.click(club.said("Take or drop?")[0], label="Answer")).response
    await club.bob.click(board, label="Beaver")
    assert "You have 2 positions open" in await pose(club.ann)
    assert "server has 5 positions open" in await pose(club.cat)

    await solve(club, club.ann)
    await club.env.advance_time(DAY + 1)
    assert club.said("✅ **Beaver** · 1 vote")
    notice = (await club.say(club.ann, "privacy")).response
    data = json.loads(club.picture((await club.ann.click(notice, label="Export my data")).response))
    assert [len(data[key]) for key in ("puzzle_answers", "puzzles_posed")] == [2, 3]
    assert data["puzzle_answers"][0]["position"] == LAST_ROLL
    assert data["puzzle_streaks"][0]["solved"] == 1
    await club.ann.click(notice, label="Delete my data")
    await club.ann.click(notice, label="Yes, delete")
    assert not club.sql("SELECT * FROM puzzle_streaks")
    after = refusal(await club.bob.click(reveal, label="My answer"))
    assert "A member's puzzle" in after and "**Double** · 0 votes" in after


async def test_a_puzzle_in_another_game_is_named_answered_and_posed(club, monkeypatch):
    search_no_deeper(monkeypatch)
    await club.env.bot.services.servers.choose(club.guild.id, {"variant": "plakoto"})
    await post_daily(club)
    await solve(club, club.ann)
    posed = stock.stock_of("nardy")[0]
    await club.say(club.bob, "study puzzle", position=posed.id)
    await club.env.advance_time(2 * DAY)

    _, reveal = club.said("**Daily puzzle 1** · Plakoto")
    assert "You were right" in refusal(await club.ann.click(reveal, label="My answer"))
    question, reveal = club.said("** · Long nardy")
    assert question.attachments and posed.id in reveal.content


async def test_no_puzzle_shows_the_answer_to_a_match_in_play(club, monkeypatch):
    search_no_deeper(monkeypatch)
    await club.say(club.cat, "study puzzle", position=LAST_ROLL, hours=1)
    await club.env.advance_time(HOUR + 1)
    (reveal,) = club.said("The best answer")
    await club.set_up(position=Snapshot.from_id(LAST_ROLL).position)
    assert "you are playing" in refusal(await club.ann.click(reveal, label="My answer"))
    for who, why in ((club.bob, "you are playing"), (club.cat, "a member is playing")):
        assert why in refusal(await club.say(who, "study puzzle", position=LAST_ROLL))


async def test_a_members_error_is_a_daily_puzzle_once(club):
    # A roll of 3-1 with the opponent's last checker waiting for a shot.
    snapshot = Snapshot.from_id("XGID=-a-B-AA-------------------:0:0:1:31:0:0:0:1:10")
    error = blunder(snapshot, *map(str, legal_plays(snapshot.position, snapshot.dice)[:2]), 0.2)
    query = """INSERT INTO analyses (guild_id, match, review) VALUES (?, ?, ?)
               ON CONFLICT DO UPDATE SET review = excluded.review"""
    club.sql(query, club.guild.id, await club.win(club.ann, club.bob), to_json(review_of(error)))
    await post_daily(club)
    for _ in range(3):
        await club.env.advance_time(DAY + 1)
    assert [judged(club, day).snapshot == snapshot for day in (2, 3, 4)] == [True, False, False]
    assert len(club.said("From a match in this server")) == 1


async def test_a_post_that_discord_refuses_goes_up_later_and_once(club):
    await post_daily(club)
    club.env.inject_error("POST", "/channels/*/messages", status=403, times=2)
    await club.env.advance_time(
        club.sql("SELECT closes_at FROM puzzles")[0][0] + 1 - club.env.now().timestamp()
    )
    assert not club.said("The best answer")
    await club.env.advance_time(HOUR)
    assert len(club.said("The best answer")) == len(club.said("Daily puzzle 2")) == 1
