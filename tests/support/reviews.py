"""Small matches to analyse, and the steps that tests of reviews and hints share."""

import pytest

from bot.coach.support import has_bgsage
from bot.matches.intents import Act
from bot.members.store import players
from engine import legal_plays
from engine.play.actions import Kind
from engine.play.dice import Cup
from engine.play.rules import Rules
from engine.play.terms import Terms
from tests.support import simulated
from tests.support.club import buttons
from tests.support.offline import CHANNEL, GUILD

needs_engine = pytest.mark.skipif(not has_bgsage(), reason="needs bgsage")

SHORT_MATCH = b""" 1 point match

 Game 1
 Eve : 0                        @everyone : 0
  1) 31: 6/3 6/5                 61: 13/7 8/7
  2) 42: 8/4 6/4
      Wins 1 point
"""
# Eve errs at each move, and Max doubles far too soon.
ERRATIC = b""" 0 point match

 Game 1
 Eve : 0                        Max : 0
  1) 31: 13/9                    61: 13/7 8/7
  2) 42: 13/7                     Doubles => 2
  3)  Drops                       Wins 1 point
"""


async def blundered_match(club):
    await club.start(length=1)
    for _ in range(4):
        await club.type_turn()
    await club.concede(club.ann)


async def outage(club):
    """Most of a minute in which every call fails, and then time to recover."""
    club.env.inject_error("*", "*", status=503, times=None)
    await club.env.advance_time(51)
    simulated.stop_failing(club.env)
    await club.env.advance_time(60)


async def press(who, message, start):
    (label,) = (label for label in buttons(message) if label.startswith(start))
    await who.click(message, custom_id=buttons(message)[label].custom_id)
    return message.content


async def live_match(offline, moves=0, **rules):
    """Between Ann and Bob, through the rules alone."""
    turns, terms = offline.services.turns, Terms(Rules(**{"cube_limit": 1, **rules}), True)
    async with offline.services.db.transaction() as tx:
        seated = await players.enrol(tx, offline.ann), await players.enrol(tx, offline.bob)
        stored = await turns.start(tx, seated, terms, Cup(bytes(32), 1), GUILD, CHANNEL)
    while stored.match.game.moves < moves or not stored.match.game.dice:
        game, intent = stored.match.game, Act(Kind.ROLL)
        if game.dice:
            intent = Act(Kind.MOVE, steps=legal_plays(game.position, game.dice)[0].steps)
        stored = await turns.submit(stored.id, None, None, intent)
    return stored
