"""From the welcome to a club evening."""

import asyncio
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.admin.time_zones import COMMON_ZONES, one_zone, zones_of_locale
from bot.competitions.new_events.making import WeeklyTime
from bot.competitions.presets import Preset, terms_of
from bot.competitions.tournaments.store import tournaments
from bot.competitions.ui.preset_verbs import PRESET
from bot.competitions.values import Caller
from bot.lobby.ui.set_up_verbs import ASK_BASICS, ASK_EVENING, POST_PUZZLES, SET_UP, SHOW_SET_UP
from bot.lobby.welcoming import NEW_FOR
from engine.play.clock import DAY, MINUTE, Pace
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal
from tests.support import released, simulated
from tests.support.club import buttons, menu, refusal
from tests.support.offline import CHANNEL, GUILD
from tests.support.panels import events, press

WELCOME = "Backgammon is here"
ZONE, CITY, PLACE, GAME, LANGUAGE = "01234"


def defaults(shown):
    """What a form holds as it opens, but for its channel."""
    controls = [label["component"] for label in shown.modal["components"]]
    chosen = {
        c["custom_id"]: [o["value"]] for c in controls for o in c.get("options", ()) if o["default"]
    }
    return chosen | {c["custom_id"]: c["value"] for c in controls if c.get("value")}


async def submit(who, shown, changes=()):
    return (await who.submit_modal(shown, defaults(shown) | dict(changes))).response


async def welcome_in(club):
    await club.env.settle()
    (welcome,) = club.said(WELCOME)
    return welcome


@pytest.mark.welcomed
async def test_a_server_is_welcomed_once_where_the_bot_may_post(club):
    assert list(buttons(await welcome_in(club))) == ["Play", "Learn", "Set up"]
    simulated.remove_bot(club.env, club.guild)
    simulated.return_bot(club.env, club.guild)
    await club.env.bot.close()
    added_meanwhile = club.env.create_guild("Other")
    shut, chat = map(added_meanwhile.create_text_channel, ("rules", "chat"))
    simulated.deny_bot(club.env, shut, discord.Permissions(send_messages=True))
    await club.restart()
    assert "Manage Server" in refusal(await club.ann.click(await welcome_in(club), label="Set up"))
    assert (len(club.said(WELCOME, shut)), len(club.said(WELCOME, chat))) == (0, 1)


@pytest.mark.parametrize("version", released.FORMATS)
async def test_an_upgrade_welcomes_only_a_server_that_is_new(offline, version):
    await released.open_offline(offline, version)
    await offline.services.welcoming.welcome({GUILD: CHANNEL, 77: 78})
    sent = offline.sql("SELECT guild_id FROM outbox WHERE kind = 'welcome'")
    assert [guild_id for (guild_id,) in sent] == [77]


async def test_a_server_joined_long_ago_is_no_news(offline):
    is_new = offline.services.welcoming.is_new
    assert is_new(offline.now - DAY)
    assert not is_new(offline.now - NEW_FOR - 1)


@pytest.mark.welcomed
async def test_a_manager_goes_from_the_welcome_to_an_evening_played_in_threads(club, monkeypatch):
    boss = club.manager()
    simulated.report_locales(monkeypatch)[boss.id] = "en-GB"
    form = await boss.click(await welcome_in(club), label="Set up")
    assert defaults(form) == {ZONE: ["Europe/London"], GAME: ["backgammon"], LANGUAGE: ["en"]}
    panel = await submit(boss, form, {PLACE: [club.channel]})
    first, second = [await boss.click(panel, label="Add a club evening") for _ in range(2)]
    await submit(boss, first)
    panel = await submit(boss, second, {"0": ["3"]})
    start = datetime(2026, 1, 1, 19, tzinfo=UTC).timestamp()
    assert f"<t:{start:.0f}:F>" in panel.content
    assert len(club.sql("SELECT * FROM tournaments")) == 1
    assert "changed the server's settings" in refusal(await club.say(boss, "manage log"))

    await club.env.advance_time(start - 10 * MINUTE - club.env.now().timestamp())
    (entry,) = (each for each in club.channel.history() if "Join" in buttons(each))
    players = [club.ann, club.bob, club.cat, boss]
    for player in players:
        await player.click(entry, label="Join")
    await club.env.advance_time(11 * MINUTE)
    (called,) = (each for each in club.channel.history() if "Ready" in buttons(each))
    for player in players:
        await player.click(called, label="Ready")
    assert club.home().id != club.channel.id
    assert club.match().rules.length == 3


@pytest.mark.welcomed
async def test_set_up_keeps_the_rest_of_a_form_and_names_what_it_lacks(club):
    boss, welcome = club.manager(), await welcome_in(club)
    shut = club.guild.create_text_channel("shut")
    simulated.deny_bot(club.env, shut, discord.Permissions(send_messages=True, attach_files=True))
    answers = {PLACE: [shut], GAME: ["tavli"], CITY: "Australia"}
    panel = await submit(boss, await boss.click(welcome, label="Set up"), answers)
    for words in ("Game: Tavli", "all but the zone", "I lack: Send Messages, Attach Files."):
        assert words in panel.content
    assert defaults(await boss.click(panel, label="Change"))[CITY] == "Australia"
    for label in ("Add a club evening", "Add the daily puzzle"):
        assert "cannot post" in refusal(await boss.click(panel, label=label))
    await boss.select(panel, ["Australia/Perth"], custom_id=menu(panel).custom_id)

    panel = (await boss.click(welcome, label="Set up")).response
    assert "Time zone: Perth" in panel.content
    panel = await submit(boss, await boss.click(panel, label="Change"), {PLACE: [club.channel]})
    assert "⚠️" not in panel.content
    await boss.click(panel, label="Add the daily puzzle")
    assert (await club.env.bot.services.days.server(club.guild.id)).hour == 1
    await submit(boss, await boss.click(panel, label="Add a club evening"))

    moved = club.guild.create_text_channel("club")
    await submit(boss, await boss.click(panel, label="Change"), {PLACE: [moved]})
    assert club.said("Daily puzzle", moved)
    assert club.said("Club evening", moved)


@pytest.mark.welcomed
async def test_the_puzzle_keeps_its_hour_on_the_clock_of_a_new_zone(club):
    async def hour_in(city):
        await submit(
            boss, await boss.click(panel, label="Change"), {PLACE: [club.channel], CITY: city}
        )
        return (await club.env.bot.services.days.server(club.guild.id)).hour

    boss = club.manager()
    form = await boss.click(await welcome_in(club), label="Set up")
    panel = await submit(boss, form, {PLACE: [club.channel], CITY: "Australia"})
    await boss.click(panel, label="Add the daily puzzle")
    cities = ("Tokyo", "Kolkata", "Honolulu", "Istanbul", "Istanbul")
    assert [await hour_in(city) for city in cities] == [0, 3, 19, 6, 6]


@pytest.mark.welcomed
async def test_a_first_zone_leaves_an_hour_that_was_given_in_utc(club):
    boss = club.manager()
    await club.say(boss, "manage puzzle", channel=club.channel, hour=18)
    form = await boss.click(await welcome_in(club), label="Set up")
    await submit(boss, form, {PLACE: [club.channel], CITY: "Tokyo"})
    assert (await club.env.bot.services.days.server(club.guild.id)).hour == 18


@pytest.mark.welcomed
async def test_each_preset_is_posted_and_is_not_made_twice(club):
    boss = club.manager()
    form = await boss.click(await welcome_in(club), label="Set up")
    panel = await submit(boss, form, {PLACE: [club.channel]})
    for name in ("Club evening", "Quick knockout", "Slow tournament", "League", "Ladder"):
        presets = (await boss.click(panel, label="New event")).response
        first, second = [await boss.click(presets, label=name) for _ in range(2)]
        await submit(boss, first)
        assert "already open" in (await submit(boss, second)).content
        assert len([m for m in club.said(f"**{name}**") if not m.flags.ephemeral]) == 1


async def test_a_weekly_tournament_is_a_club_evening_but_for_its_options(club, monkeypatch):
    simulated.report_locales(monkeypatch)[club.ann.id] = "en-GB"
    weekly, made = {"start": "3 July 19:00", "weekly": True}, []
    await club.say(club.ann, "tournament create", **weekly)
    weekly |= {"length": 7, "pace": "daily", "final_length": 9, "start": "3 July 19:00 UTC"}
    await club.say(club.bob, "tournament create", **weekly)
    for number in (1, 2):
        found = await tournaments.get(club.env.bot.services.db.reader, number)
        hour = datetime.fromtimestamp(found.plan.starts_at, UTC).hour
        terms = found.terms.rules.length, found.terms.pace
        made.append((found.format, *terms, found.plan.threads, hour, found.plan.time_zone))
    assert made == [
        ("swiss", 3, Pace.LIVE, True, 18, "Europe/London"),
        ("knockout", 7, Pace.DAILY, False, 19, "UTC"),
    ]


async def stored(club, number=1):
    return await tournaments.get(club.env.bot.services.db.reader, number)


async def test_a_weekly_start_waits_to_be_told_whose_clock_it_is_on(club):
    ann, zone = club.ann, "America/Chicago"
    made = await club.say(ann, "tournament create", start="Friday 8:30", weekly=True)
    assert (await stored(club)).plan.starts_at is None
    await club.restart()
    which = made.followups[-1]
    asked = (await ann.click(which, label=list(buttons(which))[-1])).response
    assert "on whose clock" in asked.content
    (chicago,) = (each.value for each in menu(asked).options if "Chicago" in each.label)
    await ann.select(asked, [chicago], custom_id=menu(asked).custom_id)
    plan = (await stored(club)).plan
    assert (WeeklyTime.of(plan.starts_at, zone), plan.time_zone) == ((4, 20 * 60 + 30), zone)
    await club.say(ann, "tournament edit", start="Saturday 19:00")
    assert WeeklyTime.of((await stored(club)).plan.starts_at, zone) == (5, 19 * 60)

    await club.say(club.bob, "tournament create")
    edit = {"start": "Friday 19:00", "weekly": True, "number": 2}
    assert "on whose clock" in refusal(await club.say(club.bob, "tournament edit", **edit))
    assert (await stored(club, 2)).plan.starts_at is None


async def test_a_members_evening_keeps_their_zone_and_a_stale_form_sets_none(club):
    boss, servers = club.manager(), club.env.bot.services.servers
    mine = await press(club, club.ann, PRESET(Preset.EVENING))
    stale = await press(club, boss, PRESET(Preset.EVENING))
    staler = await press(club, boss, ASK_EVENING())
    await submit(club.ann, mine, {"3": ["Asia/Tokyo"]})
    assert WeeklyTime.of((await stored(club)).plan.starts_at, "Asia/Tokyo") == (4, 19 * 60)
    assert not (await servers.get(club.guild.id)).time_zone
    await club.say(boss, "server", timezone="Athens")
    await submit(boss, stale, {"0": "Another"})
    await submit(boss, staler)
    assert (await servers.get(club.guild.id)).time_zone == "Europe/Athens"


async def test_the_evening_follows_a_new_zone_and_game(club):
    boss, here = club.manager(), {PLACE: [club.channel]}
    panel = await submit(boss, await press(club, boss, SET_UP()), here)
    await submit(boss, await boss.click(panel, label="Add a club evening"))
    for zone, game in (("Europe/Athens", "tavli"), ("Asia/Tokyo", "backgammon")):
        answers = here | {ZONE: [zone], GAME: [game]}
        await submit(boss, await boss.click(panel, label="Change"), answers)
        evening = await stored(club)
        assert WeeklyTime.of(evening.plan.starts_at, zone) == (4, 19 * 60)
        assert (evening.terms.rules.variant, evening.terms.rules.length) == (game, 3)
    assert evening.terms.rules.has_cube


async def test_a_new_zone_during_check_in_moves_only_the_later_weeks(offline):
    presets, servers = offline.services.presets, offline.services.servers
    boss, when = Caller(offline.ann, True), WeeklyTime(1, 19 * 60)
    before = await servers.choose(GUILD, {}, time_zone="Athens")
    await presets.hold_evening(boss, "a", CHANNEL, when)
    start = (await presets.evening(offline.ann)).plan.starts_at
    await offline.wait(start - offline.now - 10 * MINUTE)
    await servers.choose(GUILD, {}, time_zone="Europe/London")
    await presets.follow(boss, before)
    assert (await presets.evening(offline.ann)).plan.starts_at == start
    await offline.wait(11 * MINUTE)
    assert (await presets.evening(offline.ann)).plan.starts_at == start + 7 * DAY + 120 * MINUTE


async def test_an_evening_outlasts_restarts_to_its_champion_and_next_week(few_heartbeats, club):
    boss, ann, bob = club.manager(), club.ann, club.bob
    panel = await submit(boss, await press(club, boss, SET_UP()), {PLACE: [club.channel]})
    form = await boss.click(panel, label="Add a club evening")
    await club.restart()
    await submit(boss, form)
    start = (await stored(club)).plan.starts_at
    present = ann, bob, club.cat
    for player in (*present, boss):
        await events(club, player, "Join")
    await club.env.advance_time(start - 10 * MINUTE - club.env.now().timestamp())
    await club.restart()
    for player in present:
        await events(club, player, "Check in")
    await club.env.advance_time(11 * MINUTE)
    while not (evening := await stored(club)).is_over:
        called = [each for each in club.channel.history() if "Ready" in buttons(each)][-1]
        first, second = (each for each in present if evening.pairing_of(each.id))
        await first.click(called, label="Ready")
        await club.restart()
        await second.click(called, label="Ready")
        await club.get_under_way()
        await club.concede(second, club.home())
    assert (evening.champion.user_id, len(evening.entrants)) == (ann.id, 3)
    assert f"<t:{start + 7 * DAY:.0f}:F>" in refusal(await press(club, boss, SET_UP()))
    await events(club, bob, "Join")
    assert [each.user_id for each in (await stored(club, 2)).entrants] == [bob.id]


async def test_every_step_of_set_up_asks_again_for_manage_server(club):
    for control in (SET_UP(), SHOW_SET_UP(), ASK_BASICS(""), ASK_EVENING(), POST_PUZZLES(True)):
        assert "Manage Server" in refusal(await press(club, club.ann, control))
    boss = club.manager()
    basics, evening = [await press(club, boss, each) for each in (SET_UP(), ASK_EVENING())]
    club.env.backend.get_member(club.guild.id, boss.id).role_ids.clear()
    assert "Manage Server" in (await submit(boss, basics, {PLACE: [club.channel]})).content
    assert "Manage Server" in (await submit(boss, evening)).content
    assert not club.sql("SELECT * FROM tournaments")


async def test_presses_at_the_same_moment_make_one_evening(offline):
    presets, boss = offline.services.presets, Caller(offline.ann, True)
    await offline.services.servers.choose(GUILD, {}, time_zone="Athens")
    await asyncio.gather(*(presets.hold_evening(boss, n, CHANNEL, WeeklyTime(1, 0)) for n in "ab"))
    assert len(offline.sql("SELECT * FROM tournaments")) == 1
    start = (await presets.evening(offline.ann)).plan.starts_at
    assert WeeklyTime.of(start, "Europe/Athens") == (1, 0)
    with pytest.raises(Refusal, match="already open"):
        await presets.make(Preset.QUICK, boss, "a", CHANNEL)


def test_an_evening_keeps_to_the_wall_clock_when_the_clocks_change():
    zone = ZoneInfo("Europe/London")
    late = datetime(2026, 3, 27, 20, tzinfo=zone).timestamp()
    found = WeeklyTime(4, 19 * 60).next_after(late, zone.key)
    assert datetime.fromtimestamp(found, zone) == datetime(2026, 4, 3, 19, tzinfo=zone)


def test_no_preset_is_too_short_for_tavli():
    tavli = with_changes(Terms(), {"variant": "tavli"})
    assert [terms_of(preset, tavli).rules.length for preset in Preset] == [3, 3, 5, 5, 3]


def test_every_zone_that_is_offered_can_be_stored():
    likeliest = {each.value: zones_of_locale(each.value)[:1] for each in discord.Locale}
    assert [likeliest[each] for each in ("tr", "ru", "en-US")] == [
        ["Europe/Istanbul"],
        ["Europe/Moscow"],
        ["America/New_York"],
    ]
    assert all(map(one_zone, [*COMMON_ZONES, *(z for each in likeliest.values() for z in each)]))
