import csv
import io

from bot.standings.export import export_csv
from engine.play.clock import DAY
from tests.support.club import check_ratings
from tests.support.offline import GUILD
from tests.support.results import beat, bring, preview, ratings


async def exported(offline):
    return [data for _, data in await export_csv(offline.services.db.reader, GUILD, offline.now)]


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def test_formulas_are_kept_as_text(offline):
    names = ['=HYPERLINK("x")', "+1", "-2", "@SUM(A1)", "a;=1"]
    for number, name in enumerate(names):
        await beat(offline, offline.person(f"p{number}")._replace(name=name), offline.ann)
    results, standings = map(rows_of, await exported(offline))
    expected = [f"'{name}" for name in names[:4]] + names[4:]
    assert [row["winner"] for row in results] == expected
    assert (results[0]["winner_rating"], results[0]["source"]) == ("1510.0", "reported")
    assert {row["name"] for row in standings} == {*expected, "Ann"}
    assert (standings[-1]["place"], standings[-1]["losses"]) == ("6", "5")


async def test_exported_places_are_the_leaderboards(offline):
    await beat(offline, offline.ann, offline.bob, 7)
    await offline.wait(91 * DAY)
    await beat(offline, offline.cat, offline.bob)
    rows = rows_of((await exported(offline))[1])
    assert [(row["place"], row["name"]) for row in rows] == [
        ("1", "Cat"),
        ("2", "Bob"),
        ("", "Ann"),
    ]


async def test_an_export_gives_another_server_the_same_ratings_in_every_variant(offline):
    await beat(offline, offline.ann, offline.bob, rated=False)
    await bring(offline, "name,rating,variant\n@ann,1600,Tavla\n@ann,1400,")
    for variant in "tavla", "tavli", "backgammon":
        await beat(offline, offline.ann, offline.bob, 5, variant, points=1)
    await beat(offline, offline.cat, offline.ann, 0, points=2)
    check_ratings(offline.sql)
    results, table, starts = await exported(offline)
    assert [(row["variant"], row["username"]) for row in rows_of(table) if row["place"] == "1"] == [
        ("backgammon", "cat"),
        ("tavla", "ann"),
        ("tavli", "ann"),
    ]
    plan, made = await preview(offline, results)
    assert (plan.repeated, made) == (4, None)
    before = ratings(offline)
    offline.sql("DELETE FROM standings")
    await offline.services.servers.choose(GUILD + 1, {"variant": "nardy"})
    for data in results, starts:
        await bring(offline, data, GUILD + 1)
    assert ratings(offline) == before


async def test_no_export_holds_a_direction_override(offline):
    await beat(offline, offline.ann._replace(name="\u202e=nnA\u2067"), offline.bob)
    results, table = await exported(offline)
    assert rows_of(results)[0]["winner"] == rows_of(table)[0]["name"] == "'=nnA"
    own = (await offline.services.privacy.export(offline.ann.user_id)).decode()
    assert "\u202e" not in own
    assert "\\u202e=nnA" in own


async def test_an_export_keeps_a_guest_apart_from_a_member_with_their_username(offline):
    await bring(offline, "name,rating\n@ann,1600")
    await bring(offline, "date,winner,loser,score\n2025-03-01,@ann,@eve,5-1")
    await beat(offline, offline.ann, offline.bob, rated=False)
    results, table, starts = await exported(offline)
    assert rows_of(results)[0]["winner_username"] == "ann (guest)"
    assert rows_of(table)[0]["username"] == rows_of(starts)[0]["username"] == "ann (guest)"
    assert (await preview(offline, results))[0].repeated == 1
