"""Out after two losses, so the losers' champion must win the final twice."""

from itertools import chain

from engine.club.tournament.brackets import losers, main_draw, second_draw, winners
from engine.club.tournament.draw import Draw
from engine.club.tournament.knockout import Knockout
from engine.club.tournament.values import Pairing, Part, Slot


class DoubleElimination(Knockout):
    def slots(self, size: int) -> list[Slot]:
        main = main_draw(size)
        second = second_draw(main, main[-1][0], Part.LOSERS)
        unbeaten, beaten = winners(main[-1] + second[-1])
        final = Slot(beaten.number + 1, Part.FINAL, 1, (unbeaten, beaten))
        decider = Slot(final.number + 1, Part.DECIDER, 1, (losers([final])[0], winners([final])[0]))
        return [*chain(*main, *second), final, decider]

    def is_final(self, draw: Draw, pairing: Pairing) -> bool:
        return pairing.part in (Part.FINAL, Part.DECIDER)
