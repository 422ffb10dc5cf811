"""Fonts and themes, read through importlib.resources."""
