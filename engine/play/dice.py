"""Dice that are fixed before the first move and can be checked after the last."""

import hashlib
import hmac
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Self

from engine.board.position import Dice

SECRET_BYTES = 32
_FAIR_BELOW = 252  # The largest multiple of 6 that fits a byte: higher bytes would favour 1 to 4.


def commitment(secret: bytes) -> str:
    """What is posted before play: the SHA-256 of the secret's 32 bytes, in hex."""
    return hashlib.sha256(secret).hexdigest()


@dataclass(frozen=True, slots=True)
class Reseal:
    """The dice from one roll on, in a match that was restored from a backup."""

    first_roll: int
    secret: bytes = field(repr=False)
    salt: int | None = None
    """None until its commitment has been posted."""


@dataclass(frozen=True, slots=True)
class Cup:
    """A match's dice. `salt` is an id that Discord assigns after the commitment is posted."""

    secret: bytes = field(repr=False)
    salt: int
    reseals: tuple[Reseal, ...] = ()

    @property
    def posted_reseals(self) -> list[Reseal]:
        return [reseal for reseal in self.reseals if reseal.salt is not None]

    @property
    def unposted_seal(self) -> str | None:
        """The commitment that must be posted before a match makes another roll."""
        if self.reseals and self.reseals[-1].salt is None:
            return commitment(self.reseals[-1].secret)
        return None

    def resealed(self, first_roll: int, secret: bytes) -> Self:
        used = (reseal for reseal in self.reseals if reseal.first_roll < first_roll)
        return replace(self, reseals=(*used, Reseal(first_roll, secret)))

    def salted(self, salt: int) -> Self:
        return replace(self, reseals=(*self.reseals[:-1], replace(self.reseals[-1], salt=salt)))

    def roll(self, number: int) -> Dice:
        """Roll 0, 1, 2 …: the first two fair bytes of HMAC-SHA256(secret, "salt:number")."""
        begun = [reseal for reseal in self.posted_reseals if reseal.first_roll <= number]
        sealed = begun[-1] if begun else self
        dice: list[int] = []
        for block in count():
            message = f"{sealed.salt}:{number}" + (f":{block}" if block else "")
            digest = hmac.new(sealed.secret, message.encode(), "sha256").digest()
            dice += [byte % 6 + 1 for byte in digest if byte < _FAIR_BELOW]
            if len(dice) >= 2:
                break
        return dice[0], dice[1]
