"""Tournaments: entries, the draw, and the matches that it opens."""
