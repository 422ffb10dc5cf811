# TRANSIT
from bot.study.ui.wiring import wire

__all__ = ["wire"]
