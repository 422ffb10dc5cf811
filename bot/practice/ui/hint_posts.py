"""Hints and positions, in plain words."""

from collections.abc import Sequence

from bot.chat import words
from bot.chat.page import fields_of
from bot.chat.post import Button, Post, in_rows
from bot.coach import (
    CubeVerdict,
    Hint,
    Judged,
    RankedPlay,
    Rollout,
    can_roll_out,
    wording,
)
from bot.core.figures import percent
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Player, Preferences
from bot.practice.hints import ids_of
from bot.practice.ui.verbs import DEEPER, HINT_ID
from bot.render.board.wording import COLOURS
from engine import Snapshot
from engine.board.notation import show_steps
from engine.language import tr, tr_count


def _cube_lines(cube: CubeVerdict, snapshot: Snapshot, errors: Sequence[float]) -> list[str]:
    lines = [tr("Cube: **{action}**.", action=cube.action)]
    if snapshot.doubled:
        lines.append(tr("You should take.") if cube.should_take else tr("You should drop."))
    chances = wording.cube_chances(cube, snapshot.position)
    return [*lines, *chances, f"-# {wording.cube_equities(cube, errors)}"]


def _play_lines(
    plays: Sequence[RankedPlay], snapshot: Snapshot, errors: Sequence[float]
) -> list[str]:
    lines = []
    for index, play in enumerate(plays):
        error = errors[index] if errors else None
        worth = tr("equity {equity}", equity=wording.figure(play.equity, None if index else error))
        if index:
            loss = wording.figure(plays[0].equity - play.equity, error, signed=False)
            worth += f" · {tr('costs {loss}', loss=loss)}"
        chances = wording.play_chances(
            play.chances, [each.chances for each in plays], snapshot.position
        )
        lines += [f"{index + 1}. `{show_steps(play.steps)}` · {worth}", f"-# {chances}"]
    return lines


def _lines(hint: Hint, snapshot: Snapshot, errors: Sequence[float] = ()) -> list[str]:
    if hint.cube:
        return _cube_lines(hint.cube, snapshot, errors)
    if hint.plays:
        return _play_lines(hint.plays, snapshot, errors)
    return [wording.roller_chances(hint.chances, snapshot.position)]


def hint_post(
    hint: Hint, snapshot: Snapshot, names: Names, look: Preferences, more: Sequence[Button] = ()
) -> Post:
    lines = (
        [wording.plain_hint(Judged.of(snapshot, hint))] if look.simple else _lines(hint, snapshot)
    )
    if hint.accept is not None:
        accept, refuse = tr("**Accept** the resignation."), tr("**Refuse** the resignation.")
        lines = [accept if hint.accept else refuse, *([] if look.simple else lines)]
    best = hint.plays[0].steps if hint.plays else ()
    caption = tr("Best: {play}", play=show_steps(best)) if best and not look.simple else ""
    # Translators: a button that asks for a longer, more exact analysis.
    deeper = Button(tr("Deeper"), DEEPER(*fields_of(snapshot.id)))
    return Post(
        "\n".join(lines),
        in_rows([deeper, *more] if can_roll_out(hint) and not look.simple else more),
        diagram(snapshot, names, look, best=best, caption=caption),
    )


def progress_bar(share: float) -> str:
    return ("▰" * round(share * 10)).ljust(10, "▱")


def rolling_post(share: float) -> Post:
    return Post(tr("Rolling out… {bar} {share}", bar=progress_bar(share), share=percent(share)))


def rollout_post(rollout: Rollout, snapshot: Snapshot) -> Post:
    lines = [
        # Translators: a rollout plays a position out many times, and each time is a trial.
        tr_count(
            "**Short rollout**, {count} trial. ± is one standard error.",
            "**Short rollout**, {count} trials. ± is one standard error.",
            rollout.trials,
        ),
        *_lines(rollout.hint, snapshot, rollout.errors),
        wording.why_it_stopped(rollout),
    ]
    return Post("\n".join(lines))


def position_post(
    snapshot: Snapshot, look: Preferences, more: Sequence[Button] = (), poster: Player | None = None
) -> Post:
    verb = HINT_ID(*fields_of(snapshot.id))
    buttons = [Button(tr("Analyse"), verb, "primary", not snapshot.over), *more]
    lines = [f"`{each}`" for each in ids_of(snapshot)]
    if poster:
        lines.append(tr("Posted by {player}.", player=words.name(poster)))
    return Post("\n".join(lines), in_rows(buttons), diagram(snapshot, COLOURS, look))
