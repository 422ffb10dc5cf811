"""Playing a match from a tab, by what its views offer and nothing else."""


def view(tab):
    return tab.last("match")


def offered(tab):
    return {control["name"]: control for control in view(tab)["controls"]}


def some_play(moves, rng=None):
    node, steps = moves[0], []
    while node["steps"]:
        start, end, _, onward = rng.choice(node["steps"]) if rng else node["steps"][0]
        node, steps = moves[onward], [*steps, [start, end]]
    return steps


async def press(tab, name, **more):
    await tab.ask("press", revision=view(tab)["revision"], name=name, **more)


async def play(tab, steps=None, **more):
    steps = some_play(view(tab)["moves"]) if steps is None else steps
    await tab.ask("play", revision=view(tab)["revision"], steps=steps, **more)


async def caught_up(*tabs):
    """A tab's requests are answered in order, so this one comes after all that it was sent."""
    for tab in tabs:
        await tab.ask("visible", visible=getattr(tab, "visible", True))


async def show(tab, visible):
    tab.visible = visible
    await caught_up(tab)


async def take_turn(tab):
    if "roll" in offered(tab):
        await press(tab, "roll")
    if view(tab)["moves"]:
        await play(tab)
