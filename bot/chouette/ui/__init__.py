"""A table in Discord."""
