"""What a file would add to a server, and the rows that cannot be placed. No I/O."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from typing import NamedTuple

from bot.core.person import FORMER_PLAYER
from bot.matches.reports import possible_points
from bot.members.values import Player
from bot.standings.importing.cells import BadCell, DateOrder, Dates, number
from bot.standings.importing.table import Table
from engine.language import CATALOGS, speaking, tr
from engine.play.match import MAX_GAME_POINTS
from engine.play.rules import MAX_LENGTH, Rules
from engine.refusals import Refusal
from engine.variants import STANDARD, TAVLI, TAVLI_LENGTHS, VARIANTS
from engine.variants.names import variant_name

MIN_RATING, MAX_RATING, MAX_EXPERIENCE = 100, 4000, 1_000_000
MAX_NAME, MAX_GUESTS = 64, 2000
_YES, _NO = ("1", "true", "yes"), ("", "0", "false", "no")

Fingerprint = tuple[str, str, int, int, int, str]
"""Two usernames, the winner's and the loser's points, the minute and the variant."""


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
    known: Iterable[Fingerprint]
    zone: tzinfo
    now: float
    order: DateOrder | None
    allows_guests: bool
    variant: str = STANDARD
    """For a row that names none."""


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


class _Roll:
    """Finds the player whom a row names."""

    def __init__(self, setting: Setting, plan: ImportPlan) -> None:
        self._allows_guests, self._guests = setting.allows_guests, plan.guests
        self._by_username: dict[str, Who] = {}
        self._by_name: defaultdict[str, set[Who]] = defaultdict(set)
        for player in setting.players:
            who = self._by_username[_folded(player.username)] = Who(player.id, *player[2:])
            for name in (player.name, player.username):
                self._by_name[_folded(name)].add(who)

    def find(self, name: str, username: str) -> Who:
        if not username and name.startswith("@"):
            name = username = name[1:]
        key = _folded(username.removeprefix("@"))
        if not (name or key) or max(len(name), len(key)) > MAX_NAME:
            raise BadCell(
                tr("A player needs a name of 1 to {most} characters", most=MAX_NAME), name
            )
        if not key and name == FORMER_PLAYER:
            return Who(0, name, "")
        found = {self._by_username[key]} if key in self._by_username else set()
        found = found if key else self._by_name.get(_folded(name), set())
        if len(found) > 1:
            raise BadCell(tr("Several players here have this name. Write @ and the username"), name)
        if found:
            return next(iter(found))
        if not (key or self._allows_guests):
            raise BadCell(
                tr(
                    "Nobody of this name has played here. Write @ and their Discord username, "
                    "or use `guests: True`"
                ),
                name,
            )
        key = key or _folded(name)
        if key not in self._guests and len(self._guests) >= MAX_GUESTS:
            raise Refusal(
                tr("A file may name at most {most} people who are new here.", most=MAX_GUESTS)
            )
        return self._guests.setdefault(key, Who(0, name or key, key))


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
    cells: dict[str, str], roll: _Roll, dates: Dates, plan: ImportPlan, variant: str
) -> PastResult:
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
    if score is None:
        plan.unscored += 1
    high, low = score or (length or 1, 0)
    if variant == TAVLI and length not in TAVLI_LENGTHS:
        raise BadCell(tr("Tavli is played to 3, 5 or 7 points"), str(length))
    rules = Rules(length, variant=variant)
    in_one_game = low == 0 < high and (rules.has_cube or high in possible_points(rules))
    if not (low < length <= high if length else in_one_game):
        raise BadCell(tr("The winner cannot have won with this length and score"), f"{high}–{low}")
    at = dates.moment(_date(cells))
    return PastResult(winner, loser, length, length or high, low, at, variant)


def _date(cells: dict[str, str]) -> str:
    return cells.get("finished_utc", cells.get("date", ""))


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
            known |= {_folded(variant_name(variant)): variant for variant in VARIANTS}
    return known | {"standard": STANDARD} | {variant: variant for variant in VARIANTS}


def _variant(cells: dict[str, str], by_name: dict[str, str]) -> str:
    text = cells.get("variant", "")
    if _folded(text) not in by_name:
        names = ", ".join(f"`{variant}`" for variant in VARIANTS)
        raise BadCell(tr("`variant` must be one of {variants}", variants=names), text)
    return by_name[_folded(text)]


def _is_void(cells: dict[str, str]) -> bool:
    text = cells.get("voided", "")
    if text.casefold() not in _YES + _NO:
        raise BadCell(tr("`voided` must be 1 or 0"), text)
    return text.casefold() in _YES


def plan_for(table: Table, setting: Setting) -> ImportPlan:
    lines, columns = table.lines, table.lines[0].cells.keys()
    plan = ImportPlan(code_page=table.code_page, doubtful=table.doubtful_names())
    has_results = columns >= {"winner", "loser"} or columns >= {"first", "second"}
    if has_results and not columns & {"date", "finished_utc"}:
        raise Refusal(tr("Results need a `date` column, since ratings depend on their order."))
    if has_results and "winner" in columns and "loser" not in columns:
        raise Refusal(tr("A file with a `winner` column needs a `loser` column too."))
    zone = UTC if "finished_utc" in columns else setting.zone
    cells = [(line.number, _date(line.cells)) for line in lines if has_results]
    dates, roll = Dates(cells, setting.order, zone, setting.now), _Roll(setting, plan)
    variants = _variants_by_name() | {"": setting.variant}
    known, started = Counter(setting.known), set()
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
                r = _result(line.cells, roll, dates, plan, _variant(line.cells, variants))
                names, minute = (r.winner.username, r.loser.username), int(r.finished_at // 60)
                mark = *names, r.points, r.loser_points, minute, r.variant
                known[mark] -= 1
                if known[mark] >= 0:
                    plan.repeated += 1
                else:
                    plan.results.append(r)
        except BadCell as bad:
            plan.problems.append(BadRow(line.number, bad.cause, bad.value))
    plan.results.sort(key=lambda result: result.finished_at)
    return plan
