from types import SimpleNamespace

import pytest

from bot.standings.guests import GuestChanged, seal
from bot.standings.ui.guests import GuestControls
from engine.refusals import Refusal
from tests.support.club import check_ratings, menu, refusal
from tests.support.offline import GUILD
from tests.support.results import beat, bring, preview, ratings

FILE = "date,winner,loser,score\n2025-03-01,@ann,@eve,5-1\n2025-03-02,@evie,@ann,5-2"


async def merge(offline, name, into, guild_id=GUILD):
    guests = offline.services.guests
    guest = await guests.named(GUILD, name)
    into = await (guests.named(GUILD, into) if isinstance(into, str) else guests.player_of(into))
    await guests.merge(offline.person("max", guild_id), guest.id, into.id, seal(guest, into))


async def test_a_record_changes_hands_only_when_a_manager_links_it(offline):
    await bring(offline, "name,rating\n@ann,1800")
    _, made = await preview(offline, FILE)
    await beat(offline, offline.ann, offline.bob)
    await beat(offline, offline.person("eve"), offline.bob)
    await offline.services.imports.confirm(made.id, offline.person("max"))
    for member in offline.ann, offline.person("eve"):
        tally = (await offline.services.standings.profile(member, member)).tally
        assert (tally.wins, tally.losses, tally.rating < 1511) == (1, 0, True)
    assert "Link or rename" in (await preview(offline, FILE))[0].problems[0].cause

    await merge(offline, "ann", offline.ann)
    await merge(offline, "evie", "eve")
    await merge(offline, "eve", offline.cat)
    tally = (await offline.services.standings.profile(offline.ann, offline.ann)).tally
    assert (tally.wins, tally.losses, tally.rating > 1700) == (2, 1, True)
    check_ratings(offline.sql)
    again = "date,winner,loser,score\n2025-03-02,@evie,@ann,5-2"
    assert (await preview(offline, again))[0].repeated == 1
    await offline.services.privacy.forget(offline.cat.user_id)
    assert [row[0] for row in offline.sql("SELECT name FROM former_names")] == ["ann"]
    await offline.services.imports.undo(made.id, offline.person("max"))
    check_ratings(offline.sql)


async def test_what_a_merge_or_a_rename_refuses(offline):
    await bring(offline, FILE)
    guests, manager, before = offline.services.guests, offline.person("max"), ratings(offline)
    with pytest.raises(Refusal, match="against each other"):
        await merge(offline, "eve", "ann")
    with pytest.raises(GuestChanged):
        await merge(offline, "eve", "evie", GUILD + 1)
    eve, evie = await guests.named(GUILD, "eve"), await guests.named(GUILD, "evie")
    for name, said in ("EVIE", "Another player"), (" ", "1 to 64"), ("@x", "no @"):
        with pytest.raises(Refusal, match=said):
            await guests.rename(manager, eve.id, seal(eve), name)
    assert ratings(offline) == before
    _, waiting = await preview(offline, "name,rating\neve,1600")
    await guests.rename(manager, eve.id, seal(eve), "Eva")
    with pytest.raises(GuestChanged):
        await guests.merge(manager, eve.id, evie.id, seal(eve, evie))
    with pytest.raises(Refusal, match="Send the file again"):
        await offline.services.imports.confirm(waiting.id, manager)
    assert (await preview(offline, FILE))[0].repeated == 2


async def test_a_manager_renames_merges_and_links_in_forms_that_outlive_a_restart(club):
    manager = club.manager()
    await club.confirmed(manager, "manage import", file=("club.csv", FILE.encode()))
    panel = (await club.say(manager, "manage import")).response
    await manager.click(panel, label="Guests")
    await manager.select(panel, [menu(panel).options[1].value])
    form = await manager.click(panel, label="Rename")
    await club.restart()
    await manager.submit_modal(form, {"0": "Eve: 100%3A"})
    assert "**Eve:\u200b 100%3A**" in panel.content
    form = await manager.click(panel, label="Merge with a guest")
    await manager.submit_modal(form, {"0": "EVIE"})
    await manager.click(panel, label="Confirm")
    await manager.click(panel, label="Guests")
    await manager.select(panel, [menu(panel).options[1].value])
    await manager.select(panel, [club.bob])
    assert f"to <@{club.bob.id}>" in panel.content
    await manager.click(panel, label="Confirm")
    assert set(ratings(club)) == {"ann", "bob"}
    assert "gave a guest's record to" in refusal(await club.say(manager, "manage log"))


async def test_every_control_is_for_managers():
    def refuse():
        raise Refusal("managers")

    handlers = [each for each in vars(GuestControls).values() if hasattr(each, "verbs")]
    assert len(handlers) == 10
    for handler in handlers:
        arguments = [0] * (handler.__code__.co_argcount - 2)
        with pytest.raises(Refusal, match="managers"):
            await handler(GuestControls(None), SimpleNamespace(require_manager=refuse), *arguments)
