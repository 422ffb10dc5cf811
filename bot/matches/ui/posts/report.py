"""The steps of reporting a result, and the report while it waits."""

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, MemberMenu, Menu, Option, Post, Row, control_id
from bot.core.pages import MAX_CHOICES
from bot.matches.fixtures import Fixture
from bot.matches.reports import OPEN_FOR
from bot.matches.store.reports import Report
from engine.clock import DAY
from engine.match import reported_score
from engine.rules import MAX_LENGTH, Rules
from engine.terms import Terms

REPORT_BUTTON = Button("Report a result", control_id("report"))
WHO = Post(
    "**Report a result** that was played over the board or on another site. Whom did you play?",
    [MemberMenu("Your opponent", control_id("report-who"))],
)
# A single, a gammon or a backgammon, with the cube at up to 64.
_GAME_POINTS = sorted({value * 2**doubles for value in (1, 2, 3) for doubles in range(7)})


def _kind(length: int) -> str:
    return kind_of_match(Terms(Rules(length)))


def which_match(opponent_id: int, fixtures: list[Fixture]) -> Post:
    """Each choice ends in a fixture's key, which may be empty, and a length."""
    rows: list[Row] = []
    text = "How long was your match against {opponent}?"
    if fixtures:
        text = "Does your match against {opponent} count for an event? If not, how long was it?"
        events = [
            Option(words.plain(each.label, 80), f"{each.key}:{length}", _kind(length))
            for each in fixtures[:MAX_CHOICES]
            for length in [each.terms.rules.length]
        ]
        rows.append(Menu("It counts for…", control_id("report-event", opponent_id), events))
    lengths = [Option(_kind(length), str(length)) for length in range(1, MAX_LENGTH + 1)]
    rows.append(Menu("A friendly match", control_id("report-length", opponent_id, ""), lengths))
    rows.append([Button("A single game", control_id("report-length", opponent_id, "", 0))])
    return Post(text.format(opponent=words.mention(opponent_id)), rows)


def which_score(opponent_id: int, fixture_key: str, length: int) -> Post:
    scores = {n: reported_score(length, n) for n in (range(length) if length else _GAME_POINTS)}
    won = [Option(f"I won {high}–{low}", str(n)) for n, (high, low) in scores.items()]
    lost = [Option(f"I lost {low}–{high}", str(n)) for n, (high, low) in scores.items()]
    verb = "report-score", opponent_id, fixture_key, length
    return Post(
        f"How did your {_kind(length)} against {words.mention(opponent_id)} end?",
        [Menu("I won", control_id(*verb, 1), won), Menu("I lost", control_id(*verb, 0), lost)],
    )


def report_text(report: Report) -> str:
    who, whom = words.name(report.reporter), words.mention(report.opponent_id)
    (high, low), kind = reported_score(report.length, report.points), _kind(report.length)
    lines = [
        f"{who} reports winning a {kind} against {whom}, {high}–{low}."
        if report.won
        else f"{who} reports losing a {kind} against {whom}, {low}–{high}."
    ]
    if report.event:
        lines.append(f"It counts for **{words.safe(report.event, 2 * MAX_TITLE)}**.")
    return "\n".join(lines)


def report_post(report: Report, *, ping: bool) -> Post:
    buttons = [
        Button("Confirm", control_id("report-confirm", report.id), "success"),
        Button("Reject", control_id("report-reject", report.id)),
    ]
    return Post(
        f"{report_text(report)}\n"
        f"-# It counts once the opponent or a manager confirms it, within {OPEN_FOR // DAY} days.",
        [buttons],
        ping=[report.opponent_id] if ping else [],
    )


def closed_report(report: Report, why: str) -> Post:
    return Post(f"{report_text(report)}\n{why}")
