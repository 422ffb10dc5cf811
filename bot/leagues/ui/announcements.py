"""What a league says in its channel."""

from bot.chat.post import Button, control_id
from bot.competitions.ui.announcer import Wording
from bot.competitions.values import Announcement


def _fixtures(about: Announcement) -> list[Button]:
    return [
        Button("My fixtures", control_id("league-fixtures", about.number), "primary"),
        Button("My division", control_id("league-table", about.number)),
    ]


def _final(about: Announcement) -> list[Button]:
    return [
        Button("Final tables", control_id("league-table", about.number, about.values["season"])),
        Button("Join next season", control_id("league-join", about.number), "success"),
    ]


WORDINGS = {
    "league-started": Wording(
        "🏆 Season {season} of {name} has begun, and runs until {when}.\n"
        "Division {division}: {players}.",
        _fixtures,
    ),
    "league-reminder": Wording(
        "⏰ {name}, division {division}: {players}, you have fixtures to start by {when}. "
        "One that is not started by then scores nothing.",
        _fixtures,
    ),
    "league-won": Wording(
        "🏆 {first} is the champion of {name}, season {season}. "
        "The final tables show who goes up and down. Everyone stays in for the next season.",
        _final,
    ),
    "league-not-won": Wording(
        "Season {season} of {name} is over. It has no champion, "
        "since no match that was played put anyone at the top.",
        _final,
    ),
    "league-left": Wording("{first} has left {name}."),
    "league-removed": Wording("{first} has removed {second} from {name}."),
    "league-ruled-win": Wording(
        "Ruling by {third} in {name}: {first} is awarded the fixture against {second}."
    ),
    "league-ruled-unplayed": Wording(
        "Ruling by {third} in {name}: the fixture between {first} and {second} counts as unplayed."
    ),
    "league-ruled-replay": Wording(
        "Ruling by {third} in {name}: {first} and {second} may play their fixture until {when}.",
        _fixtures,
    ),
    "league-void-open": Wording(
        "The result between {first} and {second} in {name} was voided. "
        "They may play the fixture again until {when}.",
        _fixtures,
    ),
    "league-void": Wording(
        "The result between {first} and {second} in {name} was voided, and counts as unplayed."
    ),
    "league-extended": Wording(
        "{first} has extended this season of {name} until {when}. Every open fixture's date moves.",
        _fixtures,
    ),
    "league-cancelled": Wording(
        "{first} has cancelled {name}. Matches in play go on, but no longer count for the league."
    ),
}
