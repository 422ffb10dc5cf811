"""Going through the Events list and the Organise panel."""

from bot.competitions.ladders.ui.verbs import CHALLENGE
from bot.competitions.leagues.ui.verbs import PLAY
from bot.competitions.ui.verbs import EVENTS, ORGANISE_ONE
from tests.support.simulated import at_once, raw_click


async def press(club, who, control, *steps, channel=None):
    """Press the control with this id, on a private message, and then take each step.

    A step is a button's label, someone to pick in a menu, or a list of answers for a form.
    """
    shown = (await who.slash(channel or club.channel, "privacy")).response
    (result,) = await at_once(club.env, raw_click(club.env, who, shown.message, control))
    for step in steps:
        if isinstance(step, str):
            result = await who.click(result.response, label=step)
        elif isinstance(step, list):
            result = await who.submit_modal(result, {str(at): t for at, t in enumerate(step)})
        else:
            result = await who.select(result.response, [step])
    return result


async def events(club, who, *steps):
    return await press(club, who, EVENTS(), *steps)


async def organise(club, who, kind, *steps, number=1, channel=None):
    return await press(club, who, ORGANISE_ONE(kind, number), *steps, channel=channel)


async def offer_fixture(club, who, opponent):
    return await press(club, who, PLAY(1, opponent.id))


async def challenge_on_ladder(club, who, defender, channel=None):
    return await press(club, who, CHALLENGE(1, defender.id), channel=channel)
