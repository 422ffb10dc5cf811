"""A start time as people type one. dateparser reads it in a process that ends with the answer,
since it would add 30 MB to the bot for good.
"""

import asyncio
import logging
import re
from datetime import datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from bot.core.workers.once import in_a_process
from engine.language import ENGLISH, language, tr, tr_as
from engine.play.clock import DAY
from engine.refusals import Refusal

log = logging.getLogger(__name__)

MAX_TEXT = 60
MAX_AHEAD = 365 * DAY
_Job = tuple[tuple[str, str], str, float, str]
# "7:30" may be morning or evening. "07:30", "19:30" and "7:30pm" may not.
_BARE_HOUR = re.compile(r"(?<![\d:./-])(?:[1-9]|1[01]):\d\d(?![\d:]|\s*[ap]\.?m)", re.IGNORECASE)
# dateparser takes the "13.04" of "13.04 19:00" for a time.
_DOTTED_DAY = re.compile(r"^\s*(\d\d?)\.(\d\d?)\.?(?=,?\s+\d\d?:\d\d)")


def _moments(text: str, code: str, order: str, base: datetime, zone: ZoneInfo) -> set[float]:
    """What the text means in one language, if it was typed at `base` and gives a time of day."""
    from dateparser.date import DateDataParser

    settings = {
        "RELATIVE_BASE": base,
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": "YMD" if re.match(r"\s*\d{4}\D", text) else order,
        "RETURN_TIME_AS_PERIOD": True,
        "TIMEZONE": zone.key,
    }
    read = DateDataParser(languages=[code], settings=settings).get_date_data(text)
    moment = read.date_obj
    if moment is None:
        return set()
    # A day alone comes back at midnight, or at the time when it was typed. So does "in 24 hours",
    # which not every release of dateparser marks as a time.
    timed = read.period == "time" or moment.time() not in (time(), base.time())
    if not (timed or re.search(r"hour|min", text, re.IGNORECASE)):
        return set()
    # When the clocks go back, an hour comes twice.
    local = [moment.replace(tzinfo=zone, fold=fold) for fold in (0, 1)]
    return {each.timestamp() for each in ([moment] if moment.tzinfo else local)}


def _readings_in(code: str, text: str, zone_name: str, now: float) -> list[float]:
    """Every moment in the coming year that the text can mean in one language, earliest first."""
    zone = ZoneInfo(zone_name or "UTC")
    today = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    spellings = {text, _BARE_HOUR.sub(r"\g<0> pm", text)}
    found = set()
    for spelling, order in product(spellings, ("DMY", "MDY")):
        from_today, from_yesterday, from_before = (
            _moments(spelling, code, order, today - timedelta(days), zone) for days in range(3)
        )
        # "Friday" typed on a Friday can mean today, as it did on both days before.
        found |= from_today | (from_yesterday & from_before)
    return sorted(moment for moment in found if now < moment <= now + MAX_AHEAD)


def readings(text: str, zone_name: str, now: float, code: str = ENGLISH) -> list[float]:
    """In this language, or failing that in English. Not both: Turkish "Mart" is also a zone."""
    from dateparser.data import language_order

    own = code.partition("_")[0]
    known = own != ENGLISH and own in language_order
    text = _DOTTED_DAY.sub(r"\1/\2", text)
    found = _readings_in(own, text, zone_name, now) if known else []
    return found or _readings_in(ENGLISH, text, zone_name, now)


def _without_small_words(text: str) -> str:
    """dateparser gives up at a word that it lacks, and it lacks some of the commonest."""
    # Translators: a list, with spaces between, of the small words to ignore in a typed time, as in
    # "on Friday at 19:00". Give as many as the language needs. Greek needs "την τη το στις στη".
    small = tr_as("words to ignore in a typed time", "on at").casefold().split()
    return " ".join(word for word in text.split() if word.casefold() not in small)


def _first_readings(job: _Job) -> list[float]:
    """As typed comes first: Turkish "saat" is "o'clock", but also "hour"."""
    spellings, zone_name, now, code = job
    return next(
        filter(None, (readings(text, zone_name, now, code) for text in dict.fromkeys(spellings))),
        [],
    )


def _in_a_worker(job: _Job) -> list[float]:
    try:
        return in_a_process(_first_readings, job)
    except Exception as error:
        log.warning("A start time could not be read (%s)", type(error).__name__)
        return []


async def read_start(text: str, zone_name: str, now: float) -> list[float]:
    """One moment, or several to ask about. Raises a Refusal."""
    typed = text[:MAX_TEXT]
    job = (typed, _without_small_words(typed)), zone_name, now, language()
    if found := await asyncio.to_thread(_in_a_worker, job):
        return found
    raise Refusal(
        # Translators: the examples may be translated. Write hours as 19:00, since few languages'
        # words for "pm" are understood.
        tr(
            "I can't read that as a day and time in the coming year. Type it like `Friday "
            "19:00`, `4 March 7pm` or `in 2 hours`."
        )
    )
