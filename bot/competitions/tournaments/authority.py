"""TRANSIT: for bot/demo/history.py."""

from bot.competitions.values import Caller

Official = Caller
