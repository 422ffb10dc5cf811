"""Hints and positions, in plain words."""

from bot.analysis import Chances, CubeVerdict, Hint
from bot.chat.post import Button, Post, control_id
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.render.wording import COLOURS
from engine import Snapshot
from engine.notation import write_steps


def _chances(chances: Chances) -> str:
    return f"wins {chances.win:.1%} (gammons {chances.gammon:.1%})"


def _cube_lines(cube: CubeVerdict, doubled: bool) -> list[str]:
    answer = f" You should {'take' if cube.should_take else 'drop'}." if doubled else ""
    return [
        f"Cube: **{cube.action}**.{answer}",
        f"The doubler {_chances(cube.chances)}.",
        f"-# The doubler's equity: no double {cube.no_double:+.3f}, "
        f"take {cube.take:+.3f}, drop {cube.drop:+.3f}",
    ]


def hint_post(hint: Hint, snapshot: Snapshot, names: Names, look: Preferences) -> Post:
    lines = []
    if hint.accept is not None:
        lines.append(f"**{'Accept' if hint.accept else 'Refuse'}** the resignation.")
    if hint.cube:
        lines += _cube_lines(hint.cube, snapshot.doubled)
    for place, play in enumerate(hint.plays, 1):
        gap = play.equity - hint.plays[0].equity
        worth = f"equity {play.equity:+.3f}" if place == 1 else f"{gap:+.3f}"
        played = write_steps(play.steps) or "no move"
        lines.append(f"{place}. `{played}` {_chances(play.chances)} · {worth}")
    if not hint.cube and not hint.plays:
        lines.append(f"The player on roll {_chances(hint.chances)}.")
    best = hint.plays[0].steps if hint.plays else ()
    caption = f"Best: {write_steps(best)}" if best else ""
    return Post(
        "\n".join(lines), picture=diagram(snapshot, names, look, best=best, caption=caption)
    )


def position_post(snapshot: Snapshot, look: Preferences) -> Post:
    analyse = Button("Analyse", control_id("hint-id", snapshot.xgid), "primary", not snapshot.over)
    text = f"`{snapshot.gnubg_id}`\n`{snapshot.xgid}`"
    return Post(text, [[analyse]], diagram(snapshot, COLOURS, look))
