"""What is asked privately before a game can be lost, its stakes raised or a blunder made."""

from itertools import chain

from bot.chat.post import Button, Post
from bot.core.figures import number
from bot.matches.confirming import WayOut, ways_out
from bot.matches.tutoring import Doubted
from bot.matches.ui.posts.controls import act_id
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.verbs import TUTOR_AGAIN, TUTOR_PLAY, TUTOR_SHOW
from bot.matches.views import View
from bot.members.ui.diagram import diagram
from engine.language import tr, tr_as, tr_count
from engine.play.actions import Action, Kind
from engine.play.game import Game, loss_name
from engine.play.match import Match


def _resignation(way: WayOut, game: Game) -> tuple[str, str]:
    """Its label, and the line that gives its cost."""
    label = {
        "single game": tr_as("size of a loss", "Single"),
        "gammon": tr_as("size of a loss", "Gammon"),
        "mars": tr_as("size of a loss", "Mars"),
        "backgammon": tr_as("size of a loss", "Backgammon"),
    }[loss_name(way.value, game.position)]
    if way.final:
        # Translators: {button} is the label of the button that does this.
        return label, tr_count(
            "**{button}**: lose {count} point; takes effect at once.",
            "**{button}**: lose {count} points; takes effect at once.",
            way.points,
            button=label,
        )
    return label, tr_count(
        "**{button}**: lose {count} point; your opponent may refuse.",
        "**{button}**: lose {count} points; your opponent may refuse.",
        way.points,
        button=label,
    )


def _way_out(way: WayOut, match: Match) -> tuple[str, str]:
    if way.kind is Kind.RESIGN:
        return _resignation(way, match.game)
    if way.kind is Kind.DROP:
        return tr_as("cube action", "Drop"), tr_count(
            "**Drop**: lose this game and {count} point.",
            "**Drop**: lose this game and {count} points.",
            way.points,
        )
    if match.rules.length:
        line = tr("**Concede match**: lose the whole match now, whatever the score.")
        return tr("Concede match"), line
    return tr("Concede match"), tr_count(
        "**Concede match**: lose {count} point, at once.",
        "**Concede match**: lose {count} points, at once.",
        way.points,
    )


def resign_choices(view: View, seat: int, *, conceding: bool) -> Post:
    game, ways = view.match.game, ways_out(view.match, seat, conceding=conceding)
    if ways[0].kind is Kind.CALL_OFF:
        return Post(
            tr("You have not both moved yet, so you can call the match off. Nothing is rated."),
            [[Button(tr("Call off"), act_id(view, Kind.CALL_OFF), "danger")]],
        )
    lines, buttons = [tr("What do you resign? Dismiss this to play on.")], []
    if game.offer and game.turn == seat:
        lines.append(
            tr("Your opponent has offered to resign: **Accept** on the board wins the game.")
        )
    elif ways_out(view.match, seat)[0].kind is Kind.CONCEDE:
        lines.append(tr("Once your opponent has answered, you can resign just this game."))
    for way in ways:
        label, line = _way_out(way, view.match)
        lines.append(line)
        buttons.append(Button(label, act_id(view, way.kind, way.value), "danger"))
    return Post("\n".join(lines), [buttons])


def cube_question(view: View, kind: Kind) -> tuple[str, Button]:
    """What a cube action means at this score, and the button that makes it."""
    cube = view.match.game.cube
    if kind is Kind.DOUBLE:
        label = tr("Yes, double")
        # Translators: {twice} is 2, 4, 8 and so on. Leave out its noun if that would inflect.
        text = tr_count(
            "**Double?** Your opponent either drops, and you win {count} point, or takes the cube "
            "and you play on for {twice} points.",
            "**Double?** Your opponent either drops, and you win {count} points, or takes the cube "
            "and you play on for {twice} points.",
            cube,
            twice=cube * 2,
        )
    elif kind is Kind.BEAVER:
        label = tr("Yes, beaver")
        text = tr_count(
            "**Beaver?** You keep the cube and play on for {count} point.",
            "**Beaver?** You keep the cube and play on for {count} points.",
            cube * 4,
        )
    else:
        label = tr("Yes, drop")
        text = tr_count(
            "**Drop?** You lose this game and {count} point.",
            "**Drop?** You lose this game and {count} points.",
            cube,
        )
        if view.match.can_call_off:
            text += " " + tr(
                "You have not both moved yet, so Resign calls the match off at no cost."
            )
    return text, Button(label, act_id(view, kind), "danger")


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
