"""Practice in Discord."""
