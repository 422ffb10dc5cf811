"""TRANSIT: the lobby has no rules, but each feature is asked for this module."""


def wire(services: object) -> None:
    pass
