"""What players call each format and each round."""

from bot.tournaments.values import Tournament
from engine.tournament import Format, Pairing, Part

FORMAT_NAMES = {
    Format.KNOCKOUT: "Knockout",
    Format.ROUND_ROBIN: "Round-robin",
    Format.SWISS: "Swiss",
    Format.DOUBLE_ELIMINATION: "Double elimination",
    Format.CONSOLATION: "Main and consolation",
}

# Any round's name, and then those of the last rounds, from the end.
_PLAIN = "Round {number}", "Final", "Semi-finals", "Quarter-finals"
_WINNERS = "Winners' round {number}", "Winners' final", "Winners' semi-finals"
_NAMES = {
    Part.TABLE: ("Round {number}",),
    Part.MAIN: _PLAIN,
    Part.LOSERS: ("Losers' round {number}", "Losers' final"),
    Part.CONSOLATION: ("Consolation round {number}", "Consolation final"),
    Part.FINAL: ("Grand final",),
    Part.DECIDER: ("Second grand final",),
}


def round_name(tournament: Tournament, pairing: Pairing, *, in_bracket: bool = False) -> str:
    """A bracket's columns are narrow, and its heading says which draw it is."""
    winners = pairing.part is Part.MAIN and tournament.format is Format.DOUBLE_ELIMINATION
    usual, *last = _WINNERS if winners and not in_bracket else _NAMES[pairing.part]
    to_go = (tournament.draw.last_of(pairing.part) or pairing).round - pairing.round
    return last[to_go] if to_go < len(last) else usual.format(number=pairing.round)
