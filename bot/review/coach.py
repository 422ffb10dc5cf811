# TRANSIT
from bot.review.reviews import Reviews as Coach

__all__ = ["Coach"]
