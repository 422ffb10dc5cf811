"""What a file would add to a server, and the rows that cannot be placed. No I/O."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from typing import NamedTuple

from bot.core.person import FORMER_PLAYER
from bot.matches.results.reports import possible_points
from bot.members.values import Player
from bot.standings.importing.cells import BadCell, DateOrder, Dates, Readings, number
from bot.standings.importing.names import MAX_NAME, Names, caseless, lower
from bot.standings.importing.repeats import NO_SCORE, repeats
from bot.standings.importing.table import Table
from bot.standings.values import KnownResult
from engine.language import CATALOGS, folded, speaking, tr
from engine.play.match import MAX_GAME_POINTS
from engine.play.rules import MAX_LENGTH, Rules
from engine.refusals import Refusal
from engine.variants import STANDARD, TAVLI, TAVLI_LENGTHS, VARIANTS
from engine.variants.names import variant_name

MIN_RATING, MAX_RATING, MAX_EXPERIENCE = 100, 4000, 1_000_000
MAX_GUESTS = 2000
_YES, _NO = ("1", "true", "yes"), ("", "0", "false", "no")


class Who(NamedTuple):
    id: int
    """0 for a guest whom the import is to add."""
    name: str
    username: str


class Start(NamedTuple):
    who: Who
    rating: float
    experience: int
    variant: str = STANDARD


class PastResult(NamedTuple):
    winner: Who
    loser: Who
    length: int
    points: int
    loser_points: int
    finished_at: float
    variant: str = STANDARD
    rating_weight: float = 1


class BadRow(NamedTuple):
    row: int
    cause: str
    value: str
    """Users' text."""


@dataclass
class ImportPlan:
    starts: list[Start] = field(default_factory=list)
    results: list[PastResult] = field(default_factory=list)
    problems: list[BadRow] = field(default_factory=list)
    guests: dict[str, Who] = field(default_factory=dict)
    repeated: int = 0
    redated: list[int] = field(default_factory=list)
    """Those of the repeated rows whose results the server has under another date."""
    voided: int = 0
    former: int = 0
    unscored: int = 0
    code_page: str | None = None
    doubtful: list[str] = field(default_factory=list)
    """Names by which to tell whether the file really was in `code_page`."""


@dataclass(frozen=True)
class Setting:
    """All that a file is read against."""

    players: list[Player]
    known: Iterable[KnownResult]
    zone: tzinfo
    now: float
    order: DateOrder | None
    allows_guests: bool
    variant: str = STANDARD
    """For a row that names none."""
    former_names: Iterable[tuple[int, str]] = ()


class _Roll:
    """Finds the player whom a row names, or makes them a guest."""

    def __init__(self, setting: Setting, plan: ImportPlan) -> None:
        self._allows_guests, self._guests = setting.allows_guests, plan.guests
        self._names = Names(setting.players, setting.former_names)

    def find(self, name: str, username: str) -> Who:
        if not username and name.startswith("@"):
            name = username = name[1:]
        key = lower(username.removeprefix("@"))
        if not (name or key) or max(len(name), len(key)) > MAX_NAME:
            raise BadCell(
                tr("A player needs a name of 1 to {most} characters", most=MAX_NAME), name
            )
        if not key and name == FORMER_PLAYER:
            return Who(0, name, "")
        found = self._names.find(key or name, is_username=bool(key))
        if len(found) > len({player.username for player in found}) and not all(
            player.user_id for player in found
        ):
            raise BadCell(
                tr("A guest and a member have this name. Link or rename the guest first"),
                name or key,
            )
        if len(found) > 1:
            raise BadCell(tr("Several players here have this name. Write @ and the username"), name)
        if found:
            (player,) = found
            return Who(player.id, player.name, player.username)
        if not (key or self._allows_guests):
            raise BadCell(
                tr(
                    "Nobody of this name has played here. Write @ and their Discord username, "
                    "or use `guests: True`"
                ),
                name,
            )
        key = key or lower(name)
        if caseless(key) not in self._guests and len(self._guests) >= MAX_GUESTS:
            raise Refusal(
                tr("A file may name at most {most} people who are new here.", most=MAX_GUESTS)
            )
        return self._guests.setdefault(caseless(key), Who(0, name or key, key))


def _points(cells: dict[str, str], *columns: str) -> tuple[int, int] | None:
    texts = [cells.get(column, "") for column in columns]
    if not any(texts) and cells.get("score"):
        texts = re.split(r" ?[-–—−:] ?", cells["score"])
        if len(texts) != 2:
            raise BadCell(tr("A score looks like 7-3, in a column kept as text"), cells["score"])
    if not any(texts):
        return None
    first, second = (int(number(text, "score", 0, MAX_GAME_POINTS)) for text in texts)
    return first, second


def _result(
    cells: dict[str, str], roll: _Roll, dates: Dates, variant: str
) -> tuple[PastResult, bool]:
    """With whether the row gives a score."""
    sides = ("winner", "loser") if "winner" in cells else ("first", "second")
    winner, loser = (roll.find(cells[side], cells.get(f"{side}_username", "")) for side in sides)
    if winner == loser and winner.username:
        raise BadCell(tr("The same player is on both sides"), winner.name)
    score = _points(cells, *(f"{side}_points" for side in sides))
    if sides[0] == "first":
        if not score or score[0] == score[1]:
            raise BadCell(tr("The score does not show who won"))
        if score[0] < score[1]:
            winner, loser, score = loser, winner, (score[1], score[0])
    if not (score or cells.get("length")):
        raise BadCell(tr("A result needs a length or a score"))
    length = int(number(cells.get("length") or str(max(score or ())), "length", 0, MAX_LENGTH))
    high, low = score or (length or 1, 0)
    if variant == TAVLI and length not in TAVLI_LENGTHS:
        raise BadCell(tr("Tavli is played to 3, 5 or 7 points"), str(length))
    rules = Rules(length, variant=variant)
    in_one_game = low == 0 < high and (rules.has_cube or high in possible_points(rules))
    if not (low < length <= high if length else in_one_game):
        raise BadCell(tr("The winner cannot have won with this length and score"), f"{high}–{low}")
    at = dates.moment(_date(cells))
    weight = number(cells.get("rating_weight") or "1", "rating_weight", 0, 1, whole=False)
    return PastResult(winner, loser, length, length or high, low, at, variant, weight), bool(score)


def _date(cells: dict[str, str]) -> str:
    return cells.get("finished_utc", cells.get("date", ""))


def dates_in(table: Table) -> list[str]:
    return list({_date(line.cells) for line in table.lines})


def _start(cells: dict[str, str], roll: _Roll, variant: str) -> Start:
    return Start(
        roll.find(cells.get("name", ""), cells.get("username", "")),
        number(cells["rating"], "rating", MIN_RATING, MAX_RATING, whole=False),
        int(number(cells.get("experience") or "0", "experience", 0, MAX_EXPERIENCE)),
        variant,
    )


def _variants_by_name() -> dict[str, str]:
    """Each by its option's value, and by what it is called in every language."""
    known: dict[str, str] = {}
    for code in list(CATALOGS):
        with speaking(code):
            known |= {folded(variant_name(variant)): variant for variant in VARIANTS}
    return known | {"standard": STANDARD} | {variant: variant for variant in VARIANTS}


def _variant(cells: dict[str, str], by_name: dict[str, str]) -> str:
    text = cells.get("variant", "")
    if folded(text) not in by_name:
        names = ", ".join(f"`{variant}`" for variant in VARIANTS)
        raise BadCell(tr("`variant` must be one of {variants}", variants=names), text)
    return by_name[folded(text)]


def _is_void(cells: dict[str, str]) -> bool:
    text = cells.get("voided", "")
    if text.casefold() not in _YES + _NO:
        raise BadCell(tr("`voided` must be 1 or 0"), text)
    return text.casefold() in _YES


def _add_new(
    plan: ImportPlan, rows: Mapping[int, tuple[PastResult, bool]], setting: Setting, zone: tzinfo
) -> None:
    """Add the results that the server does not have. It has none of a new guest."""
    comparable = {
        row: KnownResult(
            *(r.winner.id, r.loser.id, r.variant, r.length, r.points if scored else NO_SCORE),
            *(r.loser_points, r.finished_at, r.finished_at, "imported"),
        )
        for row, (r, scored) in rows.items()
        if all(who.id or not who.username for who in (r.winner, r.loser))
    }
    found = repeats(comparable, setting.known, zone)
    plan.repeated, plan.redated = len(found), sorted(row for row in found if found[row])
    new = [rows[row] for row in rows if row not in found]
    plan.results = sorted((result for result, _ in new), key=lambda result: result.finished_at)
    plan.unscored = sum(not scored for _, scored in new)


def plan_for(table: Table, setting: Setting, read: Readings | None = None) -> ImportPlan:
    """`read` holds any of its dates that have been read already."""
    lines, columns = table.lines, table.lines[0].cells.keys()
    plan = ImportPlan(code_page=table.code_page, doubtful=table.doubtful_names())
    has_results = columns >= {"winner", "loser"} or columns >= {"first", "second"}
    if has_results and not columns & {"date", "finished_utc"}:
        raise Refusal(tr("Results need a `date` column, since ratings depend on their order."))
    if has_results and "winner" in columns and "loser" not in columns:
        raise Refusal(tr("A file with a `winner` column needs a `loser` column too."))
    zone = UTC if "finished_utc" in columns else setting.zone
    cells = [(line.number, _date(line.cells)) for line in lines if has_results]
    dates, roll = Dates(cells, setting.order, zone, setting.now, read or {}), _Roll(setting, plan)
    variants = _variants_by_name() | {"": setting.variant}
    rows, started = {}, set()
    for line in lines:
        try:
            if line.overflows:
                raise BadCell(tr("It has more cells than the headings. Put quotes round any comma"))
            if not has_results:
                start = _start(line.cells, roll, _variant(line.cells, variants))
                if not start.who.username:
                    plan.former += 1
                    continue
                if (start.who, start.variant) in started:
                    raise BadCell(tr("This player has a rating in an earlier row"), start.who.name)
                started.add((start.who, start.variant))
                plan.starts.append(start)
            elif _is_void(line.cells):
                plan.voided += 1
            else:
                rows[line.number] = _result(line.cells, roll, dates, _variant(line.cells, variants))
        except BadCell as bad:
            plan.problems.append(BadRow(line.number, bad.cause, bad.value))
    _add_new(plan, rows, setting, zone)
    return plan
