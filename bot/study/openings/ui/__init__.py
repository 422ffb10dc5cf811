"""The openings in Discord."""
