"""People: who plays in each server, their own settings and blocks, and their privacy."""
