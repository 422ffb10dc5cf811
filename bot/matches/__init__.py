"""Challenges, turns and clocks."""
