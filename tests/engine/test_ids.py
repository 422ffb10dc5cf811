from tests.support.positions import snapshots  # noqa: F401  # TRANSIT
