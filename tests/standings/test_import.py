from datetime import UTC, datetime

import pytest

from bot.members.values import Player
from bot.standings.importing.cells import DateOrder
from bot.standings.importing.imports import Imports
from bot.standings.importing.plan import Setting, plan_for
from bot.standings.importing.table import read_table
from engine.refusals import Refusal
from tests.support import simulated
from tests.support.club import refusal
from tests.support.competitions import export_and_delete

NOW = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
PLAYERS = [Player(1, 1, "Zoë", "zoe"), Player(2, 2, "Bob", "bob")]


def planned(data, order=None):
    data = data.encode() if isinstance(data, str) else data
    return plan_for(read_table(data), Setting(PLAYERS, [], UTC, NOW, order, False))


@pytest.mark.parametrize(
    "data",
    [
        "date,winner,loser,score\n2025-03-14,Zoë,Bob,7-3",
        "Club night;;\r\n;;\r\nDate;Winner;Loser;Score\r\n\r\n14.03.2025;Zoë;bob;7:3".encode(
            "cp1252"
        ),
        "Date\tPlayer 1\tPlayer 2\tScore 1\tScore 2\n3/14/25\tBob\t@zoe\t3\t7,0".encode("utf-16"),
        'sep=,\ndate,winner,loser,length,score\n"March 14, 2025",zoe,bob,7,8–3',
        "date,winner,loser,score\n45730,zoe,bob,7-3",
        "date,winner,loser,score\n2025/3/14,zoe,bob,7-3",
        "date,winner,loser,score\n14-Mar-25,zoe,bob,7-3",
        "date,winner,loser,score\n14/3/2025 14:00 GMT+2,zoe,bob,7-3",
        '"date";"winner";"loser";"score";"notes"\n"Fri 2025/03/14";"zoe";"bob";"7-3";"a ""b""\nc"',
    ],
)
def test_a_result_is_read_however_it_was_saved(data):
    (result,) = planned(data).results
    noon = datetime(2025, 3, 14, 12, tzinfo=UTC).timestamp()
    assert (result.winner.id, result.loser.id, *result[2:]) == (1, 2, 7, 7, 3, noon, "backgammon")


@pytest.mark.parametrize(
    "text", ["1623.5", "1623,5", "1.623,50", "1,623.5", "1 623,5", "1,6235E+03"]
)
def test_a_rating_is_read_however_it_is_spelt(text):
    assert planned(f"name;rating\nbob;{text}").starts[0].rating == 1623.5


def test_what_has_two_readings_is_asked_about():
    rows = "date,winner,loser,length\n03/04/2025,zoe,bob,5\n"
    with pytest.raises(Refusal, match=r"row 2.*day-first`, `month-first"):
        planned(rows)
    for plan in planned(rows, DateOrder.DAY_FIRST), planned(f"{rows}13/04/2025,zoe,bob,5"):
        assert datetime.fromtimestamp(plan.results[0].finished_at, UTC).month == 4
    assert "two ways" in planned("name;rating;experience\nbob;1500;1.000").problems[0].cause
    assert "more cells" in planned("name,rating\nbob,1500,5").problems[0].cause


@pytest.mark.parametrize("date", ["3 / 4 / 2025", "03/04-2025", "030425", "Fri 250314"])
def test_an_odd_date_with_two_readings_is_not_guessed(date):
    plan = planned(f"date,winner,loser,length\n{date},zoe,bob,5", DateOrder.DAY_FIRST)
    assert [problem.row for problem in plan.problems] == [2]


def test_an_open_quotation_mark_swallows_no_rows():
    row = "2025-01-01,zoe,bob,5"
    with pytest.raises(Refusal, match=r"Row 3 .*quotation mark"):
        planned(f'date,winner,loser,length,notes\n{row}\n{row},"close\n{row}\n{row}')


def test_exported_ratings_of_former_players_are_left_out():
    plan = planned("name,username,rating\n" + "Former player,,1500\n" * 2 + "Bob,bob,1400")
    assert (plan.problems, plan.former, len(plan.starts)) == ([], 2, 1)


async def test_a_preview_does_not_outlive_the_data_of_someone_it_names(club):
    manager = club.manager()
    await club.report(club.ann, club.bob)
    preview = await send(club, manager, "name,rating\nann,1700")
    await export_and_delete(club, club.ann)
    assert not club.sql("SELECT * FROM import_batches")
    assert "Send the file again" in refusal(await manager.click(preview, label="Confirm"))


async def send(club, manager, data, **options):
    file = "club.csv", data if isinstance(data, bytes) else data.encode()
    return (await club.say(manager, "manage import", file=file, **options)).response


SAVED_BY_EXCEL = [("ru", 1251, "Иван"), ("el", 1253, "Νίκος"), ("tr", 1254, "Ayşe Doğan")]


async def test_excels_code_page_gives_the_right_names_or_is_named_as_the_cause(club, monkeypatch):
    manager, locales = club.manager(), simulated.report_locales(monkeypatch)
    for code, page, name in SAVED_BY_EXCEL:
        text = f"name;rating\r\n{name};1600\r\n"
        locales[manager.id] = "en-GB"
        for guests in (True, False):
            answer = await send(club, manager, text.encode(f"cp{page}"), guests=guests)
            assert "CSV UTF-8" in answer.content
        locales[manager.id] = code
        for encoding in ("utf-8", "utf-8-sig", "utf-16", f"cp{page}"):
            preview = await send(club, manager, text.encode(encoding), guests=True)
            assert name in preview.content
            assert (f"Windows-{page}" in preview.content) == encoding.startswith("cp")


def ratings(club):
    query = """SELECT username || substr(period, 4), round(rating, 6)
               FROM standings JOIN players p ON p.id = player WHERE period LIKE 'all%'"""
    return dict(map(tuple, club.sql(query)))


async def test_an_import_is_previewed_takes_its_place_by_date_and_is_undone(club, monkeypatch):
    manager = club.manager()
    await club.bob.click(await club.report(club.ann, club.bob), label="Confirm")
    before = ratings(club)
    refused = await send(
        club, manager, "date,winner,loser,score\n2025-01-01,ann,nob,5-1\nx,ann,bob,5-1"
    )
    assert "Row 2: Nobody of this name" in refused.content
    assert "Row 3: The date" in refused.content
    assert not club.sql("SELECT * FROM imports")

    preview = await send(club, manager, "name;rating\nann;1700,5\n@cat;1400\n@eve;1450")
    assert ratings(club) == before
    await manager.click(preview, label="Confirm")
    assert "eve" in (await club.say(club.ann, "leaderboard")).response.content

    async def crash(self, import_id):
        """The process dies once the import is confirmed."""
        raise Refusal("Gone")

    past = "date,winner,loser,score\n" + "2025-06-01,bob,cat,5-1\n" * 30
    with monkeypatch.context() as patch:
        patch.setattr(Imports, "carry_on", crash)
        club.env.bot.services.scheduler.stop()
        await manager.click(await send(club, manager, past), label="Confirm")
    await club.restart()
    assert club.sql("SELECT match FROM results ORDER BY rated_at DESC")[0][0] == 1
    assert "nothing to add" in (await send(club, manager, past)).content
    await club.cat.click(await club.report(club.ann, club.cat), label="Confirm")
    assert "Lost 1–5 (reported)" in refusal(await club.say(club.cat, "history"))
    club.check_ratings()

    await club.confirmed(manager, "manage void", match=club.last_match())
    for number in "12":
        listing = (await club.say(manager, "manage import")).response
        await manager.select(listing, [number])
        await manager.click(listing, label="Confirm")
        club.check_ratings()
    assert ratings(club) == before
    assert not club.sql("SELECT * FROM players WHERE user_id IS NULL")


async def test_our_own_export_gives_another_server_the_same_ratings(club):
    manager = club.manager()
    await manager.click(await send(club, manager, "name,rating\n@ann,1600"), label="Confirm")
    for winner, loser, length in (club.ann, club.bob, 5), (club.bob, club.cat, 0):
        await loser.click(
            await club.report(winner, loser, length=length, points=2), label="Confirm"
        )
    files = (await club.say(manager, "manage export")).response.attachments
    results, _, starts = (simulated.attachment_bytes(club.env, file) for file in files)
    assert "nothing to add" in (await send(club, manager, results)).content

    before, other = ratings(club), type(club)(club.env, club.settings)
    club.sql("DELETE FROM standings")
    manager = other.manager()
    for data in results, starts:
        await manager.click(await send(other, manager, data), label="Confirm")
    assert ratings(other) == before
