"""JSON in TEXT columns. It is part of the database format: another shape takes a migration."""

from typing import Any, TypeVar, overload

import msgspec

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
