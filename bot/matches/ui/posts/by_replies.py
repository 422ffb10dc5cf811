"""For where the bot is not a member: what cannot work, and buttons in place of commands."""

from bot.chat.post import Button, Post, control_id
from bot.matches.values import StoredMatch
from engine.language import tr, translatable
from engine.play.clock import Pace

LIMITS = translatable(
    "I am not a member here, so this is unrated, with no reminders, DMs or threads. The clock "
    "still runs, and a timeout may show only at the next click. Both of you can play by buttons."
)
_CLOCK = {
    "claim": translatable("Claim"),
    "pause": translatable("Pause"),
    "resume": translatable("Resume"),
}


def more_button(match_id: int) -> Button:
    return Button(tr("More"), control_id("more", match_id))


def board_button(match_id: int) -> Button:
    return Button(tr("Post the board"), control_id("board", match_id))


def help_button() -> Button:
    return Button(tr("How to play"), control_id("help", "Basics"))


def more(stored: StoredMatch) -> Post:
    """What a player who has not installed the application cannot type."""
    rows = [[help_button(), Button(tr("Privacy"), control_id("privacy"))]]
    if not stored.match.outcome:
        verbs = () if stored.terms.pace is Pace.NONE else _CLOCK
        clock = [Button(tr(_CLOCK[verb]), control_id(verb, stored.id)) for verb in verbs]
        rows.insert(0, [board_button(stored.id), *clock])
    title = tr("Match #{number}", number=stored.id)
    return Post(f"**{title}**\n-# {tr(LIMITS)}", rows)
