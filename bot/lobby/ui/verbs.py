"""The controls of the front door, and of looking for an opponent."""

from bot.chat.verbs import Verb

FRONT_DOOR = Verb[()]("front-door")
PLAY_ANYONE = Verb[()]("play-anyone")
PLAY_THEM = Verb[int]("play-them")
