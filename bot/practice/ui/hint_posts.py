"""Hints and positions, in plain words."""

from collections.abc import Sequence

from bot.chat.post import Button, Post
from bot.coach import (
    CubeVerdict,
    Hint,
    Judged,
    RankedPlay,
    Rollout,
    can_roll_out,
    is_analysed,
    plain_words,
)
from bot.core.figures import number, percent
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.practice.ui.verbs import DEEPER, HINT_ID
from bot.render.board.wording import COLOURS
from engine import Snapshot
from engine.board.notation import show_steps
from engine.language import tr, tr_count, translatable
from engine.variants import STANDARD

_WINS = (
    translatable("Wins {win} (gammons {gammon}), loses {lose} (gammons {lose_gammon})"),
    translatable(
        "Wins {win} (gammons {gammon}, backgammons {backgammon}), loses {lose} "
        "(gammons {lose_gammon}, backgammons {lose_backgammon})"
    ),
)
"""Like the next two: without backgammons, and with them."""
_DOUBLER_WINS = (
    translatable(
        "The doubler wins {win} (gammons {gammon}), and the taker {lose} (gammons {lose_gammon})."
    ),
    translatable(
        "The doubler wins {win} (gammons {gammon}, backgammons {backgammon}), and the taker {lose} "
        "(gammons {lose_gammon}, backgammons {lose_backgammon})."
    ),
)
_ROLLER_WINS = (
    translatable(
        "The player on roll wins {win} (gammons {gammon}), and loses {lose} "
        "(gammons {lose_gammon})."
    ),
    translatable(
        "The player on roll wins {win} (gammons {gammon}, backgammons {backgammon}), and loses "
        "{lose} (gammons {lose_gammon}, backgammons {lose_backgammon})."
    ),
)


def _equity(value: float, errors: Sequence[float], index: int) -> str:
    worth = number(value, 3, signed=True)
    return f"{worth} ± {number(errors[index], 3)}" if errors else worth


def _cube_lines(cube: CubeVerdict, doubled: bool, errors: Sequence[float]) -> list[str]:
    lines = [tr("Cube: **{action}**.", action=cube.action)]
    if doubled:
        lines.append(tr("You should take.") if cube.should_take else tr("You should drop."))
    lines.append(tr(_DOUBLER_WINS[cube.chances.has_backgammons], **cube.chances.percentages))
    if cube.take_point is not None and cube.gammonless_take_point is not None:
        lines.append(
            # Translators: the take point is the least chance of winning that justifies a take.
            tr(
                "Take point at this score: about {point} with these gammons, "
                "{gammonless} with none.",
                point=percent(cube.take_point, 1),
                gammonless=percent(cube.gammonless_take_point, 1),
            )
        )
    equities = tr(
        "The doubler's equity: no double {no_double}, take {take}, drop {drop}",
        no_double=_equity(cube.no_double, errors, 0),
        take=_equity(cube.take, errors, 1),
        drop=number(cube.drop, 3, signed=True),
    )
    return [*lines, f"-# {equities}"]


def _play_lines(plays: Sequence[RankedPlay], errors: Sequence[float]) -> list[str]:
    lines, wins = [], _WINS[any(play.chances.has_backgammons for play in plays)]
    for index, play in enumerate(plays):
        worth = tr("equity {equity}", equity=_equity(play.equity, () if index else errors, 0))
        if index:
            loss = _equity(plays[0].equity - play.equity, errors, index).removeprefix("+")
            worth += f" · {tr('costs {loss}', loss=loss)}"
        chances = tr(wins, **play.chances.percentages)
        lines += [f"{index + 1}. `{show_steps(play.steps)}` · {worth}", f"-# {chances}"]
    return lines


def _lines(hint: Hint, snapshot: Snapshot, errors: Sequence[float] = ()) -> list[str]:
    if hint.cube:
        return _cube_lines(hint.cube, snapshot.doubled, errors)
    if hint.plays:
        return _play_lines(hint.plays, errors)
    return [tr(_ROLLER_WINS[hint.chances.has_backgammons], **hint.chances.percentages)]


def _plain_hint(hint: Hint, snapshot: Snapshot) -> str:
    judged = Judged.of(snapshot, hint)
    if judged.candidates:
        return plain_words.advice(judged, judged.candidates[-1].answer)
    return tr("There is nothing to choose just now. Ask again once you have a move to make.")


def hint_post(hint: Hint, snapshot: Snapshot, names: Names, look: Preferences) -> Post:
    lines = [_plain_hint(hint, snapshot)] if look.simple else _lines(hint, snapshot)
    if hint.accept is not None:
        accept, refuse = tr("**Accept** the resignation."), tr("**Refuse** the resignation.")
        lines = [accept if hint.accept else refuse, *([] if look.simple else lines)]
    best = hint.plays[0].steps if hint.plays else ()
    caption = tr("Best: {play}", play=show_steps(best)) if best and not look.simple else ""
    # Translators: a button that asks for a longer, more exact analysis.
    deeper = Button(tr("Deeper"), DEEPER(*snapshot.id.split(":")))
    return Post(
        "\n".join(lines),
        [[deeper]] if can_roll_out(hint) and not look.simple else [],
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
    ]
    if rollout.too_close:
        lines.append(tr("That is too close for a rollout this short to settle."))
    return Post("\n".join(lines))


def ids_of(snapshot: Snapshot) -> list[str]:
    """Other programs' IDs would show another game's position as backgammon."""
    if snapshot.position.variant == STANDARD:
        return [snapshot.gnubg_id, snapshot.xgid]
    return [snapshot.id]


def position_post(snapshot: Snapshot, look: Preferences) -> Post:
    rows = []
    if is_analysed(snapshot.position.variant):
        verb = HINT_ID(*snapshot.id.split(":"))
        rows = [[Button(tr("Analyse"), verb, "primary", not snapshot.over)]]
    text = "\n".join(f"`{each}`" for each in ids_of(snapshot))
    return Post(text, rows, diagram(snapshot, COLOURS, look))
