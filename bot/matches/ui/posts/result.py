"""How a finished match is announced."""

from collections.abc import Sequence

from bot.chat import words
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.naming import bold_names, safe_name
from bot.matches.values import PublicMatch
from bot.matches.views import FinalView, View
from bot.matches.wording.result import who_won, winners_score
from engine.language import tr
from engine.play.dice import Cup
from engine.play.game import Ending

RESEALS_SHOWN = 3  # A message has room for no more. The export has them all.


def _game_by_game(view: PublicMatch) -> str:
    """In the order of the board's heading, and ending in its score."""
    match, score, running = view.match, [0, 0], []
    for win in match.wins[:-1]:
        score[win.winner] += win.points
        running.append(f"{score[0]}–{score[1]}")
    running.append("{}–{}".format(*match.shown_score))
    first, second = safe_name(view, 0), safe_name(view, 1)
    scores = ", ".join(running)
    return tr("Game by game, {first}–{second}: {scores}", first=first, second=second, scores=scores)


def _who_beat_whom(view: PublicMatch, winner: int, ending: Ending) -> str:
    who, whom = (words.name(view.players[seat]) for seat in (winner, 1 - winner))
    score = winners_score(view, winner)
    if ending is Ending.RULED:
        return tr("{winner} beats {loser} by a ruling.", winner=who, loser=whom)
    if ending.is_forfeit:
        return tr(
            "{winner} beats {loser} by forfeit, {score}.", winner=who, loser=whom, score=score
        )
    return tr("{winner} beats {loser}, {score}.", winner=who, loser=whom, score=score)


def result_lines(view: PublicMatch, notes: Sequence[str], *, naming: bool = False) -> list[str]:
    """`naming` adds the loser's name, for where no board shows it."""
    match = view.match
    assert match.outcome is not None
    winner, ending, _ = match.outcome
    verdict = who_won(view, bold_names(view))
    if winner is None or view.chouette:
        lines = [verdict]
    elif naming:
        lines = [_who_beat_whom(view, winner, ending)]
    else:
        lines = [f"🏆 {verdict}"]
    if len(match.wins) > 1:
        lines.append(_game_by_game(view))
    if view.voided:
        void = tr("**Void.** A manager has struck out this result.")
        lines = [void, *(f"~~{line}~~" for line in lines)]
    lines += notes
    if match.is_reported:
        note = tr("This result was reported: it was played elsewhere, and has no moves.")
        lines.append(f"-# {note}")
    return lines


def result_text(view: PublicMatch, notes: Sequence[str]) -> str:
    return "\n".join(result_lines(view, notes))


def secret_text(cup: Cup) -> str:
    """Only for a match that is over."""
    # Translators: the two values from which anyone can check the match's dice.
    lines = [tr("Dice secret `{secret}`, salt `{salt}`", secret=cup.secret.hex(), salt=cup.salt)]
    lines += [
        tr(
            "From roll number {number}: dice secret `{secret}`, salt `{salt}`",
            number=reseal.first_roll,
            secret=reseal.secret.hex(),
            salt=reseal.salt,
        )
        for reseal in cup.posted_reseals[-RESEALS_SHOWN:]
    ]
    return "\n".join(lines)


def result_undeliverable(view: View, board: BoardRecord) -> str:
    """It has no buttons, so it carries the dice secret."""
    text = tr(
        "Match #{match} is over, and I can't post its result in {channel}.",
        match=view.id,
        channel=f"<#{board.channel_id}>",
    )
    secret = [secret_text(view.cup)] if isinstance(view, FinalView) and view.rolls else []
    return "\n".join([text, *result_lines(view, secret)])
