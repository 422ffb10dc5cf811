"""One game of a chouette, or a match in doubles, in a Club, begun with no table's card."""

from dataclasses import replace

from bot.core.person import Person
from bot.matches.store.matches import dump_state
from bot.members.store import players
from engine.play.chouette import Chouette
from engine.play.clock import Pace
from engine.play.dice import Cup
from engine.play.game import Game, Phase
from engine.play.rules import Rules
from engine.play.terms import Terms
from tests.support.club import labelled
from tests.support.simulated import as_the_bot


def members(club, count):
    """Ann, Bob, Cat, Dan, Eve and Fay, as many as are wanted."""
    known = {member.name: member for member in club.members.values()}
    names = ("ann", "bob", "cat", "dan", "eve", "fay")[:count]
    return [known.get(name) or club.join(name) for name in names]


async def _start(club, people, rules, pace, chouette):
    services, guild_id = club.env.bot.services, club.guild.id
    terms = Terms(rules, rated=False, pace=Pace(pace), vacations=False)
    async with services.db.transaction() as tx:
        seated = [await players.enrol(tx, Person(guild_id, m.id, m.name, m.name)) for m in people]
        cup = Cup(bytes(range(32)), 7)
        await services.turns.start(
            tx, seated, terms, cup, guild_id, club.channel.id, chouette=chouette
        )


async def arrange(club, state, **game):
    """Mid-game, with the box or side 0 on roll unless `game` says otherwise."""
    game = Game(**{"phase": Phase.MOVE if "dice" in game else Phase.ROLL, "moves": 4, **game})
    match = replace(club.match(), game=game, **state)
    club.sql("UPDATE matches SET state = ? WHERE id = ?", dump_state(match), club.last_match())
    await club.say(members(club, 2)[match.turn], "board")


async def chouette(club, count=4, pace="relaxed"):
    """The players in their order: the box, the captain and the rest."""
    people, rules = members(club, count), Rules(0, jacoby=True)
    await as_the_bot(club.env, _start(club, people, rules, pace, Chouette.of(rules, count)))
    await club.env.settle()
    return people


async def doubles(club, length=3, pace="relaxed"):
    """Ann and Cat play Bob and Dan."""
    people = members(club, 4)
    await as_the_bot(club.env, _start(club, people, Rules(length), pace, None))
    await club.env.settle()
    return people


async def press(club, who, *labels):
    """The board's button, and then those of the private answer, which is returned."""
    message = club.board()
    for label in labels:
        result = await who.click(message, label=labelled(message, label))
        message = result.response if result.response and result.response.ephemeral else message
    return message
