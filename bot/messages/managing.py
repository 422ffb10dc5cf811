"""The managers' log, and the privacy notice."""

from bot.messages import words
from bot.messages.post import Button, Post, control_id, pager
from bot.services.common import Page, When
from bot.services.privacy import SERVER_KEPT
from bot.store.audit_log import AuditEntry
from engine.clock import DAY

MAX_REASON = 100

PRIVACY = Post(
    "**What this bot stores about you**\n"
    "- Your Discord id, username and display name, in each server where you have played.\n"
    "- Your challenges, matches, moves, ratings, titles, tournament entries and analyses.\n"
    "- Your settings, blocks and vacations, and any manager's act by you or about you.\n\n"
    "It never reads your messages. A server's data is deleted "
    f"{SERVER_KEPT // DAY} days after the bot is removed from it.",
    [
        [
            Button("Export my data", control_id("my-data"), "primary"),
            Button("Delete my data", control_id("forget"), "danger"),
        ]
    ],
)
CONFIRM_DELETION = Post(
    "**Delete your data in every server?** This cannot be undone.\n"
    "You lose your matches in play, leave your tournaments, and lose your ratings, titles, "
    "settings and practice games. Your opponents keep their matches, against a “Former player”. "
    "A bar from rated play stays, and so do messages that are already posted.",
    [
        [
            Button("Yes, delete", control_id("forget-now"), "danger"),
            Button("Cancel", control_id("privacy")),
        ]
    ],
)


def _line(act: AuditEntry) -> str:
    whom = f" **{words.safe(act.player)}**" if act.player else ""
    why = f": {words.safe(act.reason, MAX_REASON)}" if act.reason else ""
    return f"{When(act.done_at, 'f')} **{words.safe(act.manager)}** {act.act}{whom}{why}"


def log_post(page: Page[AuditEntry]) -> Post:
    lines = [_line(act) for act in page.items] or ["No manager has done anything yet."]
    return Post("\n".join(lines), pager(page, "acts"))
