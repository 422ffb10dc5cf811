"""A start time as people type one. dateparser reads it in a process that ends with the answer,
since it would add 30 MB to the bot for good.
"""

import asyncio
import re
from datetime import datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from bot.core.workers.process import WorkerFailed, WorkerProcess
from bot.core.workers.serve import serve
from engine.clock import DAY
from engine.language import ENGLISH, language, tr
from engine.refusals import Refusal

MAX_TEXT = 60
MAX_AHEAD = 365 * DAY
PATIENCE_SECONDS = 30
# "7:30" may be morning or evening. "07:30", "19:30" and "7:30pm" may not.
_BARE_HOUR = re.compile(r"(?<![\d:./-])(?:[1-9]|1[01]):\d\d(?![\d:]|\s*[ap]\.?m)", re.IGNORECASE)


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
    # A day alone comes back at midnight, or at the time when it was typed. So does "in 24 hours".
    timed = read.period == "time" or moment.time() not in (time(), base.time())
    if not (timed or re.search(r"hour|min", text, re.IGNORECASE)):
        return set()
    # When the clocks go back, an hour comes twice.
    local = [moment.replace(tzinfo=zone, fold=fold) for fold in (0, 1)]
    return {each.timestamp() for each in ([moment] if moment.tzinfo else local)}


def readings(text: str, zone_name: str, now: float, code: str = ENGLISH) -> list[float]:
    """Every moment in the coming year that the text can mean, in English or this language."""
    from dateparser.data import language_order

    zone = ZoneInfo(zone_name or "UTC")
    today = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    spellings = {text, _BARE_HOUR.sub(tr("\\g<0> pm"), text)}
    codes = {ENGLISH, code.partition("_")[0]}.intersection(language_order)
    found = set()
    for reading in product(spellings, codes, ("DMY", "MDY")):
        from_today, from_yesterday, from_before = (
            _moments(*reading, today - timedelta(days), zone) for days in range(3)
        )
        # "Friday" typed on a Friday can mean today, as it did on both days before.
        found |= from_today | (from_yesterday & from_before)
    return sorted(moment for moment in found if now < moment <= now + MAX_AHEAD)


def main() -> None:
    serve(lambda job: readings(*job))


def _in_a_worker(job: tuple[str, str, float, str]) -> list[float]:
    worker = WorkerProcess("start time", __name__, PATIENCE_SECONDS, meek=True)
    try:
        return list(worker.run(job))
    except WorkerFailed:
        return []
    finally:
        worker.close()


async def read_start(text: str, zone_name: str, now: float) -> list[float]:
    """One moment, or several to ask about. Raises a Refusal."""
    job = text[:MAX_TEXT], zone_name, now, language()
    if found := await asyncio.to_thread(_in_a_worker, job):
        return found
    raise Refusal(
        tr(
            "I can't read that as a day and time in the coming year. Type it like `Friday "
            "19:00`, `4 March 7pm` or `in 2 hours`."
        )
    )
