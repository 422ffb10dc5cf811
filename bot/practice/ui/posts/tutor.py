"""What the tutor says, always in private."""

from itertools import chain

from bot.chat.post import Button, Post, control_id
from bot.matches.ui.posts.naming import names_of
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import diagram
from bot.practice.tutor import Advice
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.text.notation import write_steps
from engine.text.reasons import cube_reasons, play_reasons


def _id(verb: str, stored: StoredMatch, action: Action) -> str:
    steps = map(int, chain(*action.steps))
    return control_id(verb, stored.id, stored.revision, action.kind, *steps)


def _think_again(stored: StoredMatch) -> Button:
    return Button(
        tr("Think again"), control_id("tutor-again", stored.id, stored.revision), "primary"
    )


def _anyway(stored: StoredMatch, action: Action) -> Button:
    return Button(tr("Play it anyway"), _id("tutor-play", stored, action), "danger")


def _doubt(action: Action) -> str:
    if action.kind is Kind.MOVE:
        return tr("Wait: `{play}` would be a blunder.", play=write_steps(action.steps))
    return {
        Kind.ROLL: tr("Wait: rolling without a thought for the cube would be a blunder."),
        Kind.DOUBLE: tr("Wait: doubling would be a blunder."),
        Kind.TAKE: tr("Wait: taking would be a blunder."),
        Kind.DROP: tr("Wait: dropping would be a blunder."),
        Kind.BEAVER: tr("Wait: a beaver would be a blunder."),
    }[action.kind]


def _better(action: Action) -> str:
    if action.kind is Kind.MOVE:
        return tr("The best play is `{play}`.", play=write_steps(action.steps))
    return {
        Kind.ROLL: tr("It is best to roll without doubling."),
        Kind.DOUBLE: tr("It is best to double."),
        Kind.TAKE: tr("It is best to take."),
        Kind.DROP: tr("It is best to drop."),
        Kind.BEAVER: tr("It is best to beaver."),
    }[action.kind]


def _cost(advice: Advice) -> str:
    return "-# " + tr("Your choice gives up {loss} in equity.", loss=f"{advice.loss:.3f}")


def warning_post(stored: StoredMatch, action: Action, advice: Advice) -> Post:
    """It does not give the answer away."""
    show = Button(tr("Show me"), _id("tutor-show", stored, action))
    buttons = [_think_again(stored), show, _anyway(stored, action)]
    return Post(f"{_doubt(action)}\n{_cost(advice)}", [buttons])


def unchecked_post(stored: StoredMatch, action: Action, reason: str) -> Post:
    text = tr("The tutor cannot check that. {reason}", reason=reason)
    return Post(text, [[_think_again(stored), _anyway(stored, action)]])


def better_post(stored: StoredMatch, action: Action, advice: Advice) -> Post:
    snapshot, best = stored.match.snapshot, advice.best
    if action.kind is Kind.MOVE:
        reasons = play_reasons(snapshot.position, best.steps, action.steps)
    else:
        reasons = cube_reasons(snapshot.position)
    buttons = [_think_again(stored), _anyway(stored, action)]
    if best != action:
        buttons.insert(0, Button(tr("Play the best"), _id("tutor-play", stored, best), "success"))
    look = stored.preferences[action.player]
    return Post(
        "\n".join([_better(best), *reasons, _cost(advice)]),
        [buttons],
        diagram(snapshot, names_of(stored), look, action.player, best=best.steps),
    )
