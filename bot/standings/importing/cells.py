"""Numbers and dates as spreadsheets write them. Whatever has two readings is never guessed."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from enum import StrEnum
from typing import cast

from dateutil import parser

from engine.language import tr, translatable
from engine.refusals import Refusal

MAX_CELL = 100
FIRST_YEAR = 1970
_SERIAL_ZERO = datetime(1899, 12, 30)
# Two defaults show which parts a cell left out. A day with no time is taken at noon.
_DEFAULTS = datetime(2000, 1, 1, 12), datetime(2004, 3, 2, 12)


class BadCell(Exception):
    def __init__(self, cause: str, value: str = "") -> None:
        self.cause, self.value = cause, value
        """The cause is in our own words, and the value is the user's text."""


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    YEAR_FIRST = "year-first"


Readings = Mapping[str, dict[DateOrder, datetime]]


def number(text: str, column: str, low: int, high: int, *, whole: bool = True) -> float:
    """A point or a comma may mark decimals or thousands: only one reading may be in range."""
    readings = set()
    for decimal, thousands in (".", ",' ’"), (",", ".' ’"):
        digits = rf"(\d{{1,9}}|[1-9]\d{{0,2}}([{thousands}]\d{{3}}){{1,2}})"
        if re.fullmatch(rf"\+?{digits}([{decimal}]\d{{1,20}})?([eE][+-]?\d\d?)?", text):
            readings.add(float(re.sub(f"[{thousands}]", "", text).replace(",", ".")))
    fitting = [n for n in readings if low <= n <= high and (n.is_integer() or not whole)]
    if len(fitting) > 1:
        raise BadCell(
            tr("`{column}` can be read in two ways. Write it with no separator", column=column),
            text,
        )
    if not fitting:
        cause = (
            translatable("`{column}` must be a whole number from {low} to {high}")
            if whole
            else translatable("`{column}` must be a number from {low} to {high}")
        )
        raise BadCell(tr(cause, column=column, low=low, high=high), text)
    return fitting[0]


def _parse(text: str, order: DateOrder) -> datetime | None:
    day_first, year_first = order is DateOrder.DAY_FIRST, order is DateOrder.YEAR_FIRST
    # The library reads GMT+2 as two hours behind.
    text = re.sub(r"(GMT|UTC)(?=[+-])", "", text)
    with suppress(ValueError, OverflowError):
        first, second = (
            parser.parse(
                text, default=default, dayfirst=day_first, yearfirst=year_first, tzinfos=_zone
            )
            for default in _DEFAULTS
        )
        if first == second:
            return cast(datetime, first)
    return None


def _zone(name: str | None, offset: int | None) -> int | None:
    if name and offset is None:
        raise ValueError("An abbreviation such as CST stands for several time zones")
    return offset


def _only_reading(text: str) -> datetime | None:
    """For a spelling whose order no file can settle. A run of digits, such as 030425, has none."""
    if re.search(r"(?<![.\d])\d{5}", text) or not re.search(r"\d{4}|[^\W\d]{3}", text):
        return None
    if re.match(r"\D*\d{4}", text):
        return _parse(text, DateOrder.YEAR_FIRST)
    found = _parse(text, DateOrder.DAY_FIRST)
    return found if found == _parse(text, DateOrder.MONTH_FIRST) else None


def readings(text: str) -> dict[DateOrder, datetime]:
    """What the cell means in each order that it can have been written in."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        return dict.fromkeys(DateOrder, moment if ":" in text else moment.replace(hour=12))
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):  # A spreadsheet's own count of days.
        days = float(text.replace(",", "."))
        seconds = round(86400 * (days + 0.5 if days.is_integer() else days))
        return dict.fromkeys(DateOrder, _SERIAL_ZERO + timedelta(seconds=seconds))
    if len(text) > MAX_CELL:
        return {}
    parts = re.search(r"(?<![\d:])(\d{1,2})([-/. ]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?![\d:])", text)
    if not parts or re.search(r"\d{4}[-/. ]", text[: parts.start() + 1]):
        found = _only_reading(text)
        return dict.fromkeys(DateOrder, found) if found else {}
    # The library falls back on another order where the one asked for fails, so each is checked.
    months = {DateOrder.DAY_FIRST: parts[3], DateOrder.MONTH_FIRST: parts[1]}
    if len(parts[4]) == len(parts[1]) == 2:
        months[DateOrder.YEAR_FIRST] = parts[3]
    days_of = dict(zip(DateOrder, (parts[1], parts[3], parts[4]), strict=True))
    return {
        order: found
        for order, month in months.items()
        if (found := _parse(text, order))
        and (found.month, found.day) == (int(month), int(days_of[order]))
    }


def read_dates(texts: Iterable[str]) -> Readings:
    return {text: readings(text) for text in texts}


class Dates:
    """A file has one order. It is the manager's choice, or the only one that fits every date."""

    def __init__(
        self,
        cells: Iterable[tuple[int, str]],
        order: DateOrder | None,
        zone: tzinfo,
        now: float,
        read: Readings,
    ) -> None:
        self._zone, self._now = zone, now
        rows = {text: row for row, text in reversed(list(cells))}
        self._readings = {text: read[text] if text in read else readings(text) for text in rows}
        possible = {
            text: {each: at for each, at in found.items() if self._is_past(at)}
            for text, found in self._readings.items()
        }
        fits = {each: sum(each in found for found in possible.values()) for each in DateOrder}
        best = [order] if order else [each for each in fits if fits[each] == max(fits.values())]
        unclear = [
            (rows[text], text)
            for text, found in possible.items()
            if len({found.get(each) for each in best}) > 1
        ]
        if unclear:
            row, _ = min(unclear)
            raise Refusal(
                tr(
                    "The date in row {row} can be read in more than one way, and the other rows do "
                    "not settle it. Send the file again with `dates` set to one of: {orders}.",
                    row=row,
                    orders=", ".join(f"`{each}`" for each in best),
                )
            )
        self._order = best[0]

    def _is_past(self, moment: datetime) -> bool:
        """With a day's room, for a date with no time and for other time zones."""
        latest = datetime.fromtimestamp(self._now, UTC).date() + timedelta(days=1)
        return moment.year >= FIRST_YEAR and moment.date() <= latest

    def moment(self, text: str) -> float:
        found = self._readings[text]
        if not found:
            raise BadCell(tr("The date needs a day, a month and a year, such as 2025-03-31"), text)
        if self._order not in found:
            raise BadCell(
                tr(
                    "The date is not `{order}`, as the file's dates are taken to be",
                    order=self._order,
                ),
                text,
            )
        moment = found[self._order]
        if not self._is_past(moment):
            raise BadCell(tr("The date must be from {year} to today", year=FIRST_YEAR), text)
        return moment.replace(tzinfo=moment.tzinfo or self._zone).timestamp()
