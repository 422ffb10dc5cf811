from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.tournaments.start_times import readings

SATURDAY_NOON = datetime(2026, 12, 26, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Friday 19:00", ["2027-01-01 19:00"]),
        ("fri at 7.30pm", ["2027-01-01 19:30"]),
        ("tomorrow 07:30", ["2026-12-27 07:30"]),
        ("in 2 hours", ["2026-12-26 15:00"]),
        ("13/4 7pm", ["2027-04-13 19:00"]),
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
