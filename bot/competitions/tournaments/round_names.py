"""What players call each format and each round, and what a pairing's seats say."""

from bot.competitions.tournaments.values import Tournament
from engine.club.tournament import Format, Pairing, Part, Via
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


def awaited(tournament: Tournament, pairing: Pairing, side: int) -> str:
    """What stands in an empty seat. In a bracket, a line leads to it instead."""
    source = pairing.sources[side]
    if source is None:
        # Translators: in a bracket, the empty seat of one who goes on without playing.
        return tr("bye")
    if pairing.part is Part.MAIN:
        return ""
    feeder = tournament.draw.by_number[source.number]
    if source.via is Via.WINNER and feeder.is_bye:
        return awaited(tournament, feeder, feeder.sources[0] is None)
    if source.via is Via.LOSER:
        # Translators: a seat that is still to be filled. {round} is a label, such as "Final".
        return tr("Loser, {round}", round=round_name(tournament, feeder, in_bracket=True))
    if feeder.part is pairing.part:
        return tr("Winner, round {number}", number=feeder.round)
    return tr("Winner, {round}", round=round_name(tournament, feeder))


def final_score(tournament: Tournament, pairing: Pairing, side: int) -> str:
    """Empty until the pairing is decided."""
    if pairing.decision and pairing.decision.score:
        return str(pairing.decision.score[side])
    if pairing.is_bye or pairing.winner is None or pairing.winner != pairing.players[side]:
        return ""
    # Translators: up to 5 letters in place of a score: won by a ruling, or by a walkover.
    return tr("ruled") if pairing.number in tournament.ruled else tr("w/o")
