"""A Discord on 127.0.0.1, and the real bot as a child process that can reach nothing else.

With tests/support/simulated.py, the only code that touches simcord's internals.
"""

from tests.support.loopback.delay import Delay
from tests.support.loopback.process import Process, launch
from tests.support.loopback.rest import TOKEN, Call, Rule
from tests.support.loopback.world import Answer, Loopback, Message, Upload, controls, link_in

__all__ = [
    "TOKEN",
    "Answer",
    "Call",
    "Delay",
    "Loopback",
    "Message",
    "Process",
    "Rule",
    "Upload",
    "controls",
    "launch",
    "link_in",
]
