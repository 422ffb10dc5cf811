"""What a league says in its channel."""

from bot.chat.post import Button
from bot.competitions.announcements import Announcement
from bot.competitions.leagues.ui.verbs import FIXTURES, JOIN, TABLE
from bot.competitions.ui.announcer import Wording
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


LEAGUE_WORDINGS = {
    "league-started": Wording(
        # Translators: {event} is the name of a league. {players} is a list of names.
        translatable(
            "🏆 Season {season} of {event} has begun, and runs until {when}.\nDivision "
            "{division}: {players}."
        ),
        _fixtures,
    ),
    "league-reminder": Wording(
        translatable(
            "⏰ {event}, division {division}: {players}, you have fixtures to start by {when}. "
            "One that is not started by then scores nothing."
        ),
        _fixtures,
    ),
    "league-won": Wording(
        translatable(
            "🏆 {first} is the champion of {event}, season {season}. The final tables show who "
            "goes up and down. Everyone stays in for the next season."
        ),
        _final,
    ),
    "league-not-won": Wording(
        translatable(
            "Season {season} of {event} is over. It has no champion, since no match that was "
            "played put anyone at the top."
        ),
        _final,
    ),
    "league-left": Wording(translatable("{first} has left {event}.")),
    "league-removed": Wording(translatable("{first} has removed {second} from {event}.")),
    "league-ruled-win": Wording(
        translatable(
            "Ruling by {third} in {event}: {first} is awarded the fixture against {second}."
        )
    ),
    "league-ruled-unplayed": Wording(
        translatable(
            "Ruling by {third} in {event}: the fixture between {first} and {second} counts as "
            "unplayed."
        )
    ),
    "league-ruled-replay": Wording(
        translatable(
            "Ruling by {third} in {event}: {first} and {second} may play their fixture until "
            "{when}."
        ),
        _fixtures,
    ),
    "league-void-open": Wording(
        translatable(
            "The result between {first} and {second} in {event} was voided. They may play the "
            "fixture again until {when}."
        ),
        _fixtures,
    ),
    "league-void": Wording(
        translatable(
            "The result between {first} and {second} in {event} was voided, and counts as unplayed."
        )
    ),
    "league-extended": Wording(
        translatable(
            "{first} has extended this season of {event} until {when}. Every open fixture's "
            "date moves."
        ),
        _fixtures,
    ),
    "league-cancelled": Wording(
        translatable(
            "{first} has cancelled {event}. Matches in play go on, but no longer count for the "
            "league."
        )
    ),
}
