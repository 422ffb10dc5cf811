"""The analysis room, and its ways to and from Discord."""

import asyncio

import discord
import pytest

from bot.coach import Chances, Hint, RankedPlay, Rollout
from bot.practice.posting import POSTS_A_MINUTE
from bot.web.analysis import editing
from engine import Snapshot, Step
from tests.support import simulated
from tests.support.club import buttons, position
from tests.support.web import Refused

RACE = Snapshot(position("-ABBBBB------------bbbbba-"), dice=(3, 1))
EVEN = Chances(0.5, 0, 0)
PLAYS = (
    RankedPlay((Step(3, 0), Step(1, 0)), 0.2, EVEN),
    RankedPlay((Step(6, 3), Step(6, 5)), 0, EVEN),
)
HINT = Hint(PLAYS, None, EVEN, None)


def settled(opinion):
    return opinion["progress"] is None


class SlowAnalyst:
    """Answers when it is let go, behind the real coach."""

    def __init__(self, services, monkeypatch):
        self.go, self.batches = asyncio.Event(), 0
        monkeypatch.setattr(services.analyst, "hint", self.hint)
        monkeypatch.setattr(services.analyst, "roll_out", self.roll_out)

    async def hint(self, snapshot, user_id, play=None):
        await self.go.wait()
        self.batches = 1
        return HINT

    async def roll_out(self, snapshot, user_id, progress):
        await self.go.wait()
        for self.batches in range(1, 5):
            await progress(self.batches, 4)
        return Rollout(HINT, 216, (0.01, 0.01), is_clear=True)


@pytest.fixture
def analyst(offline, monkeypatch):
    return SlowAnalyst(offline.services, monkeypatch)


async def test_a_refusal_loses_nothing_and_the_address_brings_the_position_back(offline, site):
    tab = await site.tab(offline.ann, "analysis")
    await tab.ask("paste", text=f"Look at this: {RACE.gnubg_id}")
    await tab.ask("drag", seat=1, start=6, end=8)
    view = tab.last("analysis")
    for do, fields in [
        ("drag", {"seat": 0, "start": 6, "end": 20}),
        ("drag", {"seat": 2, "start": 6, "end": 5}),
        ("paste", {"text": "nonsense"}),
        ("situate", {"situation": view["situation"] | {"dice": [7, 1]}}),
    ]:
        with pytest.raises(Refused):
            await tab.ask(do, **fields)
    assert tab.last("analysis") is view
    other = await site.tab(offline.bob, f"analysis/{view['address']}")
    assert other.last("analysis") == view
    await tab.ask("clear")
    assert (tab.last("analysis")["ids"], tab.last("analysis")["pips"]) == ([], [0, 0])
    await tab.ask("start")
    assert tab.last("analysis")["pips"] == [167, 167]


async def test_a_rollout_shows_its_progress_and_runs_once(offline, site, analyst):
    tab = await site.tab(offline.ann, f"analysis/{RACE.id}")
    await tab.ask("roll-out")
    with pytest.raises(Refused, match="still working"):
        await tab.ask("roll-out")
    analyst.go.set()
    final = await tab.next("opinion", settled)
    assert final["answer"]["choices"][0]["equity"] == "+0.200 ± 0.010"
    shares = [each["progress"] for each in tab.heard if each["is"] == "opinion"]
    assert shares == [0, 0.25, 0.5, 0.75, 1, None]


@pytest.mark.parametrize("question", ["hint", "roll-out"])
async def test_an_answer_that_comes_after_a_change_is_not_sent(offline, site, analyst, question):
    tab = await site.tab(offline.ann, f"analysis/{RACE.id}")
    await tab.ask(question)
    await tab.next("opinion")
    await tab.ask("drag", seat=0, start=6, end=7)
    analyst.go.set()
    await offline.services.long_tasks.finish(5)
    await tab.ask("start")
    assert not any(each.get("answer") for each in tab.heard)
    assert analyst.batches == 1


@pytest.mark.parametrize("settings", [{"actions_per_minute": 8}], indirect=True)
async def test_questions_share_the_allowance_of_discords(offline, site, analyst):
    tab = await site.tab(offline.ann, f"analysis/{RACE.id}")
    offline.services.admission.charge(offline.ann.user_id, 8)
    with pytest.raises(Refused, match="a lot of work"):
        await tab.ask("hint")


async def test_the_coach_refuses_a_live_position_and_says_why(club, club_site):
    await club.start()
    club.arrange(position=RACE.position, dice=(3, 1), moves=10)
    for who, reason in ((club.ann, "against a person"), (club.cat, "a member is playing")):
        tab = await club_site.tab(who, f"analysis/{RACE.id}")
        for question in ("hint", "roll-out"):
            await tab.ask(question)
            opinion = await tab.next("opinion", settled)
            assert reason in opinion["refusal"]
            assert not opinion["answer"]


async def follow(site, who, message):
    answer = await who.click(message, label="Open board")
    browser = await site.browser().follow(buttons(answer.response)["Open in browser"].url)
    return await browser.tab(browser.route)


async def test_a_position_goes_from_discord_to_the_board_and_back(club, club_site):
    drawn = (await club.say(club.cat, "position", id=RACE.id)).response
    tab = await follow(club_site, club.ann, drawn)
    view = tab.last("analysis")
    assert (view["address"], view["channel"]) == (RACE.id, "play")
    await tab.ask("post", address=RACE.id)
    await club.env.advance_time(1)
    posted = club.channel.history()[-1]
    assert posted.content == f"{drawn.content}\nPosted by **ann**."
    assert club.picture(posted) == club.picture(drawn.message)
    assert list(buttons(posted)) == ["Analyse", "Open board"]
    assert not simulated.pinged(club.env, posted)
    for _ in range(POSTS_A_MINUTE - 1):
        await tab.ask("post", address=RACE.id)
    with pytest.raises(Refused, match="posts a minute"):
        await tab.ask("post", address=RACE.id)


async def test_a_button_holds_a_position_with_every_checker_in_a_pin(club, club_site):
    snapshot = editing.in_game(Snapshot(), "plakoto")
    for point in range(9, 24):
        snapshot = editing.dragged(editing.dragged(snapshot, 0, 24, point), 1, 24, 25 - point)
    drawn = (await club.say(club.cat, "position", id=snapshot.id)).response
    assert len(buttons(drawn)["Open board"].custom_id) <= 100
    tab = await follow(club_site, club.ann, drawn)
    assert tab.last("analysis")["address"] == snapshot.id


async def test_only_someone_who_may_write_there_can_post(club, club_site):
    async def post(who, channel_id):
        link = await club_site.link(who, "analysis", channel_id)
        tab = await (await club_site.browser().follow(link)).tab("analysis")
        await tab.ask("post", address=RACE.id)

    quiet = club.guild.create_text_channel(
        "quiet", overwrites={club.ann: discord.PermissionOverwrite(send_messages=False)}
    )
    closed = club.guild.create_text_channel("closed")
    simulated.deny_bot(club.env, closed, discord.Permissions(send_messages=True))
    backend = club.env.backend
    private = backend.create_thread(club.channel.id, "private", club.cat.id, type=12)
    locked, usual = (backend.create_thread(club.channel.id, name, club.cat.id) for name in "ab")
    simulated.set_thread(club.env, locked, locked=True)
    await club.env.settle()
    for who, channel in [
        (club.ann, quiet),
        (club.ann, closed),
        (club.bob, private),
        (club.bob, locked),
    ]:
        with pytest.raises(Refused, match="not posted"):
            await post(who, channel.id)
    assert not club.sql("SELECT * FROM outbox")
    await post(club.cat, quiet.id)
    await post(club.bob, usual.id)


async def test_an_empty_board_is_not_posted_nor_any_where_the_bot_only_replies(offline, site):
    tab = await site.tab(offline.person("ann", -7), "analysis")
    assert tab.last("analysis")["channel"] is None
    with pytest.raises(Refused, match="cannot post there"):
        await tab.ask("post", address=RACE.id)
    with pytest.raises(Refused, match="no checkers"):
        await tab.ask("post", address=editing.address_of(editing.cleared(RACE)))


async def test_a_hint_opens_its_position(club, club_site, monkeypatch):
    SlowAnalyst(club.env.bot.services, monkeypatch).go.set()
    hint = (await club.say(club.ann, "hint", id=RACE.id)).response
    tab = await follow(club_site, club.ann, hint)
    assert tab.last("analysis")["address"] == RACE.id
