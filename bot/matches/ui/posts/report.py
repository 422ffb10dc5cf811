"""The steps of reporting a result, and the report while it waits."""

from functools import partial

from bot.admin.term_words import kind_of_match
from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, Option, Post, Row, menu_of, person_menu
from bot.core.pages import MAX_CHOICES
from bot.core.when import When
from bot.matches.fixtures import Fixture
from bot.matches.results.reports import OPEN_FOR, possible_points
from bot.matches.store.reports import Report
from bot.matches.ui import verbs
from engine.language import tr, tr_count
from engine.play.clock import DAY
from engine.play.match import reported_score
from engine.play.rules import MAX_LENGTH, Rules
from engine.play.terms import Terms
from engine.variants import TAVLI, TAVLI_LENGTHS, VARIANTS
from engine.variants.names import variant_name


def report_button() -> Button:
    return Button(tr("Report a result"), verbs.REPORT())


def which_opponent() -> Post:
    return Post(
        tr(
            "**Report a result** that was played over the board or on another site. "
            "Whom did you play?"
        ),
        [person_menu(tr("Your opponent"), verbs.REPORT_WHO)],
    )


def _kind(rules: Rules) -> str:
    return kind_of_match(Terms(rules))


def _event(opponent_id: int, fixture: Fixture) -> Option:
    rules = fixture.terms.rules
    value = verbs.REPORT_EVENT(opponent_id, fixture.key, rules.variant, rules.length)
    return Option(words.plain(fixture.label, 80), value, _kind(rules))


def which_match(opponent_id: int, fixtures: list[Fixture], variant: str) -> Post:
    rows: list[Row] = []
    opponent = words.mention(opponent_id)
    text = tr("How long was your match against {opponent}?", opponent=opponent)
    if fixtures:
        text = tr(
            "Does your match against {opponent} count for an event? If not, how long was it?",
            opponent=opponent,
        )
        events = [_event(opponent_id, each) for each in fixtures[:MAX_CHOICES]]
        rows.append(menu_of(tr("It counts for…"), events))
    games = [
        Option(variant_name(each), verbs.REPORT_VARIANT(opponent_id, each)) for each in VARIANTS
    ]
    rows.append(menu_of(tr("Game: {game}", game=variant_name(variant)), games))
    friendly = partial(verbs.REPORT_LENGTH, opponent_id, "", variant)
    lengths = [
        Option(_kind(Rules(length, variant=variant)), friendly(length))
        for length in (TAVLI_LENGTHS if variant == TAVLI else range(1, MAX_LENGTH + 1))
    ]
    rows.append(menu_of(tr("A friendly match"), lengths))
    if variant != TAVLI:
        rows.append([Button(tr("A single game"), friendly(0))])
    return Post(text, rows)


def which_score(opponent_id: int, fixture_key: str, rules: Rules) -> Post:
    score = partial(verbs.REPORT_SCORE, opponent_id, fixture_key, rules.variant, rules.length)
    won, lost = [], []
    for points in possible_points(rules):
        high, low = reported_score(rules.length, points)
        won.append(Option(tr("I won {score}", score=f"{high}–{low}"), score(True, points)))
        lost.append(Option(tr("I lost {score}", score=f"{low}–{high}"), score(False, points)))
    return Post(
        # Translators: {match} is a label, such as "Tavla, 5-point match".
        tr(
            "How did it end against {opponent} ({match})?",
            opponent=words.mention(opponent_id),
            match=_kind(rules),
        ),
        [menu_of(tr("I won"), won), menu_of(tr("I lost"), lost)],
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
        Button(tr("Confirm"), verbs.REPORT_CONFIRM(report.id), "success"),
        Button(tr("Reject"), verbs.REPORT_REJECT(report.id)),
    ]
    when = tr_count(
        "It counts once the opponent or a manager confirms it, within {count} day.",
        "It counts once the opponent or a manager confirms it, within {count} days.",
        OPEN_FOR // DAY,
    )
    if report.closes_at:
        when = tr(
            "It counts once the opponent or a manager confirms it. Be quick: the event's clock "
            "keeps running, and decides the match {when}.",
            when=When(report.closes_at),
        )
    return Post(
        f"{report_text(report)}\n-# {when}", [buttons], ping=[report.opponent_id] if ping else []
    )


def closed_report(report: Report, why: str) -> Post:
    return Post(f"{report_text(report)}\n{why}")
