"""Our own small networks, for the games that bgsage cannot play. Only workers import numpy."""

GAMES = ("hypergammon", "plakoto", "fevga", "nardy")
