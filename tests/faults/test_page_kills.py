import random
import sqlite3
from contextlib import closing

import pytest

from benchmarks.web.players import any_play
from engine.play.clock import HOUR
from tests.faults.scene import scene_in
from tests.support.loopback import link_in
from tests.support.web import Browser, page_on

pytestmark = pytest.mark.faults


async def move(tabs):
    """Returns what each is shown once it is confirmed."""
    mover = next(tab for tab in tabs if tab.last("match")["moves"])
    view = mover.last("match")
    steps = any_play(view["moves"], random.Random(0))
    await mover.ask("play", revision=view["revision"], steps=steps)
    return [await tab.next("match", lambda v: v["revision"] > view["revision"]) for tab in tabs]


def lengthen_the_outage(database, seconds):
    """As if the bot had died that much earlier, at the same play time."""
    with closing(sqlite3.connect(database)) as db, db:
        db.execute(
            "UPDATE uptime SET alive_at = alive_at - ?1, downtime = downtime - ?1", [seconds]
        )


async def test_after_a_kill_the_cookie_works_and_no_move_or_time_is_lost(tmp_path):
    url = page_on()["web_url"]
    async with scene_in(tmp_path) as scene:
        await scene.launch(env={"BARPOINT_WEB_URL": url})
        await scene.ready()
        channel, members = scene.crowd.gather(2)
        board = await scene.crowd.start(channel, members, length=1, pace="blitz")
        browsers = [Browser(url), Browser(url)]
        try:
            for member, browser in zip(members, browsers, strict=True):
                answer = await scene.discord.click(member, board.message, "Open board")
                await browser.follow(link_in(answer.message))
            tabs = [await browser.tab(browser.route) for browser in browsers]
            await move(tabs)
            before = await move(tabs)

            await scene.process.kill()
            lengthen_the_outage(scene.database, HOUR)
            await scene.launch(env={"BARPOINT_WEB_URL": url})

            tabs = [await browser.tab(browser.route) for browser in browsers]
            for tab, old in zip(tabs, before, strict=True):
                new = await tab.next("match", lambda view: view["clocks"]["running"])
                for part in ("seat", "revision", "scene", "moves", "seal", "result"):
                    assert new[part] == old[part], part
                assert new["clocks"]["left"] == old["clocks"]["left"]
                assert new["clocks"]["delay"] > 0
            await move(tabs)
        finally:
            for browser in browsers:
                await browser.close()
