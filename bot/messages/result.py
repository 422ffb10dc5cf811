"""How a finished match is announced."""

from collections.abc import Sequence

from bot.messages import words
from bot.store.values import Table
from engine.game import Ending, Win


def _game_by_game(wins: Sequence[Win], first: int) -> str:
    score, running = [0, 0], []
    for win in wins:
        score[win.winner] += win.points
        running.append(f"{score[first]}–{score[1 - first]}")
    return ", ".join(running)


def result_text(table: Table) -> str:
    match = table.match
    assert match.outcome is not None
    winner = match.outcome.winner
    if winner is None:
        how = "closed with no result" if match.outcome.ending is Ending.ABANDONED else "called off"
        lines = [f"The match was {how}. Ratings are unchanged."]
    else:
        score = f"{match.score[winner]}–{match.score[1 - winner]}"
        what = "match" if match.rules.length else "game"
        forfeit = match.outcome.ending in (Ending.CONCEDED, Ending.TIMED_OUT)
        how = f" by forfeit, at {score}" if forfeit else f", {score}"
        lines = [f"🏆 {words.name(table.players[winner])} wins the {what}{how}."]
    if len(match.wins) > 1:
        lines.append(f"Game by game: {_game_by_game(match.wins, winner or 0)}")
    for player, change in zip(table.players, table.ratings or (), strict=False):
        before, after = round(change.before), round(change.after)
        lines.append(f"{words.name(player)}: {before} → **{after}** ({after - before:+})")
    lines.append(f"-# Dice secret `{table.cup.secret.hex()}`, salt `{table.cup.salt}`")
    return "\n".join(lines)
