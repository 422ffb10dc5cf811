"""The study report: its words and its picture."""

from datetime import UTC, datetime
from functools import partial

from bot.chat.post import Button, Picture, Post
from bot.coach import GamePhase, JudgedBy
from bot.coach.explaining import pr_key
from bot.coach.wording import judge_notes
from bot.core.figures import day, number, percent
from bot.core.person import Person
from bot.members.ui.diagram import theme_of
from bot.members.values import Preferences
from bot.render import Name
from bot.render.club.study_report import Bar, Losses, Trend, render_study_report
from bot.study.drills.ui.drill_posts import DRILL, REPORT_BY, due_line
from bot.study.drills.values import Area, Deck, Graded, StudyReport
from engine.language import tr, tr_count

FEWEST_TO_COMPARE = 6
"""Points on the graph. With fewer, a change between its halves is mostly chance."""


def _pr(*tallies: Graded) -> str:
    pr = Graded.of(*tallies).pr
    return "–" if pr is None else number(pr, 1)


def _day(moment: float) -> str:
    return day(datetime.fromtimestamp(moment, UTC).date())


def _summary(report: StudyReport) -> list[str]:
    pr, checker, cube = _pr(report.checker, report.cube), _pr(report.checker), _pr(report.cube)
    lines = [
        tr(
            "PR {pr}: {checker} for checker play and {cube} for the cube.",
            pr=pr,
            checker=checker,
            cube=cube,
        )
        if report.checker.decisions and report.cube.decisions
        else tr("Your PR is {pr}.", pr=pr),
        " ".join([pr_key(), *judge_notes(report.judged_by)]),
    ]
    if len(points := report.trend) >= FEWEST_TO_COMPARE:
        half = len(points) // 2
        text = tr(
            "It was {earlier} in the earlier half of these matches, and {later} in the later.",
            earlier=_pr(*points[:half]),
            later=_pr(*points[half:]),
        )
        lines.append(text)
    if report.losses:
        worst = max(report.losses, key=report.share)
        values = {"phase": worst.phase.label, "share": percent(report.share(worst))}
        lines.append(
            tr("You lose most here: {phase}, cube decisions ({share}).", **values)
            if worst.is_cube
            else tr("You lose most here: {phase}, checker play ({share}).", **values)
        )
    return lines


def _bar(report: StudyReport, phase: GamePhase) -> Bar:
    checker, cube = (report.share(Area(phase, is_cube)) for is_cube in (False, True))
    return Bar(phase.label, checker, cube, percent(checker + cube))


def _alt(trend: Trend, losses: Losses) -> str:
    graph = tr(
        "A graph of PR from {first} on {first_day} to {last} on {last_day}, at best {best}. "
        "Bars show each phase's share of the equity lost.",
        first=number(trend.prs[0], 1),
        last=number(trend.prs[-1], 1),
        best=number(min(trend.prs), 1),
        first_day=trend.first_day,
        last_day=trend.last_day,
    )
    bars = [
        tr(
            "{phase}: checker play {checker}, cube {cube}.",
            phase=bar.label,
            checker=percent(bar.checker),
            cube=percent(bar.cube),
        )
        if losses.legend
        else f"{bar.label}: {bar.figure}."
        for bar in losses.bars
    ]
    return "\n".join([graph, *bars])


def report_post(report: StudyReport, deck: Deck, person: Person, look: Preferences) -> Post:
    matches = report.matches
    title = tr_count(
        "Your last {count} reviewed match", "Your last {count} reviewed matches", len(matches)
    )
    if len(matches) == 1:
        title = tr("Your last reviewed match")
    kinds = (
        {tr("Checker"): report.checker, tr("Cube"): report.cube} if report.cube.decisions else {}
    )
    figures = [
        (tr("PR"), _pr(report.checker, report.cube)),
        *((label, _pr(graded)) for label, graded in kinds.items()),
        (tr("Decisions"), str(report.checker.decisions + report.cube.decisions)),
    ]
    prs = [point.pr or 0 for point in report.trend]
    days = _day(matches[0].played_at), _day(matches[-1].played_at)
    trend = Trend(tr("PR over time"), tr("lower is better"), prs, *days)
    bars = [_bar(report, phase) for phase in GamePhase]
    losses = Losses(tr("Where you lose"), list(kinds), bars)
    name, alt = Name(person.name, person.username), _alt(trend, losses)
    draw = partial(render_study_report, name, title, figures, trend, losses, theme_of(look))
    lines = [f"**{title}**", *_summary(report), due_line(deck)]
    drill = Button(tr("Drill my errors"), DRILL("any"), "primary", deck.due > 0)
    buttons = [drill]
    if report.other:
        lines.append(
            "-# " + tr("Another engine judged your other matches, so they are kept apart.")
        )
        label = (
            tr("Judged by Barpoint's networks")
            if report.other is JudgedBy.NETWORKS
            else tr("Judged by the main engine")
        )
        buttons.append(Button(label, REPORT_BY(report.other)))
    picture = Picture(draw, alt, "report.png", partial(str, alt))
    return Post("\n".join(filter(None, lines)), [buttons], picture)
