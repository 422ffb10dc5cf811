"""All that a match is played under: its rules, its clock, and whether it counts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.language import tr
from engine.play.clock import Pace
from engine.play.rules import NO_CUBE, Rules
from engine.refusals import Refusal
from engine.variants import TAVLI, TAVLI_LENGTHS
from engine.variants.names import variant_name

_USUAL_TAVLI = 5


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules = field(default_factory=Rules)
    rated: bool = True
    pace: Pace = Pace.RELAXED
    level: str | None = None
    """How well the computer plays, in a practice match."""
    vacations: bool = True
    """Whether a vacation stops its clock."""
    tutor: bool = False
    """Whether a blunder is questioned before it is played, in a practice match."""
    pauses: bool = True
    """Whether its players may agree to stop the clocks."""


def with_changes(terms: Terms, changes: Mapping[str, Any]) -> Terms:
    """`changes` names fields of Terms or of Rules."""
    outer = {name: changes[name] for name in ("rated", "pace") if name in changes}
    rules = replace(terms.rules, **{k: v for k, v in changes.items() if k not in outer})
    _check_options(rules, changes)
    rules = replace(rules, cube_requested=_requests_cube(rules, changes))
    if rules.variant == TAVLI and "length" not in changes and rules.length not in TAVLI_LENGTHS:
        rules = replace(rules, length=_USUAL_TAVLI)
    if rules.length or not rules.has_cube:
        # Defaults meant for single games give way. Asking for them outright is still refused.
        rules = replace(
            rules, jacoby=changes.get("jacoby", False), beavers=changes.get("beavers", False)
        )
    return replace(terms, rules=rules.checked(), **outer)


def _requests_cube(rules: Rules, asked: Mapping[str, Any]) -> bool:
    """A cube that was chosen for another game is no request for one in this."""
    wanted = rules.cube_limit != NO_CUBE if "cube_limit" in asked else rules.cube_requested
    return wanted and rules.games[0].cube_on_request


def _check_options(rules: Rules, asked: Mapping[str, Any]) -> None:
    """Refuse what was asked for outright and is not part of the game. A default just lies idle."""
    game = variant_name(rules.variant)
    cube = (
        asked.get("cube_limit", NO_CUBE) != NO_CUBE or asked.get("jacoby") or asked.get("beavers")
    )
    if cube and not rules.games[0].allows_cube():
        raise Refusal(
            tr("{game} has no cube, so `cube`, `jacoby` and `beavers` do not apply.", game=game)
        )
    if "reroll" in asked and rules.reroll != rules.rolls_afresh:
        raise Refusal(
            tr("{game} always opens with a fresh roll, so `opening` does not apply.", game=game)
            if rules.rolls_afresh
            else tr(
                "{game} always plays the two opening dice, so `opening` does not apply.", game=game
            )
        )
