"""Long lists, a page at a time."""

from dataclasses import dataclass
from typing import Generic, TypeVar

MAX_CHOICES = 25
"""The most that Discord shows in a menu or in suggestions."""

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


def page_of(items: list[T], number: int, size: int) -> Page[T]:
    number, count = clamp_page(number, len(items), size)
    return Page(items[number * size : (number + 1) * size], number, count)
