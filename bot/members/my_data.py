"""A person's stored rows as someone can read them: names for players, and dates for times."""

import json
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any

from engine.language import DIRECTION_MARKS

Rows = dict[str, list[dict[str, Any]]]

_TIMES = ("_at", "until", "last_played")
"""How the name of a column, or of a key inside one, ends if it holds a time."""
_JSON_COLUMNS = {"terms", "actions", "preferences", "vacation", "review", "details", "plan"}


def _readable(key: str, value: Any, columns: Collection[str], names: Mapping[int, str]) -> Any:
    if key in _JSON_COLUMNS and isinstance(value, str):
        value = json.loads(value)
    if isinstance(value, dict):
        return {inner: _readable(inner, each, (), names) for inner, each in value.items()}
    if key in columns:
        return names.get(value, value)
    if key.endswith(_TIMES) and isinstance(value, int | float):
        return datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds") if value else None
    return value


def players_in(about: Rows, columns: Collection[str]) -> set[int]:
    cells = (cell for rows in about.values() for row in rows for cell in row.items())
    return {value for key, value in cells if key in columns and isinstance(value, int)}


def as_json(about: Rows, columns: Collection[str], names: Mapping[int, str]) -> bytes:
    """`columns` are those that refer to a player."""
    readable = {
        heading: [{k: _readable(k, v, columns, names) for k, v in row.items()} for row in rows]
        for heading, rows in about.items()
    }
    # As escapes they are still all there, but cannot turn a line around.
    escapes = {ord(mark): f"\\u{ord(mark):04x}" for mark in DIRECTION_MARKS}
    return json.dumps(readable, indent=1, ensure_ascii=False).translate(escapes).encode()
