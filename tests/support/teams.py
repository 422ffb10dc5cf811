"""One game of a chouette, or a match in doubles, in a Club, begun with no table's card."""

from dataclasses import replace

from bot.core.person import Person
from bot.matches.intents import Act
from bot.matches.store.matches import dump_state
from bot.members.store import players
from bot.practice.computer import computer_in
from engine import legal_plays
from engine.play.actions import Kind
from engine.play.chouette import BOX, Chouette
from engine.play.clock import Pace
from engine.play.dice import Cup
from engine.play.game import Game, Phase
from engine.play.rules import Rules
from engine.play.terms import Terms
from tests.support.club import labelled
from tests.support.offline import CHANNEL, GUILD
from tests.support.simulated import as_the_bot


def members(club, count):
    """Ann, Bob, Cat, Dan, Eve and Fay, as many as are wanted."""
    known = {member.name: member for member in club.members.values()}
    names = ("ann", "bob", "cat", "dan", "eve", "fay")[:count]
    return [known.get(name) or club.join(name) for name in names]


async def start(services, channel, people, rules, pace, chouette):
    guild_id = channel.guild.id
    terms = Terms(rules, rated=False, pace=Pace(pace), vacations=False)
    async with services.db.transaction() as tx:
        seated = [await players.enrol(tx, person) for person in people]
        cup = Cup(bytes(range(32)), 7)
        await services.turns.start(tx, seated, terms, cup, guild_id, channel.id, chouette=chouette)


async def _start(club, people, *how):
    people = [Person(club.guild.id, each.id, each.name, each.name) for each in people]
    await start(club.env.bot.services, club.channel, people, *how)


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


async def with_computer(club, place, pace="relaxed"):
    """Ann and Bob, in that order, and the computer in this place."""
    people = [Person(club.guild.id, each.id, each.name, each.name) for each in members(club, 2)]
    people.insert(place, computer_in(club.guild.id))
    services, rules = club.env.bot.services, Rules(0, jacoby=True)
    begun = start(services, club.channel, people, rules, pace, Chouette.of(rules, 3))
    await as_the_bot(club.env, begun)
    await club.env.settle()
    return members(club, 2)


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


async def seated(offline, *people, chouette=True, pace="relaxed", salt=7):
    """Through the rules alone. A person is a name, and "computer" is the computer."""
    services, rules = offline.services, Rules(0, jacoby=True) if chouette else Rules(3)
    terms = Terms(rules, rated=False, pace=Pace(pace), vacations=False)
    persons = [computer_in(GUILD) if n == "computer" else offline.person(n) for n in people]
    game, cup = Chouette.of(rules, len(people)) if chouette else None, Cup(bytes(32), salt)
    async with services.db.transaction() as tx:
        enrolled = [await players.enrol(tx, person) for person in persons]
        return await services.turns.start(tx, enrolled, terms, cup, GUILD, CHANNEL, chouette=game)


async def act(offline, stored, *kinds):
    """Each by whoever is asked. A move is the first that is legal, and a pair has a value."""
    for each in kinds:
        (kind, value), game = each if isinstance(each, tuple) else (each, 0), stored.match.game
        steps = legal_plays(game.position, game.dice)[0].steps if kind is Kind.MOVE else ()
        stored = await offline.services.turns.submit(stored.id, None, None, Act(kind, value, steps))
    return stored


async def until(offline, stored, moves, side=BOX):
    """With no cube action, until that many moves are made and this side is about to roll."""
    while (game := stored.match.game).moves < moves or game.dice or game.on_roll != side:
        passing = Kind.HOLD if stored.chouette else Kind.ROLL
        stored = await act(offline, stored, Kind.MOVE if game.dice else passing)
    return stored
