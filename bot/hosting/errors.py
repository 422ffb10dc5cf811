"""How the process ends."""

# From sysexits.h. A supervisor should restart after the first and not after the second.
TRY_AGAIN = 75
NEEDS_THE_HOST = 78


class BackupError(Exception):
    """A backup or a restore was refused, and nothing was changed."""
