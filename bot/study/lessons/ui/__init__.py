"""The lessons in Discord."""
