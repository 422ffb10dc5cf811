"""Leaderboards, draws, tables and profiles."""
