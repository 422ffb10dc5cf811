"""The tutor's answer, for a player who asks to see it."""

from bot.chat.post import Button, Post
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.posts.tutor import cost_line, play_id, ways_on
from bot.matches.views import View
from bot.members.ui.diagram import diagram
from bot.practice.tutor import Advice
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.text.notation import write_steps
from engine.text.reasons import cube_reasons, play_reasons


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


def better_post(view: View, action: Action, advice: Advice) -> Post:
    snapshot, best = view.match.snapshot, advice.best
    if action.kind is Kind.MOVE:
        reasons = play_reasons(snapshot.position, best.steps, action.steps)
    else:
        reasons = cube_reasons(snapshot.position)
    buttons = ways_on(view, action)
    if best != action:
        buttons.insert(0, Button(tr("Play the best"), play_id(view, best), "success"))
    look = view.preferences[action.player]
    return Post(
        "\n".join([_better(best), *reasons, cost_line(advice.loss)]),
        [buttons],
        diagram(snapshot, names_of(view), look, action.player, best=best.steps),
    )
