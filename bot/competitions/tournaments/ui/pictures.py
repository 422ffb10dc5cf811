"""A draw as pages of pictures: its table or its main bracket, and then its other rounds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from bot.chat import words
from bot.chat.post import Picture
from bot.competitions.tournaments.round_names import (
    FORMAT_NAMES,
    awaited,
    final_score,
    round_name,
    versus,
)
from bot.competitions.tournaments.values import Tournament
from bot.competitions.ui.labels import (
    line_in_words,
    page_label,
    tie_break_headings,
    tie_breaks,
    tie_breaks_in_words,
    with_variant,
    won_and_lost,
)
from bot.competitions.values import Stage
from bot.core.pages import Page, page_of
from bot.members.ui.diagram import drawn_name
from bot.render import Seat, TableRow, Tie, render_bracket, render_rounds, render_table
from bot.render.club.ranking import MAX_LINES
from bot.render.club.rounds import ACROSS, MAX_ROWS, rows
from engine.club.tournament import Format, Pairing, Part, Placing, swiss
from engine.language import tr, tr_as, tr_count

ROUNDS_IN_A_BRACKET = 3

Rounds = list[list[Pairing]]


class Sheet(NamedTuple):
    """One page, which is made into a picture only if it is the one asked for."""

    picture: Callable[[str], Picture]
    """Takes the subtitle."""
    about: str
    seeds: Sequence[int] = ()
    """A table's lines."""
    pairings: Sequence[Pairing] = ()


def _seat(tournament: Tournament, pairing: Pairing, side: int) -> Seat:
    seed = pairing.players[side]
    if seed is None:
        return Seat(None, blank=awaited(tournament, pairing, side))
    score = final_score(tournament, pairing, side)
    return Seat(drawn_name(tournament.entrants[seed]), seed + 1, score, pairing.winner == seed)


def _tie(tournament: Tournament, pairing: Pairing) -> Tie:
    live = pairing.number in tournament.opened and not pairing.decision
    return Tie(_seat(tournament, pairing, 0), _seat(tournament, pairing, 1), live)


def _seat_in_words(seat: Seat) -> str:
    if not seat.name:
        return seat.blank or "?"
    name = words.plain(seat.name.display, 20)
    return tr("{name} (won)", name=name) if seat.won else name


def _in_words(tie: Tie) -> str:
    return versus(_seat_in_words(tie.first), _seat_in_words(tie.second))


def _picture(draw: Callable[[], bytes], text: str, filename: str) -> Picture:
    text = filename if words.are_withheld() else text
    return Picture(draw, text, filename, lambda: text)


def _ties_picture(tournament: Tournament, rounds: Rounds, subtitle: str) -> Picture:
    bracket = rounds[0][0].part is Part.MAIN
    named = [
        (round_name(tournament, each[0], in_bracket=bracket), [_tie(tournament, p) for p in each])
        for each in rounds
    ]
    text = "\n".join(f"{name}: {'; '.join(map(_in_words, ties))}" for name, ties in named)
    draw = partial(render_bracket if bracket else render_rounds, tournament.name, subtitle, named)
    return _picture(draw, text, "bracket.png" if bracket else "rounds.png")


def _ties_sheet(tournament: Tournament, rounds: Rounds, about: str) -> Sheet:
    pairings = [pairing for each in rounds for pairing in each]
    return Sheet(partial(_ties_picture, tournament, rounds), about, pairings=pairings)


def _by_round(pairings: Sequence[Pairing]) -> Rounds:
    return [list(each) for _, each in groupby(pairings, lambda p: (p.part, p.round))]


def _bracket(tournament: Tournament) -> Iterator[Sheet]:
    """Eight players to a page: each eight's first three rounds, and then the last three."""
    rounds = _by_round([p for p in tournament.pairings if p.part is Part.MAIN])
    about = {
        Format.DOUBLE_ELIMINATION: tr("Winners' draw"),
        Format.CONSOLATION: tr("Main draw"),
    }.get(
        tournament.format, tr_count("{count} player", "{count} players", len(tournament.entrants))
    )
    for at in range(len(rounds[0]) // 4 if len(rounds) > ROUNDS_IN_A_BRACKET else 0):
        section = [rounds[n][at * width : (at + 1) * width] for n, width in enumerate((4, 2, 1))]
        yield _ties_sheet(tournament, section, about)
    if rounds:
        yield _ties_sheet(tournament, rounds[-ROUNDS_IN_A_BRACKET:], about)


def _packed(rounds: Rounds) -> Iterator[Rounds]:
    """As many rounds to a page as fit whole, and a long one over several."""
    page: Rounds = []
    for each in rounds:
        for first in range(0, len(each), ACROSS * MAX_ROWS):
            part = each[first : first + ACROSS * MAX_ROWS]
            if sum(rows(len(ties)) for ties in (*page, part)) > MAX_ROWS:
                yield page
                page = []
            page.append(part)
    if page:
        yield page


def _other_rounds(tournament: Tournament) -> Iterator[Sheet]:
    """A Swiss has its newest round first. A second draw leaves out its byes."""
    if tournament.format is Format.SWISS:
        rounds, about = _by_round(tournament.pairings)[::-1], tr("Pairings")
    else:
        shown = [p for p in tournament.pairings if p.part not in (Part.MAIN, Part.TABLE)]
        rounds = _by_round([p for p in shown if not p.is_bye])
        about = (
            tr("Consolation draw")
            if tournament.format is Format.CONSOLATION
            else tr("Losers' draw")
        )
    for page in _packed(rounds):
        finals = page[0][0].part in (Part.FINAL, Part.DECIDER)
        yield _ties_sheet(tournament, page, tr("For the title") if finals else about)


def _table_picture(
    tournament: Tournament, places: Sequence[Placing], first: int, own: int | None, subtitle: str
) -> Picture:
    is_swiss = tournament.format is Format.SWISS
    lines = [
        TableRow(
            at,
            drawn_name(tournament.entrants[p.seed]),
            [str(p.wins), str(p.losses), *tie_breaks(p.tie_break, p.difference, p.seed)],
            # Translators: a short tag on a player who has withdrawn.
            tr_as("withdrawn", "out") if p.seed in tournament.withdrawn else "",
            p.seed == own,
        )
        for at, p in enumerate(places, first + 1)
    ]
    # Translators: a narrow heading for the total of the opponents' wins.
    headings = [*won_and_lost(), *tie_break_headings(tr("Opp. wins") if is_swiss else None)]
    medals = tournament.champion is not None
    draw = partial(render_table, tournament.name, subtitle, headings, lines, medals=medals)
    text = "\n".join(
        f"{line_in_words(line)} {tie_breaks_in_words(headings[2:], line.cells[2:])}"
        for line in lines
    )
    return _picture(draw, text, "table.png")


def _table(tournament: Tournament, own: int | None) -> Iterator[Sheet]:
    draw = tournament.draw
    # Translators: how many of the matches have a result.
    about = tr(
        "{decided} of {total} decided", decided=len(tournament.decided), total=len(draw.slots)
    )
    if tournament.format is Format.SWISS:
        at = draw.slots[-1].round
        about = tr("Round {number} of {total}", number=at, total=max(at, swiss.rounds(draw)))
    if tournament.stage is not Stage.RUNNING:
        about = tr("Final table")
    table = tournament.system.table(draw)
    for first in range(0, len(table), MAX_LINES):
        places = table[first : first + MAX_LINES]
        picture = partial(_table_picture, tournament, places, first, own)
        yield Sheet(picture, about, [place.seed for place in places])


def _opening_page(tournament: Tournament, sheets: list[Sheet], own: int | None) -> int:
    """A player's line or latest match. For others: the top, the earliest play, or the final."""
    wanted: Sequence[Pairing] = ()
    if sheets[0].seeds:
        return next((at for at, sheet in enumerate(sheets) if own in sheet.seeds), 0)
    if own is not None:
        wanted = [p for p in reversed(tournament.pairings) if own in p.players]
        wanted = [p for p in wanted if p.part is Part.MAIN or not p.is_bye]
    wanted = wanted or [p for p in tournament.pairings if not p.decision and not p.is_bye]
    wanted = wanted or [p for p in reversed(tournament.pairings) if tournament.is_final(p)]
    return next(at for at, sheet in enumerate(sheets) if wanted[0] in sheet.pairings)


def page_of_draw(
    tournament: Tournament, number: int | None, own: int | None
) -> tuple[Page[Sheet], Picture]:
    """`own` is the seed of whoever asks."""
    sheets = [*_table(tournament, own), *_bracket(tournament), *_other_rounds(tournament)]
    page = page_of(sheets, _opening_page(tournament, sheets, own) if number is None else number, 1)
    (sheet,) = page.items
    subtitle = [tr(FORMAT_NAMES[tournament.format]), sheet.about]
    if page.count > 1:
        subtitle.append(page_label(page.number, page.count))
    return page, sheet.picture(with_variant(tournament.terms.rules.variant, *subtitle))
