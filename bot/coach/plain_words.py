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
        translatable("In a race, take a checker off whenever you can."),
    ),
    Idea.HOME: _Words(
        translatable("You could bring your checkers home faster."),
        translatable("It brings your checkers home faster."),
        translatable("In a race, bring every checker home before you move those already there."),
    ),
    Idea.PIN: _Words(
        translatable("You could pin a lone checker with this roll."),
        translatable("It pins a lone checker, which cannot move until you leave."),
        translatable("Before you move, look for a lone checker that you can pin."),
    ),
    Idea.KEEP_PIN: _Words(
        translatable("That sets a pinned checker free."),
        translatable("It keeps your opponent's checker pinned."),
        translatable("Keep a pin as long as you can, and move your other checkers."),
    ),
    Idea.AVOID_PIN: _Words(
        translatable("That leaves a lone checker where it can be pinned."),
        translatable("It makes your checkers harder to pin."),
        translatable("A lone checker can be pinned. Keep yours in pairs, above all far from home."),
    ),
    Idea.MOTHER: _Words(
        translatable("That leaves your mother alone: the last checker on your starting point."),
        translatable("It does not leave your last checker alone on the starting point."),
        translatable("A lone checker on your starting point can be pinned, and cost two points."),
    ),
    Idea.BLOCK: _Words(
        translatable("You could block your opponent better."),
        translatable("It holds points that are in your opponent's way."),
        translatable("Take points in your opponent's way, side by side if you can."),
    ),
    Idea.STAY_FREE: _Words(
        translatable("That leaves you fewer numbers to play next turn."),
        translatable("It leaves you more numbers to play next turn."),
        translatable("Keep checkers that are free to move, so that you are not blocked."),
    ),
    Idea.HEAD: _Words(
        translatable("You could take a checker from the head, your starting point."),
        translatable("It takes a checker from the head, your starting point."),
        translatable(
            "Take a checker from the head nearly every turn, since only one may leave at a time."
        ),
    ),
    Idea.GET_ROUND: _Words(
        translatable("You could bring a checker further round the board."),
        translatable("It brings a checker round to the second half of the board."),
        translatable("Bring your checkers round before your opponent blocks the way."),
    ),
    Idea.SAVE_MARS: _Words(
        translatable("You could make sure that you do not lose double."),
        translatable("It takes a first checker off, so you cannot lose double."),
        translatable(
            "When a game is lost, hurry home: taking one checker off saves a double loss."
        ),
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
