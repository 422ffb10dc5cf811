"""A failure to start that is nobody's mistake."""


class TryAgain(Exception):
    """Starting again later may work with nothing changed."""
