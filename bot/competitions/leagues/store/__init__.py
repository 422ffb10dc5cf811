"""This feature's SQL."""
