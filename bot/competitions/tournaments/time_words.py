"""The words of a typed time, each turned into a sign that is the same in every language."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice, product

from babel import Locale

from engine.language import ENGLISH, folded, language, speaking, tr_as

_TOKEN = re.compile(r"\d+(?:[:./-]\d+)*|[^\W\d_]+|[^\s,.!'’()]")
_LONGEST_PHRASE = 5
_MAX_SENSES = 64


def _listed() -> dict[str, str]:
    return {
        # Translators: each "typed time" is a list, with commas between, of all the ways in which
        # people type that part of a start time, in every case. A word may be in several lists.
        # The names of days and months are known already. These are the words that add nothing.
        "": tr_as("typed time", "the, of, and"),
        "ON": tr_as("typed time", "on"),
        "AT": tr_as("typed time", "at, @"),
        "TH": tr_as("typed time", "st, nd, rd, th"),
        "THIS": tr_as("typed time", "this, coming, this coming"),
        "NEXT": tr_as("typed time", "next"),
        "D0": tr_as("typed time", "today"),
        "D0 EVENING": tr_as("typed time", "tonight, this evening"),
        "D1": tr_as("typed time", "tomorrow, tmrw, tmr"),
        "D2": tr_as("typed time", "day after tomorrow"),
        "IN": tr_as("typed time", "in, later, from now"),
        "1": tr_as("typed time", "a, an, one"),
        "30 MINUTE": tr_as("typed time", "half an hour"),
        "90 MINUTE": tr_as("typed time", "an hour and a half"),
        "MINUTE": tr_as("typed time", "minute, minutes, min, mins, m"),
        "HOUR": tr_as("typed time", "hour, hours, hr, hrs, h"),
        "OCLOCK": tr_as("typed time", "o'clock, oclock"),
        "DAY": tr_as("typed time", "day, days, d"),
        "WEEK": tr_as("typed time", "week, weeks"),
        "AM": tr_as("typed time", "am, a.m."),
        "PM": tr_as("typed time", "pm, p.m."),
        "MORNING": tr_as("typed time", "morning, in the morning"),
        "NOON": tr_as("typed time", "noon, midday"),
        "AFTERNOON": tr_as("typed time", "afternoon, in the afternoon"),
        "EVENING": tr_as("typed time", "evening, in the evening"),
        "NIGHT": tr_as("typed time", "night, at night"),
        "MIDNIGHT": tr_as("typed time", "midnight"),
        # Translators: forms of the weekdays' names other than the dictionary's, from Monday to
        # Sunday, with a semicolon between days.
        **{
            f"W{day}": names
            for day, names in enumerate(
                tr_as("typed time", "mon; tues; weds; thur, thurs; fri; sat; sun").split(";")
            )
        },
        # Translators: the numbers in "in two hours", with a semicolon between numbers.
        **{
            f"N{number}": names
            for number, names in enumerate(
                tr_as(
                    "typed time",
                    "two, a couple of; three; four; five; six; seven; eight; nine; ten; eleven; "
                    "twelve",
                ).split(";"),
                start=2,
            )
        },
    }


@cache
def _signs(code: str) -> dict[tuple[str, ...], set[str]]:
    """What each phrase can stand for, in English and in this language."""
    names = [("M9", "sept"), *(("ON", dash) for dash in "-\N{EN DASH}\N{EM DASH}")]
    for each in {ENGLISH, code}:
        with speaking(each):
            names += [(sign, name) for sign, text in _listed().items() for name in text.split(",")]
        locale = Locale.parse(each)
        for form, width in product(("format", "stand-alone"), ("wide", "abbreviated")):
            names += [(f"W{n}", name) for n, name in locale.days[form][width].items()]
            names += [(f"M{n}", name) for n, name in locale.months[form][width].items()]
    signs = defaultdict(set)
    for sign, name in names:
        signs[tuple(_TOKEN.findall(folded(name)))].add(sign)
    return dict(signs)


def senses(text: str) -> Iterator[list[str]]:
    """Each way of writing the text as signs and numbers. None if a word is unknown."""
    text = re.sub(r"\b(\d),5 (?=[^\W\d])(?![ap]\.?m)", r"\1.5 ", folded(text))
    signs, tokens = _signs(language()), _TOKEN.findall(text)
    choices = []
    while tokens:
        size = next((n for n in range(_LONGEST_PHRASE, 1, -1) if tuple(tokens[:n]) in signs), 1)
        phrase, tokens = tuple(tokens[:size]), tokens[size:]
        choices.append(phrase if phrase[0][0] in "0123456789" else sorted(signs.get(phrase, ())))
    for chosen in islice(product(*choices), _MAX_SENSES):
        yield " ".join(chosen).split()
