"""TRANSIT: all of this file."""

from bot.matches.store.matches import dump_state as dump_match
from bot.matches.store.matches import load_action
from bot.matches.store.matches import load_state as load_match

__all__ = ["dump_match", "load_action", "load_match"]
