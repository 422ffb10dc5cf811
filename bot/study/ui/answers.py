"""The answers to a judged position, in words and on a diagram."""

from bot.chat.post import Picture
from bot.coach import Judged, plain_words
from bot.core.figures import number
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.render.board.wording import COLOURS
from engine.board.notation import shown
from engine.language import tr, tr_as
from engine.play.actions import Kind


def cube_label(kind: Kind) -> str:
    return {
        Kind.ROLL: tr("No double"),
        Kind.DOUBLE: tr_as("cube action", "Double"),
        Kind.TAKE: tr("Take"),
        Kind.DROP: tr("Drop"),
        Kind.BEAVER: tr("Beaver"),
    }[kind]


def named(answer: str) -> str:
    return f"**{cube_label(Kind(answer))}**" if answer in list(Kind) else f"`{shown(answer)}`"


def ranking_line(judged: Judged, answer: str, *notes: str) -> str:
    mark, parts = judged.mark(answer), [named(answer), *notes]
    if mark.loss is None:
        parts.append(tr("not among the engine's leading plays"))
    elif answer != judged.best:
        parts.append(tr("costs {loss}", loss=number(mark.loss, 3)))
    return f"{'✅' if mark.is_right else '▫️'} {' · '.join(parts)}"


def plain_verdict(judged: Judged, given: str | None) -> list[str]:
    """For someone at the simple board, beside the `solution`. It has no notation and no figures."""
    mark = judged.mark(given) if given else None
    worse = given if given and given != judged.best else judged.candidates[-1].answer
    advice = plain_words.advice(judged, worse)
    if mark is None:
        return [advice]
    if mark.is_right:
        return ["✅ " + tr("That is right."), advice]
    return ["❌ " + tr("There was a better choice."), advice]


def solution(
    judged: Judged, look: Preferences, given: str | None = None, names: Names = COLOURS
) -> Picture:
    """The best play, beside the one that was given if that is another."""
    played = judged.action(given).steps if given and given != judged.best else ()
    best = judged.action(judged.best).steps
    return diagram(judged.snapshot, names, look, best=best, played=played)
