"""Finished matches and uploads: their reviews, replays and exports."""
