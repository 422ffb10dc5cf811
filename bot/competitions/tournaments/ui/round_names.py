"""What players call each format and each round."""

from bot.competitions.tournaments.values import Tournament
from engine.club.tournament import Format, Pairing, Part
from engine.language import tr, translatable

FORMAT_NAMES = {
    Format.KNOCKOUT: translatable("Knockout"),
    Format.ROUND_ROBIN: translatable("Round-robin"),
    # Translators: the Swiss system of pairing.
    Format.SWISS: translatable("Swiss"),
    Format.DOUBLE_ELIMINATION: translatable("Double elimination"),
    # Translators: a knockout with a second draw for its losers.
    Format.CONSOLATION: translatable("Main and consolation"),
}

# Any round's name, and then those of the last rounds, from the end.
_ROUND = translatable("Round {number}")
_PLAIN = _ROUND, translatable("Final"), translatable("Semi-finals"), translatable("Quarter-finals")
_WINNERS = (
    translatable("Winners' round {number}"),
    translatable("Winners' final"),
    translatable("Winners' semi-finals"),
)
_NAMES = {
    Part.TABLE: (_ROUND,),
    Part.MAIN: _PLAIN,
    Part.LOSERS: (translatable("Losers' round {number}"), translatable("Losers' final")),
    Part.CONSOLATION: (
        translatable("Consolation round {number}"),
        translatable("Consolation final"),
    ),
    Part.FINAL: (translatable("Grand final"),),
    Part.DECIDER: (translatable("Second grand final"),),
}


def round_name(tournament: Tournament, pairing: Pairing, *, in_bracket: bool = False) -> str:
    """A bracket's columns are narrow, and its heading says which draw it is."""
    winners = pairing.part is Part.MAIN and tournament.format is Format.DOUBLE_ELIMINATION
    usual, *last = _WINNERS if winners and not in_bracket else _NAMES[pairing.part]
    to_go = (tournament.draw.last_of(pairing.part) or pairing).round - pairing.round
    return tr(last[to_go]) if to_go < len(last) else tr(usual, number=pairing.round)


def versus(first: str, second: str) -> str:
    # Translators: two players who meet. "v" is versus.
    return tr("{first} v {second}", first=first, second=second)
