"""The controls of a league. Each takes its number first, unless it says otherwise."""

from bot.chat.verbs import Verb
from bot.competitions.leagues.rulings import LeagueRuling

JOIN = Verb[int]("league-join")
LEAVE = Verb[int, int, int]("league-leave")
"""The season, and the user."""
TABLE = Verb[int, int | None, int | None]("league-table")
"""The season, and the division."""
FIXTURES = Verb[int]("league-fixtures")
FIXTURES_OF = Verb[int, int]("league-fixtures-of")
ASK_LEAVE = Verb[int]("league-ask-leave")
PLAY = Verb[int, int]("league-play")
ACCEPT = Verb[int, str]("league-accept")
"""A fixture, and its offer's seal."""
LATER = Verb[int, str]("league-later")
"""The same."""
START = Verb[int, int]("league-start")
RULE = Verb[int, int, LeagueRuling, int]("league-rule")
"""A fixture, its revision, the ruling, and a player."""
CANCEL = Verb[int]("league-cancel")
ASK_START = Verb[int]("league-ask-start")
FIXTURES_TO_RULE = Verb[int, int]("league-to-rule")
FIXTURE = Verb[int]("league-fixture")
"""A fixture alone."""
ASK_RULE = Verb[int, LeagueRuling, int]("league-ask-rule")
"""A fixture, the ruling, and a player."""
ASK_ADMIT = Verb[int, int]("league-ask-admit")
ADMIT = Verb[int, int, int]("league-admit")
"""The season, and the key under which the latecomer's names are kept."""
ASK_DAYS = Verb[int]("league-ask-days")
DAYS = Verb[int, str]("league-days")
