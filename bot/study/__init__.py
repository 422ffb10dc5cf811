"""Drills, puzzles and openings, on one question board."""
