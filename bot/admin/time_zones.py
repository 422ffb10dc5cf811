"""Time zones as people name them: by city, by country, by letters or by offset."""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global, parse_locale

from engine.language import ENGLISH, folded, language, tr
from engine.refusals import Refusal

# People write EST or CET all the year round, and mean the clock on the wall.
_LETTERS = {
    "UTC": "utc gmt",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Phoenix": "mst",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Anchorage": "akt akst akdt",
    "America/Halifax": "ast adt",
    "America/Puerto_Rico": "ast",
    "America/Sao_Paulo": "brt",
    "Pacific/Honolulu": "hst",
    "Europe/London": "bst uk",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "wet west",
    "Europe/Brussels": "cet cest",
    "Europe/Athens": "eet eest",
    "Europe/Istanbul": "trt tsi",
    "Europe/Moscow": "msk мск москве",
    "Asia/Jerusalem": "ist idt",
    "Asia/Riyadh": "ast",
    "Asia/Kolkata": "ist",
    "Asia/Shanghai": "cst",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Jakarta": "wib",
    "Asia/Karachi": "pkt",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Africa/Johannesburg": "sast",
    "Australia/Perth": "awst",
    "Australia/Sydney": "aet aest aedt",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzt nzst nzdt",
}
COMMON_ZONES = (
    *("Pacific/Honolulu", "America/Los_Angeles", "America/Denver", "America/Chicago"),
    *("America/Mexico_City", "America/New_York", "America/Sao_Paulo", "UTC", "Europe/London"),
    *("Europe/Madrid", "Europe/Berlin", "Europe/Athens", "Europe/Istanbul", "Europe/Moscow"),
    *("Asia/Tehran", "Asia/Dubai", "Asia/Yekaterinburg", "Asia/Kolkata", "Asia/Bangkok"),
    *("Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)
"""With one more, they fit a menu."""
_MOST_PEOPLE = {"America/New_York", "America/Sao_Paulo", "Europe/Madrid", "Europe/Moscow"}
_OFFSET = re.compile(r"(?:etc/)?(?:utc|gmt)? ?([+-]) ?(0?\d|1[0-4])(?::?(00|30|45))?")
_OF_A_CITY = re.compile(r"(Africa|America|Antarctica|Asia|Atlantic|Europe|Indian|Pacific)/")


def _plain(name: str) -> str:
    return " ".join(folded(name).replace("_", " ").replace("−", "-").split())


@cache
def _by_name(code: str) -> dict[str, list[str]]:
    """The zones that each name can mean, in English and in this language."""
    known, aliases = available_timezones(), get_global("zone_aliases")
    names: defaultdict[str, set[str]] = defaultdict(set)

    def add(name: str, key: str) -> None:
        usual = aliases[key] if aliases.get(key) in known else key
        if usual in known and "/" in usual and not usual.startswith("Etc/"):
            names[_plain(name)].add(usual)

    for key in known:
        add(key, key)
        if _OF_A_CITY.match(key) or key not in aliases:
            add(key.rpartition("/")[2], key)
    for locale in map(Locale.parse, {ENGLISH, code}):
        for key, about in locale.time_zones.items():
            add(about.get("city", key), key)
        for country, keys in get_global("territory_zones").items():
            for key in keys:
                add(locale.territories.get(country, key), key)
    by_letters = defaultdict(list, {"etc/utc": ["UTC"]})
    for key, letters in _LETTERS.items():
        for each in letters.split():
            by_letters[each].append(key)
    return {name: sorted(keys) for name, keys in names.items()} | by_letters


def offset_in(typed: str) -> tzinfo | None:
    """With the sign that people write: UTC+3 is east of Greenwich."""
    if not (found := _OFFSET.fullmatch(_plain(typed))):
        return None
    east = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    return timezone(east if found[1] == "+" else -east)


def zones_named(typed: str, home: str, now: float) -> list[tzinfo]:
    """All that a name beside a time can mean. Letters that the server's own zone uses are its."""
    name, own = _plain(typed), ZoneInfo(home or "UTC")
    if name.startswith(("utc", "gmt")) and (offset := offset_in(name)):
        return [offset]
    year = datetime.fromtimestamp(now, UTC).year
    letters = {folded(datetime(year, month, 1, tzinfo=own).strftime("%Z")) for month in (1, 7)}
    if name.isalpha() and name in letters:
        return [UTC, own] if name == "gmt" else [*server_zones(home)]
    return [ZoneInfo(key) for key in _by_name(language()).get(name, ())]


def server_zones(stored: str) -> list[ZoneInfo]:
    """Two where the stored name may not be what its manager meant, which only they can say:
    Etc/GMT+3 is UTC-3, and the zones EST and MST have no summer time."""
    other = {"EST": "America/New_York", "MST": "America/Denver"}.get(stored)
    if re.fullmatch(r"Etc/GMT[+-]([1-9]|1[0-2])", stored):
        other = stored.translate(str.maketrans("+-", "-+"))
    return [ZoneInfo(key) for key in (stored or "UTC", other) if key]


def zones_of_locale(locale: str) -> list[str]:
    """Those of the country that one of Discord's locales suggests, the likeliest first."""
    tongue, country, *_ = parse_locale(locale, sep="-")
    country = country or parse_locale(get_global("likely_subtags").get(tongue, tongue))[1]
    keys = get_global("territory_zones").get(country or "", ())
    return sorted(keys, key=lambda key: (key not in _MOST_PEOPLE, key not in COMMON_ZONES, key))


def suggested_zones(typed: str) -> list[str]:
    """Those that the text names, then those whose names hold it. An offset finds its cities."""
    names, wanted = _by_name(language()), _plain(typed)
    if offset := offset_in(typed):
        now, cities = datetime.now(UTC), {key for keys in names.values() for key in keys}
        return [
            key
            for key in sorted(cities, key=lambda key: (key not in _LETTERS, key))
            if now.astimezone(ZoneInfo(key)).utcoffset() == offset.utcoffset(None)
        ]
    holding = {key for name, keys in names.items() if wanted in name for key in keys}
    return list(dict.fromkeys([*names.get(wanted, ()), *sorted(holding)]))


def one_zone(typed: str) -> str:
    """The zone to store for a server. Raises a Refusal."""
    if offset_in(typed):
        raise Refusal(
            tr(
                "An offset does not say when your clocks change. Type your city, such as "
                "`Istanbul`, and pick from the list."
            )
        )
    keys = _by_name(language()).get(_plain(typed), [])
    if len(keys) != 1:
        raise Refusal(tr("That is not one time zone. Type your city, and pick from the list."))
    return keys[0]
