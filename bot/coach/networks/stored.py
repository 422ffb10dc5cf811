"""The tables of a race that take too long to work out while somebody waits for a move.

`python -m benchmarks.bear_off_tables` writes them.
"""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

FILE = files("assets").joinpath("bear_offs.npz")


@cache
def stored(name: str) -> np.typing.NDArray[Any]:
    with FILE.open("rb") as file, np.load(file) as tables:
        table: np.typing.NDArray[Any] = tables[name]
    return table
