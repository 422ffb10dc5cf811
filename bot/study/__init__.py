"""Practice against the computer, hints, analyses and past matches."""
