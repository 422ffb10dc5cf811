"""Notation, typed moves and IDs."""
