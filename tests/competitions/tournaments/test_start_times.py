from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.competitions.tournaments.start_times import MAX_TEXT, in_full, read_start
from bot.core import catalogs
from engine.refusals import Refusal

WEDNESDAY_NOON = datetime(2027, 7, 7, 12, tzinfo=UTC).timestamp()


def read(typed, zone="", code="en", now=WEDNESDAY_NOON):
    return catalogs.in_language(code, read_start, typed, zone, now)


def shown(typed, zone="", code="en", now=WEDNESDAY_NOON, clock=None):
    local = (
        each.astimezone(ZoneInfo(clock or zone or "UTC")) for each in read(typed, zone, code, now)
    )
    return ", ".join(f"{moment:%m-%d %H:%M}" for moment in local)


READINGS = {
    "07-07 19:00": "19:00|7pm|7 P.M.|at 19|tonight at 7|7 this evening|today 19:00|this Wed 7pm",
    "07-08 20:00": "tomorrow 20h|20h tomorrow|tomorrow 20|tomorrow evening at 8|tomorrow 20.00",
    "07-08 20:30": "tomorrow 20h30|8.30pm tomorrow|tomorrow at 8:30 in the evening",
    "07-08 07:30": "tomorrow 07:30|07:30|7:30am|tomorrow morning 7.30",
    "07-08 12:00": "in 24 hours|noon|tomorrow at noon|tomorrow 12pm|tomorrow 12:00",
    "07-08 00:00": "midnight|tonight at 12|today 24:00",
    "07-08 01:00": "tonight at 1|tonight 1am",
    "07-07 13:30": "in 90 minutes|in 1 hour 30 minutes|in 1h30|in 1.5 hours|90 min from now",
    "07-07 13:00": "in an hour|in 1h",
    "07-07 14:00": "in two hours|14:00UTC|22:00 SGT",
    "07-20 19:00": "2027-07-20T19:00|2027-07-20T19:00:00Z|2027-07-20T15:00-04:00|"
    "2027-07-20 22:00 +03:00|20-Jul-2027 19:00|July 20 - 19:00|20 July 7pm!",
    "07-09 19:00": "Friday 19:00|fri at 7pm|7pm on Friday|Friday, July 9th at 7pm|9th 7pm|"
    "the 9th of July 2027, 19:00|2027-07-09 19:00|in 2 days at 19:00|Friday 9/7 7pm|"
    "7 in the evening on July 9|<t:1815159600:F>",
    "07-09 10:00": "2027-07-09 10:00",
    "04-13 19:00": "13/4 7pm|4/13 7pm|13.04 19:00|13.04.28 19.00",
    "03-04 19:00": "4 March 7pm|March 4 7pm|4 March at 19",
    "07-09 08:30, 07-09 20:30": "Friday 8.30|Friday 8:30",
    "07-08 19:00, 08-07 19:00": "7/8 7pm|7.8 19:00",
    "07-07 19:00, 07-14 19:00": "Wednesday 19:00",
    "07-09 19:00, 07-16 19:00": "next Friday 7pm",
    "07-09 00:00, 07-10 00:00": "Friday midnight|Friday 12am",
    "07-07 20:00, 07-08 08:00": "20h|at 8",
}


@pytest.mark.parametrize("meant", READINGS)
def test_every_reading_of_a_time(meant):
    spellings = READINGS[meant].split("|")
    assert {typed: shown(typed) for typed in spellings} == dict.fromkeys(spellings, meant)


def test_what_gives_no_whole_time_in_the_coming_year_is_refused_with_an_example():
    for typed in (
        "|banana|Friday|tomorrow|tonight|in 2 days|7/8|13.04|4 March|Friday 13|19|7-10pm|"
        "noon - 2pm|7pm - 10pm|Friday 7 - 10pm|2027-07-20 10:00-12:00|2027-13-20T19:00|"
        "20.10 evening|yarın akşam on bir|yarın akşam on dokuz|"
        "19:00-22:00|7pm or 8pm|yesterday 19:00|today 09:00|7 July 09:00|1 May 2030 19:00|"
        "Monday 9 July 7pm|31 June 7pm|25:00|19:60|19am|8am tonight|Friday 7pm XYZ|not Friday 7pm|"
        "2 hours ago|in 0 minutes|9999-12-31 24:00|in 9999 hours|Friday 7pm +3|٣ pm|"
        f"Fri 09 Jul 2027, 29:00 (UTC+00:00)|{'the ' * MAX_TEXT}7pm"
    ).split("|"):
        with pytest.raises(Refusal, match="Friday 19:00"):
            pytest.fail(f"{typed} was read as {read(typed)}")


@pytest.mark.parametrize(
    ("code", "english", "spellings"),
    [
        (
            "tr",
            "Friday 19:00",
            "Cuma saat 19:00|cuma günü 19.00'da|Cuma akşamı saat 7'de|9.7 19:00",
        ),
        ("tr", "Tuesday 19:00", "SALI 19:00|Salı 19:00|13 TEMMUZ 19.00|13 Temmuz Salı 19:00"),
        ("tr", "tomorrow 20:00", "yarın 20.00|YARIN saat 20|yarın akşam 8|yarın 8pm"),
        ("tr", "4 March 19:00", "4 Mart 19:00|4 Mart'ta 19:00"),
        ("tr", "in 90 minutes", "1 saat 30 dakika sonra|90 dk sonra"),
        ("el", "Friday 19:00", "Την Παρασκευή στις 19:00|ΠΑΡΑΣΚΕΥΗ 7 μ.μ.|9 Ιουλίου 7μμ"),
        ("el", "tomorrow 20:00", "αύριο στις 8 το βράδυ|αύριο βράδυ στις 8|αυριο 20.00"),
        ("el", "tomorrow 7:30", "αύριο 7:30"),
        ("el", "in 2 hours", "σε 2 ώρες|σε 120 λεπτά"),
        ("ru", "tomorrow 19:00", "завтра в 19 часов|завтра в 19ч|завтра в 19-00|завтра в 7 вечера"),
        ("ru", "today 19:00", "7 вечера|в 7 часов вечера|сегодня вечером в 7"),
        (
            "ru",
            "Friday 14:00",
            "в пятницу в 14:00|пт 14.00|через 2 дня в 2 часа дня|9-го июля в 14",
        ),
        ("ru", "13 April 19:00", "13.04 в 19:00|13 апреля в 19:00|13 April 7pm"),
        ("tr", "in 2 hours", "iki saat sonra|2 saat içinde"),
        ("ru", "in 2 hours", "через два часа"),
        ("ru", "in an hour and a half", "через полтора часа|через 1,5 часа"),
        ("ru", "in 1 hour", "через час|через 1 час"),
        ("ru", "Friday 16:00 UTC", "в пятницу в 19:00 мск|пятница 19:00 по Москве"),
    ],
)
def test_a_time_in_the_callers_language_means_what_it_does_in_english(code, english, spellings):
    for typed in spellings.split("|"):
        assert shown(typed, "Europe/Berlin", code) == shown(english, "Europe/Berlin"), typed


@pytest.mark.parametrize(
    ("typed", "zone", "in_utc"),
    [
        ("9 July 8pm ET", "", "07-10 00:00"),
        ("8pm EST Friday", "", "07-10 00:00"),
        ("9 January 8pm EDT", "", "01-10 01:00"),
        ("9 July 8pm Pacific time", "", "07-10 03:00"),
        ("9 July 20:00 CET", "", "07-09 18:00"),
        ("9 July 20:00 New York", "", "07-10 00:00"),
        ("9 July 20:00 GMT+3", "Europe/Berlin", "07-09 17:00"),
        ("9 July 20:00 UTC", "Europe/London", "07-09 20:00"),
        ("9 July 20:00 GMT", "Europe/London", "07-09 19:00, 07-09 20:00"),
        ("9 July 8pm IST", "Europe/London", "07-09 14:30, 07-09 17:00, 07-09 19:00"),
        ("9 July 8pm IST", "Asia/Kolkata", "07-09 14:30"),
        ("9 July 8pm CST", "", "07-09 12:00, 07-10 01:00"),
        ("14:30", "Europe/Istanbul", "07-08 11:30"),
        ("15:30", "Europe/Istanbul", "07-07 12:30"),
        ("09:00", "America/New_York", "07-07 13:00"),
        ("tomorrow 19:00", "Pacific/Auckland", "07-09 07:00"),
        ("31 October 02:30", "Europe/Berlin", "10-31 00:30, 10-31 01:30"),
        ("Friday 19:00", "Etc/GMT+3", "07-09 16:00, 07-09 22:00"),
        ("Friday 19:00", "EST", "07-09 23:00, 07-10 00:00"),
    ],
)
def test_a_time_is_on_the_wall_clock_of_its_zone_and_reads_back_in_full(typed, zone, in_utc):
    assert shown(typed, zone, clock="UTC") == in_utc
    for code in catalogs.codes():
        for moment in read(typed, zone):
            (again,) = read(catalogs.in_language(code, in_full, moment), "Asia/Tokyo")
            assert again.timestamp() == moment.timestamp()


def test_the_night_when_the_clocks_go_forward():
    for typed in ("26 March 02:30", "26 March 2:30"):
        with pytest.raises(Refusal, match="clocks go forward"):
            read(typed, "Europe/Berlin")
    midnight = datetime(2028, 3, 26, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    assert shown("in 3 hours", "Europe/Berlin", now=midnight) == "03-26 04:00"
    assert shown("19:00", "Europe/Berlin", now=midnight - 3600) == "03-26 19:00"
