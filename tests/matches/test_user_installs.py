"""Play where the bot is not a member, through one person's own install."""

import json

import pytest

from bot.hosting.backups import back_up_now, restore
from engine.play.clock import DAY, HOUR, MINUTE
from tests.support import simulated
from tests.support.club import buttons, enabled, refusal
from tests.support.simulated import Guest

SERVERS_ONLY = {
    "chouette",
    "league",
    "ladder",
    "leaderboard",
    "profile",
    "season",
    "tournament",
    "manage",
    "server",
}


@pytest.fixture
def simcord_bot(simcord_bot, monkeypatch):
    simulated.allow_user_installs(monkeypatch)
    return simcord_bot


async def away(club, kind="dm", installer=True):
    """Moves the club's play to a place without the bot. Ann has installed it, and Bob has not."""
    env, people = club.env, (club.ann, club.bob, club.cat)
    club.at_home = club.channel, club.ann, club.bob
    if kind == "server":
        simulated.remove_bot(env, club.guild)
        await env.settle()
    else:
        club.channel = simulated.dm_between(env, *people[: 2 if kind == "dm" else 3])
    guests = [Guest(env, person, club.ann if installer else None) for person in people]
    club.ann, club.bob, club.cat = guests
    club.members |= {guest.id: guest for guest in guests}


async def finish_turn(club):
    mover = club.on_turn()
    while club.on_turn() is mover:
        await club.tap_turn()


async def get_under_way(club):
    while not club.match().under_way:
        await finish_turn(club)


async def test_a_board_that_the_next_one_replies_to_stays_as_a_line(club):
    await away(club)
    await club.start()
    await get_under_way(club)
    assert not simulated.orphaned_boards(club.env.backend, club.channel.id)
    assert len(club.said(" played ")) >= 2


async def test_users_are_offered_every_command_that_needs_no_server(club):
    (sync,) = (r.json for r in club.env.http_requests if r.path.endswith("/commands"))
    assert {c["name"] for c in sync if c["integration_types"] == [0]} == SERVERS_ONLY
    assert {c["name"] for c in sync if c["contexts"] == [0]} == SERVERS_ONLY
    assert {c["name"] for c in sync if c["contexts"] == [0, 2]} == {
        *("challenge", "Challenge to backgammon")
    }


@pytest.mark.parametrize("kind", ["dm", "group", "server"])
async def test_a_match_is_played_by_buttons_with_no_channel_call(club, kind):
    await club.say(club.bob, "settings", pings="dm")
    await away(club, kind)
    assert "unrated" in refusal(await club.say(club.ann, "challenge", rated=True))
    assert "thread" in refusal(await club.say(club.ann, "challenge", thread=True))
    offer = (await club.say(club.ann, "challenge", opponent=club.bob, cube="off")).response
    assert "no reminders" in offer.content
    assert club.pinged(offer) == [club.bob.id]
    assert "Accept in a thread" not in buttons(offer)
    assert "race" in refusal(await club.bob.click(offer, "How to play"))
    await club.bob.click(offer, "Accept")
    for _ in range(3):
        await finish_turn(club)
        assert club.pinged(club.board()) == [club.on_turn().id]
        assert [m.id for m in club.channel.history() if m.attachments] == [club.board().id]

    server = club.guild.id if kind == "server" else "@me"
    link = f"https://discord.com/channels/{server}/{club.channel.id}/{club.board().id}"
    assert link in refusal(await club.say(club.ann, "games"))
    choices = await club.bob.click(club.board(), "Resign")
    await club.bob.click(choices.response, enabled(choices.response)[-1])
    assert "wins" in club.board().content
    assert not club.sql("SELECT * FROM results")

    for player in (club.bob, club.ann):
        await player.click(club.board(1), "Rematch")
    assert club.board(2).attachments
    await club.say(club.ann, "challenge", opponent=club.bob)
    await club.env.advance_time(DAY + 1)
    assert not club.sql("SELECT * FROM challenges")
    assert not simulated.channel_calls(club.env)


@pytest.mark.parametrize("button", ["Resign", "step"])
async def test_a_timeout_counts_on_time_and_shows_at_the_next_click(club, button):
    await away(club)
    await club.start(pace="daily", cube="off")
    await get_under_way(club)
    late, board = club.on_turn(), club.board()
    await club.restart()
    await club.env.advance_time(DAY - HOUR)
    assert not club.match().outcome
    await club.env.advance_time(HOUR + 6)
    assert club.match().outcome.ending.is_forfeit
    assert club.board().content == board.content

    await late.click(board, enabled(board)[0] if button == "step" else button)
    assert "by forfeit" in club.board().content
    assert not simulated.channel_calls(club.env)


async def test_a_live_timeout_shows_by_itself_while_a_reply_can_still_be_edited(club):
    await away(club)
    await club.start(pace="live", cube="off")
    await get_under_way(club)
    await club.env.advance_time(3 * MINUTE)
    assert "by forfeit" in club.board().content
    assert not simulated.channel_calls(club.env)


async def test_someone_without_the_install_can_pause_claim_and_delete_their_data(club):
    await away(club)
    await club.start(cube="off")
    await get_under_way(club)
    if club.on_turn() is club.bob:
        await finish_turn(club)

    async def more(label):
        return await club.bob.click((await club.bob.click(club.board(), "More")).response, label)

    await more("Pause")
    assert club.pinged(club.said("asks to pause")[0]) == [club.ann.id]
    await more("Post the board")
    assert club.board().id == club.channel.last_message.id
    privacy = (await more("Privacy")).response
    await club.env.advance_time(3 * DAY + 6)
    await more("Claim")
    assert "**bob** wins" in club.board().content

    export = (await club.bob.click(privacy, "Export my data")).response
    data = json.loads(club.picture(export.message))
    assert [match["channel_id"] for match in data["matches"]] == [club.channel.id]
    await club.bob.click(privacy, "Delete my data")
    await club.bob.click(privacy, "Yes, delete")
    assert not club.sql("SELECT * FROM players WHERE user_id = ?", club.bob.id)
    assert not simulated.channel_calls(club.env)


@pytest.mark.parametrize("how", ["expires", "closed", "restart"])
async def test_private_boards_work_there_and_their_closing_loses_nothing(club, how):
    await away(club)
    await club.start(cube="off")
    await club.env.advance_time(HOUR)  # The channel's board can no longer be edited.
    own = {p: (await p.click(club.board(), "My board")).response for p in (club.ann, club.bob)}
    mover = club.on_turn()
    while club.on_turn() is mover:
        offered = enabled(own[mover])
        await mover.click(own[mover], "Confirm" if "Confirm" in offered else offered[0])
    assert "you rolled" in own[club.on_turn()].content
    if how == "expires":
        await club.env.advance_time(15 * MINUTE)
    elif how == "closed":
        await mover.click(own[mover], "Close")
    else:
        await club.restart()
        board = (await club.on_turn().click(club.board(), "My board")).response
        await club.on_turn().click(board, enabled(board)[0])
    assert "you rolled" in club.board().content
    assert club.pinged(club.board()) == [club.on_turn().id]
    assert not simulated.channel_calls(club.env)


async def test_a_board_that_discord_keeps_private_is_explained(club, monkeypatch):
    await away(club, "server")
    await club.start(cube="off")
    mover, board = club.on_turn(), club.board()
    simulated.force_private(monkeypatch, mover)
    await finish_turn(club)
    assert club.board().id == board.id
    assert f"<@{club.on_turn().id}>" in club.board().content

    simulated.force_private(monkeypatch, club.ann)
    for command in ("challenge", "practice"):
        answer = await club.say(club.ann, command)
        assert "cannot be shared here" in refusal(answer)
        assert not buttons(answer.response)
    assert not club.sql("SELECT * FROM challenges")
    assert club.last_match() == 1
    assert not simulated.channel_calls(club.env)


async def test_one_dms_matches_are_not_visible_from_another(club):
    ann = club.ann.user
    await away(club)
    await club.start()
    await club.concede(club.ann)
    await club.start()
    other = simulated.dm_between(club.env, club.ann, club.cat)

    async def there(command, **options):
        return await club.ann.slash(other, command, **options)

    for ask in (there, ann.slash):
        for command in ("games", "board", "resign", "position"):
            assert "no match" in refusal(await ask(command))
        assert "no such match" in refusal(await ask("export", match=1))
        assert "#1" not in refusal(await ask("history"))
        assert "No match is waiting" in refusal(await ask("backgammon"))
    assert "#1" in refusal(await club.say(club.ann, "history"))


@pytest.mark.parametrize("kind", ["dm", "server"])
async def test_its_data_is_kept_until_a_year_passes_with_no_use(club, few_heartbeats, kind):
    await away(club, kind)
    await club.start(pace="none")
    if kind == "dm":  # simcord would put the bot back in a server.
        await club.restart()
    await club.env.advance_time(300 * DAY)
    assert "#1" in refusal(await club.say(club.ann, "history"))
    await club.env.advance_time(300 * DAY)
    assert club.last_match() == 1
    await club.env.advance_time(70 * DAY)
    assert not club.sql("SELECT * FROM players")


async def test_a_match_goes_on_when_its_server_adds_the_bot(club):
    await away(club, "server")
    await club.start(cube="off")
    simulated.return_bot(club.env, club.guild)
    await club.env.settle()
    await finish_turn(club)
    assert "#1" in refusal(await club.say(club.ann, "games"))


async def test_a_server_that_installed_only_the_commands_is_still_rated(club):
    await away(club, "server", installer=False)
    await club.win(club.ann, club.bob)
    assert [row["guild_id"] for row in club.sql("SELECT * FROM results")] == [club.guild.id]


async def test_the_front_door_offers_only_what_works_there(club):
    await away(club)
    door = (await club.say(club.ann, "backgammon")).response
    assert enabled(door) == ["Play anyone", "Practise", "Learn", "More"]
    offer = (await club.ann.choose_person(door, club.bob)).response
    assert "unrated" in offer.content
    await club.ann.click(door, "Practise")
    await club.ann.click(door, "Start")
    await club.tap_turn()
    assert club.board().attachments
    assert not simulated.channel_calls(club.env)


async def test_after_a_restore_a_click_brings_the_board_and_then_the_new_seal(club):
    await away(club)
    offer = (await club.say(club.ann, "challenge", opponent=club.bob, cube="off")).response
    await club.bob.click(offer, "Accept")
    await club.env.bot.close()
    restore(club.settings, back_up_now(club.settings, None))
    await club.restart()
    rolls = club.row()["rolls"]
    await finish_turn(club)
    (reseal,) = json.loads(club.row()["reseals"])
    post = simulated.message(club.env, club.row()["channel_id"], reseal["salt"])
    assert "restored from a backup" in post.content
    assert reseal["first_roll"] == rolls < club.row()["rolls"]
