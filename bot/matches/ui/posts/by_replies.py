"""For where the bot is not a member: what cannot work, and buttons in place of commands."""

from bot.chat.post import Button, Post
from bot.matches.ui.verbs import BOARD, CLAIM, HELP, MORE, PAUSE, RESUME
from bot.matches.views import View
from bot.members.ui.privacy import PRIVACY
from engine.language import tr, translatable
from engine.play.clock import Pace

LIMITS = translatable(
    "I am not a member here, so this is unrated, with no reminders, DMs or threads. The clock "
    "still runs, and a timeout may show only at the next click. Both of you can play by buttons."
)


def more_button(match_id: int) -> Button:
    return Button(tr("More"), MORE(match_id))


def board_button(match_id: int) -> Button:
    return Button(tr("Post the board"), BOARD(match_id))


def help_button() -> Button:
    return Button(tr("How to play"), HELP("Basics"))


def more(view: View) -> Post:
    """What a player who has not installed the application cannot type."""
    rows = [[help_button(), Button(tr("Privacy"), PRIVACY())]]
    if not view.match.outcome:
        clock = {tr("Claim"): CLAIM, tr("Pause"): PAUSE, tr("Resume"): RESUME}
        buttons = [Button(label, verb(view.id)) for label, verb in clock.items()]
        rows.insert(0, [board_button(view.id), *(() if view.terms.pace is Pace.NONE else buttons)])
    title = tr("Match #{number}", number=view.id)
    return Post(f"**{title}**\n-# {tr(LIMITS)}", rows)
