"""A start time as people type one. Every word must be accounted for, and every reading is kept.

The patterns here are over the signs of `time_words`: W4 is Friday, M3 March and D1 tomorrow.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import product
from zoneinfo import ZoneInfo

from babel.dates import format_date, get_timezone_location

from bot.admin.time_zones import offset_in, server_zones, zones_named
from bot.competitions.tournaments.time_words import senses
from engine.language import CATALOGS, ENGLISH, language, speaking, tr
from engine.play.clock import DAY, HOUR, MINUTE
from engine.refusals import Refusal

MAX_TEXT = 100
MAX_AHEAD = 365 * DAY
_LONGEST_ZONE = 3  # In words.
_SECONDS = {"MINUTE": MINUTE, "HOUR": HOUR, "DAY": DAY, "WEEK": 7 * DAY}
# Hours from 24 are in the night that follows the day.
_PARTS_OF_DAY = {
    "MORNING": range(12),
    "NOON": range(11, 16),
    "AFTERNOON": range(11, 21),
    "EVENING": range(16, 26),
    "NIGHT": range(18, 29),
    "MIDNIGHT": range(24, 25),
}
_CLOCK = re.compile(
    r"(?P<before>(?:(?:AT|OCLOCK|AM|PM|~) )*)(?P<hour>\d\d?)"
    r"(?:(?:[:.]|-(?=00|30)| HOUR )(?P<minute>[0-5]\d)(?::00| MINUTE)?)?"
    r"(?P<after>(?: (?:HOUR|OCLOCK|AM|PM|~))*)(?: AT| ON)?"
)
# After a space, "10:00-12:00" is a range and no offset.
_ISO = re.compile(r"\d{4}-\d\d-\d\d(T[\d:]{5,8}(Z|[+-][\d:]+)?| [\d:]{5,8} ?(Z|\+[\d:]+))")
_IN_FULL = re.compile(r"(.+), (\d\d):(\d\d) \((?:.+, )?(UTC[+-]\d\d:\d\d)\)")


def _dates(text: str, today: date, month_first: bool) -> Iterator[date]:
    """From a day of the month, with or without its month and year."""
    spellings: list[tuple[str | int | None, str | int, str]] = []
    if found := re.fullmatch(r"(\d{4})([./-])(\d\d?)\2(\d\d?)", text):
        spellings = [(found[1], found[3], found[4])]
    elif found := re.fullmatch(r"(\d\d?)([./-])(\d\d?)(?:\2(\d{4}|\d\d))?", text):
        spellings = [(found[4], found[3], found[1])]
        if month_first or found[2] != ".":
            spellings.append((found[4], found[1], found[3]))
    elif found := re.fullmatch(r"(\d\d?)(?: TH| ON)? M(\d+)(?:(?: ON)? (\d{4}))?", text):
        spellings = [(found[3], found[2], found[1])]
    elif found := re.fullmatch(r"M(\d+) (\d\d?)(?: TH)?(?: (\d{4}))?", text):
        spellings = [(found[3], found[1], found[2])]
    elif found := re.fullmatch(r"(\d\d?) TH", text):
        month = today.month if int(found[1]) >= today.day else today.month % 12 + 1
        spellings = [(None, month, found[1])]
    for year, its_month, day in spellings:
        has_passed = (int(its_month), int(day)) < (today.month, today.day)
        number = int(year or today.year + has_passed)
        with suppress(ValueError):
            yield date(number + 2000 * (number < 100), int(its_month), int(day))


def _days(signs: Sequence[str], today: date, month_first: bool) -> list[date]:
    text = re.sub(r"^((ON|AT|~) )+|( (ON|~))+$", "", " ".join(signs))
    weekday = today.weekday()
    if found := re.fullmatch(r"D(\d)", text):
        ahead = {int(found[1])}
    elif found := re.fullmatch(r"(IN )?(\d{1,3} )?(DAY|WEEK)(?(1)| IN)", text):
        ahead = {int(found[2] or 1) * (7 if found[3] == "WEEK" else 1)}
    elif found := re.fullmatch(r"(THIS |NEXT )?W(\d)", text):
        day = int(found[2])
        coming = (day - weekday - 1) % 7 + 1
        if found[1] == "NEXT ":
            # The coming one, or next week's, whether weeks begin on Monday or on Sunday.
            ahead = {coming, 7 + day - weekday, 7 + (day + 1) % 7 - (weekday + 1) % 7}
        else:
            ahead = {coming % 7} if found[1] else {coming % 7, coming}
    elif found := re.fullmatch(r"W(\d) (?:ON |AT )?(.+)|(.+) W(\d)", text):
        named = _dates(found[2] or found[3], today, month_first)
        return [each for each in named if each.weekday() == int(found[1] or found[4])]
    else:
        return list(_dates(text, today, month_first))
    return [today + timedelta(days) for days in ahead]


def _times(signs: Sequence[str], part: str, day: str) -> list[timedelta]:
    """From the start of the day. `part` is the part of the day, if one was named."""
    text = " ".join(signs)
    if part in ("NOON", "MIDNIGHT") and re.fullmatch(r"(AT )?~", text):
        text = "12"
    if not (found := _CLOCK.fullmatch(text)):
        return []
    hour, marks = int(found["hour"]), {*found["before"].split(), *found["after"].split()}
    # A number alone, as in "Friday 13", may be the day of the month.
    if not (found["minute"] or marks or part or re.fullmatch(r"D\d", day)):
        return []
    halves = marks & {"AM", "PM"}
    on_24_hours = not part and (found["hour"][0] == "0" or hour == 12 or re.match(r"\d{4}", day))
    if halves == {"AM"} and 1 <= hour <= 12:
        hours = {0, 24} if hour == 12 else {hour}
    elif halves == {"PM"} and 1 <= hour <= 23:
        hours = {hour % 12 + 12}
    elif halves or hour > 24:
        return []
    else:
        hours = {hour} if on_24_hours or not 1 <= hour <= 12 else {hour % 12, hour % 12 + 12}
    if part:
        within = _PARTS_OF_DAY[part]
        late = {each % 24 + 24 for each in hours} & {*within}
        hours = {each for each in hours if each in within} | late | {each - 24 for each in late}
    return [timedelta(hours=each, minutes=int(found["minute"] or 0)) for each in hours]


def _on_the_wall(signs: list[str], now: datetime) -> Iterator[datetime]:
    """A day and a time in either order, or a time alone. `now` and the results have no zone."""
    parts = [sign for sign in signs if sign in _PARTS_OF_DAY]
    signs = ["~" if sign in parts else sign for sign in signs]
    # "13.04" is a day without a time, though it could be 13:04. So is "20.10 evening".
    is_an_hour = parts in (["NOON"], ["MIDNIGHT"])
    if len(parts) > 1 or (not is_an_hour and _days(signs, now.date(), month_first=False)):
        return
    for cut in range(len(signs)):
        for day, clock in (signs[:cut], signs[cut:]), (signs[cut:], signs[:cut]):
            for since_midnight in _times(clock, "".join(parts), " ".join(day)):
                for each in _days(day, now.date(), month_first=language() == ENGLISH):
                    if abs(each.year - now.year) <= 1:
                        yield datetime.combine(each, time()) + since_midnight
                if not day:
                    today = datetime.combine(now, time()) + since_midnight % timedelta(1)
                    yield today if today > now else today + timedelta(1)


def _wait(signs: list[str]) -> float | None:
    """The seconds in "in 2 hours". Days alone give no time of day."""
    text = re.sub(r"(\d HOUR \d\d)$", r"\1 MINUTE", " ".join(signs))
    # Only here is a number read from a word: Turkish "on dokuz" is 19, and no "on 9".
    text = re.sub(r"\bN(?=\d)", "", text)
    found = re.fullmatch(r"(IN )?((?:(?:\d{1,4}(?:\.5)? )?(?:MINUTE|HOUR|DAY) ?)+)(IN)?", text)
    if not found:
        return None
    spans = re.findall(r"(?:([\d.]+) )?([A-Z]+)", found[2])
    units = [_SECONDS[unit] for _, unit in spans]
    counts = [count for count, _ in spans]
    if units != sorted({*units}, reverse=True) or units[-1] == DAY or not all(counts[1:]):
        return None
    if not (counts[0] or found[1] or found[3]):
        return None
    return sum(float(count or 1) * unit for count, unit in zip(counts, units, strict=True))


def _in_zones(text: str, zones: Sequence[tzinfo], now: float) -> list[datetime]:
    found = []
    for signs, zone in product(senses(text), zones):
        local = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
        # When the clocks go back, an hour comes twice.
        for wall, fold in product(_on_the_wall(signs, local), (0, 1)):
            found.append(wall.replace(tzinfo=zone, fold=fold))
        # Without its "in", "20h" is a wait or a time of day.
        if wait := _wait(signs):
            found.append(datetime.fromtimestamp(now + wait, zone))
    return found


def _in_one_language(text: str, home: str, now: float) -> list[datetime]:
    home_zones = server_zones(home)
    if (full := _IN_FULL.fullmatch(text)) and (offset := offset_in(full[4])):
        today = datetime.fromtimestamp(now, offset).date()
        days = [day for signs in senses(full[1]) for day in _days(signs, today, month_first=False)]
        with suppress(ValueError):
            return [datetime.combine(day, time(int(full[2]), int(full[3])), offset) for day in days]
    if _ISO.fullmatch(text):
        with suppress(ValueError):
            moment = datetime.fromisoformat(f"{text[:11]}{text[11:].replace(' ', '')}")
            return [moment] if moment.tzinfo else _in_zones(text.replace("T", " "), home_zones, now)
    # Without a zone first, since a word for a day or a month may also name a place.
    if found := _in_zones(text, home_zones, now):
        return found
    words = re.sub(r"[(),]|(?<=\d)(?=[^\W\d])", " ", text).split()
    for size, at in product(range(_LONGEST_ZONE, 0, -1), range(len(words))):
        name = re.sub(r"(?i)^по | time$|\.$", "", " ".join(words[at : at + size]))
        zones = zones_named(name, home, now)
        if zones and (found := _in_zones(" ".join(words[:at] + words[at + size :]), zones, now)):
            return found
    return []


def _exists(moment: datetime) -> bool:
    """False in the hour that is skipped when the clocks go forward."""
    return datetime.fromtimestamp(moment.timestamp(), moment.tzinfo).time() == moment.time()


def read_start(text: str, home: str, now: float) -> list[datetime]:
    """One moment or several to ask about, earliest first, each in the zone that it was read in.

    `home` is the server's zone. The caller's language is tried first. Raises a Refusal.
    """
    found: list[datetime] = []
    if stamp := re.fullmatch(r"<t:(\d{1,10})(:\w)?>", text := text.strip()):
        found = [datetime.fromtimestamp(int(stamp[1]), ZoneInfo(home or "UTC"))]
    for code in dict.fromkeys([language(), *CATALOGS]):
        if not found and len(text) <= MAX_TEXT:
            with speaking(code):
                found = _in_one_language(text, home, now)
    ahead = [moment for moment in found if 0 < moment.timestamp() - now <= MAX_AHEAD]
    moments = {moment.timestamp(): moment for moment in reversed(ahead) if _exists(moment)}
    if len(moments) < 2 and not all(map(_exists, ahead)):
        raise Refusal(
            tr("The clocks go forward that night and skip that time. Type another, like `19:00`.")
        )
    if not moments:
        raise Refusal(
            # Translators: the examples may be translated.
            tr(
                "I can't read that as a day and time in the coming year. Type it like `Friday "
                "19:00`, `4 March 7pm` or `in 2 hours`."
            )
        )
    return [moments[key] for key in sorted(moments)]


def day_and_time(moment: datetime) -> str:
    return f"{format_date(moment, 'EEE dd MMM y', language())}, {moment:%H:%M}"


def in_full(moment: datetime) -> str:
    """`read_start` reads this back as that one minute, whatever the server's zone."""
    key, offset = getattr(moment.tzinfo, "key", ""), f"{moment:%z}"
    has_city = "/" in key and not key.startswith("Etc/")
    city = f"{get_timezone_location(key, language(), return_city=True)}, " if has_city else ""
    return f"{day_and_time(moment)} ({city}UTC{offset[:3]}:{offset[3:]})"
