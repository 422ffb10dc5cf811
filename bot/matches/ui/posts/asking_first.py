"""What is asked privately before a game can be lost, its stakes raised or a blunder made."""

from itertools import chain

from bot.chat.post import Button, Post, Row
from bot.core.figures import number
from bot.matches.confirming import ways_out
from bot.matches.tutoring import Doubted
from bot.matches.ui.posts.controls import act_id
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.posts.team_controls import choose_cubes
from bot.matches.ui.verbs import TUTOR_AGAIN, TUTOR_PLAY, TUTOR_SHOW
from bot.matches.views import View
from bot.matches.wording.choices import cube_in_words, cubes_in_question, way_out_in_words
from bot.members.ui.diagram import diagram
from engine.language import tr
from engine.play.actions import Action, Kind


def resign_choices(view: View, *, conceding: bool) -> Post:
    game, ways = view.match.game, ways_out(view.match, view.actor, conceding=conceding)
    if ways[0].kind is Kind.CALL_OFF:
        return Post(
            tr("You have not both moved yet, so you can call the match off. Nothing is rated."),
            [[Button(tr("Call off"), act_id(view, Kind.CALL_OFF), "danger")]],
        )
    lines, buttons = [tr("What do you resign? Dismiss this to play on.")], []
    if game.offer and not view.waits:
        lines.append(
            tr("Your opponent has offered to resign: **Accept** on the board wins the game.")
        )
    elif view.chouette and not view.chouette.cubes_of(view.actor):
        lines.append(tr("Your cube has been scored, so you are out of this game."))
    elif ways_out(view.match, view.actor)[0].kind is Kind.CONCEDE:
        lines.append(tr("Once your opponent has answered, you can resign just this game."))
    for way in ways:
        label, line = way_out_in_words(way, view)
        lines.append(line)
        buttons.append(Button(label, act_id(view, way.kind, way.value), "danger"))
    return Post("\n".join(lines), [buttons])


def cube_question(view: View, kind: Kind, marked: int | None) -> tuple[str, list[Row]]:
    if view.chouette and cubes_in_question(view.chouette, kind):
        return choose_cubes(view, view.chouette, kind, marked)
    text, label = cube_in_words(view, kind)
    return text, [[Button(label, act_id(view, kind), "danger")]]


def tutored_id(view: View, action: Action) -> str:
    return TUTOR_PLAY(view.id, view.revision, action.kind, *chain(*action.steps))


def ways_on(view: View, action: Action) -> list[Button]:
    return [
        Button(tr("Think again"), TUTOR_AGAIN(view.id, view.revision), "primary"),
        Button(tr("Play it anyway"), tutored_id(view, action), "danger"),
    ]


def cost_line(loss: float) -> str:
    return "-# " + tr("Your choice gives up {loss} in equity.", loss=number(loss, 3))


def doubt_post(doubt: Doubted) -> Post:
    """It does not give the answer away."""
    view, action = doubt.view, doubt.action
    again, anyway = ways_on(view, action)
    if doubt.loss is None:
        return Post(str(doubt), [[again, anyway]])
    show = TUTOR_SHOW(view.id, view.revision, action.kind, *chain(*action.steps))
    rows, look = [[again, Button(tr("Show me"), show), anyway]], view.preferences[action.player]
    if look.simple:
        snapshot, names = view.match.snapshot, names_of(view)
        picture = diagram(snapshot, names, look, action.player, played=action.steps)
        return Post(str(doubt), rows, picture)
    return Post(f"{doubt}\n{cost_line(doubt.loss)}", rows)
