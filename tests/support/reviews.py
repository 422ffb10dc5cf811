"""Small matches to analyse."""

import pytest

from bot.coach import Analyst

needs_engine = pytest.mark.skipif(bool(Analyst().unavailable), reason="the engine cannot run here")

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
    await club.say(club.ann, "resign", what="match")
