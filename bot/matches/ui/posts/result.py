"""How a finished match is announced."""

from collections.abc import Sequence

from bot.chat import words
from bot.matches.store.boards import BoardRecord
from bot.matches.values import StoredMatch
from engine.game import Ending


def _game_by_game(stored: StoredMatch) -> str:
    """In the order of the board's heading, and ending in its score."""
    match, score, running = stored.match, [0, 0], []
    for win in match.wins[:-1]:
        score[win.winner] += win.points
        running.append(f"{score[0]}–{score[1]}")
    running.append("{}–{}".format(*match.shown_score))
    first, second = (words.safe(player.name) for player in stored.players)
    return f"Game by game, {first}–{second}: {', '.join(running)}"


def _who_beat_whom(stored: StoredMatch, winner: int, ending: Ending) -> str:
    who, whom = (words.name(stored.players[seat]) for seat in (winner, 1 - winner))
    score = f"{stored.match.shown_score[winner]}–{stored.match.shown_score[1 - winner]}"
    if ending is Ending.RULED:
        return f"{who} beats {whom} by a ruling."
    if ending.is_forfeit:
        return f"{who} beats {whom} by forfeit, {score}."
    return f"{who} beats {whom}, {score}."


def result_lines(stored: StoredMatch, notes: Sequence[str], *, naming: bool = False) -> list[str]:
    """`naming` adds the loser's name, for where no board shows it."""
    match = stored.match
    assert match.outcome is not None
    winner = match.outcome.winner
    if winner is None:
        how = "closed with no result" if match.outcome.ending is Ending.ABANDONED else "called off"
        lines = [f"The match was {how}. Ratings are unchanged."]
    elif naming:
        lines = [_who_beat_whom(stored, winner, match.outcome.ending)]
    elif match.outcome.ending is Ending.RULED:
        lines = [
            f"🏆 {words.name(stored.players[winner])} wins by a ruling. Ratings are unchanged."
        ]
    else:
        score = f"{match.shown_score[winner]}–{match.shown_score[1 - winner]}"
        what = "match" if match.rules.length else "game"
        how = f" by forfeit, {score}" if match.outcome.ending.is_forfeit else f", {score}"
        lines = [f"🏆 {words.name(stored.players[winner])} wins the {what}{how}."]
    if len(match.wins) > 1:
        lines.append(_game_by_game(stored))
    if stored.voided:
        lines = ["**Void.** A manager has struck out this result.", *(f"~~{x}~~" for x in lines)]
    lines += notes
    if match.is_reported:
        lines.append("-# This result was reported: it was played elsewhere, and has no moves.")
    return lines


def result_text(stored: StoredMatch, notes: Sequence[str]) -> str:
    lines = result_lines(stored, notes)
    if stored.rolls:
        lines.append(f"-# Dice secret `{stored.cup.secret.hex()}`, salt `{stored.cup.salt}`")
    return "\n".join(lines)


def result_undeliverable(stored: StoredMatch, board: BoardRecord) -> str:
    return (
        f"Match #{stored.id} is over, and I can't post its result in <#{board.channel_id}>.\n"
        f"{result_text(stored, [])}"
    )
