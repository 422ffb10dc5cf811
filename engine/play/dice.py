"""Dice that are fixed before the first move and can be checked after the last."""

import hashlib
import hmac
from dataclasses import dataclass, field
from itertools import count

from engine.board.position import Dice

SECRET_BYTES = 32
_FAIR_BELOW = 252  # The largest multiple of 6 that fits a byte: higher bytes would favour 1 to 4.


def commitment(secret: bytes) -> str:
    """What is posted before play: the SHA-256 of the secret's 32 bytes, in hex."""
    return hashlib.sha256(secret).hexdigest()


@dataclass(frozen=True, slots=True)
class Cup:
    """A match's dice. `salt` is an id that Discord assigns after the commitment is posted."""

    secret: bytes = field(repr=False)
    salt: int

    def roll(self, number: int) -> Dice:
        """Roll 0, 1, 2 …: the first two fair bytes of HMAC-SHA256(secret, "salt:number")."""
        dice: list[int] = []
        for block in count():
            message = f"{self.salt}:{number}" + (f":{block}" if block else "")
            digest = hmac.new(self.secret, message.encode(), "sha256").digest()
            dice += [byte % 6 + 1 for byte in digest if byte < _FAIR_BELOW]
            if len(dice) >= 2:
                break
        return dice[0], dice[1]
