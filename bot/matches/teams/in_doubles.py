"""What a request means in consultation doubles, where either partner acts for both. No I/O."""

from bot.matches import intents
from bot.matches.intents import Act, Intent
from bot.matches.play_on import Played
from bot.matches.teams.wishes import (
    BUILDING,
    Suggest,
    built,
    suggested,
    typed_steps,
    wishing,
    with_own_move,
)
from bot.matches.values import StoredMatch
from engine.play import doubles
from engine.play.actions import Kind


def apply(stored: StoredMatch, place: int, intent: Intent, at: float) -> Played:
    side = doubles.side_of(place)
    if isinstance(intent, BUILDING):
        return Played(built(stored, place, intent, at))
    match intent:
        case intents.TypedMove(text):
            return Played(
                wishing(stored, place, taps=typed_steps(stored, place, text), undo_to=(0,))
            )
        case intents.Confirm():
            return intent.apply(with_own_move(stored, place), side, at)
        case Suggest():
            return Played(suggested(stored, place, intent))
        case intents.SwitchAutoRoll(on):
            return _as_agreed(wishing(stored, place, auto_roll=on), side, at)
        case intents.SwitchAutoBearOff(seen_on) if not seen_on[side]:
            intent.apply(stored, side, at)  # Raises the Refusal that it would meet.
            return _as_agreed(wishing(stored, place, auto_race=True), side, at)
        case intents.SwitchAutoBearOff():
            return intent.apply(wishing(stored, place, auto_race=False), side, at)
        case Act(Kind.CONCEDE) if not stored.match.can_call_off:
            return _as_agreed(wishing(stored, place, conceding=True), side, at)
    return intent.apply(stored, side, at)


def _as_agreed(stored: StoredMatch, side: int, at: float) -> Played:
    """Do what needs both partners, if both now want it."""

    def both_want(wish: str) -> bool:
        places = [place for place, own in enumerate(stored.wishes) if getattr(own, wish)]
        return doubles.agreed(side, places, stored.gone)

    if both_want("conceding"):
        return Act(Kind.CONCEDE).apply(stored, side, at)
    switch = intents.SwitchAutoRoll(both_want("auto_roll"))
    if not both_want("auto_race"):
        return switch.apply(stored, side, at)
    stored = switch.switched(stored, side)
    for place in doubles.team(side):
        stored = wishing(stored, place, auto_race=False)
    return intents.SwitchAutoBearOff((False, False)).apply(stored, side, at)


def depart(stored: StoredMatch, place: int, at: float) -> Played:
    side, after = doubles.side_of(place), stored._replace(gone=stored.gone | {place})
    if not doubles.team(side, after.gone):
        return intents.WalkOut(side).apply(after, side, at)
    return _as_agreed(after.with_sides(), side, at)
