"""TRANSIT: bot/competitions/ui/wiring.py builds all three kinds."""


def wire(services: object) -> list[object]:
    return []
