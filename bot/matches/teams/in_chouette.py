"""What a request means in a chouette, by who makes it. No I/O."""

from bot.matches import intents
from bot.matches.confirming import LOSSES, AskFirst, GiveUp
from bot.matches.intents import Act, Intent
from bot.matches.play_on import Played, play_on
from bot.matches.teams.wishes import BUILDING, Suggest, built, suggested, typed_steps
from bot.matches.values import StoredMatch
from bot.matches.views import view_of
from engine.language import tr
from engine.play.actions import ABSENT, Action, Kind
from engine.play.chouette import BOX, TEAM, Chouette
from engine.refusals import Refusal


def apply(stored: StoredMatch, game: Chouette, place: int, intent: Intent, at: float) -> Played:
    side = stored.side_of(place)
    match intent:
        case intents.SwitchAutoRoll(on):
            switch = Action(side, Kind.AUTO_ROLL, value=int(on), who=place)
            return Played(stored) if on == (place in game.holding) else play_on(stored, switch)
        case GiveUp(what) if what in LOSSES and not game.offered:
            return play_on(stored, Action(side, Kind.RESIGN, value=LOSSES[what], who=place))
        case GiveUp(what):
            raise AskFirst(view_of(stored, place), conceding=what == "match" and not game.offered)
        case Act(Kind.RESIGN | Kind.CONCEDE as kind, value):
            return play_on(stored, Action(side, kind, value=value, who=place))
        case intents.Pause() | intents.Resume():
            return intent.apply(stored, side, at)
        case intents.Claim():
            if place == game.asked:
                return intents.Claim(opponent_left=False).apply(stored, side, at)
            return intent.apply(stored, 1 - game.turn, at)
        case intents.SwitchAutoBearOff():
            raise Refusal(tr("A chouette has no automatic bearing off."))
    if place != game.asked:
        return Played(_advised(stored, game, place, intent, at))
    if isinstance(intent, Act) and intent.kind is Kind.ROLL and game.offering:
        return play_on(stored, Action(side, Kind.HOLD))
    return intent.apply(stored, side, at)


def _advised(
    stored: StoredMatch, game: Chouette, place: int, intent: Intent, at: float
) -> StoredMatch:
    """Whatever would be a move by the captain is a suggestion by a member who may advise."""
    whole = isinstance(intent, Act | Suggest) and intent.kind is Kind.MOVE
    if not (whole or isinstance(intent, (*BUILDING, intents.TypedMove, intents.Confirm))):
        raise Refusal(tr("That decision is someone else's. The board says whom we wait for."))
    if place == BOX or game.turn != TEAM or not game.game.dice or game.game.offer:
        raise Refusal(tr("It is not your turn."))
    if not stored.advises(place):
        raise Refusal(
            tr(
                "Only the captain moves. You can suggest plays to a human captain while your own "
                "cube has been taken and is still in."
            )
        )
    if isinstance(intent, BUILDING):
        return built(stored, place, intent, at)
    if isinstance(intent, intents.TypedMove):
        intent = Suggest(Kind.MOVE, typed_steps(stored, place, intent.text))
    if not isinstance(intent, Act | Suggest):
        raise Refusal(tr("Only the captain confirms. Suggest a play from **My board**."))
    return suggested(stored, place, Suggest(Kind.MOVE, intent.steps))


def depart(stored: StoredMatch, place: int) -> Played:
    return play_on(stored, Action(stored.side_of(place), Kind.TIMEOUT, value=ABSENT, who=place))
