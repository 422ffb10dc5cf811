"""The controls of practice and hints."""

from bot.chat.verbs import Verb

PRACTISE = Verb[()]("practise")
# These two carry a whole Choice. Ids must differ, so CHOOSE first names its control.
CHOOSE = Verb[str, str, str, int, bool, bool]("practice-choose")
START = Verb[str, str, int, bool, bool]("practice-start")
# Starts a short game against the weakest level, with a coach. It carries the variant.
FIRST_GAME = Verb[str]("first-game")
TAKE_BACK = Verb[int, int]("take-back")
HINT = Verb[int]("hint")
# These two carry the fields of a position's ID, which leave little room for a name.
HINT_ID = Verb[*tuple[str, ...]]("hint-id")
DEEPER = Verb[*tuple[str, ...]]("deeper")
