"""A knockout whose losers before the final play a second one, with shorter matches."""

from itertools import chain

from engine.club.tournament.brackets import main_draw, second_draw
from engine.club.tournament.knockout import Knockout
from engine.club.tournament.values import Pairing, Part, Slot

SHORTER_BY = 2


def shorter(usual: int) -> int:
    """A single game, whose length is 0, stays one."""
    return usual and max(1, usual - SHORTER_BY)


class Consolation(Knockout):
    def slots(self, size: int) -> list[Slot]:
        main = main_draw(size)
        return list(chain(*main, *second_draw(main[:-1], main[-1][0], Part.CONSOLATION)))

    def length(self, pairing: Pairing, usual: int) -> int:
        return shorter(usual) if pairing.part is Part.CONSOLATION else usual
