"""What a match waits for, in words."""

from bot.matches.views import View
from bot.matches.wording.chouette import question
from engine.board.position import Dice
from engine.language import tr, tr_count
from engine.play.game import SINGLE, Game, Offer, Phase
from engine.text.rolls import called_roll


def decision(view: View, name: str) -> str:
    """What the player who must act is asked."""
    game = view.match.game
    if view.chouette and (asked := question(view.chouette, name)):
        return asked
    if game.offer:
        return _answer_offer(game.offer, game, name)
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
    if game.dice:
        return tr("{name}, you rolled **{roll}**.", name=name, roll=called_roll(game.dice))
    if view.match.has_cube_decision:
        return tr("{name}, roll, or double first.", name=name)
    return tr("{name}, roll the dice.", name=name)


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


def has_to_play(name: str, dice: Dice) -> str:
    return tr("{name} has {roll} to play.", name=name, roll=called_roll(dice))


def waiting_for(view: View, name: str, *, plain: bool = False) -> str:
    game = view.match.game
    if view.computer_to_act:
        return tr("The computer is thinking. If its engine fails, it tries again by itself.")
    if game.offer:
        return tr("{name} has a resignation to answer.", name=name)
    if game.phase is Phase.DOUBLED:
        return tr("{name} has a double to answer.", name=name)
    if view.chouette and view.chouette.offering:
        return tr("{name} may double.", name=name)
    if plain and game.dice:
        return tr("It is the turn of {name}.", name=name)
    return has_to_play(name, game.dice) if game.dice else tr("{name} is to roll.", name=name)
