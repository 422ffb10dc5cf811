"""Fonts, themes and computed tables, read through importlib.resources."""
