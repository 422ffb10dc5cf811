import json

import pytest

from bot.matches.opponents import challenges
from bot.members.retention import SERVER_KEPT
from engine.play.actions import Kind
from engine.refusals import Refusal
from tests.support import teams
from tests.support.offline import GUILD

FOUR = "ann", "bob", "cat", "zelda"
both_forms = pytest.mark.parametrize("chouette", [True, False])


@both_forms
async def test_an_export_has_the_matches_played_from_any_place(offline, chouette):
    await teams.seated(offline, *FOUR, chouette=chouette)
    about = json.loads(await offline.services.privacy.export(offline.person("zelda").user_id))
    assert [match["id"] for match in about["matches"]] == [1]
    places = [(row["place"], row["player"]) for row in about["places_in_chouettes_and_doubles"]]
    assert places == [(place, name.title()) for place, name in enumerate(FOUR)]


@both_forms
async def test_deleting_removes_the_name_and_the_others_play_on(offline, chouette):
    stored = await teams.until(offline, await teams.seated(offline, *FOUR, chouette=chouette), 2)
    if chouette:
        await teams.act(offline, stored, Kind.DOUBLE, Kind.TAKE, Kind.TAKE)
    await offline.services.privacy.forget(offline.person("zelda").user_id)
    stored = await offline.services.matches.get(1)
    assert stored.absent == {3} and stored.waits_on(offline.ann.user_id)
    assert stored.players[1].name == ("Bob" if chouette else "Bob + Former player")
    assert "zelda" not in repr(stored).lower()
    assert b"zelda" not in offline.settings.database.read_bytes().lower()


async def test_deleting_erases_a_managers_reason_about_a_match_played_from_any_place(offline):
    await teams.seated(offline, *FOUR)
    await offline.services.endings.end(await offline.services.matches.get(1), offline.ann)
    offline.sql("UPDATE acts SET reason = 'Zelda was rude'")
    await offline.services.privacy.forget(offline.person("zelda").user_id)
    assert [row["reason"] for row in offline.sql("SELECT reason FROM acts")] == [""]


async def test_a_servers_removal_takes_its_participants(offline):
    await teams.seated(offline, *FOUR)
    await offline.services.retention.servers_are([GUILD])
    await offline.services.retention.server_left(GUILD)
    await offline.wait(SERVER_KEPT + 1)
    assert not offline.sql("SELECT * FROM participants") + offline.sql("SELECT * FROM players")


@both_forms
async def test_the_limit_on_matches_in_play_counts_each_once(offline, monkeypatch, chouette):
    monkeypatch.setattr(challenges, "MAX_MATCHES", 2)
    await teams.seated(offline, *FOUR, chouette=chouette)
    for name in FOUR:
        await challenges.check_room(offline.services.db.reader, offline.person(name))
    await teams.seated(offline, *FOUR, chouette=chouette)
    for name in FOUR:
        with pytest.raises(Refusal, match="2 matches in play"):
            await challenges.check_room(offline.services.db.reader, offline.person(name))
