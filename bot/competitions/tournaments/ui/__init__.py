"""This feature as Discord sees it."""
