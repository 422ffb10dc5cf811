"""The SQL of puzzles."""
