"""How a finished match is announced."""

from collections.abc import Sequence

from bot.chat import words
from bot.matches.store.boards import BoardRecord
from bot.matches.values import PublicMatch, StoredMatch
from bot.matches.views import FinalView
from engine.language import tr
from engine.play.game import Ending


def _game_by_game(stored: PublicMatch) -> str:
    """In the order of the board's heading, and ending in its score."""
    match, score, running = stored.match, [0, 0], []
    for win in match.wins[:-1]:
        score[win.winner] += win.points
        running.append(f"{score[0]}–{score[1]}")
    running.append("{}–{}".format(*match.shown_score))
    first, second = (words.safe(words.called(player)) for player in stored.players)
    scores = ", ".join(running)
    return tr("Game by game, {first}–{second}: {scores}", first=first, second=second, scores=scores)


def _who_beat_whom(stored: PublicMatch, winner: int, ending: Ending) -> str:
    who, whom = (words.name(stored.players[seat]) for seat in (winner, 1 - winner))
    score = _score(stored, winner)
    if ending is Ending.RULED:
        return tr("{winner} beats {loser} by a ruling.", winner=who, loser=whom)
    if ending.is_forfeit:
        return tr(
            "{winner} beats {loser} by forfeit, {score}.", winner=who, loser=whom, score=score
        )
    return tr("{winner} beats {loser}, {score}.", winner=who, loser=whom, score=score)


def _who_won(stored: PublicMatch, winner: int, ending: Ending) -> str:
    name, score = words.name(stored.players[winner]), _score(stored, winner)
    if ending is Ending.RULED:
        return tr("{name} wins by a ruling. Ratings are unchanged.", name=name)
    if not stored.terms.rules.length:
        if ending.is_forfeit:
            return tr("{name} wins the game by forfeit, {score}.", name=name, score=score)
        return tr("{name} wins the game, {score}.", name=name, score=score)
    if ending.is_forfeit:
        return tr("{name} wins the match by forfeit, {score}.", name=name, score=score)
    return tr("{name} wins the match, {score}.", name=name, score=score)


def _score(stored: PublicMatch, winner: int) -> str:
    return f"{stored.match.shown_score[winner]}–{stored.match.shown_score[1 - winner]}"


def result_lines(stored: PublicMatch, notes: Sequence[str], *, naming: bool = False) -> list[str]:
    """`naming` adds the loser's name, for where no board shows it."""
    match = stored.match
    assert match.outcome is not None
    winner, ending, _ = match.outcome
    if ending is Ending.ABANDONED:
        lines = [tr("The match was closed with no result. Ratings are unchanged.")]
    elif winner is None:
        lines = [tr("The match was called off. Ratings are unchanged.")]
    elif naming:
        lines = [_who_beat_whom(stored, winner, ending)]
    else:
        lines = [f"🏆 {_who_won(stored, winner, ending)}"]
    if len(match.wins) > 1:
        lines.append(_game_by_game(stored))
    if stored.voided:
        void = tr("**Void.** A manager has struck out this result.")
        lines = [void, *(f"~~{line}~~" for line in lines)]
    lines += notes
    if match.is_reported:
        note = tr("This result was reported: it was played elsewhere, and has no moves.")
        lines.append(f"-# {note}")
    return lines


def result_text(stored: PublicMatch, notes: Sequence[str]) -> str:
    lines = result_lines(stored, notes)
    if isinstance(stored, FinalView | StoredMatch) and stored.rolls:  # TRANSIT: only FinalView
        secret, salt = stored.cup.secret.hex(), stored.cup.salt
        # Translators: the two values from which anyone can check the match's dice.
        lines.append("-# " + tr("Dice secret `{secret}`, salt `{salt}`", secret=secret, salt=salt))
    return "\n".join(lines)


def result_undeliverable(stored: PublicMatch, board: BoardRecord) -> str:
    text = tr(
        "Match #{match} is over, and I can't post its result in {channel}.",
        match=stored.id,
        channel=f"<#{board.channel_id}>",
    )
    return f"{text}\n{result_text(stored, [])}"
