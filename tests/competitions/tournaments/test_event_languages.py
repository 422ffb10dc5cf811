"""No English escapes from an event, and each text is in its reader's language."""

import re
from dataclasses import astuple, is_dataclass

import pytest

from bot.chat.sending import drawing
from bot.standings.store import seasons
from engine.language import speaking
from engine.play.clock import DAY, MINUTE
from tests.support import simulated
from tests.support.club import buttons
from tests.support.events import live
from tests.support.panels import press
from tests.support.pseudo import add_pseudo_languages, english_in

SERVER, PEOPLE, BOB = "Ж", "Ю", "Ř"
SEAL = r"\b[0-9a-f]{8}\b"
NAMES = "ann", "bob", "cat", "dan", "max", "Cup"


def check(message, letter):
    message = getattr(message, "message", message)
    alts = [attachment.description for attachment in message.attachments]
    text = "\n".join([message.content, *buttons(message), *alts])
    assert not english_in(re.sub(SEAL, "", text), *NAMES), text
    assert {SERVER, PEOPLE, BOB}.intersection(text) == {letter}, text


def texts_in(value):
    """Every text among what a picture is drawn from."""
    if isinstance(value, str):
        return [value]
    parts = astuple(value) if is_dataclass(value) else value
    return [t for part in parts for t in texts_in(part)] if isinstance(parts, list | tuple) else []


class Abroad:
    """A club whose server, whose Bob and whose other members read three different languages."""

    def __init__(self, club):
        self.club, self.boss, self.dan, self.drawn = club, club.manager(), club.join("dan"), []

    def _checked(self, who, result):
        for answer in filter(None, [result.response, *result.followups]):
            own = BOB if who is self.club.bob else PEOPLE
            check(answer, own if answer.ephemeral else SERVER)
        return result.response

    async def say(self, who, command, **options):
        return self._checked(who, await self.club.say(who, command, **options))

    async def press(self, who, message, verb):
        ids = (button.custom_id for button in buttons(message).values())
        pressed = next(each for each in ids if re.search(rf"\b{verb}(:|$)", each))
        return self._checked(who, await who.click(message, custom_id=pressed))

    async def use(self, who, control):
        return self._checked(who, await press(self.club, who, control))

    async def confirmed(self, who, command, **options):
        await self.confirm(who, await self.say(who, command, **options))

    async def confirm(self, who, question):
        confirm, *_ = buttons(question).values()
        self._checked(who, await who.click(question, custom_id=confirm.custom_id))

    def check_channel(self, least):
        announced = self.club.said("**Cup**")
        assert len(announced) >= least
        for message in announced:
            check(message, SERVER)
        assert self.drawn and not english_in(" ".join(self.drawn), *NAMES)


@pytest.fixture
def abroad(club, monkeypatch, few_heartbeats):
    add_pseudo_languages(monkeypatch)
    made, outcome = Abroad(club), drawing.outcome_of
    locales = simulated.report_locales(monkeypatch)
    locales |= dict.fromkeys(club.members, "uk") | {club.guild.id: "bg", club.bob.id: "cs"}

    def noting_words(draw):
        if "Cup" in (given := texts_in(getattr(draw.args[-1], "args", ()))):
            made.drawn += given
        return outcome(draw)

    monkeypatch.setattr(drawing, "outcome_of", noting_words)
    return made


@pytest.mark.parametrize("format", ["swiss", "double-elimination"])
async def test_a_tournament(club, abroad, monkeypatch, format):
    boss, ann, bob, cat = abroad.boss, club.ann, club.bob, club.cat
    options = {"variant": "tavli", "pace": "live", "start": "in 40 minutes", "format": format}
    post = await abroad.say(boss, "tournament create", name="Cup", **options)
    for player in (ann, bob, cat, abroad.dan, bob):
        await abroad.press(player, post, "join")
    await club.env.advance_time(11 * MINUTE)
    for player in (ann, bob, cat):
        await abroad.press(player, club.said("⏰")[0], "check-in")
    await abroad.say(bob, "tournament cancel")
    await abroad.confirmed(boss, "tournament start")
    await abroad.press(bob, club.said("…`")[0], "ready")
    await abroad.use(boss, "organise-one:tournament:1")
    await abroad.say(boss, "tournament break", minutes=5)
    await abroad.confirmed(boss, "tournament rule", winner=bob)
    await abroad.confirmed(boss, "tournament admit", member=abroad.dan)
    await abroad.say(boss, "tournament break", minutes=0)
    await abroad.press(bob, await abroad.say(cat, "tournament standings"), "find-me")
    await abroad.confirmed(boss, "tournament withdraw", member=cat)
    await abroad.confirmed(abroad.dan, "tournament withdraw")
    if format != "swiss":  # That has had its last round.
        await abroad.confirmed(ann, "tournament withdraw")
    assert club.sql("SELECT stage FROM tournaments")[0][0] == "finished" and not live(club)
    abroad.check_channel(least=12)


async def test_a_league(club, abroad):
    boss, ann, bob, cat = abroad.boss, club.ann, club.bob, club.cat
    await club.say(bob, "settings", pings="dm")
    post = await abroad.say(boss, "league create", name="Cup", variant="tavla", days=7)
    for player in (ann, bob, cat, bob):
        await abroad.press(player, post, "league-join")
    await abroad.confirmed(boss, "league start")
    await abroad.press(bob, await abroad.use(ann, f"league-play:1:{bob.id}"), "league-later")
    await abroad.press(bob, await abroad.use(ann, f"league-play:1:{bob.id}"), "league-accept")
    await abroad.use(bob, "league-fixtures:1")
    await abroad.use(bob, "events")
    await abroad.use(boss, "organise-one:league:1")
    await abroad.say(bob, "league standings", season=9)
    await abroad.press(bob, await abroad.say(ann, "league standings"), "league-fixtures")
    await club.get_under_way()
    await club.concede(bob)
    await abroad.use(boss, f"league-to-rule:1:{cat.id}")
    ((fixture,),) = club.sql("SELECT min(id) FROM league_fixtures WHERE state = 'open'")
    choices = await abroad.use(boss, f"league-fixture:{fixture}")
    await abroad.confirm(boss, await abroad.press(boss, choices, "unplayed"))
    await abroad.use(boss, "league-days:1:8")
    await club.env.advance_time(8 * DAY + MINUTE)
    await abroad.say(ann, "league standings")
    await abroad.use(boss, "organise")
    await abroad.confirm(cat, await abroad.use(cat, "league-ask-leave:1"))
    await abroad.confirm(boss, await abroad.use(boss, "organise-cancel:league:1"))
    abroad.check_channel(least=10)
    direct = bob.user.dm_channel.history()
    told = [message for message in direct if "**Cup**" in message.content]
    assert len(told) >= 3
    for message in told:
        check(message, BOB)
    ((champion,),) = club.sql("SELECT player FROM titles")
    with speaking("uk"):
        titles = await seasons.titles_of(club.env.bot.services.db.reader, champion)
    assert titles == ["Cup, ЮЮЮЮЮЮ 1"]


async def test_a_ladder(club, abroad):
    boss, ann, bob, cat = abroad.boss, club.ann, club.bob, club.cat
    post = await abroad.say(boss, "ladder create", name="Cup", variant="nardy", answer=1)
    for player in (ann, bob, cat, bob):
        await abroad.press(player, post, "ladder-join")
    await abroad.use(ann, "ladder-choose:1")
    await abroad.press(bob, await abroad.use(bob, "ladder-choose:1"), "ladder-challenge")
    assert SERVER in (await abroad.say(cat, "ladder standings")).attachments[0].description
    await club.env.advance_time(DAY + MINUTE)
    await abroad.use(cat, f"ladder-challenge:1:{bob.id}")
    await abroad.press(bob, await abroad.use(bob, "ladder-own:1"), "ladder-accept")
    await abroad.use(boss, "organise-one:ladder:1")
    choices = await abroad.use(boss, f"ladder-decide:1:{cat.id}")
    await abroad.confirm(boss, await abroad.press(boss, choices, "ladder-ask-rule"))
    await abroad.use(boss, f"ladder-move:1:{ann.id}:1")
    await abroad.confirm(boss, await abroad.use(boss, f"organise-remove:ladder:1:{cat.id}"))
    await abroad.say(cat, "ladder join")
    await abroad.confirm(boss, await abroad.use(boss, "organise-cancel:ladder:1"))
    await abroad.say(bob, "ladder standings")
    abroad.check_channel(least=10)
