"""The engine's opinion for a newcomer, with no notation and no figures."""

from typing import NamedTuple

from bot.coach.judged import Judged
from engine.language import tr, translatable
from engine.play.actions import Kind
from engine.text.reasons import Idea, play_idea


class _Words(NamedTuple):
    doubt: str
    """Of a worse choice, before it is made. It does not give the answer away."""
    merit: str
    """Of the best choice."""
    tip: str
    """For another game, and so true of any."""


_WORDS: dict[Idea | Kind | None, _Words] = {
    Idea.HIT: _Words(
        translatable("You could hit a lone checker with this roll."),
        translatable("It hits a lone checker, which must start all over again."),
        translatable("Before you move, look for a lone checker that you can hit."),
    ),
    Idea.SAFETY: _Words(
        translatable("That leaves a lone checker where it can be hit."),
        translatable("It makes your checkers harder to hit."),
        translatable("A lone checker can be hit. Keep yours in pairs, or far from danger."),
    ),
    Idea.POINT: _Words(
        translatable("You could hold a useful point with two checkers."),
        translatable("It holds a useful point, where your opponent cannot land."),
        translatable("Two checkers on a point block your opponent. Make points, and keep them."),
    ),
    Idea.BEAR_OFF: _Words(
        translatable("You could take more checkers off the board."),
        translatable("It takes more checkers off the board."),
        translatable("When nothing can hit you, take a checker off whenever you can."),
    ),
    Idea.HOME: _Words(
        translatable("You could bring your checkers home faster."),
        translatable("It brings your checkers home faster."),
        translatable("In a race, bring every checker home before you move those already there."),
    ),
    Kind.DOUBLE: _Words(
        translatable("You are far enough ahead to think about doubling."),
        translatable("You are well ahead, so raise the stakes."),
        translatable("When you are well ahead, double before you roll."),
    ),
    Kind.ROLL: _Words(
        translatable("This is not the moment to double."),
        translatable("Doubling now would gain you nothing."),
        translatable("Do not hurry to double: it hands the cube to your opponent."),
    ),
    Kind.TAKE: _Words(
        translatable("You still have a real chance to win from here."),
        translatable("You win often enough to play on."),
        translatable("Take a double if you would win about one game in four."),
    ),
    Kind.DROP: _Words(
        translatable("You are a long way behind to play for twice the stakes."),
        translatable("You are too far behind to play for twice the stakes."),
        translatable("When you are far behind, dropping a double saves points."),
    ),
    None: _Words(
        translatable("There is a much stronger choice here."),
        translatable("It gives you the best chances."),
        translatable("Find two ways to play each roll, and compare them before you choose."),
    ),
}

Lesson = Idea | Kind | None
"""What the better play achieves, or the right cube action. None where nothing simple tells."""


def lesson_of(judged: Judged, worse: str) -> Lesson:
    best = judged.action(judged.best)
    if best.kind is Kind.MOVE:
        return play_idea(judged.snapshot.position, best.steps, judged.action(worse).steps)
    return best.kind if best.kind in _WORDS else None


def doubt(lesson: Lesson) -> str:
    return tr(_WORDS[lesson].doubt)


def tip(lesson: Lesson) -> str:
    return tr(_WORDS[lesson].tip)


def advice(judged: Judged, worse: str) -> str:
    """The best answer and its merit. A play needs a picture beside it, with its arrows."""
    kind = judged.action(judged.best).kind
    what = tr("The green arrows show the best move.") if kind is Kind.MOVE else cube_advice(kind)
    return f"{what} {tr(_WORDS[lesson_of(judged, worse)].merit)}"


def cube_advice(kind: Kind) -> str:
    return {
        Kind.ROLL: tr("It is best to roll without doubling."),
        Kind.DOUBLE: tr("It is best to double."),
        Kind.TAKE: tr("It is best to take."),
        Kind.DROP: tr("It is best to drop."),
        Kind.BEAVER: tr("It is best to beaver."),
    }[kind]
