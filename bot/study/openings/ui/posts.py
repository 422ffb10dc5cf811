"""The table of openings, one roll's page, and the verdict on an answer."""

from collections.abc import Sequence

from bot.chat import words
from bot.chat.post import Button, Menu, Option, Post, Row, control_id
from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from bot.render.board.wording import COLOURS
from bot.study.openings.ideas import ideas
from bot.study.openings.table import AS_GOOD, Opening, digits, first_moves
from engine import Play, parse_play
from engine.language import tr, tr_count
from engine.text.reasons import play_reasons

PLAYS_SHOWN, GOOD_LISTED = 5, 3


def context(opening: Opening) -> str:
    if first := opening.first_move:
        return tr(
            "**The reply** after your opponent opens with {roll}, `{play}`",
            roll=words.roll(first[0]),
            play=first[1],
        )
    return tr("**The first move of a game**")


def _depth() -> str:
    return tr(
        "-# For a single game, from a 2-ply search and not from rollouts. Plays within {margin} of "
        "the best count as right.",
        margin=AS_GOOD,
    )


def _quiz_buttons() -> list[Button]:
    return [
        Button(tr("Quiz: first moves"), control_id("opening-quiz", "first", 0, ""), "primary"),
        Button(tr("Quiz: replies"), control_id("opening-quiz", "reply", 0, ""), "primary"),
    ]


def _back(opening: Opening) -> Button:
    return Button(tr("All rolls"), control_id("openings", opening.after))


def table_post(rolls: Sequence[Opening]) -> Post:
    lines = [
        f"**{words.roll(each.dice)}** "
        + " · ".join(f"`{good.play}`" for good in each.good[:GOOD_LISTED])
        for each in rolls
    ]
    options = [Option(words.roll(each.dice), each.key, each.good[0].play) for each in rolls]
    buttons = _quiz_buttons()
    if rolls[0].after:
        buttons.append(Button(tr("First moves"), control_id("openings", "")))
    rows: list[Row] = [Menu(tr("See a roll on the board"), control_id("opening"), options), buttons]
    return Post("\n".join([context(rolls[0]), *lines, _depth()]), rows)


def _ranking(opening: Opening, played: Play | None = None) -> list[str]:
    lines = []
    for place, (play, loss) in enumerate(opening.candidates):
        if place < PLAYS_SHOWN or (played and play == str(played)):
            cost = [tr("costs {loss}", loss=f"{loss:.3f}")] if place else []
            lines.append(" · ".join([f"{'✅' if loss < AS_GOOD else '▫️'} `{play}`", *cost]))
    return lines


def _best(opening: Opening) -> tuple[Play, str]:
    """The play, and the line that teaches it."""
    position = opening.snapshot.position
    best = parse_play(opening.candidates[0].play, position, opening.dice)
    said = tr(
        "With **{roll}** the engine plays `{play}`.", roll=words.roll(opening.dice), play=best
    )
    return best, " ".join([said, *ideas(position, best.result)])


def roll_post(opening: Opening, look: Preferences) -> Post:
    best, lesson = _best(opening)
    rows: list[Row] = [[*_quiz_buttons(), _back(opening)]]
    if not opening.after:
        known = [after for after in first_moves() if after.startswith(digits(opening.dice))]
        options = [Option(after[3:], after) for after in known]
        rows.insert(0, Menu(tr("See the replies to…"), control_id("openings"), options))
    return Post(
        "\n".join([context(opening), lesson, *_ranking(opening), _depth()]),
        rows,
        diagram(opening.snapshot, COLOURS, look, best=best.steps),
    )


def verdict_post(opening: Opening, played: Play, run: int, look: Preferences) -> Post:
    """`run` is the right answers in a row, this one included. It is 0 after a wrong one."""
    best, lesson = _best(opening)
    if run:
        verdict = tr_count(
            "`{play}` is right. That is {count} in a row.",
            "`{play}` is right. That makes {count} in a row.",
            run,
            play=played,
        )
    else:
        verdict = tr("There is better than `{play}`.", play=played)
        reasons = play_reasons(opening.snapshot.position, best.steps, played.steps)
        lesson = "\n".join(filter(None, [lesson, " ".join(reasons)]))
    kind = "reply" if opening.after else "first"
    again = Button(tr("Next"), control_id("opening-quiz", kind, run, opening.key), "primary")
    own = played.steps if played != best else ()
    return Post(
        "\n".join([context(opening), verdict, lesson, *_ranking(opening, played), _depth()]),
        [[again, _back(opening)]],
        diagram(opening.snapshot, COLOURS, look, best=best.steps, played=own),
    )
