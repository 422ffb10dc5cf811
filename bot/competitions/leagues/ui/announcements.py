"""What a league says in its channel."""

from bot.chat.post import Button
from bot.competitions.announcements import Announcement
from bot.competitions.leagues.ui.verbs import FIXTURES, JOIN, TABLE
from bot.competitions.ui.announcer import EventWording
from engine.language import tr, translatable


def _fixtures(about: Announcement) -> list[Button]:
    return [
        Button(tr("My fixtures"), FIXTURES(about.number), "primary"),
        Button(tr("My division"), TABLE(about.number, None, None)),
    ]


def _final(about: Announcement) -> list[Button]:
    return [
        Button(tr("Final tables"), TABLE(about.number, about.values["season"], None)),
        Button(tr("Join next season"), JOIN(about.number), "success"),
    ]


_TEXTS = {
    # Translators: {event} is the name of a league. {players} is a list of names.
    "started": translatable(
        "🏆 Season {season} of {event} has begun, and runs until {when}.\nDivision {division}: "
        "{players}."
    ),
    "reminder": translatable(
        "⏰ {event}, division {division}: {players}, you have fixtures to start by {when}. One "
        "that is not started by then scores nothing."
    ),
    "won": translatable(
        "🏆 {first} is the champion of {event}, season {season}. The final tables show who goes up "
        "and down. Everyone stays in for the next season."
    ),
    "not-won": translatable(
        "Season {season} of {event} is over. It has no champion, since no match that was played "
        "put anyone at the top."
    ),
    # Translators: {pinged} is a list of mentions, which may be empty.
    "admitted": translatable(
        "{first} has admitted {second} to division {division} of {event}. Everyone in it has new "
        "fixtures, the last due {when}. {pinged}"
    ),
    "left": translatable("{first} has left {event}."),
    "removed": translatable("{first} has removed {second} from {event}."),
    "ruled-win": translatable(
        "Ruling by {third} in {event}: {first} is awarded the fixture against {second}."
    ),
    "ruled-unplayed": translatable(
        "Ruling by {third} in {event}: the fixture between {first} and {second} counts as unplayed."
    ),
    "ruled-replay": translatable(
        "Ruling by {third} in {event}: {first} and {second} may play their fixture until {when}."
    ),
    "void-open": translatable(
        "The result between {first} and {second} in {event} was voided. They may play the fixture "
        "again until {when}."
    ),
    "void": translatable(
        "The result between {first} and {second} in {event} was voided, and counts as unplayed."
    ),
    "extended": translatable(
        "{first} has extended this season of {event} until {when}. Every open fixture's date moves."
    ),
    "cancelled": translatable(
        "{first} has cancelled {event}. Matches in play go on, but no longer count for the league."
    ),
}
_BUTTONS = {
    **dict.fromkeys(
        ("started", "admitted", "reminder", "ruled-replay", "void-open", "extended"), _fixtures
    ),
    **dict.fromkeys(("won", "not-won"), _final),
}
LEAGUE_WORDINGS = {
    f"league-{what}": EventWording(_TEXTS[what], _BUTTONS.get(what)) for what in _TEXTS
}
