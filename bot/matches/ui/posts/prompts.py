"""What a board asks of the player who must act."""

from bot.matches.ui.posts.move_controls import die_on_offer, letters_of, simple_step
from bot.matches.views import View
from bot.matches.wording.chouette import question
from bot.matches.wording.prompts import decision
from engine.board.notation import show_steps, shown
from engine.board.position import BAR, OFF
from engine.board.taps import Draft
from engine.language import tr, tr_count
from engine.play.game import Phase


def prompt(view: View, move: Draft | None, name: str) -> str:
    game = view.match.game
    if view.chouette and (asked := question(view.chouette, name)):
        return asked
    if view.simple and not game.offer and (asked := _simple_prompt(view, move, name)):
        return asked
    if move and game.dice:
        return f"{decision(view, name)} {_next_tap(view, move)}"
    return decision(view, name)


def _simple_prompt(view: View, move: Draft | None, name: str) -> str:
    """Empty where the usual words are as plain."""
    game = view.match.game
    if game.phase is Phase.DOUBLED:
        return tr_count(
            "{name}, press **Take** to play on for {count} point, or **Drop** to stop now and "
            "lose {stake}.",
            "{name}, press **Take** to play on for {count} points, or **Drop** to stop now and "
            "lose {stake}.",
            game.cube * 2,
            name=name,
            stake=game.cube,
        )
    if move and game.dice:
        high, low = max(game.dice), min(game.dice)
        parts = [tr("{name}, you rolled {high} and {low}.", name=name, high=high, low=low)]
        if high == low and move.choices:
            parts.append(tr_count("{count} move to go.", "{count} moves to go.", len(move.left)))
        elif not (move.choices or view.taps):
            parts.append(tr("There was no other way to play it."))
        return f"{' '.join(parts)}\n{simple_step(die_on_offer(view))}"
    if view.match.has_cube_decision:
        return tr(
            "{name}, press **Roll**. If you are well ahead, **Double** first offers to play for "
            "twice the points.",
            name=name,
        )
    return ""


def _next_tap(view: View, move: Draft) -> str:
    if move.steps:
        so_far = f"`{show_steps(move.steps)}`"
        if move.choices:
            return tr("So far {move}.", move=so_far)
        return tr("**Confirm** to play {move}.", move=so_far)
    step = move.choices[0]
    if letter := letters_of(view).get(step.start):
        return tr(
            "Pick a checker by its letter: `{letter} {die}` moves {letter} by {die}.",
            letter=letter,
            die=move.dice[0],
        )
    if step.start == BAR:
        return tr(
            "Tap a move: `{step}` takes a checker from the bar to point {end}.",
            step=shown(step),
            end=step.end,
        )
    if step.end == OFF:
        return tr(
            "Tap a move: `{step}` takes a checker from point {start} to the tray.",
            step=shown(step),
            start=step.start,
        )
    return tr(
        "Tap a move: `{step}` takes a checker from point {start} to point {end}.",
        step=shown(step),
        start=step.start,
        end=step.end,
    )


def about_the_cube(view: View) -> str:
    """When a player is doubled on the simple board, and at the cube in their first game."""
    match, game = view.match, view.match.game
    if view.simple:
        hint = tr("Take if you have about one chance in four of winning.")
        return f"-# {hint}" if game.phase is Phase.DOUBLED and not game.offer else ""
    if not view.first_match[match.turn] or match.wins or game.offer:
        return ""
    if game.phase is Phase.DOUBLED:
        return "-# " + tr(
            "The cube: your opponent thinks that they are winning, and offers to play for twice "
            "the points. Take if you have about one chance in four. Then only you can double next."
        )
    if game.phase is Phase.ROLL and match.has_cube_decision and game.moves <= 2:
        return "-# " + tr(
            "The cube: before any roll you may offer to play for twice the points, which is for "
            "when you are well ahead. Until then just Roll, or let Auto-roll do it."
        )
    return ""


def advice_prompt(view: View, move: Draft) -> str:
    """For a member of a chouette who may suggest a play."""
    if offer := die_on_offer(view):
        return f"{tr('You may suggest a play.')} {simple_step(offer)}"
    if move.choices:
        return f"{tr('You may suggest a play.')} {_next_tap(view, move)}"
    return tr("Press **Suggest** to show this play to the captain.")
