"""The table of openings, one roll's page, and the verdict on an answer."""

from collections.abc import Sequence
from typing import Literal

from bot.chat.post import Button, Option, Post, Row, menu_of
from bot.chat.verbs import Verb
from bot.coach.explaining import reasons
from bot.coach.judged import AS_GOOD
from bot.core.figures import number
from bot.members.values import Preferences
from bot.study.openings.ideas import ideas
from bot.study.openings.table import OpeningRoll, first_moves
from bot.study.ui.answers import plain_verdict, ranking_line, solution
from engine.board.notation import shown
from engine.language import tr, tr_count

PLAYS_SHOWN, GOOD_LISTED = 5, 3

Quiz = Literal["first", "reply"]
QUIZ = Verb[Quiz, int, str]("opening-quiz")
ROLL = Verb[str]("opening")
TABLE = Verb[str]("openings")


def _roll(key: str) -> str:
    return "-".join(key[:2])


def context(opening: OpeningRoll, *, plain: bool = False) -> str:
    if opening.after and plain:
        return tr("**The reply** to your opponent's first move")
    if after := opening.after:
        return tr(
            "**The reply** after your opponent opens with {roll}, `{play}`",
            roll=_roll(after),
            play=after[3:],
        )
    return tr("**The first move of a game**")


def _depth() -> str:
    return tr(
        "-# For a single game, from a 2-ply search and not from rollouts. Plays within {margin} of "
        "the best count as right.",
        margin=number(AS_GOOD, 2),
    )


def _quiz_buttons() -> list[Button]:
    return [
        Button(tr("Quiz: first moves"), QUIZ("first", 0, ""), "primary"),
        Button(tr("Quiz: replies"), QUIZ("reply", 0, ""), "primary"),
    ]


def table_post(rolls: Sequence[OpeningRoll]) -> Post:
    lines = [
        f"**{_roll(each.key)}** "
        + " · ".join(f"`{shown(play)}`" for play in each.good[:GOOD_LISTED])
        for each in rolls
    ]
    options = [Option(_roll(each.key), ROLL(each.key), shown(each.judged.best)) for each in rolls]
    buttons = _quiz_buttons()
    if rolls[0].after:
        buttons.append(Button(tr("First moves"), TABLE("")))
    rows: list[Row] = [menu_of(tr("See a roll on the board"), options), buttons]
    return Post("\n".join([context(rolls[0]), *lines, _depth()]), rows)


def _ranking(opening: OpeningRoll, played: str | None = None) -> list[str]:
    return [
        ranking_line(opening.judged, each.answer)
        for place, each in enumerate(opening.judged.candidates)
        if place < PLAYS_SHOWN or each.answer == played
    ]


def _lesson(opening: OpeningRoll) -> str:
    judged, position = opening.judged, opening.judged.snapshot.position
    said = tr(
        "With **{roll}** the engine plays `{play}`.",
        roll=_roll(opening.key),
        play=shown(judged.best),
    )
    return " ".join([said, *ideas(position, position.moved(*judged.action(judged.best).steps))])


def roll_post(opening: OpeningRoll, look: Preferences) -> Post:
    rows: list[Row] = [[*_quiz_buttons(), Button(tr("All rolls"), TABLE(opening.after))]]
    if not opening.after:
        known = [after for after in first_moves() if after.startswith(opening.key)]
        options = [Option(after[3:], TABLE(after)) for after in known]
        rows.insert(0, menu_of(tr("See the replies to…"), options))
    lines = [context(opening), _lesson(opening), *_ranking(opening), _depth()]
    return Post("\n".join(lines), rows, solution(opening.judged, look))


def verdict_post(opening: OpeningRoll, played: str, run: int, look: Preferences) -> Post:
    """`run` is the right answers in a row, this one included. It is 0 after a wrong one."""
    if run:
        verdict = tr_count(
            "`{play}` is right. That is {count} in a row.",
            "`{play}` is right. That makes {count} in a row.",
            run,
            play=shown(played),
        )
    else:
        verdict = tr("There is better than `{play}`.", play=shown(played))
    why = "" if run else " ".join(reasons(opening.judged, played))
    lines = [context(opening), verdict, _lesson(opening), why, *_ranking(opening, played), _depth()]
    if look.simple:
        lines = [context(opening, plain=True), *plain_verdict(opening.judged, played)]
    buttons = [
        Button(
            tr("Next"), QUIZ("reply" if opening.after else "first", run, opening.key), "primary"
        ),
        Button(tr("All rolls"), TABLE(opening.after)),
    ]
    return Post("\n".join(filter(None, lines)), [buttons], solution(opening.judged, look, played))
