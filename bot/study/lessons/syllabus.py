"""The lessons and each variant's rules, as assets/lessons/ has them, and the order to take."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from msgspec import Struct, toml

from bot.study.lessons.values import Lesson
from engine.variants import STANDARD, VARIANTS

LESSONS_FILE, GAMES_FILE = "lessons/lessons.toml", "lessons/games.toml"


class _Variant(Struct, forbid_unknown_fields=True):
    lessons: list[str]
    rules: list[str]


class _Variants(Struct, forbid_unknown_fields=True):
    games: dict[str, _Variant]
    paragraphs: dict[str, str]


@cache
def lessons() -> dict[str, Lesson]:
    return toml.decode((files("assets") / LESSONS_FILE).read_bytes(), type=dict[str, Lesson])


@cache
def _variants() -> _Variants:
    return toml.decode((files("assets") / GAMES_FILE).read_bytes(), type=_Variants)


def lessons_of(variant: str) -> list[str]:
    """Backgammon's are the basics. Another game's are on what differs."""
    if variant == STANDARD:
        return [name for name, lesson in lessons().items() if lesson.game == STANDARD]
    return _variants().games[variant].lessons


def course_for(variant: str) -> list[str]:
    """The basics, with the cube only if this game has one, and then the game's own lessons."""
    has_cube = VARIANTS[variant][0].has_cube
    basics = [name for name in lessons_of(STANDARD) if has_cube or lessons()[name].dice]
    return basics if variant == STANDARD else basics + lessons_of(variant)


def rules_of(variant: str) -> list[str]:
    """Paragraphs, not yet translated, for any game but backgammon."""
    return [_variants().paragraphs[name] for name in _variants().games[variant].rules]


def texts() -> Iterator[tuple[str, str, str]]:
    """For the catalogs: each text, its file under assets/, and a note for its translator."""
    for lesson in lessons().values():
        for text in lesson.texts():
            yield text, LESSONS_FILE, f"In the beginner's lesson “{lesson.title}”."
    for text in _variants().paragraphs.values():
        yield text, GAMES_FILE, "In a game's rules. Use its players' own words, such as mars."
