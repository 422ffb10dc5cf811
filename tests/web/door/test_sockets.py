"""What a socket may send, and how much of it."""

import asyncio
import json
import logging

import pytest

from bot.web.door.sockets import MAX_TABS
from bot.web.door.tab import MAX_MESSAGE, MAX_WAITING
from tests.support.web import Refused

LIMITED = pytest.mark.parametrize("settings", [{"actions_per_minute": 5}], indirect=True)
USUAL = pytest.mark.parametrize("settings", [{"actions_per_minute": 180}], indirect=True)


async def test_a_forged_message_is_refused_and_the_socket_goes_on(offline, site, parlour):
    tab = await site.tab(offline.ann, "parlour")
    for forged in (
        "", "[]", "{", "[" * 4000, '{"do": "say", "x": ' + "[" * 2000 + "]" * 2000 + "1}",
        '{"do": "roll"}', '{"do": 1}', '{"do": "say", "text": 1}', '{"do": "say", "id": "1"}',
        '{"do": "say", "text": "\\ud800"}', '{"do": "say", "id": 1e400}', '{"do": "enter"}',
        json.dumps({"do": "enter", "route": "x" * 201}), b'{"do": "\xff"}',
    ):  # fmt: skip
        await (tab.ws.send_bytes if isinstance(forged, bytes) else tab.ws.send_str)(forged)
        assert "cannot do that here" in (await tab.next("refused"))["text"]
    await tab.ask("move", person=offline.bob, userId=offline.bob.user_id)
    assert parlour.served == [("ann", "Move")]


async def test_a_request_reaches_only_a_room_that_let_its_sender_in(offline, site, parlour):
    tab = await site.tab(offline.ann, "parlour")
    for route, why in (("parlour/shut", "No entry"), ("cellar", "no such page")):
        with pytest.raises(Refused, match=why):
            await tab.enter(route)
        with pytest.raises(Refused, match="cannot do that here"):
            await tab.ask("move")
    assert not parlour.served + parlour.inside


async def test_a_repeat_is_refused(offline, site, parlour):
    tab = await site.tab(offline.ann, "parlour")
    for _ in range(2):
        await tab.ws.send_json({"id": 7, "do": "move"})
    assert "sent twice" in (await tab.next("refused"))["text"]
    await tab.next("done")
    assert len(parlour.served) == 1


async def test_a_long_message_is_refused_and_a_huge_one_is_not_read(offline, site, parlour):
    tab = await site.tab(offline.ann, "parlour")
    await tab.ask("say", text="x" * (MAX_MESSAGE - 50))
    with pytest.raises(Refused, match="limit is 4096 characters"):
        await tab.ask("say", text="x" * MAX_MESSAGE)
    await tab.ws.send_str("x" * 17_000)
    assert await tab.closed() == 1009


@LIMITED
async def test_too_many_messages_cost_only_their_sender_and_never_a_move(offline, site, parlour):
    browser, bob = await site.signed_in(offline.ann), await site.tab(offline.bob, "parlour")
    tab = await browser.tab("parlour")
    for _ in range(20):
        await tab.ask("say")
    second = await browser.tab("parlour")
    with pytest.raises(Refused, match="limit is 20 actions a minute"):
        await second.ask("say")
    await tab.ask("move")
    await bob.ask("say")
    offline.services.admission.count(offline.ann.user_id)
    offline.now += 60
    await tab.ask("say")


@LIMITED
@pytest.mark.parametrize("flood", ["send_str", "ping", "pong"])
async def test_a_flood_closes_its_socket(offline, site, flood):
    tab = await site.tab(offline.ann)
    for _ in range(45):
        await getattr(tab.ws, flood)("{}" if flood == "send_str" else b"")
    assert await tab.closed() in (1008, 1013)
    assert "Too fast" in tab.last("bye")["text"]


@LIMITED
async def test_connecting_counts_too(offline, site):
    browser = await site.signed_in(offline.ann)
    for _ in range(20):
        await (await browser.tab()).close()
    assert await (await browser.connect()).closed() == 1013


@USUAL
async def test_ten_moves_a_second_for_a_whole_minute_are_allowed(offline, site, parlour):
    tab = await site.tab(offline.ann, "parlour")
    for _ in range(600):
        await tab.ask("move")
    assert len(parlour.served) == 600


async def test_requests_wait_in_order_and_only_so_many(offline, site, parlour):
    tab, bob = await site.tab(offline.ann, "parlour"), await site.tab(offline.bob, "parlour")
    await tab.ws.send_json({"do": "wait"})
    for number in range(MAX_WAITING):
        await tab.ws.send_json({"do": "say", "text": str(number)})
    with pytest.raises(Refused, match="still working"):
        await tab.ask("say")
    await bob.ask("say")
    parlour.release.set()
    assert [int((await tab.next("said"))["text"]) for _ in range(MAX_WAITING)] == [*range(64)]


@USUAL
async def test_slow_work_is_limited_holds_up_nothing_and_ends_on_leaving(offline, site, parlour):
    tab = await site.tab(offline.ann, "parlour")
    for _ in range(10):
        await tab.ws.send_json({"do": "think"})
    with pytest.raises(Refused, match="still working"):
        await tab.ask("think")
    await tab.ask("move")
    await tab.enter("parlour")
    parlour.release.set()
    await tab.ask("think")
    assert parlour.served == [("ann", "Move"), ("ann", "Think")]


async def test_a_move_sent_as_the_tab_closes_is_still_made(offline, site, parlour):
    tab = await site.tab(offline.ann, "parlour")
    for do in ("wait", "move"):
        await tab.ws.send_json({"do": do})
    await tab.close()
    assert parlour.inside
    parlour.release.set()
    await parlour.emptied.wait()
    assert ("ann", "Move") in parlour.served


async def test_a_rooms_fault_is_logged_and_answered(offline, site, parlour, caplog):
    tab = await site.tab(offline.ann, "parlour")
    with pytest.raises(Refused, match="went wrong on my side"):
        await tab.ask("say", text="fault")
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()
    await tab.ask("say")


async def test_a_tab_too_many_closes_that_persons_oldest(offline, site):
    browser = await site.signed_in(offline.ann)
    first, second, *_ = [await browser.tab() for _ in range(MAX_TABS + 1)]
    assert await first.closed() == 4429
    assert "limit is 8" in first.last("bye")["text"]
    await second.ask("visible", visible=True)
    assert len(offline.services.sockets) == MAX_TABS


@pytest.mark.parametrize("settings", [{"web_sockets": 1}], indirect=True)
async def test_a_full_page_turns_newcomers_away_until_someone_goes(offline, site, parlour):
    ann, bob = await site.tab(offline.ann, "parlour"), await site.signed_in(offline.bob)
    late = await bob.connect()
    assert await late.closed() == 1013
    assert "full" in late.last("bye")["text"]
    await ann.close()
    await parlour.emptied.wait()
    await bob.tab()


async def test_a_slow_reader_is_dropped(offline, site, parlour):
    browser, bob = await site.signed_in(offline.ann), await site.tab(offline.bob, "parlour")
    unread = await browser.http.ws_connect(browser.prefix + "socket")
    await unread.send_json({"do": "enter", "route": "parlour"})
    await unread.send_json({"do": "say"})
    while (await unread.receive_json())["is"] != "said":
        pass
    for _ in range(500):
        parlour.inside[-1].deliver(b"0" * 100_000)
        await asyncio.sleep(0)
        if not parlour.inside[1:]:
            break
    assert [each.person for each in parlour.inside] == [offline.bob]
    await bob.ask("say")


async def test_a_round_trip_is_measured_and_only_a_true_pong_counts(
    offline, site, parlour, monkeypatch
):
    ann = await site.tab(offline.ann, "parlour")
    await ann.ask("say")
    assert parlour.inside[0].round_trip > 0

    monkeypatch.setattr("bot.web.door.sockets.PING_SECONDS", 0.1)
    browser = await site.signed_in(offline.bob)
    guesser = await browser.http.ws_connect(browser.prefix + "socket", autoping=False)
    pings = 0
    async for message in guesser:
        pings += message.type.name == "PING"
        assert pings <= 1
        await guesser.pong(b"00000000")
    assert guesser.close_code == 1006


async def test_a_visitor_is_answered_in_their_own_language(offline, site):
    await offline.services.languages.people.choose(offline.ann.user_id, "el")
    tab = await site.tab(offline.ann)
    assert tab.hello["language"] == "el"
    with pytest.raises(Refused, match="σελίδα"):
        await tab.enter("cellar")
