import json

from engine.play.clock import DAY, HOUR
from tests.support import simulated
from tests.support.club import buttons, refusal
from tests.support.offline import GUILD
from tests.support.results import beat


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
    await club.say(club.manager(), "manage start-season")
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
        "deletions",
        "sqlite_sequence",
        "standings_judge",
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
    ((due_at,),) = club.sql("SELECT due_at FROM timers WHERE kind = 'wait'")
    assert due_at - club.env.now().timestamp() < 335 * DAY


async def test_someone_with_nothing_to_shed_waits_for_nothing(offline):
    await beat(offline, offline.bob, offline.ann, rated=False)
    await offline.wait(HOUR + 1)
    await offline.services.privacy.forget(offline.ann.user_id)
    assert not offline.sql("SELECT * FROM waits")


async def test_a_server_with_only_the_commands_keeps_its_data_and_gets_the_invite_link(
    club, few_heartbeats
):
    simulated.remove_bot(club.env, club.guild)
    await club.env.advance_time(20 * DAY)
    await club.start(pace="none")
    assert "discord.com/oauth2/authorize" in club.board().content
    await club.env.advance_time(31 * DAY)
    assert club.sql("SELECT * FROM matches")


async def test_a_server_goes_a_month_after_the_bot_or_else_a_year_after_its_last_use(offline):
    retention, left, used, unused, present = offline.services.retention, 1, 2, 3, 4
    for guild_id in left, used, unused, present:
        await beat(offline, offline.person("ann", guild_id), offline.person("bob", guild_id))

    async def kept_after(days):
        await offline.wait(days * DAY)
        return {row["guild_id"] for row in offline.sql("SELECT * FROM players")}

    await retention.server_joined(left)
    await retention.servers_are({present})
    assert await kept_after(29) == {left, used, unused, present}
    assert await kept_after(2) == {used, unused, present}
    await retention.server_used(used)
    assert await kept_after(340) == {used, present}
    assert await kept_after(30) == {present}


async def test_the_export_has_names_and_dates_and_a_reason_goes_with_those_it_concerns(offline):
    services, manager, bob = offline.services, offline.person("max"), offline.bob
    await beat(offline, offline.ann, bob)
    await services.managing.draft_reason(manager, 1, "bob cheated")
    await services.corrections.void(1, manager)
    await services.managing.set_barred(bob, True, manager, "bob again")
    data = json.loads(await services.privacy.export(bob.user_id))
    assert (data["matches"][0]["player0"], data["results"][0]["winner"]) == ("Ann", "Ann")
    assert data["results"][0]["finished_at"].startswith("2027-01-15T")
    assert [(act["act"], act["reason"]) for act in data["managers_acts"]] == [
        ("void-match", "bob cheated"),
        ("bar", "bob again"),
    ]
    await services.privacy.forget(bob.user_id)
    assert [entry.reason for entry in (await services.managing.log(GUILD, 0)).items] == ["", ""]
