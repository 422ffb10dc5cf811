# TRANSIT
def wire(services: object) -> list[object]:
    return []
