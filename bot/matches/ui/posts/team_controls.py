"""The buttons that only a chouette and doubles have: suggestions, and the box's choice of cubes."""

from bot.chat import words
from bot.chat.post import Button, Row, in_rows
from bot.matches.ui import verbs
from bot.matches.views import View
from bot.matches.wording.choices import chosen_cubes_label, cubes_in_question, decision_label
from bot.matches.wording.teams import suggested
from engine.board.notation import write_steps
from engine.language import tr, tr_count
from engine.play.actions import Kind
from engine.play.chouette import Chouette, bits_of, places_of

NAME_ON_BUTTON = 16


def suggested_plays(view: View) -> list[Button]:
    """One press plays it for the captain, backs it for an adviser, and in doubles sets it up."""
    return [
        Button(
            f"💡 {suggested(each)} ({len(each.backers)})",
            verbs.PLAY(view.id, view.revision, write_steps(each.action.steps)),
            "success",
        )
        for each in view.suggestions
        if each.action.kind is Kind.MOVE
    ]


def suggest_play(view: View, *, whole: bool) -> Button:
    press = verbs.SUGGEST(view.id, view.revision, Kind.MOVE)
    return Button(tr("Suggest"), press, "primary" if whole else "secondary", whole)


def suggest_decisions(view: View) -> list[Button]:
    """For a partner's own board, when there is a choice."""
    if not (view.is_doubles and view.place is not None and len(view.decisions) > 1):
        return []
    return [
        # Translators: {choice} is the label of another button, such as Double.
        Button(
            tr("Suggest: {choice}", choice=decision_label(kind)),
            verbs.SUGGEST(view.id, view.revision, kind),
        )
        for kind in view.decisions
    ]


def take_some(view: View) -> list[Button]:
    if Kind.TAKE not in view.decisions or not cubes_in_question(view.chouette, Kind.TAKE):
        return []
    return [Button(tr("Take some"), verbs.ASK(view.id, view.revision, Kind.TAKE))]


def choose_cubes(view: View, game: Chouette, kind: Kind, bits: int | None) -> tuple[str, list[Row]]:
    """A switch for each cube. `bits` names those to double or take, and is None at first."""
    cubes, doubling = cubes_in_question(game, kind), kind is Kind.DOUBLE
    chosen = (
        cubes & places_of(bits) if bits is not None else frozenset() if kind is Kind.DROP else cubes
    )
    seen, asked = (view.id, view.revision), Kind.DOUBLE if doubling else Kind.TAKE
    switches = []
    for member in sorted(cubes):
        name = words.plain(words.called(view.participants[member].player), NAME_ON_BUTTON)
        value, on = game.cube(member).value, member in chosen
        label = f"✓ {name} {value}→{value * 2}" if on else f"✗ {name} {value}"
        press = verbs.CUBES(*seen, asked, bits_of(chosen ^ {member}))
        switches.append(Button(label, press, "primary" if on else "secondary"))
    label = chosen_cubes_label(kind, len(chosen), len(cubes))
    if doubling:
        text = tr("**Double?** You double the cubes marked ✓. Press a name to change it.")
        yes = Button(label, verbs.ACT(*seen, kind, bits_of(chosen)), "danger", bool(chosen))
    else:
        text = tr_count(
            "You take the cubes marked ✓, and drop the others for {count} point. Press a name to "
            "change it.",
            "You take the cubes marked ✓, and drop the others for {count} points. Press a name to "
            "change it.",
            sum(game.cube(member).value for member in cubes - chosen),
        )
        answer = verbs.ACT(*seen, Kind.TAKE if chosen else Kind.DROP, bits_of(chosen or cubes))
        yes = Button(label, answer, "danger")
    return text, [*in_rows(switches, 3), [yes]]
