"""Why the bot stopped, when the fault is not in its settings."""


class TryAgain(Exception):
    """Starting again later may work with nothing changed."""
