"""Home, and a tournament's rounds."""

import pytest

from bot.core.person import Person
from bot.web.lists import current, tournament
from engine.club.tournament import Format
from tests.support import events
from tests.support.club import buttons
from tests.support.results import beat
from tests.support.running import TournamentRun
from tests.support.web import Refused


def titles(rows):
    return [row["title"] for row in rows]


def sides(meeting):
    return [(side["name"], side["score"]) for side in meeting["sides"]]


async def test_home_follows_a_match_from_its_start_to_its_review(club, club_site):
    own, watcher = await club_site.tab(club.ann, "home"), await club_site.tab(club.cat, "home")
    number = await club.start(length=1)
    shown = await watcher.next("home", lambda home: home["live"])
    assert (titles(shown["live"]), shown["own"]) == (["ann v bob"], [])
    await club.get_under_way()
    if club.on_turn() is not club.ann:
        await club.type_turn()
    shown = await own.next("home", lambda home: home["own"] and home["own"][0]["waits"])
    assert (titles(shown["own"]), shown["own"][0]["route"]) == (["bob"], f"match/{number}")
    assert not shown["live"]
    await club.concede(club.bob)
    (row,) = (await own.next("home", lambda home: home["finished"]))["finished"]
    assert (row["route"], row["detail"]) == (f"review/match/{number}", "You won · 1-point match")
    await watcher.next("home", lambda home: not home["live"] and watcher.last("home") is home)


async def test_home_lists_no_other_servers_play_and_no_result_without_moves(offline, site):
    cup = TournamentRun(offline)
    await cup.begin()
    await cup.post_pairings()
    await beat(offline, offline.ann, offline.person("dan"))
    home = (await site.tab(offline.ann, "home")).last("home")
    assert (titles(home["tournaments"]), len(home["live"]), home["finished"]) == (["Cup"], 1, [])
    stranger = await site.tab(offline.person("ann", 2), "home")
    assert not any(stranger.last("home")[part] for part in ("own", "live", "tournaments"))
    for route in (f"tournament/{cup.id}", "tournament/x", f"tournament/{10**30}"):
        with pytest.raises(Refused, match="no such tournament"):
            await stranger.enter(route)


async def test_nobody_sees_the_games_in_other_peoples_dms(club, club_site):
    await club.ann.user.slash("practice", variant="fevga")
    for who, own in ((club.ann, 1), (club.bob, 0)):
        tab = await club_site.tab(Person(0, who.id, who.name, who.name), "home")
        assert (len(tab.last("home")["own"]), tab.last("home")["live"]) == (own, [])


async def test_signing_out_ends_one_browser_and_all_its_tabs(offline, site):
    phone, laptop = await site.signed_in(offline.ann), await site.signed_in(offline.ann)
    first, second, other = await phone.tab("home"), await phone.tab("home"), await laptop.tab()
    await first.ws.send_json({"id": 9, "do": "sign-out"})
    assert await first.closed() == await second.closed() == 4401
    assert await (await phone.connect()).closed() == 4401
    await other.enter("home")


async def test_rounds_stay_current_with_what_no_match_tells_of(offline, site, monkeypatch):
    monkeypatch.setattr(current, "RECHECK_SECONDS", 0.01)
    cup = TournamentRun(offline)
    _, bob, cat = await cup.begin()
    tab = await site.tab(offline.person("dan"), f"tournament/{cup.id}")
    semis, final = tab.last("tournament")["rounds"]
    assert (semis["name"], sides(semis["meetings"][0])) == (
        "Semi-finals",
        [("Ann", ""), ("bye", "")],
    )
    assert [side["known"] for side in final["meetings"][0]["sides"]] == [True, False]
    await cup.beat(cat, bob)
    await cup.play_out()
    await tab.next("tournament", lambda shown: shown["status"] == "Champion: Ann")
    assert tab.last("tournament")["rounds"][1]["meetings"][0]["sides"][0]["won"]


async def test_a_round_robin_has_its_table_and_a_long_one_has_pages(offline, site, monkeypatch):
    monkeypatch.setattr(tournament, "PAIRINGS_A_PAGE", 4)
    cup = TournamentRun(offline)
    cup.format = Format.ROUND_ROBIN
    await cup.begin("ann", "bob", "cat", "dan")
    shown = (await site.tab(offline.ann, f"tournament/{cup.id}/page/1")).last("tournament")
    assert (len(shown["table"]), shown["page"], shown["pages"]) == (4, 1, 2)
    assert [each["name"] for each in shown["rounds"]] == ["Round 3"]


async def test_a_tournaments_post_leads_to_its_live_scores(club, club_site):
    await events.begin(club, [club.ann, club.bob, club.cat], length=5)
    post = (await club.say(club.cat, "tournament standings")).response
    link = buttons((await club.cat.click(post, label="Open board")).response)["Open in browser"].url
    browser = await club_site.browser().follow(link)
    tab = await browser.tab(browser.route)
    (meeting,) = tab.last("tournament")["live"]
    assert meeting["match"] == club.last_match()
    club.arrange(score=(2, 0), dice=(3, 1))
    await club.type_turn()
    shown = await tab.next("tournament", lambda shown: shown["live"] != [meeting])
    assert dict(sides(shown["live"][0])) == {club.seat(0).name: "2", club.seat(1).name: "0"}
