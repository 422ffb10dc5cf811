import asyncio
from datetime import UTC, datetime

import pytest

from bot.core.catalogs import in_language
from bot.members.values import Player
from bot.standings.importing.cells import DateOrder
from bot.standings.importing.imports import Imports
from bot.standings.importing.plan import Setting, plan_for
from bot.standings.importing.table import read_table
from engine.refusals import Refusal
from tests.support import released
from tests.support.club import check_ratings, refusal
from tests.support.offline import GUILD
from tests.support.results import beat, bring, places, preview, ratings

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
    assert (result.winner.id, result.loser.id, *result[2:7]) == (1, 2, 7, 7, 3, noon, "backgammon")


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


async def send(club, manager, data, **options):
    file = "club.csv", data if isinstance(data, bytes) else data.encode()
    return (await club.say(manager, "manage import", file=file, **options)).response


SAVED_BY_EXCEL = [
    ("ru", 1251, "ИВАН"),
    ("el", 1253, "Ζωή"),
    ("tr", 1254, "Ayşe Doğan"),
    ("en", 1251, "Иван"),
    ("en", 1252, "Søren"),
]


@pytest.mark.parametrize(("code", "page", "name"), SAVED_BY_EXCEL)
def test_excels_code_page_is_read_and_its_names_are_held_up_to_be_checked(code, page, name):
    text = f"name;rating\r\nBob;1500\r\n{name};1600\r\n"
    table = in_language(code, read_table, text.encode(f"cp{page}"))
    assert (table.code_page, table.doubtful_names()) == (f"Windows-{page}", [name, "Bob"])
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        table = in_language(code, read_table, text.encode(encoding))
        assert (table.lines[1].cells["name"], table.code_page) == (name, None)


async def test_a_file_is_refused_by_row_or_previewed_with_its_names_and_then_undone(club):
    manager, results = club.manager(), "date,winner,loser,score\n2025-12-31,@ann,Иван,5-1"
    refused = await send(club, manager, f"{results}\nx,@ann,@bob,5-1".encode("cp1251"))
    assert "Row 2: Nobody of this name" in refused.content
    assert "Row 3: The date" in refused.content
    assert not club.sql("SELECT * FROM imports")
    assert "Windows" not in (await send(club, manager, results, guests=True)).content
    asked = await send(club, manager, results.encode("cp1251"), guests=True)
    for answer in refused, asked:
        assert "Windows-1251, which gives: Иван" in answer.content
    assert not club.sql("SELECT * FROM players")
    await manager.click(asked, label="Confirm")
    assert "Иван" in (await club.say(club.ann, "leaderboard")).response.content
    assert "nothing to add" in (await send(club, manager, results)).content
    await club.start()
    assert "Won 5–1 (reported)" not in refusal(await club.say(club.ann, "history"))
    await manager.click(asked, label="Undo")
    await manager.click(asked, label="Confirm")
    assert not ratings(club)


async def test_a_preview_does_not_outlive_the_data_of_someone_it_names(offline):
    await beat(offline, offline.ann, offline.bob)
    _, made = await preview(offline, "name,rating\nann,1700")
    await offline.services.privacy.forget(offline.ann.user_id)
    assert not offline.sql("SELECT * FROM import_batches")
    with pytest.raises(Refusal, match="Send the file again"):
        await offline.services.imports.confirm(made.id, offline.person("max"))


async def test_an_import_outlasts_a_crash_takes_its_place_by_date_and_is_undone(
    offline, monkeypatch
):
    manager = offline.person("max")
    await beat(offline, offline.ann, offline.bob)
    before, starts = ratings(offline), "name;rating\nann;1700,5\n@cat;1400\n@eve;1450"
    await preview(offline, starts)
    assert ratings(offline) == before
    first = await bring(offline, starts)
    assert (3, "eve") in await places(offline)

    async def crash(self, import_id):
        raise ConnectionError

    past = "date,winner,loser,score\n" + "2025-06-01,bob,cat,5-1\n" * 30
    with monkeypatch.context() as patch, pytest.raises(ConnectionError):
        patch.setattr(Imports, "carry_on", crash)
        await bring(offline, past)
    with pytest.raises(Refusal, match="still being written"):
        await preview(offline, past)
    await offline.wait()
    assert offline.sql("SELECT match FROM results ORDER BY rated_at DESC")[0][0] == 1
    assert (await preview(offline, past))[0].repeated == 30
    last = await beat(offline, offline.ann, offline.cat)
    check_ratings(offline.sql)
    await offline.services.corrections.void(last, manager)
    for number in first.id, first.id + 1:
        await offline.services.imports.undo(number, manager)
        check_ratings(offline.sql)
    assert ratings(offline) == before
    assert not offline.sql("SELECT * FROM players WHERE user_id IS NULL")


async def test_an_import_is_its_own_servers_and_a_server_keeps_only_so_many(offline, monkeypatch):
    monkeypatch.setattr("bot.standings.importing.imports.MAX_IMPORTS", 1)
    made = await bring(offline, "name,rating\n@ann,1700")
    with pytest.raises(Refusal, match="can keep 1 imports"):
        await preview(offline, "name,rating\n@bob,1700")
    with pytest.raises(Refusal):
        await offline.services.imports.undo(made.id, offline.person("max", GUILD + 1))
    assert ratings(offline) == {"ann": 1700}


async def test_a_preview_that_a_release_stored_can_be_confirmed(offline):
    await released.open_offline(offline)
    before = ratings(offline)
    await offline.services.imports.confirm(3, offline.person("max"))
    assert ratings(offline) != before
    check_ratings(offline.sql)


@pytest.mark.parametrize(
    ("member", "written", "found"),
    [
        ("Işık", "IŞIK", True),
        ("İpek", "ipek", True),
        ("Νίκος", "ΝΙΚΟΣ", True),
        ("ΝΙΚΟΣ", "Νίκος", True),
        ("Пётр", "Петр", True),
        ("Élodie", "ELODIE", True),
        ("\u202eAnn", "Ann", True),
        ("Şen", "Sen", False),
    ],
)
def test_a_name_finds_its_member_in_capitals(member, written, found):
    setting = Setting([Player(7, 1, member, "someone")], [], UTC, NOW, None, False)
    plan = plan_for(read_table(f"name,rating\n{written},1600".encode()), setting)
    assert [start.who.id for start in plan.starts] == [7] * found


def test_two_spellings_of_a_new_guest_are_one_guest():
    table = read_table("date,winner,loser,length\n45730,IŞIK,b,1\n45730,Işık,B,1".encode())
    assert len(plan_for(table, Setting([], [], UTC, NOW, None, True)).guests) == 2


def test_no_shape_of_file_is_endless_work():
    for wide in "name,rating" + ",x" * 199, "x," * 1000 + "\nname,rating":
        with pytest.raises(Refusal, match="at most 200 columns"):
            planned(f"{wide}\nbob,1500")
    with pytest.raises(Refusal, match="1 to 20000 rows"):
        planned("name,rating" + "\n" * 100_001 + "bob,1500")
    assert planned("name,rating" + "," * 16_000 + "\nbob,1500" + "\n," * 100_001).starts
    (line,) = read_table(("name,rating\na" + "\u0315\u0301" * 999 + ",1").encode()).lines
    assert len(line.cells["name"]) == 101


async def test_a_slow_file_lets_another_servers_file_go_first(offline, monkeypatch):
    monkeypatch.setattr("bot.standings.importing.imports.DATES_A_TURN", 1)
    rows = "".join(f"{45000 + day},@a,@b,1\n" for day in range(200))
    slow = asyncio.create_task(preview(offline, f"date,winner,loser,length\n{rows}"))
    await preview(offline, "name,rating\n@a,1500", GUILD + 1)
    assert not slow.done()
    assert len((await slow)[0].results) == 200
