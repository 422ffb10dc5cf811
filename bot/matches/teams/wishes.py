"""What one of a team asks for that is no action yet: a half-made move, or a suggestion."""

from dataclasses import dataclass, replace

from msgspec import structs

from bot.matches.intents import ChooseDie, Intent, Tap, Undo, dice_to_play
from bot.matches.play_on import Played
from bot.matches.values import StoredMatch
from engine import Step
from engine.board.taps import draft
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.refusals import Refusal
from engine.text.typed import parse_after

BUILDING = (Tap, Undo, ChooseDie)


@dataclass(frozen=True)
class Suggest(Intent):
    """With no steps, a move is the one that has been tapped."""

    kind: Kind
    steps: tuple[Step, ...] = ()

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        raise Refusal(tr("There is nobody to suggest that to."))


def wishing(stored: StoredMatch, place: int, **changes: object) -> StoredMatch:
    wishes = list(stored.wishes)
    wishes[place] = structs.replace(wishes[place], **changes)
    return stored._replace(wishes=tuple(wishes))


def with_own_move(stored: StoredMatch, place: int) -> StoredMatch:
    """As if this player's half-made move were the match's, and waited for Confirm."""
    own, (first, second) = stored.wishes[place], stored.preferences
    return stored._replace(
        taps=own.taps,
        undo_to=own.undo_to,
        smaller_first=own.smaller_first,
        preferences=(replace(first, confirm=True), replace(second, confirm=True)),
    )


def built(stored: StoredMatch, place: int, intent: Intent, at: float) -> StoredMatch:
    """After one of BUILDING, on this player's own board."""
    own = intent.apply(with_own_move(stored, place), stored.side_of(place), at).stored
    return wishing(
        stored, place, taps=own.taps, undo_to=own.undo_to, smaller_first=own.smaller_first
    )


def typed_steps(stored: StoredMatch, place: int, text: str) -> tuple[Step, ...]:
    dice = dice_to_play(stored, stored.side_of(place))
    return parse_after(stored.wishes[place].taps, text, stored.match.game.position, dice).steps


def suggested(stored: StoredMatch, place: int, intent: Suggest) -> StoredMatch:
    """It takes the place of this player's last, and must be what the team could do now."""
    side, steps = stored.side_of(place), intent.steps
    if intent.kind is Kind.MOVE and not steps:
        dice = dice_to_play(stored, side)
        move = draft(stored.match.game.position, dice, stored.wishes[place].taps)
        if move.choices:
            raise Refusal(tr("You still have a die to play."))
        steps = move.steps
    action = Action(side, intent.kind, steps=steps)
    stored.match.after(replace(action, dice=(1, 2)) if action.kind is Kind.ROLL else action)
    return wishing(stored, place, suggestion=action, taps=(), undo_to=())
