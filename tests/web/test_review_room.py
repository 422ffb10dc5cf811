"""The review room, over a socket. The engine is a stand-in that lists what it is asked."""

import asyncio
from dataclasses import replace

import pytest

from bot.coach import AnalysisError, Analyst, Chances, Hint, RankedPlay
from bot.coach.fair_play import Blocked, FairPlay, InPlay
from bot.matches.intents import Act
from bot.web.review import frames
from engine import legal_plays
from engine.play.actions import Kind
from engine.play.record import moments
from tests.support import teams
from tests.support.club import buttons
from tests.support.judged import blunder, review_of
from tests.support.offline import CHANNEL
from tests.support.reviews import ERRATIC, live_match
from tests.support.web import Refused

ERROR_AT = 2


class Engine:
    """A review has one error, at the third move. The first legal play is the best."""

    def __init__(self):
        self.go, self.failure, self.reviews, self.payers = asyncio.Event(), None, 0, []
        self.go.set()

    async def review(self, record, user_id=0, progress=None):
        self.reviews += 1
        progress(1, 2)
        await self.go.wait()
        if self.failure:
            raise self.failure
        moves = [each for each in moments(record) if each.action.kind is Kind.MOVE]
        _, before, action = moves[min(ERROR_AT, len(moves) - 1)]
        snapshot = before.snapshot
        plays = legal_plays(snapshot.position, snapshot.dice)
        made = next(p for p in plays if p.result == snapshot.position.moved(*action.steps))
        error = blunder(snapshot, str(made), str(plays[-1]), 0.2)
        chances = [0.1 * count for count in range(1, len(moves) + 1)]
        return review_of(replace(error, played=action), chances=(*chances, 1.0))

    async def hint(self, snapshot, user_id, play=()):
        self.payers.append(user_id)
        even, best = Chances(0.5, 0.1, 0.1), legal_plays(snapshot.position, snapshot.dice)[0]
        played = None if tuple(play) == best.steps else RankedPlay(tuple(play), 0.1, even)
        return Hint((RankedPlay(best.steps, 0.4, even),), None, even, None, played)


@pytest.fixture(autouse=True)
def engine(monkeypatch):
    monkeypatch.setattr(Analyst, "review", (stub := Engine()).review)
    monkeypatch.setattr(Analyst, "hint", stub.hint)
    return stub


async def finished(offline, **rules):
    stored = await live_match(offline, moves=4, **rules)
    await offline.services.turns.submit(stored.id, offline.bob, None, Act(Kind.CONCEDE))
    return f"review/match/{stored.id}"


@pytest.fixture
async def route(offline):
    return await finished(offline, length=1)


async def reviewing(site, who, route):
    await (tab := await site.tab(who, route)).next("opinions")
    return tab


async def detail(tab, at, do="look", **fields):
    await tab.ask(do, at=at, **fields)
    return tab.last("detail")


def last_play(moves):
    node, steps = moves[0], []
    while node["steps"]:
        start, end, _, following = node["steps"][-1]
        node, steps = moves[following], [*steps, [start, end]]
    return steps


async def test_stepping_works_while_one_review_is_made_for_everyone(site, offline, route, engine):
    engine.go.clear()
    ann, cat = [await site.tab(who, route) for who in (offline.ann, offline.cat)]
    await cat.next("progress", lambda progress: progress["share"] == 0.5)
    await ann.ask("more", start=0)
    opened, boards = ann.last("review"), ann.last("frames")["frames"]
    assert (opened["names"], opened["seat"], cat.last("review")["seat"]) == (
        ["Ann", "Bob"],
        0,
        None,
    )
    assert len(boards) == len(opened["games"]) == 6
    assert " played " in boards[0]["lines"][0] and "`" not in boards[0]["lines"][0]
    assert boards[-1]["lines"] == ["Ann wins the match by forfeit, 1–0."]
    engine.go.set()
    for tab in (ann, cat):
        opinions = await tab.next("opinions")
        assert [(each["at"], each["blunder"]) for each in opinions["errors"]] == [(ERROR_AT, True)]
        assert opinions["chances"] == pytest.approx([0.1, 0.2, 0.3, 0.4, 1])
    assert engine.reviews == 1 and not offline.sql("SELECT * FROM analysis_orders")
    (answer,) = (await detail(cat, ERROR_AT))["answers"]
    assert answer["choices"][0]["steps"] == opinions["errors"][0]["best"] and not engine.payers


async def test_a_long_match_comes_in_batches(site, offline, route, monkeypatch):
    monkeypatch.setattr(frames, "BATCH", 2)
    ann, sizes = await site.tab(offline.ann, f"{route}/999"), []
    for start in (0, 2, 4, 5, 6):
        await ann.ask("more", start=start)
        sizes.append(len(ann.last("frames")["frames"]))
    assert sizes == [2, 2, 2, 1, 0] and ann.last("review")["start"] == 5


async def test_a_failed_review_says_why_and_is_tried_again(site, offline, route, engine):
    engine.failure = AnalysisError("Not now.")
    ann = await site.tab(offline.ann, route)
    await ann.next("progress", lambda each: (each["share"], each["text"]) == (None, "Not now."))
    assert not offline.sql("SELECT * FROM analysis_orders") and not offline.unsent()
    engine.failure = None
    await reviewing(site, offline.ann, route)


async def test_a_review_begun_on_the_page_can_be_ordered_in_discord(site, offline, route, engine):
    engine.go.clear()
    ann, reviews = await site.tab(offline.ann, route), offline.services.reviews
    await ann.next("progress", lambda progress: progress["share"])
    (begun,) = await reviews.open_orders()
    order = await reviews.order_match(offline.ann, await offline.services.matches.get(1), CHANNEL)
    engine.go.set()
    await ann.next("opinions")
    assert await reviews.open_orders() == [order] and begun.channel_id != order.channel_id


async def test_an_order_from_the_page_pings_nobody_after_a_restart(offline, route):
    stored, reviews = await offline.services.matches.get(1), offline.services.reviews
    await reviews.close_order(await reviews.order_match(offline.ann, stored, 0), told=False)
    assert not offline.unsent()


async def test_another_game_is_stepped_through(site, offline):
    ann = await site.tab(offline.ann, await finished(offline, variant="plakoto"))
    await ann.ask("more", start=0)
    assert ann.last("frames")["frames"][0]["scene"]["game"] == "plakoto"
    assert (await detail(ann, 0))["moves"]


@pytest.mark.parametrize(
    ("variant", "games"), [("tavli", ["portes", "plakoto", "fevga"]), ("tavla", ["tavla"] * 3)]
)
async def test_later_games_keep_their_own_rules_and_starter(site, offline, variant, games):
    stored = await live_match(offline, moves=2, variant=variant, length=5)

    async def act(kind, **details):
        return await offline.services.turns.submit(stored.id, None, None, Act(kind, **details))

    for _ in games[1:]:
        await act(Kind.RESIGN, value=1)
        stored = await act(Kind.ACCEPT)
        game = (stored if stored.match.game.dice else await act(Kind.ROLL)).match.game
        await act(Kind.MOVE, steps=legal_plays(game.position, game.dice)[0].steps)
    await act(Kind.CONCEDE)
    ann = await reviewing(site, offline.ann, f"review/match/{stored.id}")
    await ann.ask("more", start=0)
    shown = zip(ann.last("review")["games"], ann.last("frames")["frames"], strict=True)
    assert {(n, frame["variant"].lower()) for n, frame in shown} == set(enumerate(games, 1))


async def test_only_a_finished_match_of_ones_own_server_opens(site, offline, route):
    live = await live_match(offline)
    for who, wanted, why in [
        (offline.ann, f"review/match/{live.id}", "still being played"),
        (offline.person("eve", guild_id=2), route, "no such match"),
        (offline.ann, "review/match/99", "no such match"),
        (offline.ann, "review/match/" + "9" * 30, "no such page"),
        (offline.ann, "review/upload/1", "its uploader"),
    ]:
        with pytest.raises(Refused, match=why):
            await site.tab(who, wanted)


async def test_a_tried_play_is_judged_once_at_the_askers_cost(site, offline, route, engine):
    ann, cat = [await reviewing(site, who, route) for who in (offline.ann, offline.cat)]
    plain = await detail(cat, 0)
    assert plain["searchable"] and not plain["answers"]
    tried = last_play(plain["moves"])
    (answer,) = (await detail(cat, 0, "judge", tried=tried))["answers"]
    assert answer["verdict"] == "That play costs 0.300 in equity."
    assert [(c["played"], c["tried"]) for c in answer["choices"]] == [(True, False), (False, True)]
    assert (await detail(ann, 0, "judge", tried=tried))["answers"] == [answer]
    assert engine.payers == [offline.cat.user_id]
    with pytest.raises(Refused):
        await cat.ask("judge", at=0, tried=tried[:1])


async def test_a_follower_gets_no_opinion_that_is_closed_to_them(site, offline, route, monkeypatch):
    ann = await reviewing(site, offline.ann, route)
    await ann.ask("lead", on=True)
    tried, usual = last_play((await detail(ann, 0))["moves"]), FairPlay.blocked

    class Everything(Blocked):
        def position(self, position):
            return InPlay()

    async def blocked(self, asker):
        is_cat = asker.user_id == offline.cat.user_id
        return Everything([], [], ()) if is_cat else await usual(self, asker)

    monkeypatch.setattr(FairPlay, "blocked", blocked)
    cat = await reviewing(site, offline.cat, route)
    assert not cat.last("opinions")["errors"] and "left out" in cat.last("opinions")["summary"][-1]
    for at, play in [(0, tried), (ERROR_AT, [])]:
        assert (await detail(ann, at, "judge", tried=play))["answers"]
        await ann.ask("point", pointer={"at": at, "tried": play, "picked": 0})
        assert (await cat.next("pointer"))["pointer"]["tried"] == play
        seen = await detail(cat, at, tried=play)
        assert not seen["answers"] and "left out" in seen["note"]
    with pytest.raises(Refused, match="engine stays out"):
        await cat.ask("judge", at=1)


async def test_one_person_leads_at_a_time(site, offline, route):
    ann, bob = [await site.tab(who, route) for who in (offline.ann, offline.bob)]
    await ann.ask("lead", on=True)
    with pytest.raises(Refused, match="Ann is leading"):
        await bob.ask("lead", on=True)
    await bob.ask("lead", on=False)
    with pytest.raises(Refused, match="not leading"):
        await bob.ask("point", pointer={"at": 1})
    for bad in ({"at": 6}, {"at": 0, "tried": [[24, 1]]}):
        with pytest.raises(Refused):
            await ann.ask("point", pointer=bad)
    await ann.ask("point", pointer={"at": 3, "trying": [[13, 8]]})
    await bob.ask("follow", on=False)
    cat = await site.tab(offline.cat, route)
    assert cat.last("pointer")["pointer"]["trying"] == [[13, 8]]
    company = cat.last("company")
    assert (company["leader"], company["count"], company["leading"]) == ("Ann", 3, False)
    assert [tuple(each.values()) for each in company["people"]] == [("Bob", False), ("Cat", True)]

    again = await site.tab(offline.ann, route)  # The first connection has not been seen to drop.
    await again.ask("lead", on=True)
    await ann.close()
    await again.ask("point", pointer={"at": 4})
    await again.close()
    await cat.next("company", lambda each: each["count"] == 2 and not each["leader"])
    await bob.ask("lead", on=True)


async def test_an_upload_opens_to_a_server_when_its_owner_leads(site, offline):
    services, eve = offline.services, offline.person("eve", guild_id=2)
    order = await services.uploads.take(offline.ann, ERRATIC, CHANNEL)
    await services.reviews.fulfil(order, lambda *_: None)
    ann = await reviewing(site, offline.ann, route := f"review/upload/{order.analysis}")
    await ann.ask("more", start=0)
    assert ann.last("frames")["frames"][-1]["lines"][0] == "Eve drops"
    with pytest.raises(Refused, match="its uploader"):
        await site.tab(offline.bob, route)
    await ann.ask("lead", on=True)
    assert services.review_room.led_for(offline.bob) == [(route, "Uploaded match", "Ann")]
    assert not services.review_room.led_for(eve)
    assert (await site.tab(offline.bob, route)).last("review")["names"] == ["Eve", "Max"]
    with pytest.raises(Refused, match="its uploader"):
        await site.tab(eve, route)


async def test_discord_leads_to_the_page_from_a_result_and_a_replay(club, club_site):
    number = await club.win(club.ann, club.bob)
    result = club.board(number)
    replay = (
        await club.ann.click((await club.ann.click(result, label="More")).response, label="Replay")
    ).response
    await club.ann.click(replay, label="Next")
    for message, start in [(result, 0), (replay, 1)]:
        answer = (await club.ann.click(message, label="Open board")).response
        browser = await club_site.browser().follow(buttons(answer)["Open in browser"].url)
        assert (await browser.tab(browser.route)).last("review")["start"] == start


async def test_a_chouette_is_shown_as_the_box_and_the_team_with_each_player_named(
    site, offline, monkeypatch
):
    async def review(_, record, *__):
        held = next(each for each in record.everyones if each.action.who == 2)
        error = replace(blunder(held.before.snapshot, "roll", "double", 0.2), played=held.action)
        return replace(made := review_of(error), skills=made.skills[:1] * 3)

    monkeypatch.setattr(Analyst, "review", review)
    stored = await teams.until(offline, await teams.seated(offline, "ann", "bob", "cat"), 3)
    await teams.act(offline, stored, Kind.DOUBLE, Kind.DROP, Kind.DROP)
    tab = await reviewing(site, offline.cat, "review/match/1")
    await tab.ask("more", start=0)
    assert (tab.last("review")["names"], tab.last("review")["seat"]) == (["Ann", "The team"], 1)
    assert [each["lines"] for each in tab.last("frames")["frames"][-4:]] == [
        ["Ann doubles this cube: Cat"],
        ["Bob drops"],
        ["Cat drops"],
        ["The game is over. Ann +2 · Bob −1 · Cat −1"],
    ]
    opinions = tab.last("opinions")
    assert [line[:3] for line in opinions["summary"][:3]] == ["Ann", "Bob", "Cat"]
    assert opinions["ratings"] == ["PR 12.0", ""]
    (error,) = opinions["errors"]
    assert error["seat"] == 1 and error["text"].startswith("Cat did not double this turn.")
