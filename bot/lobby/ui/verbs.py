"""The controls of the front door, and of looking for an opponent."""

from bot.chat.verbs import Verb
from engine.play.clock import Pace

FRONT_DOOR = Verb[()]("front-door")
EVERYTHING = Verb[()]("everything")
PLAY_ANYONE = Verb[()]("play-anyone")
PLAY_THEM = Verb[int]("play-them")
MY_WAIT = Verb[int]("my-wait")

AGREE = Verb[int, bool]("agree")
"""To play people from other servers. The number is of the open challenge."""
USUAL_TERMS = Verb[()]("usual-terms")
# The open challenge that is being changed or 0; the variant, length and pace; whether it is rated.
TERMS = Verb[int, str, int, Pace, bool]("terms")
LOOK = Verb[int, str, int, Pace, bool]("look")

TELL_ME = Verb[()]("tell-me")
STOP_TELLING = Verb[int]("stop-telling")
"""About this channel."""
