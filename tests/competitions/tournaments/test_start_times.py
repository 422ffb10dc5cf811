from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.competitions.tournaments import start_times
from bot.competitions.tournaments.start_times import read_start, readings
from bot.core import catalogs
from engine.language import speaking
from engine.refusals import Refusal

SATURDAY_NOON = datetime(2026, 12, 26, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Friday 19:00", ["2027-01-01 19:00"]),
        ("fri at 7.30pm", ["2027-01-01 19:30"]),
        ("tomorrow 07:30", ["2026-12-27 07:30"]),
        ("in 2 hours", ["2026-12-26 15:00"]),
        ("13/4 7pm", ["2027-04-13 19:00"]),
        ("13.04 19:00", ["2027-04-13 19:00"]),
        ("2027-03-04 19:00", ["2027-03-04 19:00"]),
        ("Friday 19:00 UTC", ["2027-01-01 20:00"]),
        ("3/4 7pm", ["2027-03-04 19:00", "2027-04-03 19:00"]),
        ("Friday 7:30", ["2027-01-01 07:30", "2027-01-01 19:30"]),
        ("Saturday 19:00", ["2026-12-26 19:00", "2027-01-02 19:00"]),
        ("31 October 02:30", ["2027-10-31 02:30", "2027-10-31 02:30"]),
        ("Friday", []),
        ("yesterday 19:00", []),
        ("1 May 2030 19:00", []),
        ("banana", []),
    ],
)
def test_each_reading_of_a_time_in_the_servers_zone(typed, meant):
    found = readings(typed, "Europe/Berlin", SATURDAY_NOON)
    local = (datetime.fromtimestamp(moment, ZoneInfo("Europe/Berlin")) for moment in found)
    assert [f"{moment:%Y-%m-%d %H:%M}" for moment in local] == meant


@pytest.mark.parametrize(
    ("code", "typed", "english"),
    [
        ("tr", "Cuma saat 19:00", "Friday 19:00"),
        ("tr", "4 Mart 19:00", "4 March 19:00"),
        ("tr", "cumartesi 19:00", "Saturday 19:00"),
        ("tr", "24 saat sonra", "in 24 hours"),
        ("el", "4 Μαρτίου 19:00", "4 March 19:00"),
        ("el", "αύριο 7:30", "tomorrow 7:30"),
        ("el", "σε 2 ώρες", "in 2 hours"),
        ("ru", "в пятницу в 19:00", "Friday 19:00"),
        ("ru", "через 2 часа", "in 2 hours"),
        ("ru", "4 March 7pm", "4 March 7pm"),
        ("xx_YY", "Friday 19:00", "Friday 19:00"),
    ],
)
def test_a_time_in_the_callers_language_means_what_it_does_in_english(code, typed, english):
    meant = readings(english, "Europe/Berlin", SATURDAY_NOON)
    assert meant and readings(typed, "Europe/Berlin", SATURDAY_NOON, code) == meant


@pytest.mark.parametrize(
    ("code", "typed", "english"),
    [
        ("el", "Την Παρασκευή στις 19:00", "Friday 19:00"),
        ("tr", "yarın saat 20:00", "tomorrow 20:00"),
        ("tr", "1 saat 30 dakika sonra", "in 90 minutes"),
        ("ru", "13.04 в 19:00", "13 April 19:00"),
    ],
)
async def test_a_catalog_names_the_words_that_dateparser_lacks(code, typed, english, monkeypatch):
    monkeypatch.setattr(start_times, "_in_a_worker", start_times._first_readings)
    catalogs.load(code)
    with speaking(code):
        assert await read_start(typed, "", SATURDAY_NOON) == readings(english, "", SATURDAY_NOON)
        with pytest.raises(Refusal):
            await read_start("την Παρασκευή", "", SATURDAY_NOON)
