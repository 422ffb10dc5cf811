"""Graphs of a match and of dice."""
