"""Whose language each command answers in, outside a match's own board."""

import json

import pytest

from bot.matches.opponents.challenges import SLOW_WAIT
from engine.variants import STANDARD, VARIANTS
from tests.support import simulated
from tests.support.club import buttons
from tests.support.pseudo import add_pseudo_languages, english_in

OWN, BOBS, SERVER = "ЖЮŘ"
NAMES = "ann", "bob", "cat", "max"


@pytest.fixture
def club(club, monkeypatch):
    add_pseudo_languages(monkeypatch)
    club.boss = club.manager()
    locales = simulated.report_locales(monkeypatch)
    locales |= {club.ann.id: "bg", club.boss.id: "bg", club.bob.id: "uk", club.guild.id: "cs"}
    return club


def controls(message):
    rows = getattr(message, "message", message).components
    return [control for row in rows for control in row.children]


def written_in(message, *allowed):
    """The letters of the made-up languages in all of a message, which holds no English."""
    message = getattr(message, "response", message)
    message = getattr(message, "message", message)
    texts = [message.content, *buttons(message), *(a.description for a in message.attachments)]
    for control in controls(message):
        texts.append(getattr(control, "placeholder", ""))
        texts += [f"{o.label} {o.description or ''}" for o in getattr(control, "options", ())]
    text = " ".join(filter(None, texts))
    assert not english_in(text, *NAMES, *allowed), text
    return "".join(letter for letter in (OWN, BOBS, SERVER) if letter in text)


async def use(who, message, verb, *values):
    """Press the button, or pick from the menu, whose id starts with this."""
    found = next(c.custom_id for c in controls(message) if c.custom_id.startswith(verb))
    if values:
        return await who.select(message, list(values), custom_id=found)
    return await who.click(message, custom_id=found)


async def test_a_chosen_language_outranks_discords_and_outlasts_a_restart(club):
    assert (
        "Language: English"
        in (await club.say(club.ann, "settings", language="en")).response.content
    )
    assert written_in(await club.say(club.boss, "server", language="en"), "English", "UTC") == OWN
    await club.restart()
    assert "You have no match" in (await club.say(club.ann, "games")).response.content
    assert "challenges anyone" in (await club.say(club.bob, "challenge")).response.content

    panel = await club.say(club.ann, "settings", language="auto")
    # Each language names itself, and "rk" is the ASCII run in Türkçe.
    assert written_in(panel, "English", "rk") == OWN
    await club.say(club.boss, "server", language="auto")
    assert written_in(await club.say(club.bob, "challenge")) == SERVER


async def test_a_persons_language_is_exported_and_deleted(club):
    notice = (await club.say(club.ann, "privacy")).response
    assert written_in(notice) == OWN
    await use(club.ann, notice, "forget")
    assert written_in(notice) == OWN
    await club.say(club.ann, "settings", language="en")
    exported = await use(club.ann, (await club.say(club.ann, "privacy")).response, "my-data")
    language = json.loads(club.picture(exported.response))["language"]
    assert language == [{"chosen": "en", "seen": "bg"}]
    await use(club.ann, notice, "forget-now")
    assert not club.sql("SELECT * FROM person_languages")
    assert written_in(await club.say(club.ann, "games")) == OWN


async def test_no_english_escapes_from_help(club):
    page = (await club.say(club.ann, "help")).response
    for title in "Moves", "Marks", "Cube", "Commands", "Basics":
        await use(club.ann, page, f"help:{title}")
        assert written_in(page) == OWN
    for variant in {*VARIANTS} - {STANDARD}:
        await use(club.ann, page, "help-variant", variant)
        assert written_in(page) == OWN


async def test_challenges_are_the_servers_and_lists_and_refusals_their_readers(club):
    ann, bob, boss = club.ann, club.bob, club.boss
    await club.say(bob, "settings", pings="dm")
    offer = (await club.say(ann, "challenge", opponent=bob, variant="tavli")).response
    assert written_in(offer) == SERVER
    assert written_in(bob.user.dm_channel.last_message) == BOBS
    assert written_in(await club.say(bob, "backgammon")) == BOBS
    for verb in "seal", "accept":
        assert written_in(await use(ann, offer, verb)) == OWN
    await use(bob, offer, "accept")
    assert written_in(offer) == SERVER
    for who, command, options in [
        (ann, "games", {}),
        (ann, "games", {"everyone": True}),
        (ann, "backgammon", {}),
        (ann, "challenge", {"opponent": ann}),
        (ann, "challenge", {"variant": "tavla", "cube": "2"}),
        (ann, "vacation", {"days": 3}),
        (ann, "claim", {}),
        (boss, "server", {"timezone": "Nowhere"}),
        (boss, "manage end", {"match": 1}),
        (boss, "manage bar", {"member": club.cat}),
        (boss, "manage bar", {"member": club.cat}),
        (boss, "manage log", {}),
    ]:
        assert written_in(await club.say(who, command, **options)) == OWN, command

    declined = (await club.say(ann, "challenge", opponent=bob, jacoby=True)).response
    await use(bob, declined, "decline")
    assert written_in(await club.say(ann, "challenge", opponent=bob)) == OWN
    await club.say(ann, "practice", level="beginner")
    assert written_in(await club.say(ann, "games")) == OWN
    expired = (await club.say(ann, "challenge")).response
    await club.env.advance_time(SLOW_WAIT + 60)
    assert not buttons(expired)
    assert written_in(declined) == written_in(expired) == SERVER


@pytest.mark.parametrize("answer", ["report-confirm", "report-reject"])
async def test_a_report_is_made_in_its_reporters_language_and_posted_in_the_servers(club, answer):
    panel = (await club.say(club.ann, "games")).response
    for step in [
        ["report"],
        ["report-who", club.bob],
        ["report-length", "5"],
        ["report-score", "2"],
    ]:
        result = await use(club.ann, panel, *step)
        assert written_in(panel) == OWN
    (posted,) = result.followups
    assert written_in(posted) == SERVER
    assert written_in(await use(club.ann, posted, "report-confirm")) == OWN
    await use(club.bob, posted, answer)
    assert not buttons(posted)
    assert written_in(posted) == SERVER
