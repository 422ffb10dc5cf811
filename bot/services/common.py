"""What every service shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Now = Callable[[], float]
"""The one clock, in seconds since 1970."""

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    number: int
    """From 0."""
    count: int


def clamp_page(number: int, total: int, size: int) -> tuple[int, int]:
    """The nearest page that exists, and how many there are: a list can shrink under a button."""
    count = max(1, -(-total // size))
    return max(0, min(number, count - 1)), count
