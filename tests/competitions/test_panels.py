"""The Events list and the Organise panel."""

import pytest

from bot.competitions.tournaments.ui import verbs
from bot.competitions.ui import verbs as shared
from engine.play.clock import DAY
from tests.support.club import buttons, menu, refusal
from tests.support.events import begin
from tests.support.panels import challenge_on_ladder, events, offer_fixture, organise, press
from tests.support.simulated import at_once, raw_click

pytestmark = pytest.mark.usefixtures("few_heartbeats")


def test_a_members_picker_lists_at_most_fifty_commands(simcord_bot):
    listed = [
        command.qualified_name
        for command in simcord_bot.tree.walk_commands()
        if not hasattr(command, "commands")
        and not (command.root_parent or command).default_permissions
    ]
    assert "league join" in listed and len(listed) <= 50


async def test_a_member_joins_and_leaves_each_kind_from_the_list(club):
    boss, ann = club.manager(), club.ann
    assert "no event" in refusal(await events(club, ann))
    for kind in ("tournament", "league", "ladder"):
        await club.say(boss, f"{kind} create", name=f"A {kind}")
        await events(club, ann, "Join")
        assert "You are in it" in refusal(await events(club, ann))
        assert (await events(club, ann, f"🏆 A {kind}")).response.ephemeral
        await events(club, ann, "Leave", *["Confirm"] * (kind != "tournament"))
        assert "You are in it" not in refusal(await events(club, ann))
        await organise(club, boss, kind, "Cancel the event", "Confirm")
    for name in "ABCDE":
        await club.say(boss, "league create", name=name)
    await club.say(ann, "league join", number=2)
    first = buttons((await events(club, ann)).response)
    assert next(iter(first)) == "🏆 A" and "Organise" not in first
    assert "🏆 A" in buttons((await events(club, boss, "Next")).response)


async def test_organise_leads_with_what_waits_in_every_event(club):
    boss, ann, bob, cat = club.manager(), club.ann, club.bob, club.cat
    for kind in ("league", "ladder"):
        await club.say(boss, f"{kind} create", **{"days": 7} if kind == "league" else {})
        for player in (ann, bob, cat):
            await club.say(player, f"{kind} join")
    assert "no event to run" in refusal(await press(club, ann, shared.ORGANISE()))
    await events(club, boss, "Organise", "1. Start the season", "Confirm")
    assert "Nothing needs" in refusal(await events(club, boss, "Organise"))
    await offer_fixture(club, bob, ann)
    await club.env.advance_time(5 * DAY)
    assert refusal(await organise(club, boss, "league")).count("have yet to start") == 3
    await challenge_on_ladder(club, bob, ann)
    await cat.click((await offer_fixture(club, ann, cat)).response, label="Accept")
    await club.env.advance_time(2 * DAY + 60)
    shown = await events(club, boss, "Organise")
    _, _, late, absent, unanswered, _ = refusal(shown).splitlines()
    assert "holds up the season" in late and "**bob** offered to play **ann**" in absent
    assert "**ann** has not answered" in unanswered
    assert menu(shown.response).options[0].label == "#1 League"
    for ruling in ("Award to cat", "Count as unplayed", "No result"):
        await events(club, boss, "Organise", "1. Decide", ruling, "Confirm")
    assert "Season 2 is ready" in refusal(await events(club, boss, "Organise"))
    await challenge_on_ladder(club, cat, ann)
    await ann.click(club.said(" challenges ")[-1], label="Accept")
    assert "Nothing needs" in refusal(await organise(club, boss, "ladder"))
    club.sql("UPDATE matches SET updated_at = updated_at - ?", 5 * DAY)
    assert "has stalled" in refusal(await organise(club, boss, "ladder"))


async def test_a_tournament_is_run_from_the_panel(club):
    boss, ann, bob, cat, dan = club.manager(), club.ann, club.bob, club.cat, club.join("dan")
    role = club.guild.create_role("Regulars")
    post = (await club.say(boss, "tournament create", pace="live", length=1)).response
    for player in (ann, bob, cat):
        await player.click(post, label="Join")
    times = "Edit", "Times and final"
    assert "1 to 120" in refusal(await organise(club, boss, "tournament", *times, ["", "x", ""]))
    await organise(club, boss, "tournament", *times, ["", "20", "3"])
    await organise(club, boss, "tournament", "Edit", role)
    assert "played to 3" in post.content and f"<@&{role.id}>" in post.content
    await organise(club, boss, "tournament", "1. Start now")
    await bob.click(club.said("**Ready**")[0], label="Ready")
    assert "**cat** has not shown up" in refusal(await organise(club, boss, "tournament"))
    await organise(club, boss, "tournament", "Call a break", ["5"])
    await organise(club, boss, "tournament", "End the break")
    await organise(
        club, boss, "tournament", "1. Award to bob", "Give a reason", ["Late"], "Confirm"
    )
    await organise(club, boss, "tournament", "Correct a result", cat, bob, "Confirm")
    assert "role" in refusal(await organise(club, boss, "tournament", "Admit a latecomer", dan))
    eve = club.join("eve", roles=[role])
    await organise(club, boss, "tournament", "Admit a latecomer", eve, "Confirm")
    await organise(club, boss, "tournament", "Make a ruling", ann, "Award to eve", "Confirm")
    await organise(club, boss, "tournament", "Remove a player", cat, "Confirm")
    log = refusal(await club.say(boss, "manage log"))
    assert all(said in log for said in ("Late", "corrected", "admitted", "to **eve**", "out of"))
    assert "Correct a result" in buttons((await organise(club, boss, "tournament")).response)


async def test_every_press_asks_who_is_in_charge(club):
    await begin(club, [club.ann, club.bob, club.cat], club.manager())
    ann, one = club.ann.id, ("tournament", 1)
    for control in (
        *(shared.ORGANISE_ONE(*one), shared.PICK(*one, "rule"), shared.REMOVE(*one, ann)),
        *(shared.HAND_OVER(*one, ann), shared.MOVE_HERE(*one), shared.ASK_CANCEL(*one)),
        *(verbs.DECIDE(1, ann), verbs.ASK_RULE(1, ann), verbs.BREAK(1, "5"), verbs.EDIT(1)),
        *(verbs.VACATIONS(1, False), verbs.ASK_CORRECT(1, ann, club.bob.id)),
    ):
        assert "organiser" in refusal(await press(club, club.ann, control))


async def test_a_latecomer_is_admitted_once_from_the_panel(club):
    boss, dan = club.manager(), club.join("dan")
    await club.say(boss, "league create")
    for player in (club.ann, club.bob, club.cat):
        await club.say(player, "league join")
    await club.confirmed(boss, "league start")
    await events(club, dan, "Join")
    asked = [(await organise(club, boss, "league", "1. Admit")).response for _ in range(2)]
    assert "is in" in refusal(await boss.click(asked[0], label="Confirm"))
    assert "already has a place" in refusal(await boss.click(asked[1], label="Confirm"))
    (told,) = club.said("has admitted")
    assert len(club.pinged(told)) == 4
    await organise(club, boss, "league", "Admit a latecomer", club.join("eve"), "Confirm")
    assert len(buttons((await events(club, dan, "My fixtures")).response)) == 4
    assert "**ann**'s fixtures" in refusal(await events(club, dan, "My fixtures", club.ann))
    watching = await events(club, boss, "🏆 League", "My fixtures", club.ann)
    assert "**ann**'s fixtures" in refusal(watching)
    assert "7 to 365" in refusal(await organise(club, boss, "league", "Season length", ["3"]))


async def test_what_a_member_does_in_an_event_is_two_presses_from_the_front_door(club):
    assert "Events" not in buttons((await club.say(club.ann, "backgammon")).response)
    await club.say(club.manager(), "ladder create")
    for label in ("Join", "Challenge"):
        door = (await club.say(club.ann, "backgammon")).response
        assert "Organise" not in buttons(door)
        await club.ann.click((await club.ann.click(door, label="Events")).response, label=label)


async def test_two_managers_who_press_at_once_start_and_cancel_once(club):
    both = club.manager(), club.manager()
    await club.say(both[0], "tournament create", name="Cup")
    for player in (club.ann, club.bob, club.cat):
        await events(club, player, "Join")
    for steps, label in (((), "1. Start now"), (("Cancel the event",), "Confirm")):
        shown = [(await organise(club, boss, "tournament", *steps)).response for boss in both]
        clicks = [
            raw_click(club.env, boss, panel.message, buttons(panel)[label].custom_id)
            for boss, panel in zip(both, shown, strict=True)
        ]
        await at_once(club.env, *clicks)
    assert len(club.said("has begun")) == 1
    assert refusal(await club.say(both[0], "manage log")).count("cancelled") == 1
