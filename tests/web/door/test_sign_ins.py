"""Who is who: links, cookies, and how each ends."""

import asyncio
import json
import logging
from dataclasses import replace
from http.cookies import SimpleCookie

import pytest

from bot.web.door.server import WebServer
from bot.web.door.sign_ins import MAX_ASKED, MAX_BROWSERS, MAX_LINKS
from engine.play.clock import DAY, HOUR, MINUTE
from tests.support.web import Refused

USED = "has been used, or has expired"


def cookie_of(browser):
    (cookie,) = browser.http.cookie_jar
    return cookie.value


async def is_turned_away(browser, code=4401):
    tab = await browser.connect()
    return await tab.closed() == code and [each["is"] for each in tab.heard] == ["bye"]


def discord_says(offline, answer):
    asked = []

    async def is_member(guild_id, user_id):
        asked.append(user_id)
        return answer

    offline.services.sign_ins.is_member = is_member
    return asked


async def test_a_link_works_once_and_then_only_in_its_own_browser(offline, site):
    link = await site.link(offline.ann, "analysis/4HPwATDgc/ABMA:cAk+AA")
    assert link.startswith(f"{site.url}/#")
    own = await site.browser().follow(link)
    assert (await own.tab()).hello["name"] == "Ann"
    for other in (site.browser(), await site.signed_in(offline.bob)):
        with pytest.raises(Refused, match=USED):
            await other.follow(link)
    offline.now += DAY
    assert (await own.follow(link)).route == "analysis/4HPwATDgc/ABMA:cAk+AA"


async def test_of_browsers_that_race_for_a_link_one_gets_it(offline, site):
    link = await site.link(offline.ann)
    tries = (site.browser().follow(link) for _ in range(5))
    ends = await asyncio.gather(*tries, return_exceptions=True)
    assert sum(isinstance(end, Refused) for end in ends) == 4


async def test_a_link_lasts_ten_minutes_and_only_the_newest_are_kept(offline, site):
    first, second, third, *_ = [await site.link(offline.ann) for _ in range(MAX_LINKS + 1)]
    with pytest.raises(Refused, match=USED):
        await site.browser().follow(first)
    offline.now += 10 * MINUTE - 1
    await site.browser().follow(second)
    offline.now += 1
    with pytest.raises(Refused, match=USED):
        await site.browser().follow(third)


async def test_a_link_or_a_cookie_acts_only_as_its_owner(offline, site):
    ann, bob = await site.signed_in(offline.ann), await site.signed_in(offline.bob)
    token = (await site.link(offline.ann)).partition("#")[2]
    owner, secret, route = token.split(".")
    bobs = bob.prefix.split("/")[-2]
    for forged in (f"{bobs}.{secret}.{route}", f"{owner}.{cookie_of(ann)}.{route}", token + "x"):
        with pytest.raises(Refused, match=USED):
            await site.browser().follow(f"#{forged}")
    for prefix, cookie in ((bob.prefix, cookie_of(ann)), (ann.prefix, token), (ann.prefix, "")):
        stranger = site.browser()
        stranger.prefix, stranger.http.headers["Cookie"] = prefix, f'barpoint="{cookie}"'
        assert await is_turned_away(stranger)


async def test_one_browser_keeps_a_sign_in_for_each_person_and_server(offline, site):
    browser = await site.signed_in(offline.ann)
    anns, cookie = browser.prefix, cookie_of(browser)
    await browser.follow(await site.link(offline.ann))
    assert (browser.prefix, cookie_of(browser)) == (anns, cookie)
    for person in (offline.person("ann", 2), offline.bob):
        assert (await browser.follow(await site.link(person))).prefix != anns
    browser.prefix = anns
    assert (await browser.tab()).hello["name"] == "Ann"


@pytest.mark.parametrize("url", ["", "https://board.example.org"])
async def test_the_cookie_is_kept_from_scripts_other_sites_and_plain_http(offline, site, url):
    await offline.services.web.stop()
    settings = replace(offline.settings, web_url=url or site.url)
    server = WebServer(settings, offline.services.sign_ins, offline.services.sockets)
    await server.start()
    token = (await site.link(offline.ann)).partition("#")[2]
    answer = await site.browser().http.post(
        f"{site.url}/sign-in", json={"token": token}, headers={"Origin": settings.web_url}
    )
    await server.stop()
    cookie = SimpleCookie(answer.headers["Set-Cookie"])["barpoint"]
    assert cookie["httponly"] and cookie["samesite"] == "Strict"
    assert bool(cookie["secure"]) == bool(url) == ("Strict-Transport-Security" in answer.headers)


async def test_no_token_or_address_is_stored_logged_or_exported(offline, site, caplog):
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.DEBUG, "bot")
    browser, link = await site.signed_in(offline.ann), await site.link(offline.ann)
    await browser.tab()
    reader, writer = await asyncio.open_connection("127.0.0.1", offline.settings.web_port)
    writer.write(f"GET / HTTP/1.1\r\nCookie: {cookie_of(browser)}\x01\r\n\r\n".encode())
    assert b" 400 " in await reader.read()
    writer.close()

    export = await offline.services.privacy.export(offline.ann.user_id)
    assert {row["kind"] for row in json.loads(export)["browser_sign_ins"]} == {"link", "cookie"}
    stored = b"".join(p.read_bytes() for p in offline.settings.database.parent.glob("club.db*"))
    for secret in (link.split(".")[-2], cookie_of(browser), "127.0.0.1"):
        assert secret.encode() not in stored + export + caplog.text.encode()


async def test_a_sign_in_expires_even_while_open_and_its_rows_go(offline, site, often):
    discord_says(offline, True)
    browser = await site.signed_in(offline.ann)
    await offline.wait(30 * DAY - 1)
    tab = await browser.tab()
    offline.now += 1
    assert await tab.closed() == 4401
    assert await is_turned_away(browser)
    await offline.wait(DAY)
    assert not offline.sql("SELECT 1 FROM web_people UNION SELECT 1 FROM timers")


async def test_a_browser_too_many_signs_out_the_oldest(offline, site):
    first, second, *_ = [await site.signed_in(offline.ann) for _ in range(MAX_BROWSERS + 1)]
    assert await is_turned_away(first)
    await second.tab()


async def test_deleting_ones_data_ends_sockets_cookies_and_links_everywhere(offline, site):
    browsers = [await site.signed_in(offline.person("ann", place)) for place in (1, 0)]
    tabs, link = [await each.tab() for each in browsers], await site.link(offline.ann)
    other = await site.tab(offline.bob)
    await offline.services.privacy.forget(offline.ann.user_id)
    assert [await tab.closed() for tab in tabs] == [4401, 4401]
    assert await is_turned_away(browsers[0])
    with pytest.raises(Refused, match=USED):
        await site.browser().follow(link)
    assert [row["name"] for row in offline.sql("SELECT name FROM web_people")] == ["Bob"]
    await other.ask("visible", visible=True)


async def test_signing_out_discards_what_was_waiting(offline, site, parlour):
    tab = await site.tab(offline.ann, "parlour")
    for do in ("wait", "move"):
        await tab.ws.send_json({"do": do})
    await tab.ws.send_json({"do": "move", "id": 0})
    await tab.next("refused")  # So all three have arrived.
    await offline.services.sign_ins.sign_out(offline.ann.user_id)
    parlour.release.set()
    await parlour.emptied.wait()
    assert parlour.served == [("ann", "Wait")]


async def test_a_restore_brings_back_no_sign_in(offline, site):
    browser = await site.signed_in(offline.ann)
    async with offline.services.db.transaction() as tx:
        for finish in offline.services.after_restore:
            await finish(tx)
    assert await is_turned_away(browser)


async def test_someone_who_leaves_is_out_within_ten_minutes(offline, site, often):
    asked = discord_says(offline, True)
    browser = await site.signed_in(offline.ann)
    await browser.tab()
    assert not asked
    offline.now += 10 * MINUTE
    tab = await (await site.signed_in(offline.person("ann", 0))).tab()
    staying = await browser.tab()
    assert asked

    discord_says(offline, False)
    offline.now += 10 * MINUTE
    assert await staying.closed() == 4401
    assert await is_turned_away(browser)
    await tab.ask("visible", visible=True)  # Nobody leaves their own DMs.


@pytest.mark.parametrize(("has_bot", "code"), [(True, 1013), (False, 4401)])
async def test_membership_that_cannot_be_checked_stands_twelve_hours(offline, site, has_bot, code):
    if has_bot:
        await offline.services.retention.server_joined(offline.ann.guild_id)
    browser = await site.signed_in(offline.ann)
    offline.now += 12 * HOUR - 1
    await browser.tab()
    offline.now += 1
    assert await is_turned_away(browser, code)


async def test_a_crowd_that_comes_back_at_once_does_not_flood_discord(offline, site):
    browser, asked = await site.signed_in(offline.ann), discord_says(offline, None)
    offline.now += HOUR
    for _ in range(MAX_ASKED + 5):
        await offline.services.sign_ins.check(browser.prefix.split("/")[-2], cookie_of(browser))
    assert len(asked) == MAX_ASKED
