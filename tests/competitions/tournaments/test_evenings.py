"""A tournament with a start time, live clocks and an organiser in the room."""

import json
from datetime import UTC, datetime

from engine.play.clock import DAY, HOUR, MINUTE
from tests.support import simulated
from tests.support.club import buttons, refusal
from tests.support.events import begin, decide, five, live, seated
from tests.support.simulated import at_once, raw_click


def starts(club):
    rows = club.sql("SELECT plan FROM tournaments")
    return [datetime.fromtimestamp(json.loads(plan)["starts_at"], UTC) for (plan,) in rows]


async def press_ready(club, *players):
    for player in players:
        await player.click(club.said(f"<@{player.id}>")[-1], label="Ready")


async def test_an_ambiguous_start_is_asked_about_in_the_servers_zone(club):
    await club.say(club.manager(), "server", timezone="new york")
    await club.say(club.ann, "tournament create", start="3/4 7pm")
    (question,) = (m for m in club.channel.history(viewer=club.ann) if "Which start" in m.content)
    assert list(buttons(question)) == ["Wed 04 Mar 2026, 19:00 EST", "Fri 03 Apr 2026, 19:00 EDT"]
    await club.ann.click(question, label="Fri 03 Apr 2026, 19:00 EDT")
    assert starts(club) == [datetime(2026, 4, 3, 23, tzinfo=UTC)]


async def test_each_reading_is_suggested_in_full_and_its_label_is_read_back(club):
    await club.say(club.manager(), "server", timezone="London")
    choices = await club.ann.autocomplete(
        club.channel, "tournament create", "start", "9 July 10:00"
    )
    assert [choice["name"] for choice in choices] == [
        "Thu 09 Jul 2026, 10:00 (London, UTC+01:00)",
        "Thu 09 Jul 2026, 22:00 (London, UTC+01:00)",
    ]
    await club.say(club.ann, "tournament create", start=choices[0]["name"])
    assert starts(club) == [datetime(2026, 7, 9, 9, tzinfo=UTC)]
    assert not await club.ann.autocomplete(club.channel, "tournament edit", "start", "soon")
    (choice,) = await club.ann.autocomplete(
        club.channel, "tournament edit", "start", "9 July 8pm ET"
    )
    await club.say(club.ann, "tournament edit", start=choice["value"])
    assert starts(club) == [datetime(2026, 7, 10, 0, tzinfo=UTC)]


async def test_an_evening_reminds_checks_in_starts_and_repeats(club):
    assert "can't read" in refusal(await club.say(club.ann, "tournament create", start="soon"))
    players = five(club)
    options = {"start": "Friday 19:00 UTC", "weekly": True, "format": "knockout", "pace": "relaxed"}
    made = await club.say(club.ann, "tournament create", **options)
    for player in players[:4]:
        await player.click(made.response, label="Join")
    (event,) = simulated.scheduled_events(club.env, club.guild)
    await club.restart(down_for=5 * HOUR)
    await club.env.advance_time(DAY + 13 * HOUR + 31 * MINUTE)
    (reminder,) = club.said("Press **Check in**")
    assert len(club.pinged(reminder)) == 4
    for player in players[:2]:
        await player.click(reminder, label="Check in")
    assert "not entered" in refusal(await players[4].click(reminder, label="Check in"))
    await players[4].click(made.response, label="Join")

    await club.env.advance_time(28 * MINUTE)
    assert not live(club)
    await club.env.advance_time(2 * MINUTE)
    assert club.said("without those who had not checked in: **cat**, **dan**")
    assert [seated(club, number) for number in live(club)] == [{"bob", "eve"}]
    assert starts(club) == [datetime(2026, 1, day, 19, tzinfo=UTC) for day in (2, 9)]
    assert len(simulated.scheduled_events(club.env, club.guild)) == 2

    await club.confirmed(club.ann, "tournament cancel", number=2)
    assert simulated.scheduled_events(club.env, club.guild) == [event]


async def test_a_live_match_waits_for_ready_and_whoever_is_not_forfeits(club):
    dan = club.join("dan")
    await begin(club, [club.ann, club.bob, club.cat, dan], pace="live", grace=5, final_length=3)
    (call,) = club.said("pressed **Ready**")
    assert "No match of yours" in refusal(await club.join("eve").click(call, label="Ready"))
    await press_ready(club, club.ann, club.bob, club.bob)
    await club.restart()
    await club.env.advance_time(4 * MINUTE)
    assert not live(club)
    ready = buttons(call)["Ready"].custom_id
    await at_once(club.env, *(raw_click(club.env, dan, call, ready) for _ in "12"))
    assert (live(club), club.deadline(), club.row()["salt"]) == ([1], 132, call.id)
    await club.env.advance_time(MINUTE + 1)
    assert club.said("**cat** was not ready in time")

    await decide(club, 1)
    assert "No match of yours" in refusal(await club.ann.click(call, label="Ready"))
    await press_ready(club, club.ann, club.bob)
    assert (seated(club, 2), club.match(2).rules.length) == ({"ann", "bob"}, 3)


async def test_entry_can_be_limited_to_a_role_and_a_removed_player_stays_out(club):
    role = club.guild.create_role("Members")
    dan = club.join("dan", roles=[role])
    post = (await club.say(club.ann, "tournament create", role=role)).response
    assert f"<@&{role.id}>" in refusal(await club.bob.click(post, label="Join"))
    await dan.click(post, label="Join")
    await club.confirmed(club.ann, "tournament withdraw", member=dan)
    assert club.pinged(club.said("is taken out of")[0]) == [dan.id]
    assert "cannot join again" in refusal(await dan.click(post, label="Join"))


async def test_vacations_can_be_switched_off_in_a_match_in_play(club):
    players = [club.ann, club.bob, club.cat]
    manager = club.manager()
    await begin(club, players, manager, pace="daily")
    await club.say(club.on_turn(), "vacation", days=30)
    await club.env.advance_time(HOUR)
    assert club.deadline() > 29 * DAY
    await club.say(manager, "tournament edit", vacations=False)
    assert club.deadline() == DAY
    await club.env.advance_time(DAY + 6)
    assert club.match(1).outcome
    await club.say(manager, "tournament create", vacations=False)
    assert not json.loads(club.sql("SELECT terms FROM tournaments")[-1][0])["vacations"]


async def test_a_ruling_is_made_once_and_reads_the_same_everywhere(club):
    manager = club.manager()
    post = await begin(club, [club.ann, club.bob, club.cat], manager)
    asks = [await club.say(manager, "tournament rule", winner=club.cat, reason="x") for _ in "12"]
    await manager.click(asks[0].response, label="Confirm")
    assert "already been decided" in refusal(await manager.click(asks[1].response, label="Confirm"))
    assert [seated(club, number) for number in live(club)] == [{"ann", "cat"}]
    assert len(club.said("Ruling by **max**: **cat** wins against **bob**")) == 1
    assert "**cat** wins by a ruling" in club.board(1).content
    assert "Lost by a ruling" in refusal(await club.say(club.bob, "history"))
    assert "NoResult" in club.picture((await club.say(club.bob, "export")).response).decode()
    assert "cat (won)" in post.attachments[0].description
