"""A decision that the tutor has held back, and the ways on from there."""

from itertools import chain

from bot.chat.post import Button, Post
from bot.matches.tutoring import Doubted
from bot.matches.ui.verbs import TUTOR_AGAIN, TUTOR_PLAY, TUTOR_SHOW
from bot.matches.views import View
from engine.language import tr
from engine.play.actions import Action


def play_id(view: View, action: Action) -> str:
    return TUTOR_PLAY(view.id, view.revision, action.kind, *chain(*action.steps))


def ways_on(view: View, action: Action) -> list[Button]:
    return [
        Button(tr("Think again"), TUTOR_AGAIN(view.id, view.revision), "primary"),
        Button(tr("Play it anyway"), play_id(view, action), "danger"),
    ]


def cost_line(loss: float) -> str:
    return "-# " + tr("Your choice gives up {loss} in equity.", loss=f"{loss:.3f}")


def doubt_post(doubt: Doubted) -> Post:
    """It does not give the answer away."""
    view, action = doubt.view, doubt.action
    again, anyway = ways_on(view, action)
    if doubt.loss is None:
        return Post(str(doubt), [[again, anyway]])
    show = TUTOR_SHOW(view.id, view.revision, action.kind, *chain(*action.steps))
    return Post(f"{doubt}\n{cost_line(doubt.loss)}", [[again, Button(tr("Show me"), show), anyway]])
