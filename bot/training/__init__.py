"""`/study`: drills from your own errors, a report on them, puzzles and openings."""
