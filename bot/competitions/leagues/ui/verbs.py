"""The controls of a league. Each takes its number first, unless it says otherwise."""

from bot.chat.verbs import Verb
from bot.competitions.leagues.rulings import LeagueRuling

JOIN = Verb[int]("league-join")
LEAVE = Verb[int, int, int]("league-leave")
"""The season, and the user."""
TABLE = Verb[int, int | None, int | None]("league-table")
"""The season, and the division."""
FIXTURES = Verb[int]("league-fixtures")
PLAY = Verb[int, int]("league-play")
ACCEPT = Verb[int, str]("league-accept")
"""A fixture, and its offer's seal."""
LATER = Verb[int, str]("league-later")
"""The same."""
START = Verb[int, int]("league-start")
RULE = Verb[int, int, LeagueRuling, int]("league-rule")
"""A fixture, its revision, the ruling, and a player."""
CANCEL = Verb[int]("league-cancel")
