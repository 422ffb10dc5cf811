"""Words that tournaments, leagues and ladders all show."""

from collections.abc import Sequence

from bot.admin.term_words import terms_in_full
from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.competitions.values import Competition
from bot.render import TableRow
from engine.language import tr, tr_as
from engine.play.terms import Terms
from engine.variants import STANDARD
from engine.variants.names import variant_name


def bold_name(event: Competition) -> str:
    return f"**{words.safe(event.name, MAX_TITLE, instead=f'#{event.id}')}**"


def title(event: Competition) -> str:
    return f"{bold_name(event)} (#{event.id})"


def with_variant(variant: str, *labels: str) -> str:
    """Labels in a row, after the variant's name. Standard backgammon goes without saying."""
    return " · ".join(labels if variant == STANDARD else (variant_name(variant), *labels))


def terms_line(terms: Terms) -> str:
    # Translators: {terms} is a list of labels, such as "rated 5-point match, no cube".
    return tr("Matches: {terms}.", terms=terms_in_full(terms))


def entered_line(names: str, count: int, most: int) -> str:
    # Translators: how many players have entered, the limit, and a list of their names.
    return tr("Entered, {number} of {most}: {names}", number=count, most=most, names=names)


def page_label(number: int, count: int) -> str:
    return tr("page {page} of {pages}", page=number + 1, pages=count)


def won_and_lost() -> list[str]:
    return [tr_as("heading: matches won", "Won"), tr_as("heading: matches lost", "Lost")]


def tie_break_headings(first: str | None = None) -> list[str]:
    # Translators: a narrow heading for what a player scored against those who are tied with them.
    among_tied = tr("v tied")
    # Translators: a narrow heading for a player's seed.
    return [first or among_tied, "+/−", tr("Seed")]


def tie_breaks(first: int, difference: int, seed: int) -> list[str]:
    return [str(first), f"{difference:+}".replace("-", "−") if difference else "0", str(seed + 1)]


def tie_breaks_in_words(headings: Sequence[str], cells: Sequence[str]) -> str:
    return f"({', '.join(map(' '.join, zip(headings, cells, strict=True)))})"


def line_in_words(line: TableRow) -> str:
    """For a table whose first columns are `won_and_lost`."""
    name, (won, lost, *_) = words.plain(line.name.display, 20), line.cells
    # Translators: a line of a table. {won} and {lost} are numbers of matches.
    record = tr("{name}: won {won}, lost {lost}", name=name, won=won, lost=lost)
    return f"{line.place}. {record}"
