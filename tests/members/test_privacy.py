import json

from engine.play.clock import DAY, HOUR
from tests.support import simulated
from tests.support.club import buttons, refusal


async def test_a_person_can_export_their_data_and_delete_it(club):
    zed = club.join("zedekiah")
    await club.say(zed, "settings", theme="dark")
    await club.win(club.ann, zed, length=3)
    live = await club.start(zed, club.bob)
    await club.get_under_way()
    notice = (await club.say(zed, "privacy")).response
    exported = club.picture((await zed.click(notice, label="Export my data")).response)
    assert len(json.loads(exported)["matches"]) == 2
    assert club.row(live)["secret"].hex().encode() not in exported

    await zed.click(notice, label="Delete my data")
    assert not club.match(live).outcome
    await zed.click(notice, label="Yes, delete")
    assert club.match(live).outcome.winner == 1
    club.check_ratings()
    assert "Former player" in refusal(await club.say(club.ann, "history"))
    standings = (await club.say(club.ann, "leaderboard")).response.content
    assert "1517" in standings
    assert "Former" not in standings
    assert "no longer" in refusal(await club.bob.click(club.board(live), label="Rematch"))
    assert not buttons(notice)
    for file in club.settings.database.parent.glob("club.db*"):
        assert b"zedekiah" not in file.read_bytes()
        assert zed.id.to_bytes(8, "big") not in file.read_bytes()


async def test_a_servers_data_goes_thirty_days_after_the_bot_does_unless_it_returns(
    club, few_heartbeats
):
    await club.win(club.ann, club.bob)
    await club.say(club.manager(), "season start")
    await club.say(club.ann, "tournament create")
    simulated.remove_bot(club.env, club.guild)
    await club.env.advance_time(20 * DAY)
    simulated.return_bot(club.env, club.guild)
    await club.env.advance_time(DAY)
    simulated.remove_bot(club.env, club.guild)
    await club.env.advance_time(29 * DAY)
    assert club.sql("SELECT * FROM results")
    await club.env.advance_time(2 * DAY)
    tables = [name for (name,) in club.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    assert {name for name in tables if club.sql(f"SELECT * FROM {name}")} == {
        "uptime",
        "sqlite_sequence",
    }


async def delete(club, who):
    notice = (await club.say(who, "privacy")).response
    await who.click(notice, label="Delete my data")
    await who.click(notice, label="Yes, delete")


async def test_deleting_resets_no_limit_until_its_wait_is_over(club, few_heartbeats):
    await club.win(club.bob, club.ann)
    offer = await club.say(club.ann, "challenge", opponent=club.bob)
    await club.bob.click(offer.response, label="Decline")
    await club.say(club.ann, "tournament create")
    await club.say(club.ann, "vacation", days=30)
    await delete(club, club.ann)
    await club.restart()

    async def refused():
        asks = {
            "again": ("challenge", {"opponent": club.bob, "rated": False}),
            "rated": ("challenge", {}),
            "organise": ("tournament create", {}),
            "vacation": ("vacation", {"days": 1}),
        }
        answers = {
            key: await club.say(club.ann, name, **given) for key, (name, given) in asks.items()
        }
        return [key for key, answer in answers.items() if "deleted" in answer.response.content]

    assert await refused() == ["again", "rated", "organise", "vacation"]
    assert "cannot play rated" in refusal(await club.say(club.cat, "challenge", opponent=club.ann))
    await club.env.advance_time(HOUR + 1)
    assert await refused() == ["rated", "organise", "vacation"]
    await club.env.advance_time(30 * DAY)
    assert await refused() == ["vacation"]
    await club.env.advance_time(335 * DAY)
    assert not club.sql("SELECT * FROM waits")


async def test_someone_with_nothing_to_shed_waits_for_nothing(club):
    await club.win(club.bob, club.ann, rated=False)
    await club.env.advance_time(HOUR + 1)
    await delete(club, club.ann)
    assert not club.sql("SELECT * FROM waits")


async def test_a_server_with_only_the_commands_keeps_its_data_and_gets_the_invite_link(
    club, few_heartbeats
):
    await club.win(club.ann, club.bob)
    simulated.remove_bot(club.env, club.guild)
    await club.env.advance_time(20 * DAY)
    await club.start(pace="none")
    assert "discord.com/oauth2/authorize" in club.board().content
    await club.env.advance_time(300 * DAY)
    await club.say(club.ann, "leaderboard")
    await club.env.advance_time(300 * DAY)
    assert club.sql("SELECT * FROM results")


async def test_only_a_server_that_the_bot_was_in_goes_thirty_days_after_a_start(
    club, few_heartbeats
):
    club.sql("INSERT INTO players VALUES (1, 101, 5, 'a', 'a'), (2, 102, 5, 'a', 'a')")
    club.sql("INSERT INTO memberships VALUES (101)")
    await club.restart()
    await club.env.advance_time(31 * DAY)
    assert [row["guild_id"] for row in club.sql("SELECT * FROM players")] == [102]


async def test_the_export_has_names_and_dates_and_a_reason_goes_with_those_it_concerns(club):
    manager = club.manager()
    await club.win(club.ann, club.bob)
    await club.confirmed(manager, "manage void", match=1, reason="bob cheated")
    await club.say(manager, "manage bar", member=club.bob, reason="bob again")
    notice = (await club.say(club.bob, "privacy")).response
    data = json.loads(club.picture((await club.bob.click(notice, label="Export my data")).response))
    assert (data["matches"][0]["player0"], data["results"][0]["winner"]) == ("ann", "ann")
    assert data["results"][0]["finished_at"].startswith("2026-01-01T")
    assert [act["reason"] for act in data["managers_acts"]] == ["bob cheated", "bob again"]
    await delete(club, club.bob)
    assert "bob" not in refusal(await club.say(manager, "manage log"))
