"""A control's whole meaning is in its id, so that it outlives a restart."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar, TypeVarTuple
from urllib.parse import unquote

import msgspec

from engine.language import tr
from engine.refusals import Refusal

Arguments = TypeVarTuple("Arguments")
Owner = TypeVar("Owner")
Asking = TypeVar("Asking")

SEPARATOR = ":"


class OutOfDate(Refusal):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "That button is out of date. `/board` posts your current board, and `/backgammon` "
                "leads to everything else."
            )
        )


def written(argument: object) -> str:
    text = (
        "" if argument is None else str(int(argument) if isinstance(argument, bool) else argument)
    )
    return text.replace("%", "%25").replace(SEPARATOR, "%3A")


def _read(text: str, kind: Any) -> Any:
    if not text:
        with suppress(msgspec.ValidationError):
            return msgspec.convert(None, kind)
    return msgspec.convert(unquote(text), kind, strict=False)


class Verb(Generic[*Arguments]):
    """`UNDO = Verb[int, int]("undo")`. Then `UNDO(12, 3)` is an id, and `@UNDO.handler` answers it.

    An argument is a number, a bool, text, an enum or None. A move is never told "busy".
    """

    def __init__(self, name: str, *, is_move: bool = False) -> None:
        self.name, self.is_move = name, is_move

    def __call__(self, *arguments: *Arguments) -> str:
        parts: list[object] = [self.name, *arguments]
        while parts[-1] is None:
            parts.pop()
        return SEPARATOR.join(map(written, parts))

    def handler(
        self, method: Callable[[Owner, Asking, *Arguments], Awaitable[None]]
    ) -> Callable[[Owner, Asking, *Arguments], Awaitable[None]]:
        vars(method).setdefault("verbs", []).append(self)
        return method


def reader_for(handler: Callable[..., object]) -> Callable[[Sequence[str]], list[Any]]:
    """Reads the parts of an id as the types that its handler takes, or raises OutOfDate."""
    _request, *wanted = inspect.signature(handler, eval_str=True).parameters.values()
    rest = wanted.pop().annotation if wanted and wanted[-1].kind.name == "VAR_POSITIONAL" else None

    def read(parts: Sequence[str]) -> list[Any]:
        kinds = [each.annotation for each in wanted] + [rest] * (len(parts) - len(wanted))
        padded = [*parts, *[""] * (len(kinds) - len(parts))]
        try:
            return [_read(part, kind) for part, kind in zip(padded, kinds, strict=True)]
        except msgspec.ValidationError:
            raise OutOfDate from None

    return read
