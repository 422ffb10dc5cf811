"""Runs on an earlier release's code and weights, started by benchmarks/opponents.py.

Each line of input lists position IDs with their dice, and is answered with the steps of each play.
"""

import json
import sys
from importlib import import_module
from typing import Any

import numpy as np

engine: Any = import_module("engine")
networks: Any = import_module("bot.analysis.networks.network")

for line in sys.stdin:
    turns = [(engine.Position.from_id(text), tuple(dice)) for text, dice in json.loads(line)]
    listed = [engine.legal_plays(*turn) for turn in turns]
    results = [play.result for plays in listed for play in plays]
    network = networks.trained(turns[0][0].variant)
    equities = network.chances(results or [turns[0][0]]) @ networks.RESULTS
    parts = np.split(equities, np.cumsum([len(plays) for plays in listed]))
    pairs = zip(listed, parts, strict=False)
    print(json.dumps([plays[each.argmax()].steps if plays else () for plays, each in pairs]))
