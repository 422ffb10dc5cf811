"""What a ladder says in its channel."""

from bot.chat.post import Button, control_id
from bot.competitions.ui.announcer import Wording
from bot.competitions.values import Announcement
from bot.core.database import Transaction
from bot.ladders.store import challenges
from bot.ladders.ui.posts import CHALLENGE, answer_buttons


def _answer(about: Announcement) -> list[Button]:
    return answer_buttons(about.values["challenge"], about.values["seal"])


def _look(about: Announcement) -> list[Button]:
    return [Button("See the challenge", control_id("ladder-own", about.number), "primary")]


def _standings(about: Announcement) -> list[Button]:
    return [Button("See the ladder", control_id("ladder-page", about.number))]


async def _mark_posted(tx: Transaction, about: Announcement) -> None:
    await challenges.mark_posted(tx, about.values["challenge"])


_CHANGES = {
    "climbed": "🪜 {first} has beaten {second}, and is in place {place} of {name}.",
    "held": "🪜 {second} has held off {first}, and is in place {place} of {name}.",
    "unanswered": "🪜 {second} did not answer in time, so {first} is in place {place} of {name}.",
    "declined": "🪜 {second} has declined to play, so {first} is in place {place} of {name}.",
    "sank": "🪜 {first} has not played for a while, and sinks to place {place} of {name}.",
    "left": "{first} has left {name}, so {second} wins their challenge.",
    "removed": "{first} has removed {second} from {name}.",
    "moved": "{first} has moved {second} to place {place} of {name}.",
    "ruled-win": "Ruling by {third} on {name}: {first} beats {second}, and is in place {place}.",
    "void-undone": "{first}'s win over {second} was voided. They drop to place {place} of {name}.",
    "void": "The result between {first} and {second} on {name} was voided. No place changes.",
    "closed": "{first} has closed {name}. Matches in play go on, but change no place.",
}
WORDINGS = {
    **{f"ladder-{kind}": Wording(text, _standings) for kind, text in _CHANGES.items()},
    "ladder-challenge": Wording(CHALLENGE, _answer, _mark_posted),
    "ladder-reminder": Wording(
        "⏰ {second}, answer {first}'s challenge on {name} by {when}, or they take your place.",
        _look,
    ),
    "ladder-withdrawn": Wording("{first} has withdrawn their challenge to {second} on {name}."),
    "ladder-no-result": Wording("{first}'s challenge to {second} on {name} ends with no result."),
    "ladder-ruled-off": Wording(
        "Ruling by {third} on {name}: {first}'s challenge to {second} ends with no result."
    ),
}
