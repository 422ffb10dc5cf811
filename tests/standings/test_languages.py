"""Private answers are in their reader's language, and announcements in the server's."""

import re

import pytest

from tests.standings.test_import import send
from tests.support import simulated
from tests.support.club import buttons, menu
from tests.support.pseudo import add_pseudo_languages, english_in

NAMES = "ann", "bob", "cat", "max", "dan", "zed"
OWN, SERVERS = "Ж", "Ю"
FIRST_SEASON = "ЮЮЮЮЮЮ 1"
"""A name, once the server's language has given it."""


@pytest.fixture
async def manager(club, monkeypatch):
    add_pseudo_languages(monkeypatch)
    manager = club.manager()
    locales = simulated.report_locales(monkeypatch)
    locales |= dict.fromkeys(club.members, "bg") | {club.guild.id: "uk"}
    return manager


def check(message, letter):
    """All that can be read in the message is in the language written with this letter."""
    texts = [
        message.content,
        *buttons(message),
        *(a.description or "" for a in message.attachments),
    ]
    if choices := menu(message):
        texts += [choices.placeholder, *(f"{o.label} {o.description}" for o in choices.options)]
    text = " ".join(texts).replace(FIRST_SEASON, "")
    assert not english_in(text, *NAMES), text
    assert set(re.findall(f"[{OWN}{SERVERS}]", text)) == {letter}, text
    return message


async def confirm(who, question):
    return await who.click(question, custom_id=next(iter(buttons(question).values())).custom_id)


async def test_tables_profiles_seasons_and_voids(club, manager):
    async def answer(command, letter, **options):
        return check((await club.say(manager, command, **options)).response, letter)

    channel = club.guild.create_text_channel("results")
    await club.say(manager, "server", results=channel)
    await answer("leaderboard", SERVERS, by="win-rate")
    await answer("leaderboard", SERVERS, by="pr", variant="fevga")
    await answer("leaderboard", OWN, by="pr", variant="fevga", private=True)
    await answer("season standings", OWN)
    await answer("manage end-season", OWN)
    await answer("manage start-season", SERVERS, by="win-rate", variant="tavla")
    await answer("manage start-season", OWN)
    await club.say(club.ann, "challenge", opponent=club.bob)  # So that they are not guests.
    rows = ["2026-01-01,@ann,@bob,5-1,tavla"] * 5
    rows += [f"2026-01-01,@ann,@zed{n},5-1," for n in range(11)]
    await confirm(
        manager, await send(club, manager, "\n".join(["date,winner,loser,score,variant", *rows]))
    )
    first = await answer("leaderboard", SERVERS, by="streak", period="month")
    check(
        (await club.ann.click(first, custom_id="ranking:backgammon:streak:month::1")).response, OWN
    )
    await answer("profile", SERVERS, member=club.ann, variant="tavla")
    await answer("profile", SERVERS)
    await answer("profile", OWN, member=club.ann, variant="tavla", private=True)

    ended = await confirm(manager, await answer("manage end-season", OWN))
    check(ended.response, OWN)
    check(ended.followups[-1], SERVERS)
    await answer("season standings", SERVERS)
    assert "🏆" in (await answer("profile", SERVERS, member=club.ann)).content
    voided = await confirm(manager, await answer("manage void", OWN, match=1))
    check(voided.response, OWN)
    check(voided.followups[-1], SERVERS)
    await answer("manage void", OWN, match=1)
    (posted,) = channel.history()
    check(posted, SERVERS)

    export = (await club.say(manager, "manage export")).response
    assert not english_in(export.content)
    results = simulated.attachment_bytes(club.env, export.attachments[0]).decode("utf-8-sig")
    assert results.startswith('"match","finished_utc"')
    assert '"imported","tavla"' in results


async def test_a_result_is_posted_in_the_servers_language(club, manager):
    channel = club.guild.create_text_channel("results")
    await club.say(manager, "server", results=channel)
    offer = await club.say(club.ann, "challenge", opponent=club.bob, length=1, variant="portes")
    await confirm(club.bob, offer.response)
    await club.get_under_way()
    await club.concede(club.bob)
    (posted,) = channel.history()
    assert "1510" in check(posted, SERVERS).content


async def test_importing_and_undoing(club, manager):
    head = "date,winner,loser,score,voided,variant\n"
    bad = ["0,@ann,@bob,5-1", "2025-01-01,@ann,@ann,5-1", "2025-01-01,dan,@bob,5-1"]
    bad += [f"2025-01-01,@ann,@bob,{rest}" for rest in ("5", "5-1,2", "5-1,0,7")]
    for data in (
        head + "\n".join(bad),
        head + "03/04/2025,@ann,@bob,5-1",
        head + "2025-01-01,@ann,@bob,5-1,1",
        "name,rating\n@ann,1\n@bob,1500\n@bob,1500",
        "name,rating\n@ann,1600",
        "winner,loser\nann,bob",
        "1,2",
        b"PK\3\4",
    ):
        check(await send(club, manager, data), OWN)
    preview = check(
        await send(club, manager, "date,winner,loser,length\n2025-01-01,@ann,@dan,5"), OWN
    )
    await confirm(manager, preview)
    check(preview, OWN)
    listing = check((await club.say(manager, "manage import")).response, OWN)
    await manager.select(listing, [menu(listing).options[0].value])
    await confirm(manager, check(listing, OWN))
    check(listing, OWN)
    assert not club.sql("SELECT * FROM results")
