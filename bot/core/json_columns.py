"""JSON in TEXT columns. It is part of the database format: add keys, never rename them."""

import json
from dataclasses import asdict, fields
from functools import lru_cache
from typing import Any, TypeVar, overload

import msgspec

from engine.play.clock import Pace
from engine.play.rules import Rules
from engine.play.terms import Terms

T = TypeVar("T")


def to_json(value: object) -> str:
    """A dataclass becomes an object, a NamedTuple an array, and an infinite number null."""
    return msgspec.json.encode(value).decode()


@overload
def from_json(text: str, kind: type[T]) -> T: ...
@overload
def from_json(text: str, kind: Any) -> Any: ...
def from_json(text: str, kind: Any) -> Any:
    return msgspec.json.decode(text, type=kind)


# TRANSIT: all below
dump = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
load = json.JSONDecoder().decode


def dump_terms(terms: Terms) -> str:
    return dump(asdict(terms))


@lru_cache(maxsize=256)
def load_terms(text: str) -> Terms:
    data = load(text)
    return Terms(
        Rules(**data["rules"]),
        data["rated"],
        Pace(data.get("pace", Pace.NONE)),
        data.get("level"),
        data.get("vacations", True),
        data.get("tutor", False),
    )


def dump_fields(value: Any) -> str:
    return dump({field.name: getattr(value, field.name) for field in fields(value)})
