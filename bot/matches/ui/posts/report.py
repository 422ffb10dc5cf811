"""The steps of reporting a result, and the report while it waits."""

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, Menu, Option, PersonMenu, Post, Row, control_id
from bot.core.pages import MAX_CHOICES
from bot.matches.fixtures import Fixture
from bot.matches.reports import OPEN_FOR, possible_points
from bot.matches.store.reports import Report
from engine.language import tr, tr_count
from engine.play.clock import DAY
from engine.play.match import reported_score
from engine.play.rules import MAX_LENGTH, Rules
from engine.play.terms import Terms
from engine.variants import TAVLI, TAVLI_LENGTHS, VARIANTS
from engine.variants.names import variant_name


def report_button() -> Button:
    return Button(tr("Report a result"), control_id("report"))


def which_opponent() -> Post:
    return Post(
        tr(
            "**Report a result** that was played over the board or on another site. "
            "Whom did you play?"
        ),
        [PersonMenu(tr("Your opponent"), control_id("report-who"))],
    )


def _kind(rules: Rules) -> str:
    return kind_of_match(Terms(rules))


def _event(fixture: Fixture) -> Option:
    rules = fixture.terms.rules
    value = f"{fixture.key}:{rules.variant}:{rules.length}"
    return Option(words.plain(fixture.label, 80), value, _kind(rules))


def which_match(opponent_id: int, fixtures: list[Fixture], variant: str) -> Post:
    """Each choice ends in a fixture's key, which may be empty, a variant and a length."""
    rows: list[Row] = []
    opponent = words.mention(opponent_id)
    text = tr("How long was your match against {opponent}?", opponent=opponent)
    if fixtures:
        text = tr(
            "Does your match against {opponent} count for an event? If not, how long was it?",
            opponent=opponent,
        )
        events = [_event(each) for each in fixtures[:MAX_CHOICES]]
        rows.append(Menu(tr("It counts for…"), control_id("report-event", opponent_id), events))
    games = [Option(variant_name(each), each) for each in VARIANTS]
    chosen = tr("Game: {game}", game=variant_name(variant))
    rows.append(Menu(chosen, control_id("report-variant", opponent_id), games))
    friendly = "report-length", opponent_id, "", variant
    lengths = [
        Option(_kind(Rules(length, variant=variant)), str(length))
        for length in (TAVLI_LENGTHS if variant == TAVLI else range(1, MAX_LENGTH + 1))
    ]
    rows.append(Menu(tr("A friendly match"), control_id(*friendly), lengths))
    if variant != TAVLI:
        rows.append([Button(tr("A single game"), control_id(*friendly, 0))])
    return Post(text, rows)


def which_score(opponent_id: int, fixture_key: str, rules: Rules) -> Post:
    won, lost = [], []
    for points in possible_points(rules):
        high, low = reported_score(rules.length, points)
        won.append(Option(tr("I won {score}", score=f"{high}–{low}"), str(points)))
        lost.append(Option(tr("I lost {score}", score=f"{low}–{high}"), str(points)))
    verb = "report-score", opponent_id, fixture_key, rules.variant, rules.length
    return Post(
        # Translators: {match} is a label, such as "Tavla, 5-point match".
        tr(
            "How did it end against {opponent} ({match})?",
            opponent=words.mention(opponent_id),
            match=_kind(rules),
        ),
        [
            Menu(tr("I won"), control_id(*verb, 1), won),
            Menu(tr("I lost"), control_id(*verb, 0), lost),
        ],
    )


def report_text(report: Report) -> str:
    high, low = reported_score(report.length, report.points)
    facts = {
        "player": words.name(report.reporter),
        "opponent": words.mention(report.opponent_id),
        "score": f"{high}–{low}" if report.won else f"{low}–{high}",
        "match": _kind(report.rules),
    }
    lines = [
        tr("{player} reports winning {score} against {opponent}: {match}.", **facts)
        if report.won
        else tr("{player} reports losing {score} against {opponent}: {match}.", **facts)
    ]
    if report.event:
        event = words.safe(report.event, 2 * MAX_TITLE)
        lines.append(tr("It counts for **{event}**.", event=event))
    return "\n".join(lines)


def report_post(report: Report, *, ping: bool) -> Post:
    buttons = [
        Button(tr("Confirm"), control_id("report-confirm", report.id), "success"),
        Button(tr("Reject"), control_id("report-reject", report.id)),
    ]
    when = tr_count(
        "It counts once the opponent or a manager confirms it, within {count} day.",
        "It counts once the opponent or a manager confirms it, within {count} days.",
        OPEN_FOR // DAY,
    )
    return Post(
        f"{report_text(report)}\n-# {when}", [buttons], ping=[report.opponent_id] if ping else []
    )


def closed_report(report: Report, why: str) -> Post:
    return Post(f"{report_text(report)}\n{why}")
