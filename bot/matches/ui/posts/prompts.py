"""What a board asks of the player who must act, and tells those who wait."""

from bot.chat import words
from bot.matches.ui.posts.move_controls import die_on_offer, letters_of, simple_step
from bot.matches.views import View
from engine.board.notation import show_steps, shown
from engine.board.position import BAR, OFF, Dice
from engine.board.taps import Draft
from engine.language import tr, tr_count
from engine.play.game import SINGLE, Game, Offer, Phase


def prompt(view: View, move: Draft | None, name: str) -> str:
    game = view.match.game
    if game.offer:
        return _answer_offer(game.offer, game, name)
    if view.simple and (asked := _simple_prompt(view, move, name)):
        return asked
    if game.phase is Phase.DOUBLED:
        return tr_count(
            "{name}, you are doubled. **Take** to play on for {count} point, "
            "or **Drop** and lose {stake}.",
            "{name}, you are doubled. **Take** to play on for {count} points, "
            "or **Drop** and lose {stake}.",
            game.cube * 2,
            name=name,
            stake=game.cube,
        )
    if move and game.dice:
        rolled = tr("{name}, you rolled **{roll}**.", name=name, roll=words.called_roll(game.dice))
        return f"{rolled} {_next_tap(view, move)}"
    if view.match.has_cube_decision:
        return tr("{name}, roll, or double first.", name=name)
    return tr("{name}, roll the dice.", name=name)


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


def _answer_offer(offer: Offer, game: Game, name: str) -> str:
    """The most that a game allows needs no answer, so this is never a mars or a backgammon."""
    if offer.value == SINGLE:
        return tr_count(
            "{name}, accept a single game and win {count} point, or refuse and play on.",
            "{name}, accept a single game and win {count} points, or refuse and play on.",
            game.cube,
            name=name,
        )
    return tr_count(
        "{name}, accept a gammon and win {count} point, or refuse and play on.",
        "{name}, accept a gammon and win {count} points, or refuse and play on.",
        offer.value * game.cube,
        name=name,
    )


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


def has_to_play(name: str, dice: Dice) -> str:
    return tr("{name} has {roll} to play.", name=name, roll=words.called_roll(dice))


def waiting_for(view: View, name: str, *, plain: bool = False) -> str:
    game = view.match.game
    if view.computer_to_act:
        return tr("The computer is thinking. If its engine fails, it tries again by itself.")
    if game.offer:
        return tr("{name} has a resignation to answer.", name=name)
    if game.phase is Phase.DOUBLED:
        return tr("{name} has a double to answer.", name=name)
    if plain and game.dice:
        return tr("It is the turn of {name}.", name=name)
    return has_to_play(name, game.dice) if game.dice else tr("{name} is to roll.", name=name)
