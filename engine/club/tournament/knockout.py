"""Out after one loss."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain

from engine.club.tournament.brackets import main_draw
from engine.club.tournament.draw import Draw
from engine.club.tournament.system import System
from engine.club.tournament.values import Feed, Pairing, Part, Slot, Via
from engine.language import tr
from engine.refusals import Refusal


class Knockout(System):
    has_final = True

    def slots(self, size: int) -> list[Slot]:
        return list(chain(*main_draw(size)))

    def leader(self, draw: Draw) -> int | None:
        return next(p.winner for p in reversed(draw.pairings) if self.is_final(draw, p))

    def is_final(self, draw: Draw, pairing: Pairing) -> bool:
        last = draw.last_of(Part.MAIN)
        return last is not None and pairing.number == last.number

    def admit(self, draw: Draw, begun: Collection[int]) -> Draw:
        """A latecomer takes the place of a bye, and plays the weakest seed who still has one."""
        byes = [slot for slot in draw.slots if None in slot.sources]
        if not byes:
            raise Refusal(tr("The draw is full: it has no bye whose place a latecomer could take."))
        for bye in sorted(byes, key=lambda s: draw.by_number[s.number].seeds, reverse=True):
            filled = bye._replace(sources=(bye.sources[0], Feed(Via.SEED, draw.size)))
            slots = tuple(filled if slot is bye else slot for slot in draw.slots)
            larger = replace(draw, size=draw.size + 1, slots=slots)
            if draw.upset_by(larger).isdisjoint(begun):
                return larger
        raise Refusal(tr("It is too late: every bye has led to a match that has begun."))
