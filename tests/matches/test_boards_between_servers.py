"""A match between servers, as its two players see it."""

import json

import pytest

from bot.core.places import BETWEEN_SERVERS
from bot.matches.ui.verbs import BLOCK, MOVES, MY_BOARD, REMATCH, WATCH
from bot.members.ui import diagram
from engine import legal_plays
from engine.play.clock import DAY, MINUTE
from tests.support import simulated
from tests.support.club import buttons, enabled, menu, position, refusal
from tests.support.simulated import at_once, raw_click


class Side:
    """A player in a server of their own."""

    def __init__(self, club, username, nick):
        self.club, self.guild = club, club.env.create_guild(f"Home of {username}")
        self.nick, self.channel = nick, self.guild.create_text_channel("play")
        self.user = club.env.create_user(username, global_name=f"Global {username}")
        self.member = club.members[self.user.id] = self.guild.add_member(self.user, nick=nick)
        club.sql("INSERT INTO open_servers VALUES (?)", self.guild.id)

    async def say(self, command, **options):
        return await self.member.slash(self.channel, command, **options)

    async def press(self, message, label):
        actor = (
            self.member
            if self.channel.id == getattr(message, "message", message).channel.id
            else self.user
        )
        return await actor.click(message, label=label)

    async def look(self):
        door = (await self.say("backgammon")).response
        waiting = (await self.press(door, "Play anyone")).followups[-1]
        assert f"they see only the name **{self.nick}**" in waiting.content
        await self.press(waiting, "Look in other servers too")
        return waiting

    @property
    def dms(self):
        return [m for m in self.user.dm_channel.history() if not m.flags.ephemeral]

    @property
    def board(self):
        return [m for m in self.dms if m.attachments][-1]

    def close_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.club.env.inject_error("POST", path, status=403, code=50007, times=None)

    def traces(self):
        places = self.guild.id, self.channel.id, self.user.dm_channel.id
        return [*map(str, (self.user.id, *places)), self.user.name]


@pytest.fixture
def sides(club):
    return Side(club, "first_user", "Ada"), Side(club, "second_user", "Zed")


def on_turn(club, sides):
    return next(side for side in sides if side.user.id == club.on_turn().id)


def clock_runs(club):
    return json.loads(club.row()["clock"])["stopped_at"] is None


async def test_a_whole_match_tells_neither_player_who_the_other_is(club, sides, monkeypatch):
    sent, drawn, render = simulated.record_payloads(monkeypatch), [], diagram.render_board
    monkeypatch.setattr(
        diagram, "render_board", lambda *a, **k: drawn.append(k["names"]) or render(*a, **k)
    )
    ada, zed = sides
    await ada.look()
    await zed.look()
    assert club.said("has found an opponent", ada.channel)
    number = club.last_match()
    assert club.row()["guild_id"] == BETWEEN_SERVERS and clock_runs(club)
    assert "another server" in ada.board.content and "Close" not in buttons(ada.board)

    club.arrange(position=position("-BBB------------------bbb-"), dice=(2, 1))
    await ada.user.slash("board")
    private = (await zed.say("board")).response
    assert private.ephemeral and "Block" in buttons(private)
    third = zed.guild.add_member(club.cat.user)
    for control in (MY_BOARD(number), WATCH(number, 0), MOVES(number, 1, 0), BLOCK(number)):
        (tried,) = await at_once(club.env, raw_click(club.env, third, private.message, control))
        assert "no such match" in refusal(tried)

    await ada.user.slash("pause")
    assert "asks to pause" in zed.dms[-1].content
    for side in sides:
        for command in ("games", "position", "hint", "claim", "backgammon"):
            await side.say(command)
    await ada.press(ada.board, "Auto-roll")
    await zed.say("settings", language="tr")
    await club.restart()
    assert "Oto zar" in buttons(zed.board) and "Auto-roll" in buttons(ada.board)
    await zed.say("settings", language="auto")
    await zed.user.slash("board")

    while not (match := club.match()).outcome:
        side, game = on_turn(club, sides), match.game
        if side is zed and game.dice:
            await zed.user.slash("move", play=str(legal_plays(game.position, game.dice)[0]))
        else:
            offered = enabled(side.board)
            wanted = [x for x in offered if x in ("Confirm", "Roll") or "/" in x]
            await side.press(side.board, wanted[-1])
    posted = [m.content for side in sides for m in side.channel.history() if not m.flags.ephemeral]
    assert not any("Ada" in text and "Zed" in text for text in posted)
    assert not club.sql("SELECT * FROM results")

    await ada.press(ada.board, "Rematch")
    await zed.press(zed.dms[-1], "Rematch")
    assert club.last_match() == number + 1
    assert all(f"#{number + 1}" in side.board.content for side in sides)
    while not (match := club.match()).under_way:
        game, side = match.game, on_turn(club, sides)
        if game.dice:
            await side.say("move", play=str(legal_plays(game.position, game.dice)[0]))
        else:
            await side.say("roll")
    asked = (await zed.say("resign", what="match")).response
    await zed.press(asked, list(buttons(asked))[-1])
    assert club.match().outcome and all("Rematch" in buttons(side.board) for side in sides)

    for side in sides:
        result = side.board
        assert "wins the" in result.content
        assert "Post it here" not in buttons((await side.press(result, "Share")).response)
        await side.press(result, "Review")
        more = (await side.press(result, "More")).response
        assert (await side.press(more, "Export")).response.attachments
        await side.press(more, "Replay")
        assert f"#{number}" in refusal(await side.say("history"))
        blocked = (await side.press(result, "Block")).response
        await side.say("settings")
        privacy = (await side.say("privacy")).response
        await side.press(privacy, "Export my data")
        listed = (await side.press(privacy, "Blocked players")).response
        assert "not possible" in refusal(await side.press(result, "Rematch"))
        if side is ada:
            await side.press(blocked, "Unblock")
        else:
            await side.member.select(listed, [menu(listed).options[0].value])

    for side, other in (sides, sides[::-1]):
        places = side.channel.id, side.user.dm_channel.id
        received = b"\n".join(payload for channel_id, payload in sent if channel_id in places)
        for expected in (
            other.nick,
            side.user.name,
            "blocked_opponents_of",
            "Game 1",
        ):
            assert expected.encode() in received
        assert [trace for trace in other.traces() if trace.encode() in received] == []
    assert "Zed" in str(drawn) and "_user" not in str(drawn)


async def test_closed_dms_stop_the_clock_and_call_the_player_in_their_server(club, sides):
    for side in sides:
        side.close_dms()
        await side.look()
    await club.env.advance_time(15 * MINUTE)
    mover = on_turn(club, sides)
    call = club.said("I cannot DM you", mover.channel)[-1]
    assert club.pinged(call) == [mover.user.id] and not clock_runs(club)
    await club.env.advance_time(5 * DAY)
    await club.restart()
    assert not club.match().outcome and not clock_runs(club)
    door = (await mover.say("backgammon")).response
    board = (await mover.press(door, f"Match #{club.last_match()}")).response
    assert board.ephemeral and board.attachments and clock_runs(club)
    await mover.press(board, "Close")
    assert not clock_runs(club)
    assert (await mover.press(call, "My board")).response.attachments and clock_runs(club)


async def test_only_a_turn_is_a_new_dm_and_dms_that_close_in_play_stop_the_clock(club, sides):
    for side in sides:
        await side.look()

    async def move():
        side = on_turn(club, sides)
        before = side.board.id
        while club.on_turn().id == side.user.id:
            offered = enabled(side.board)
            wanted = [x for x in offered if x in ("Confirm", "Roll") or "/" in x]
            await side.press(side.board, wanted[-1])
        assert side.board.id == before
        return side

    for side in sides:
        await side.user.slash("board")
    boards = {side: side.board.id for side in sides}
    first = await move()
    second = on_turn(club, sides)
    assert second.board.id != boards[second] and len(second.dms) == 1 and clock_runs(club)
    first.close_dms()
    await move()
    assert club.said("I cannot DM you", first.channel) and not clock_runs(club)
    assert f"I cannot reach **{first.nick}**" in second.dms[-1].content


async def test_the_reminder_and_the_claim_come_by_dm(club, sides, few_heartbeats):
    for side in sides:
        await side.look()
    late = on_turn(club, sides)
    (other,) = set(sides) - {late}
    await club.env.advance_time(4 * DAY)
    assert late.dms[-1].content.startswith("⏰")
    assert late.dms[-1].content.endswith(f"/@me/{late.user.dm_channel.id}/{late.board.id}")
    assert other.dms[-1].content.endswith(f"/@me/{other.user.dm_channel.id}/{other.board.id}")
    await other.press(other.dms[-1], "Claim")
    assert club.match().outcome and all("Rematch" in buttons(side.board) for side in sides)


async def test_only_a_manager_opens_the_server(club):
    manager = club.manager()
    settings = (await club.say(manager, "server")).response
    switch = (await manager.click(settings, label="Other servers")).response
    opening = buttons(switch)["Open to other servers"].custom_id
    (tried,) = await at_once(club.env, raw_click(club.env, club.ann, switch.message, opening))
    assert "Manage Server" in refusal(tried) and not club.sql("SELECT * FROM open_servers")
    await manager.click(switch, label="Open to other servers")
    assert "is open" in switch.content
    assert "opened this server" in refusal(await club.say(manager, "manage log"))


async def test_two_who_press_at_one_moment_in_two_servers_are_paired(club, sides):
    presses = []
    for side in sides:
        club.sql(
            "INSERT INTO agreements (guild_id, user_id) VALUES (?, ?)", side.guild.id, side.user.id
        )
        door = (await side.say("backgammon")).response
        presses.append(raw_click(club.env, side.member, door.message, "play-anyone"))
    await at_once(club.env, *presses)
    assert len(club.sql("SELECT * FROM matches")) == 1
    assert not club.sql("SELECT * FROM challenges")


async def test_closed_dms_neither_trap_the_opponent_nor_swallow_a_request(club, sides):
    for side in sides:
        side.close_dms()
        await side.look()
    await club.env.advance_time(15 * MINUTE)
    away = on_turn(club, sides)
    (other,) = set(sides) - {away}
    told = club.said("I cannot reach", other.channel)[-1]
    assert club.pinged(told) == [other.user.id] and away.nick not in told.content

    await other.say("pause")
    (asked,) = club.said("asks to pause", away.channel)
    assert club.pinged(asked) == [away.user.id] and other.nick not in asked.content
    board = (await away.press(club.said("It is your turn", away.channel)[-1], "My board")).response
    assert "is back" in refusal(await other.press(told, "Leave"))
    await away.press(board, "Close")

    await other.press((await other.say("claim")).response, "Leave")
    assert club.match().outcome.winner is None
    number = club.last_match()
    await at_once(club.env, raw_click(club.env, other.member, told, REMATCH(number)))
    (again,) = club.said("asks for a rematch", away.channel)
    assert other.nick not in again.content
    await away.press(again, "Rematch")
    assert club.last_match() == number + 1
    assert not any(m.attachments for m in away.channel.history() if not m.flags.ephemeral)
