"""The page gives nobody more than Discord does, and costs little while nothing happens."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace
from typing import get_args

import discord
import pytest

from bot.coach.workers.asking import Worker
from bot.core import listening
from bot.demo.live import replies_from_anywhere
from bot.members.values import Preferences
from bot.web.door.sign_ins import MEMBER_FOR
from bot.web.lists import current
from bot.web.match.messages import Pressed
from bot.web.visitor import Visitor
from tests.matches.test_boards_between_servers import Side
from tests.support.offline import CHANNEL
from tests.support.seated import caught_up, play, press, show, view
from tests.support.web import Refused
from tests.web.match.test_match_room import load, seat, start


async def test_a_match_is_watched_only_by_those_who_can_see_its_channel(club, club_site):
    number = await club.start(length=1)
    await club_site.tab(club.cat, route := f"match/{number}")
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.set_permissions(await channel.guild.fetch_member(club.cat.id), view_channel=False)
    await club.env.settle()
    with pytest.raises(Refused, match="see that match's channel"):
        await club_site.tab(club.cat, route)
    await club_site.tab(club.ann, route)


async def test_a_player_who_has_lost_the_channel_cannot_post_a_rematch_there(club, club_site):
    tab = await club_site.tab(club.ann, f"match/{await club.win(club.ann, club.bob)}")
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.set_permissions(await channel.guild.fetch_member(club.ann.id), view_channel=False)
    await club.env.settle()
    with pytest.raises(Refused, match="cannot post"):
        await press(tab, "rematch")


async def test_a_private_thread_is_seen_only_by_its_members(club):
    channel = club.env.bot.get_channel(club.channel.id)
    thread = await channel.create_thread(name="Ours", type=discord.ChannelType.private_thread)
    await thread.add_user(discord.Object(club.bob.id))
    await club.env.settle()
    may_view = club.env.bot.services.match_room.may_view
    seen = [await may_view(channel.guild.id, thread.id, who.id) for who in (club.bob, club.cat)]
    assert seen == [True, False]


async def test_a_spectator_who_loses_the_channel_is_put_out(offline, site, monkeypatch):
    monkeypatch.setattr("bot.web.door.sockets.CHECK_SECONDS", 0.01)
    await start(offline, "none")
    ann, cat = await seat(site, offline.ann, offline.cat)
    offline.services.match_room.may_view = lambda *_: asyncio.sleep(0, False)
    offline.now += MEMBER_FOR
    await cat.closed()
    assert "channel" in cat.last("bye")["text"]
    await caught_up(ann)


async def test_where_the_bot_only_replies_a_link_must_come_from_the_matchs_channel(offline, site):
    await start(offline, "none")
    offline.sql("UPDATE matches SET guild_id = -guild_id")
    cat = offline.cat._replace(guild_id=-offline.cat.guild_id)
    browser = await site.browser().follow(await site.link(cat, channel_id=CHANNEL + 1))
    with pytest.raises(Refused, match="channel"):
        await browser.tab("match/1")
    await browser.follow(await site.link(cat, channel_id=CHANNEL))
    assert view(await browser.tab("match/1"))


async def test_a_hidden_page_never_has_its_turn_off_a_live_clock(offline, site):
    await start(offline, dice=(3, 1))
    ann, bob = await seat(site, offline.ann, offline.bob)
    await show(bob, False)
    await play(ann)
    await caught_up(bob)
    assert view(bob)["turn"] == 0
    assert not (await load(offline)).clock_runs
    await bob.enter("match/1")
    assert view(bob)["turn"] == 1
    assert (await load(offline)).clock_runs


async def test_a_hidden_page_gets_its_turn_once_discord_has_started_the_clock(offline, site):
    await start(offline, dice=(3, 1))
    ann, bob = await seat(site, offline.ann, offline.bob)
    await show(bob, False)
    await play(ann)
    await offline.services.turns.seen((await offline.services.matches.views(1)).anyone, 1)
    await caught_up(bob)
    assert (view(bob)["turn"], view(bob)["clocks"]["running"]) == (1, True)


async def test_no_press_at_the_wrong_time_or_with_a_bad_value_is_a_fault(offline, site, caplog):
    await start(offline, dice=(3, 1))
    tabs = await seat(site, offline.ann, offline.bob)
    for name in [n for n in get_args(Pressed) if n not in ("concede", "call-off", "resign")]:
        for tab in tabs:
            with suppress(Refused):
                await press(tab, name, value=3)
    with pytest.raises(Refused):
        await press(tabs[0], "hint")  # A control, but a request of its own.
    for bad in ({"value": 0}, {"value": 4}, {"value": "1"}, {"anyway": None}):
        with pytest.raises(Refused):
            await press(tabs[0], "resign", **bad)
    for steps in ([], [[0, 25]], [[8, 8]], [[8, 5]] * 5, [[8]], [[-1, 2]], "8/5"):
        with pytest.raises(Refused):
            await play(tabs[0], steps)
    assert (await load(offline)).match.game.dice == (3, 1)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_review_between_servers_shows_only_the_agreed_names(club, club_site):
    sides = Side(club, "first_user", "Ada"), Side(club, "second_user", "Zed")
    for side in sides:
        await side.look()
    with replies_from_anywhere(club.env):
        tab = await club_site.tab(sides[0].member, "match/1")
        await press(tab, "concede")
        await club.env.settle()
        tabs = [await club_site.tab(side.member, "review/match/1") for side in sides]
        await tabs[1].ask("lead", on=True)
        with pytest.raises(Refused, match="Zed is leading"):
            await tabs[0].ask("lead", on=True)
        await tabs[0].enter("home")
    assert tabs[0].last("home")["led"]
    assert "second_user" not in str(tabs[0].heard)


async def test_a_server_that_removes_the_bot_ends_its_sign_ins(club, club_site):
    browser = await club_site.signed_in(club.ann)
    await club.env.bot.on_guild_remove(discord.Object(club.ann.guild.id))
    assert await (await browser.connect()).closed() == 4401


async def test_a_search_is_paid_for_though_its_asker_has_gone():
    worker, began, go = Worker("test", "unused", 1), threading.Event(), threading.Event()

    def run(order):
        began.set()
        go.wait(9)
        return SimpleNamespace(seconds=order)

    worker._process, charged = SimpleNamespace(run=run), []
    asking = asyncio.create_task(worker.run(3, charged.append))
    await asyncio.to_thread(began.wait, 9)
    asking.cancel()
    await asyncio.wait([asking])
    go.set()
    await worker.run(2, charged.append)
    assert charged == [3, 2]


@pytest.mark.parametrize("settings", [{"web_sockets": 1}], indirect=True)
async def test_silent_connections_give_way_and_a_tab_does_not(offline, site, settings, monkeypatch):
    monkeypatch.setattr(listening, "STRANGERS", 2)
    tab = await site.tab(offline.ann)
    silent = [await asyncio.open_connection("127.0.0.1", settings.web_port) for _ in range(4)]
    for reader, _ in silent[:2]:
        assert await asyncio.wait_for(reader.read(), 9) == b""
    await tab.enter("home")
    assert not silent[-1][0].at_eof()
    for _, writer in silent:
        writer.close()


async def test_a_recheck_reads_once_for_everyone_in_a_server(offline, monkeypatch):
    monkeypatch.setattr(current, "RECHECK_SECONDS", 0.01)
    home, heard, reads, done = offline.services.home, [], [], asyncio.Event()
    first = Visitor(offline.ann, Preferences(), "en", heard.append)
    visitors = [replace(first, person=offline.ann._replace(user_id=n)) for n in range(100, 130)]
    for visitor in visitors:
        await home.enter(visitor, "")
    listing = home.listing

    async def counted(member, rest):
        reads.append(member.user_id)
        if len(reads) == 3:
            done.set()
        return await listing(member, rest)

    home.listing, home.personal = counted, lambda person, _: reads.append(person.user_id)
    await asyncio.wait_for(done.wait(), 9)
    for visitor in visitors:
        home.leave(visitor)
    assert (set(reads), len(heard)) == ({0}, 30)
