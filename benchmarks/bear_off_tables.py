"""Works out assets/bear_offs.npz from the dice. Run it after changing a table or its limits.

python -m benchmarks.bear_off_tables
"""

from __future__ import annotations

from typing import Any

import numpy as np

from bot.coach.networks.bear_off import Arrangements
from bot.coach.networks.coming_home import FAR, NEAR
from bot.coach.networks.stored import FILE
from engine.board.position import CHECKERS, HOME


def main() -> None:
    home = Arrangements(CHECKERS, HOME)
    tables = {"all_off": home.all_off, "one_off": home.one_off}
    tables |= {each.name: each.work_out() for each in (NEAR, FAR)}
    # In this order like numbers stand together, and the file is a quarter smaller.
    packed: dict[str, Any] = {name: np.asfortranarray(each) for name, each in tables.items()}
    np.savez_compressed(str(FILE), **packed)


if __name__ == "__main__":
    main()
