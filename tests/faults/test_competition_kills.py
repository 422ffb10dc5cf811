import asyncio
import signal

import pytest

from tests.faults.kills import saying
from tests.faults.witness import Witness, eventually
from tests.support.loopback import Loopback, Rule, launch
from tests.support.loopback.world import PATIENCE, controls

pytestmark = pytest.mark.faults


async def killed_at(folder, words, lose):
    """Start a league fixture and a ladder match, through a kill as these words are sent."""
    folder.mkdir()
    database = folder / "barpoint.db"
    async with Loopback(deadline=PATIENCE, hurried=True) as discord:
        server, sql = discord.add_server(), Witness(discord, database).sql
        channel = discord.add_channel(server)
        ann, bob, cat = (discord.add_member(server, n, manager=True) for n in ("ann", "bob", "cat"))
        process = await launch(discord, database)
        for kind in ("league", "ladder"):
            await discord.slash(ann, channel, f"{kind} create")
            for member in (ann, bob, cat):
                await discord.slash(member, channel, f"{kind} join")
        asked = await discord.slash(ann, channel, "league start")
        await discord.click(ann, asked.message, "Confirm")
        cats, bobs = [(await discord.slash(p, channel, "privacy")).message for p in (cat, bob)]
        offer = (await discord.click(cat, cats, f"league-play:1:{ann}")).message
        accept = controls(offer)["Accept"]

        def said(text):
            return [m for m in discord.messages(channel) if text in m.content]

        async def play():
            await discord.click(bob, bobs, f"ladder-challenge:1:{ann}")
            (challenge,) = await discord.until(lambda: said(" for place "))
            await discord.click(ann, offer, accept)
            await discord.click(ann, challenge, "ladder-accept:1")

        rule = Rule(saying(words), then=lambda: process.signal(signal.SIGKILL), lose=lose)
        discord.rest.rules.append(rule)
        playing = asyncio.create_task(play())
        assert await process.exited() == -signal.SIGKILL
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
        discord.rest.rules.clear()
        process = await launch(discord, database)
        await eventually(lambda: not sql("SELECT 1 FROM outbox"), "the announcements")
        await play()
        assert len(sql("SELECT 1 FROM matches")) == 2
        assert len(said("has begun")) == 1
        assert "Traceback" not in process.output


async def test_a_kill_loses_no_challenge_and_opens_no_match_twice(tmp_path):
    moments = [("challenges", "reply"), ("started their", "request")]
    await asyncio.gather(*(killed_at(tmp_path / str(n), *at) for n, at in enumerate(moments)))
