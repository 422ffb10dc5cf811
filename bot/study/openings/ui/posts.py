"""The table of openings, one roll's page, and the verdict on an answer."""

from collections.abc import Callable, Sequence

from bot.chat.post import Button, Option, Post, Row, menu_of
from bot.chat.verbs import Verb
from bot.coach.explaining import reasons
from bot.coach.judged import AS_GOOD, Candidate
from bot.coach.wording import figure
from bot.core.figures import number
from bot.members.values import Preferences
from bot.study.openings.ideas import ideas
from bot.study.openings.table import OpeningRoll, Score, first_moves
from bot.study.ui.answers import named, plain_verdict, ranking_line, solution
from engine.board.notation import shown
from engine.language import tr, tr_count, translatable

PLAYS_SHOWN, GOOD_LISTED = 5, 3

QUIZ_FIRST = Verb[Score, int, str]("opening-quiz-first")
QUIZ_REPLY = Verb[int]("opening-quiz-reply")
ROLL = Verb[str]("opening")
TABLE = Verb[str]("openings")

_SCORES = {
    Score.MONEY: (
        translatable("Money"),
        translatable("**Money** is a single game with the cube, in which a gammon counts double."),
    ),
    Score.GAMMON_GO: (
        translatable("Gammon-go"),
        translatable(
            "At **gammon-go** you need 2 points and your opponent 1, so a gammon wins you the "
            "match and losing one costs nothing extra."
        ),
    ),
    Score.GAMMON_SAVE: (
        translatable("Gammon-save"),
        translatable(
            "At **gammon-save** you need 1 point and your opponent 2, so losing a gammon loses "
            "the match and winning one gains nothing extra."
        ),
    ),
    Score.DOUBLE_MATCH_POINT: (
        translatable("Double match point"),
        translatable(
            "At **double match point** you both need 1 point, so only winning the game counts."
        ),
    ),
}
"""Each one's name, and what it means."""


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
    return "\n".join([tr("**The first move of a game**"), tr(_SCORES[opening.score][1])])


def _source(opening: OpeningRoll) -> str:
    margin = number(AS_GOOD, 2)
    if opening.rollout:
        return tr(
            "-# From short rollouts. ≈ marks a play that is too close to the best to call. It "
            "counts as right, as does any within {margin} of the best.",
            margin=margin,
        )
    return tr(
        "-# For a single game, from a 2-ply search and not from rollouts. Plays within {margin} of "
        "the best count as right.",
        margin=margin,
    )


def _quiz_buttons(score: Score) -> list[Button]:
    return [
        Button(tr("Quiz: first moves"), QUIZ_FIRST(score, 0, ""), "primary"),
        Button(tr("Quiz: replies"), QUIZ_REPLY(0), "primary"),
    ]


def _score_buttons(chosen: Score, to: Callable[[Score], str]) -> list[Button]:
    return [
        Button(tr(name), to(score), enabled=score is not chosen)
        for score, (name, _) in _SCORES.items()
    ]


def _named(opening: OpeningRoll, play: str) -> str:
    return f"≈ {named(play)}" if opening.is_too_close(play) else named(play)


def table_post(rolls: Sequence[OpeningRoll]) -> Post:
    first = rolls[0]
    lines = [
        f"**{_roll(each.key)}** "
        + " · ".join(_named(each, play) for play in each.good[:GOOD_LISTED])
        for each in rolls
    ]
    options = [Option(_roll(each.key), ROLL(each.key), shown(each.judged.best)) for each in rolls]
    rows: list[Row] = [menu_of(tr("See a roll on the board"), options)]
    if first.after:
        rows.append([*_quiz_buttons(first.score), Button(tr("First moves"), TABLE(first.score))])
    else:
        rows += [_score_buttons(first.score, TABLE), _quiz_buttons(first.score)]
    return Post("\n".join([context(first), *lines, _source(first)]), rows)


def _ranking(opening: OpeningRoll, played: str | None = None) -> list[str]:
    lines = [
        _ranking_line(opening, each)
        for place, each in enumerate(opening.judged.candidates)
        if place < PLAYS_SHOWN or each.answer == played
    ]
    if opening.rollout:
        lines.append(
            tr_count(
                "Short rollout, {count} trial. ± is one standard error.",
                "Short rollout, {count} trials. ± is one standard error.",
                opening.rollout.trials,
            )
        )
    return [*lines, _source(opening)]


def _ranking_line(opening: OpeningRoll, play: Candidate) -> str:
    error = opening.rollout and opening.rollout.error_of(play.answer)
    if error is None or play.answer == opening.judged.best:
        return ranking_line(opening.judged, play.answer)
    cost = tr("costs {loss}", loss=figure(play.loss, error, signed=False))
    mark = "✅" if opening.is_right(play.answer) else "▫️"
    return f"{mark} {_named(opening, play.answer)} · {cost}"


def _lesson(opening: OpeningRoll) -> str:
    judged, position = opening.judged, opening.judged.snapshot.position
    said = tr(
        "With **{roll}** the engine plays `{play}`.",
        roll=_roll(opening.key),
        play=shown(judged.best),
    )
    return " ".join([said, *ideas(position, position.moved(*judged.action(judged.best).steps))])


def roll_post(opening: OpeningRoll, look: Preferences) -> Post:
    roll, score = opening.key[:2], opening.score
    rows: list[Row] = [[*_quiz_buttons(score), Button(tr("All rolls"), TABLE(opening.page))]]
    if not opening.after:
        rows.insert(0, _score_buttons(score, lambda other: ROLL(roll + other)))
    if opening.page == Score.MONEY:
        known = [after for after in first_moves() if after.startswith(roll)]
        options = [Option(after[3:], TABLE(after)) for after in known]
        rows.insert(0, menu_of(tr("See the replies to…"), options))
    lines = [context(opening), _lesson(opening), *_ranking(opening)]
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
    lines = [context(opening), verdict, _lesson(opening), why, *_ranking(opening, played)]
    if look.simple:
        counts_as = opening.judged.best if opening.is_too_close(played) else played
        lines = [context(opening, plain=True), *plain_verdict(opening.judged, counts_as)]
    next_one = QUIZ_REPLY(run) if opening.after else QUIZ_FIRST(opening.score, run, opening.key)
    buttons = [
        Button(tr("Next"), next_one, "primary"),
        Button(tr("All rolls"), TABLE(opening.page)),
    ]
    return Post("\n".join(filter(None, lines)), [buttons], solution(opening.judged, look, played))
