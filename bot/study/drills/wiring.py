# TRANSIT
from bot.study.wiring import wire

__all__ = ["wire"]
