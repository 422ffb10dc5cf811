"""Numbers and dates as the language in force writes them. Files for machines use none of this."""

from datetime import date

from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal, format_percent

from engine.language import language


def _decimals(places: int) -> str:
    return f"0.{'0' * places}" if places else "0"


def number(value: float, places: int = 0, *, signed: bool = False) -> str:
    """With its thousands marked. A rating is not written so: like a year, it has bare digits."""
    digits = f"#,##{_decimals(places)}"
    value = value if round(value, places) else 0  # Never "-0.000".
    return format_decimal(value, f"+{digits};-{digits}" if signed else digits, language())


def percent(share: float, places: int = 0) -> str:
    """Of a share from 0 to 1. Turkish puts the sign first, and Russian a space before it."""
    whole = Locale.parse(language()).percent_formats[None].pattern
    return format_percent(share, whole.replace("0", _decimals(places)), language())


def day(when: date) -> str:
    """For a picture or a menu. A message has Discord's timestamps, which follow each reader."""
    return format_date(when, "medium", language())
