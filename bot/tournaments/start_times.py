"""A start time as people type one. dateparser reads it in a process that ends with the answer,
since it would add 30 MB to the bot for good.
"""

import asyncio
import re
from datetime import datetime, timedelta
from itertools import product
from zoneinfo import ZoneInfo

from bot.core.workers.process import WorkerFailed, WorkerProcess
from bot.core.workers.serve import serve
from engine.clock import DAY
from engine.refusals import Refusal

MAX_TEXT = 60
MAX_AHEAD = 365 * DAY
PATIENCE_SECONDS = 30
EXAMPLES = "Type it like `Friday 19:00`, `4 March 7pm` or `in 2 hours`."
# "7:30" may be morning or evening. "07:30", "19:30" and "7:30pm" may not.
_BARE_HOUR = re.compile(r"(?<![\d:./-])(?:[1-9]|1[01]):\d\d(?![\d:]|\s*[ap]\.?m)", re.IGNORECASE)


def readings(text: str, zone_name: str, now: float) -> list[float]:
    """Every moment in the coming year that the text can mean, earliest first."""
    from dateparser.date import DateDataParser

    zone = ZoneInfo(zone_name or "UTC")
    today = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    spellings = {text, _BARE_HOUR.sub(r"\g<0> pm", text)}
    found = set()
    # From yesterday, "Friday" typed on a Friday means today.
    bases = [today, today - timedelta(days=1)] if f"{today:%a}".lower() in text.lower() else [today]
    for spelling, order, base in product(spellings, ("DMY", "MDY"), bases):
        settings = {
            "RELATIVE_BASE": base,
            "PREFER_DATES_FROM": "future",
            "DATE_ORDER": "YMD" if re.match(r"\s*\d{4}\D", text) else order,
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": zone.key,
        }
        read = DateDataParser(languages=["en"], settings=settings).get_date_data(spelling)
        moment = read.date_obj
        if moment and (read.period == "time" or re.search(r"hour|min", text, re.IGNORECASE)):
            # When the clocks go back, an hour comes twice.
            local = [moment.replace(tzinfo=zone, fold=fold) for fold in (0, 1)]
            found |= {each.timestamp() for each in ([moment] if moment.tzinfo else local)}
    return sorted(moment for moment in found if now < moment <= now + MAX_AHEAD)


def main() -> None:
    serve(lambda job: readings(*job))


def _in_a_worker(job: tuple[str, str, float]) -> list[float]:
    worker = WorkerProcess("start time", __name__, PATIENCE_SECONDS, meek=True)
    try:
        return list(worker.run(job))
    except WorkerFailed:
        return []
    finally:
        worker.close()


async def read_start(text: str, zone_name: str, now: float) -> list[float]:
    """One moment, or several to ask about. Raises a Refusal."""
    if found := await asyncio.to_thread(_in_a_worker, (text[:MAX_TEXT], zone_name, now)):
        return found
    raise Refusal(f"I can't read that as a day and time in the coming year. {EXAMPLES}")
