"""Positions, and the plays that a roll allows."""
