"""Playing the computer, with hints and the tutor."""
