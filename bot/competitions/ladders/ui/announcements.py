"""What a ladder says in its channel."""

from bot.chat.post import Button
from bot.competitions.announcements import Announcement
from bot.competitions.ladders.store import challenges
from bot.competitions.ladders.ui.posts import CHALLENGE_TEXT, answer_buttons
from bot.competitions.ladders.ui.verbs import OWN_CHALLENGE, PAGE
from bot.competitions.ui.announcer import Blanks, EventWording
from bot.core.storage.database import Transaction
from bot.matches.ui.posts.challenge import seal_line
from engine.language import tr, translatable


def _challenge(blanks: Blanks) -> str:
    return f"{tr(CHALLENGE_TEXT, **blanks)}\n{seal_line(blanks['seal'])}"


def _answer(about: Announcement) -> list[Button]:
    return answer_buttons(about.values["challenge"], about.values["seal"])


def _look(about: Announcement) -> list[Button]:
    return [Button(tr("See the challenge"), OWN_CHALLENGE(about.number), "primary")]


def _standings(about: Announcement) -> list[Button]:
    return [Button(tr("See the ladder"), PAGE(about.number, None))]


async def _mark_posted(tx: Transaction, about: Announcement) -> None:
    await challenges.mark_posted(tx, about.values["challenge"])


_CHANGES = {
    # Translators: {place} is a number: 1 is the top of the ladder.
    "climbed": translatable("🪜 {first} has beaten {second}, and is in place {place} of {event}."),
    "held": translatable("🪜 {second} has held off {first}, and is in place {place} of {event}."),
    "unanswered": translatable(
        "🪜 {second} did not answer in time, so {first} is in place {place} of {event}."
    ),
    "declined": translatable(
        "🪜 {second} has declined to play, so {first} is in place {place} of {event}."
    ),
    "sank": translatable(
        "🪜 {first} has not played for a while, and sinks to place {place} of {event}."
    ),
    "left": translatable("{first} has left {event}, so {second} wins their challenge."),
    "removed": translatable("{first} has removed {second} from {event}."),
    "moved": translatable("{first} has moved {second} to place {place} of {event}."),
    "ruled-win": translatable(
        "Ruling by {third} on {event}: {first} beats {second}, and is in place {place}."
    ),
    "void-undone": translatable(
        "{first}'s win over {second} was voided. They drop to place {place} of {event}."
    ),
    "void": translatable(
        "The result between {first} and {second} on {event} was voided. No place changes."
    ),
    "cancelled": translatable(
        "{first} has closed {event}. Matches in play go on, but change no place."
    ),
}
LADDER_WORDINGS = {
    **{f"ladder-{kind}": EventWording(text, _standings) for kind, text in _CHANGES.items()},
    "ladder-challenge": EventWording(_challenge, _answer, _mark_posted),
    "ladder-reminder": EventWording(
        translatable(
            "⏰ {second}, answer {first}'s challenge on {event} by {when}, or they take your place."
        ),
        _look,
    ),
    "ladder-clock-runs": EventWording(
        translatable(
            "⏰ A vacation no longer stops the clock in the match between {first} and {second} on "
            "{event}."
        )
    ),
    "ladder-withdrawn": EventWording(
        translatable("{first} has withdrawn their challenge to {second} on {event}.")
    ),
    "ladder-no-result": EventWording(
        translatable("{first}'s challenge to {second} on {event} ends with no result.")
    ),
    "ladder-ruled-off": EventWording(
        translatable(
            "Ruling by {third} on {event}: {first}'s challenge to {second} ends with no result."
        )
    ),
}
