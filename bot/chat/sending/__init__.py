"""Getting posts into Discord, and what to do when it fails."""
