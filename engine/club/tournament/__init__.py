"""Who plays whom in a tournament. Entrants are their seeds, from 0 for the strongest."""

from collections.abc import Mapping

from engine.club.tournament.consolation import Consolation
from engine.club.tournament.double_elimination import DoubleElimination
from engine.club.tournament.draw import Draw
from engine.club.tournament.knockout import Knockout
from engine.club.tournament.round_robin import RoundRobin
from engine.club.tournament.swiss import Swiss
from engine.club.tournament.system import MIN_ENTRANTS, System
from engine.club.tournament.values import (
    Feed,
    Format,
    Pairing,
    PairingResult,
    Part,
    Placing,
    Slot,
    Via,
)

SYSTEMS: Mapping[Format, System] = {
    Format.KNOCKOUT: Knockout(),
    Format.ROUND_ROBIN: RoundRobin(),
    Format.SWISS: Swiss(),
    Format.DOUBLE_ELIMINATION: DoubleElimination(),
    Format.CONSOLATION: Consolation(),
}

__all__ = [
    "MIN_ENTRANTS",
    "SYSTEMS",
    "Draw",
    "Feed",
    "Format",
    "Pairing",
    "PairingResult",
    "Part",
    "Placing",
    "Slot",
    "System",
    "Via",
]
