"""Ratings, and who plays whom in a club's events."""
