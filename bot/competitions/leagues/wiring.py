"""TRANSIT: bot/competitions/wiring.py builds all three kinds."""


def wire(services: object) -> None:
    return
