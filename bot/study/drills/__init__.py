"""Drills from a player's own errors, and the report on them."""
