import json

import pytest

from bot.standings.champion_role import ChampionRole
from bot.standings.standings import Period
from bot.standings.store import role_holders
from bot.standings.store.standings import By
from bot.standings.ui.seasons import season_ended
from engine.refusals import Refusal
from tests.support import released
from tests.support.offline import GUILD
from tests.support.results import beat, bring, places


async def start(offline, name=None, **choices):
    return await offline.services.standings.start_season(offline.person("max"), name, **choices)


async def end(offline, season):
    """Returns its announcement."""
    ended = await offline.services.standings.end_season(offline.person("max"), season.id)
    return season_ended(*ended).text


async def test_the_manager_chooses_what_wins_a_season_and_a_champion_has_a_win(offline):
    season = await start(offline, by=By.POINTS)
    for length, winner in (1, offline.ann), (1, offline.ann), (11, offline.cat):
        await beat(offline, winner, offline.bob, length)
    assert "most points: **Cat** (11)" in await end(offline, season)
    following = await start(offline)
    with pytest.raises(Refusal, match="already ended"):
        await end(offline, season)
    await beat(offline, offline.cat, offline.bob)
    await offline.services.privacy.forget(offline.cat.user_id)
    assert "no champion" in await end(offline, following)
    assert not offline.sql("SELECT * FROM titles")


async def test_a_season_is_won_in_one_variant_and_keeps_every_final_table(offline):
    await beat(offline, offline.bob, offline.cat, variant="tavla")
    season = await start(offline, variant="tavla")
    with pytest.raises(Refusal, match="already running"):
        await start(offline)
    await bring(offline, "date,winner,loser,score\n" + "2027-01-15,@ann,bob,5-1\n" * 2)
    counted = await beat(offline, offline.cat, offline.bob, variant="tavla")
    assert "Tavla\n🏆 Champion, with the most wins: **Cat** (1)" in await end(offline, season)
    (title,) = offline.sql("SELECT username FROM titles JOIN players p ON p.id = player")
    assert title["username"] == "cat"
    await start(offline)
    await beat(offline, offline.bob, offline.cat)
    await offline.services.corrections.void(counted, offline.person("max"))
    assert await places(offline, variant="tavla") == [(1, "bob"), (2, "cat")]
    assert await places(offline, period=Period.SEASON) == [(1, "bob"), (2, "cat")]
    final = {"period": Period.SEASON, "season_wanted": season.name}
    assert await places(offline, **final) == []
    assert not offline.sql("SELECT * FROM titles")
    assert await places(offline, **final, variant="backgammon") == [(1, "ann"), (2, "bob")]


async def test_deleting_unlists_a_player_in_every_variant_but_an_ended_season(offline):
    await offline.services.servers.choose(GUILD, {"variant": "nardy"})
    season, privacy = await start(offline), offline.services.privacy
    await beat(offline, offline.cat, offline.bob, variant="nardy")
    await end(offline, season)
    data = json.loads(await privacy.export(offline.cat.user_id))
    assert [row["variant"] for row in data["results"]] == ["nardy"]
    assert "all:nardy" in [row["period"] for row in data["standings"]]
    await privacy.forget(offline.cat.user_id)
    assert await places(offline) == await places(offline, period=Period.MONTH) == [(1, "bob")]
    assert await places(offline, period=Period.SEASON) == [(1, "Former player"), (2, "bob")]


class Roles:
    def __init__(self):
        self.holders = set()

    async def set_role(self, guild_id, role_id, user_id, *, held):
        (self.holders.add if held else self.holders.discard)((role_id, user_id))
        return True


async def test_the_champions_role_follows_the_latest_title(offline):
    services, roles = offline.services, Roles()
    ChampionRole(services.db, services.scheduler, roles)
    await services.servers.choose(GUILD, {}, champion_role_id=7)
    for winner, loser in (offline.ann, offline.bob), (offline.bob, offline.ann):
        season = await start(offline)
        await beat(offline, winner, loser)
        await end(offline, season)
        await offline.wait()
        assert roles.holders == {(7, winner.user_id)}
    for role_id, holders in (8, {(8, offline.bob.user_id)}), (None, set()):
        await services.servers.choose(GUILD, {}, champion_role_id=role_id)
        await offline.wait()
        assert roles.holders == holders
    assert not offline.sql("SELECT * FROM role_holders")


async def test_no_other_season_stands_in_for_one_that_is_not_there(offline):
    with pytest.raises(Refusal, match="had no season"):
        await places(offline, period=Period.SEASON)
    await start(offline, "Spring")
    with pytest.raises(Refusal, match="no such season"):
        await places(offline, period=Period.SEASON, season_wanted="Autumn")


async def test_a_void_or_an_undo_moves_an_ended_seasons_title_but_not_a_later_role(offline):
    services, manager, first = offline.services, offline.person("max"), await start(offline)
    await services.servers.choose(GUILD, {}, champion_role_id=7)
    won = [await beat(offline, offline.ann, offline.cat) for _ in range(2)]
    await beat(offline, offline.bob, offline.cat)
    made = await bring(offline, "date,winner,loser,score\n" + "2027-01-15,@eve,cat,5-1\n" * 3)
    await end(offline, first)
    offline.now += 60
    second = await start(offline)
    await beat(offline, offline.cat, offline.bob)
    await end(offline, second)

    def champions():
        query = "SELECT username FROM titles JOIN players p ON p.id = player ORDER BY won_at"
        return [row[0] for row in offline.sql(query)]

    assert champions() == ["eve", "cat"]
    await services.imports.undo(made.id, manager)
    assert champions() == ["ann", "cat"]
    for number in won:
        await services.corrections.void(number, manager)
    assert champions() == ["bob", "cat"]
    final = await places(offline, period=Period.SEASON, season_wanted=first.name)
    assert final == [(1, "bob"), (2, "cat")]
    assert await role_holders.wanted(services.db.reader, GUILD) == {(7, offline.cat.user_id)}


async def test_an_upgrade_takes_voided_results_out_of_ended_seasons(offline):
    ended = "(SELECT id FROM seasons WHERE ended_at)"
    script = f"UPDATE results SET voided = 1 WHERE season IN {ended}; UPDATE titles SET source = ''"
    await released.open_offline(offline, first=script)
    kept = f"SELECT 1 FROM standings WHERE period IN (SELECT 's' || id FROM {ended})"
    titled = "SELECT 1 FROM titles JOIN seasons USING (name)"
    assert offline.sql(kept)
    assert offline.sql(titled)
    await offline.services.recount.run(GUILD)
    assert offline.sql(kept) == offline.sql(titled) == []
