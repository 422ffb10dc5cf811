"""Matches of more than two: a chouette's games, and consultation doubles."""
