"""Discord misbehaves. One process takes all of it, in a new match each time."""

import asyncio
import math

import pytest
import pytest_asyncio

from tests.faults.scene import callback, delete, edit, follow_up, reply, scene_in, send
from tests.faults.witness import eventually, read_board
from tests.support.loopback.world import PATIENCE

pytestmark = [pytest.mark.faults, pytest.mark.asyncio(loop_scope="module")]

ALWAYS = math.inf
DEAD_TOKEN = (reply, {"error": (404, 10015), "times": ALWAYS})


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    async with scene_in(tmp_path_factory.mktemp("discord")) as scene:
        await scene.launch()
        await scene.ready()
        yield scene


@pytest_asyncio.fixture(loop_scope="module")
async def scene(running):
    running.discord.rest.rules.clear()
    before = len(running.process.output)
    yield running
    assert "Traceback" not in running.process.output[before:]


TROUBLES = {
    "429 on replies": [(reply, {"error": (429, 0), "times": 3})],
    "429 on a send": [DEAD_TOKEN, (send, {"error": (429, 0), "times": 2})],
    "429 until discord.py gives up": [(send, {"error": (429, 0), "times": 5})],
    "500 that discord.py retries": [(send, {"error": (500, 0)})],
    "503 that it does not": [DEAD_TOKEN, (send, {"error": (503, 0)})],
    "first response lost on the way": [(callback, {"lose": "request"})],
    "answer to the first response lost": [(callback, {"lose": "reply"})],
    "10062 expired": [(callback, {"error": (404, 10062)})],
    "40060 already answered": [(callback, {"error": (400, 40060)})],
    "50027 invalid token": [(reply, {"error": (401, 50027), "times": ALWAYS})],
    "50013 so a follow-up": [(send, {"error": (403, 50013)}), (follow_up, {})],
    "10008 message gone": [DEAD_TOKEN, (delete, {"error": (404, 10008)})],
    "50083 thread archived": [DEAD_TOKEN, (delete, {"error": (400, 50083)})],
}


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_a_turn_is_played_once_and_shown(scene, trouble):
    board = await scene.new_match()
    rules = [scene.rule(when, **what) for when, what in TROUBLES[trouble]]
    clicking = asyncio.create_task(scene.confirm(board))
    await scene.discord.until(lambda: all(rule.hits for rule in rules))
    await scene.played_once(board)
    clicking.cancel()


async def test_a_send_whose_answer_was_lost_is_not_posted_twice(scene):
    board = await scene.new_match()
    scene.rule(send, lose="reply")
    await scene.confirm(board)
    await scene.discord.until(lambda: sum(map(send, scene.discord.rest.log)) == 2)
    await scene.witness.check()
    assert len([m for m in scene.discord.messages(scene.channel) if read_board(m)]) == 1
    await scene.played_once(board)


async def test_a_click_that_missed_its_deadline_still_counts(scene):
    board = await scene.new_match()
    scene.discord.deadline = 0
    answer = await scene.confirm(board)
    scene.discord.deadline = PATIENCE
    assert answer.latency is None
    await scene.played_once(board)
    assert sum(call.status == 404 for call in scene.discord.rest.log) == 1


async def test_a_call_that_hangs_delays_no_move(scene):
    other, board = await scene.new_match(), await scene.new_match()
    hung = scene.rule(send, hold=asyncio.Event())
    await scene.confirm(board)
    await scene.discord.until(lambda: hung.hits)
    await scene.confirm(other)
    await scene.crowd.moved_on(other)

    (unshown,) = set(scene.members) - {board.mover}
    (play, *_) = (await scene.discord.autocomplete(unshown, scene.channel, "move", play="")).choices
    answer = await scene.discord.slash(unshown, scene.channel, "move", play=play["value"])
    assert (answer.kind, scene.row(board)["revision"]) == ("deferred", board.revision + 2)
    hung.hold.set()
    await scene.witness.check()
    await scene.end(scene.witness.latest(board.match))


async def test_an_edit_that_fails_is_tried_again_and_posts_no_second_board(scene):
    board, discord = await scene.new_match(), scene.discord
    scene.rule(reply, error=(404, 10015), times=ALWAYS)
    failing = scene.rule(edit, error=(503, 0))
    clicking = asyncio.create_task(discord.click(board.mover, board.message, "Undo"))
    after = await scene.crowd.moved_on(board)
    clicking.cancel()
    assert failing.hits and after.message.id == board.message.id
    assert not any(map(send, discord.rest.log))
    discord.rest.rules.clear()
    await scene.end(after)


@pytest.mark.parametrize("command", ["help", "profile"])
async def test_a_slow_upload_follows_a_deferral(scene, command):
    channel, (ann,) = scene.crowd.gather(1)
    slow = scene.rule(lambda call: call.upload_sizes, hold=asyncio.Event())
    assert (await scene.discord.slash(ann, channel, command)).kind == "deferred"
    slow.hold.set()
    (message,) = await scene.discord.until(
        lambda: [m for m in scene.discord.messages(channel) if m.attachments]
    )
    assert message.is_ephemeral == (command == "help")


async def test_an_interaction_delivered_twice_is_answered_once(scene):
    board = await scene.new_match()
    answer = await scene.confirm(board)
    scene.discord.gateway.emit("INTERACTION_CREATE", answer.payload)
    await scene.played_once(board)
    path = f"/interactions/{answer.record.id}/"
    assert sum(call.path.startswith(path) for call in scene.discord.rest.log) == 1


@pytest.mark.parametrize("resumable", [True, False])
async def test_play_goes_on_after_the_gateway_drops(scene, resumable):
    board, gateway = await scene.new_match(), scene.discord.gateway
    logins, resumes = gateway.logins, gateway.resumes
    beat = scene.witness.sql("SELECT downtime FROM uptime")[0][0]
    gateway.drop(resumable=resumable)
    if not resumable:
        await scene.discord.until(lambda: gateway.logins > logins)
    await scene.confirm(board)  # When resumable, it can only arrive in the replay.
    assert (gateway.logins - logins, gateway.resumes - resumes) == (not resumable, resumable)
    await scene.played_once(board)
    query = "SELECT 1 FROM uptime WHERE downtime > ?"
    await eventually(lambda: scene.witness.sql(query, beat), "the outage is given back")


@pytest.mark.parametrize(
    "error", [(403, 50001), (403, 50013), (404, 10003), (403, 160005), (400, 50035)], ids=str
)
async def test_a_refused_board_is_tried_once_and_waits_to_be_moved(scene, error):
    board, discord = await scene.new_match(), scene.discord
    scene.rule(lambda call: call.path.startswith("/webhooks"), error=error, times=2)
    refusal = scene.rule(lambda call: f"/{scene.channel}/" in call.path, error=error, times=ALWAYS)
    await scene.confirm(board)
    told = await discord.until(lambda: [c for c in discord.rest.log if send(c) and c.status == 200])
    assert "`/board` in another channel" in told[0].message["content"]
    assert scene.row(board)["shown_revision"] == board.revision + 1

    await scene.ask_for_board(board, board.mover, discord.add_channel(scene.crowd.server))
    await scene.played_once(board)
    assert len(refusal.hits) <= 2  # The board, and deleting the one before.


async def test_automod_gets_a_board_without_the_names(scene):
    board = await scene.new_match()
    name = scene.discord.backend.users[board.mover].name
    scene.rule(
        lambda call: name in (call.message.get("content") or "") and not callback(call),
        error=(400, 200000),
        times=2,
    )
    await scene.confirm(board)
    after = await scene.crowd.moved_on(board)
    assert "White 0–0 Black" in after.message.content
    # The witness knows the players only by name.
    scene.witness.boards[board.match].remove(after)
    await scene.ask_for_board(board, after.mover, scene.channel)
    await scene.played_once(board)


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_are_tried_once(scene, code):
    board, discord = await scene.new_match(), scene.discord
    (waiting,) = set(scene.members) - {board.mover}
    await discord.slash(waiting, scene.channel, "settings", pings="dm")
    closed = scene.rule(
        lambda call: send(call) and f"/{scene.channel}/" not in call.path,
        error=(403, code),
        times=ALWAYS,
    )
    await scene.confirm(board)
    query = "SELECT 1 FROM people WHERE user_id = ? AND preferences NOT LIKE '%\"dm\"%'"
    await eventually(lambda: scene.witness.sql(query, waiting), "pings go back to the channel")
    # A board that pings nobody does not tell the crowd whose turn it is.
    await scene.ask_for_board(board, waiting, scene.channel)
    await scene.played_once(board)
    assert len(closed.hits) == 1


async def test_a_match_can_be_claimed_from_a_member_who_left(scene):
    board, discord = await scene.new_match(), scene.discord
    (stayed,) = set(scene.members) - {board.mover}
    discord.backend.remove_member(scene.crowd.server, board.mover)
    await discord.slash(stayed, scene.channel, "claim")
    await scene.crowd.moved_on(board)
    await scene.witness.check()
    assert scene.row(board)["over"]
