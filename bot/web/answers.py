"""The engine's opinion as every screen shows it, worded in the language in force."""

from collections.abc import Sequence

from msgspec import Struct

from bot.coach import Hint, Judged, Rollout, plain_words, wording
from bot.coach.explaining import reasons
from bot.coach.judged import Candidate
from bot.web.boards import Arrows, arrows_of
from engine import Snapshot
from engine.board.notation import show_steps
from engine.language import tr, tr_as, tr_count
from engine.play.actions import Action, Kind


class Choice(Struct, frozen=True):
    """A play, or a cube action. A figure that is not known is empty."""

    name: str
    steps: Arrows
    equity: str
    loss: str
    """Empty for the best."""
    chances: str
    right: bool
    """Whether it is too close to the best to tell from it."""
    played: bool
    tried: bool
    """Whether the viewer has put it forward, in place of the one that was played."""


class Answer(Struct, frozen=True):
    seat: int
    """Who chooses. Steps are in that player's numbers."""
    verdict: str
    choices: list[Choice]
    """Best first."""
    notes: list[str]
    simple: bool = False
    """For a newcomer: the verdict and the arrows are shown, and no notation or figures."""


def _name(action: Action) -> str:
    if action.kind is Kind.MOVE:
        return show_steps(action.steps)
    return {
        Kind.ROLL: tr("No double"),
        Kind.DOUBLE: tr_as("cube action", "Double"),
        Kind.TAKE: tr_as("cube action", "Take"),
        Kind.DROP: tr_as("cube action", "Drop"),
        Kind.BEAVER: tr_as("cube action", "Beaver"),
    }[action.kind]


def _choices(
    judged: Judged, played: str | None, tried: str | None, errors: Sequence[float]
) -> list[Choice]:
    game = judged.snapshot.position
    among = [each.chances for each in judged.candidates if each.chances]

    def choice(place: int, candidate: Candidate) -> Choice:
        answer, loss, chances = candidate
        action, error = judged.action(answer), errors[place] if errors else None
        equity = None if judged.equity is None else judged.equity - loss
        return Choice(
            name=_name(action),
            steps=arrows_of(action.steps),
            equity="" if equity is None else wording.figure(equity, None if place else error),
            loss=wording.figure(loss, error, signed=False) if place else "",
            chances=wording.play_chances(chances, among, game) if chances and action.steps else "",
            right=judged.mark(answer).is_right,
            played=answer == played,
            tried=answer == tried,
        )

    return [choice(*each) for each in enumerate(judged.candidates)]


def judged_answer(
    judged: Judged,
    played: Action | str | None = None,
    *,
    simple: bool = False,
    errors: Sequence[float] = (),
    tried: Action | None = None,
) -> Answer:
    """`played` is marked among the choices, and if it is an error the notes say why.

    A play that is `tried` is marked too, and is then the one that the words are about.
    """
    seat, cube = judged.snapshot.turn, judged.cube
    made, other = (None if each is None else judged.mark(each) for each in (played, tried))
    mark = other or made
    worse = mark.answer if mark and mark.loss is not None and not mark.is_right else None
    marked = (made.answer if made else None, other.answer if other else None)
    choices = _choices(judged, *marked, () if cube else errors)
    if other and other.is_right:
        return Answer(seat, tr("That play is as good as any."), choices, [], simple)
    if simple:
        advice = plain_words.advice(judged, worse) if worse else wording.plain_hint(judged)
        return Answer(seat, advice, choices, [], simple=True)
    if cube:
        notes = [
            *wording.cube_chances(cube, judged.snapshot.position),
            wording.cube_equities(cube, errors),
        ]
        return Answer(seat, cube.action, choices, notes)
    verdict = ""
    if other and other.loss:
        loss = wording.figure(other.loss, None, signed=False)
        verdict = tr("That play costs {loss} in equity.", loss=loss)
    return Answer(seat, verdict, choices, reasons(judged, worse) if worse else [])


def hint_answer(
    hint: Hint, snapshot: Snapshot, played: Action | None = None, *, simple: bool = False
) -> Answer:
    if hint.accept is not None:
        accept, refuse = tr("Accept the resignation."), tr("Refuse the resignation.")
        notes = [] if simple else [wording.roller_chances(hint.chances, snapshot.position)]
        return Answer(snapshot.turn, accept if hint.accept else refuse, [], notes, simple)
    judged = Judged.of(snapshot, hint)
    if judged.candidates or simple:
        return judged_answer(judged, played, simple=simple)
    return Answer(snapshot.turn, "", [], [wording.roller_chances(hint.chances, snapshot.position)])


def rollout_answer(rollout: Rollout, snapshot: Snapshot) -> Answer:
    answer = judged_answer(Judged.of(snapshot, rollout.hint), errors=rollout.errors)
    trials = tr_count(
        "Short rollout, {count} trial. ± is one standard error.",
        "Short rollout, {count} trials. ± is one standard error.",
        rollout.trials,
    )
    notes = [*answer.notes, trials, wording.why_it_stopped(rollout)]
    return Answer(answer.seat, answer.verdict, answer.choices, notes)
