"""Matches against a Discord that is slow and has rate limits."""
