"""How a finished match is announced."""

from bot.messages import words
from bot.store.values import Table


def result_text(table: Table) -> str:
    match = table.match
    assert match.outcome is not None
    winner = match.outcome.winner
    if winner is None:
        lines = ["The match was called off. Ratings are unchanged."]
    else:
        score = f"{match.score[winner]}–{match.score[1 - winner]}"
        what = "match" if match.rules.length else "game"
        lines = [f"🏆 {words.name(table.players[winner])} wins the {what}, {score}."]
    for player, change in zip(table.players, table.ratings or (), strict=False):
        before, after = round(change.before), round(change.after)
        lines.append(f"{words.name(player)}: {before} → **{after}** ({after - before:+})")
    lines.append(f"-# Dice secret `{table.cup.secret.hex()}`, salt `{table.cup.salt}`")
    return "\n".join(lines)
