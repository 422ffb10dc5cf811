"""All that a match is played under: its rules, its clock, and whether it counts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.clock import Pace
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules = field(default_factory=Rules)
    rated: bool = True
    pace: Pace = Pace.RELAXED
    level: str | None = None
    """How well the computer plays, in a practice match."""
    vacations: bool = True
    """Whether a vacation stops its clock."""


def with_changes(terms: Terms, changes: Mapping[str, Any]) -> Terms:
    """`changes` names fields of Terms or of Rules."""
    outer = {name: changes[name] for name in ("rated", "pace") if name in changes}
    rules = replace(terms.rules, **{k: v for k, v in changes.items() if k not in outer})
    if rules.length or not rules.has_cube:
        # Defaults meant for single games give way. Asking for them outright is still refused.
        rules = replace(
            rules, jacoby=changes.get("jacoby", False), beavers=changes.get("beavers", False)
        )
    return replace(terms, rules=rules.checked(), **outer)
