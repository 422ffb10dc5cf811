"""Plays a match through an installed Barpoint, knowing only its public names and commands.

Run as a script by the installation's own Python. Prints the leaderboard. Its arguments are the
files that the page must serve.
"""

import asyncio
import logging
import random
import re
import secrets
import sys
from pathlib import Path

import aiohttp
import simcord
from aiohttp.test_utils import unused_port

import bot
from bot.app import create_bot
from bot.settings import Settings
from engine import Snapshot, legal_plays

MAX_TURNS = 400


async def play(env):
    guild = env.create_guild("Club")
    channel = guild.create_text_channel("play")
    players = ann, bob = [guild.add_member(env.create_user(name)) for name in ("ann", "bob")]
    offer = await ann.slash(channel, "challenge", opponent=bob, length=1)
    await bob.click(offer.response, label="Accept")
    for _ in range(MAX_TURNS):
        answer = (await ann.slash(channel, "position")).response.content
        found = re.search(r"[\w+/]{14}:[\w+/]{12}", answer)
        if not found:
            board = (await ann.slash(channel, "leaderboard")).response
            return board.content or board.embeds[0].description
        snapshot = Snapshot.from_id(found[0])
        plays = legal_plays(snapshot.position, snapshot.dice)
        # Hitting nothing keeps the game short.
        choice = min(plays, key=lambda play: "*" in str(play))
        moved = await players[snapshot.turn].slash(channel, "move", play=str(choice))
        assert not moved.response.ephemeral, moved.response.content
    raise AssertionError("the match never ended")


async def fetch_page(url):
    async with aiohttp.ClientSession(url, raise_for_status=True) as browser:
        assert "main.js" in await (await browser.get("/")).text()
        for name in sys.argv[1:]:
            assert await (await browser.get(f"/static/{name}")).read(), name


async def main():
    assert Path(bot.__file__).is_relative_to(sys.prefix), "not the installed copy"
    logging.basicConfig(level=logging.ERROR)
    secrets.token_bytes = random.Random(0).randbytes
    url = f"http://127.0.0.1:{unused_port()}"
    client = create_bot(
        Settings(database=Path("club.db"), actions_per_minute=0, review_percent=0, web_url=url)
    )
    async with simcord.run(client, settle_timeout=20) as env:
        try:
            await fetch_page(url)
            print(await play(env))
        finally:
            await client.close()


if __name__ == "__main__":
    asyncio.run(main())
