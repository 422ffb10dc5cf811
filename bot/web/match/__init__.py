"""The room in which a match is played or watched."""
