"""An intent in a match of more than two, where it matters which of a side's players has it."""

from dataclasses import dataclass

from bot.matches.confirming import AskFirst
from bot.matches.intents import Intent, WalkOut
from bot.matches.play_on import Played
from bot.matches.teams import in_chouette, in_doubles
from bot.matches.values import StoredMatch
from bot.matches.views import view_of


def apply_for(stored: StoredMatch, place: int, intent: Intent, at: float) -> Played:
    try:
        if game := stored.chouette:
            return in_chouette.apply(stored, game, place, intent, at)
        return in_doubles.apply(stored, place, intent, at)
    except AskFirst as asked:
        asked.view = view_of(stored, place)
        raise


@dataclass(frozen=True)
class Depart(Intent):
    """For someone who has left the server, or deleted their data. Any teammates play on."""

    place: int

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        if not stored.participants:
            return WalkOut(self.place).apply(stored, seat, at)
        if self.place in stored.absent:
            return Played(stored)
        if stored.chouette:
            return in_chouette.depart(stored, self.place)
        return in_doubles.depart(stored, self.place, at)
