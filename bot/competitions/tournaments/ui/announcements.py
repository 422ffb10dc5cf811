"""What a tournament says in its channel, besides its matches and its champion."""

from collections.abc import Callable

from bot.chat.post import Button
from bot.competitions.tournaments.ui.verbs import CHECK_IN_NOW
from bot.competitions.ui.announcer import Blanks, EventWording
from bot.core.when import When
from engine.club.tournament import MIN_ENTRANTS
from engine.language import tr, tr_count, translatable


def _check_in(blanks: Blanks) -> str:
    text = tr(
        "⏰ {event} starts {when}. Press **Check in** before then, or you lose your place.",
        event=blanks["event"],
        when=When(blanks["starts_at"]),
    )
    return f"{text}\n{blanks['pinged']}"


def _moved(blanks: Blanks) -> str:
    text = tr(
        "⏰ {event} now starts {when}. Your check-in stands.",
        event=blanks["event"],
        when=When(blanks["starts_at"], "F"),
    )
    return f"{text}\n{blanks['pinged']}"


def _moved_far(blanks: Blanks) -> str:
    text = tr(
        "⏰ {event} now starts {when}, so you will have to check in again. I will remind you.",
        event=blanks["event"],
        when=When(blanks["starts_at"], "F"),
    )
    return f"{text}\n{blanks['pinged']}"


def _too_few(blanks: Blanks) -> str:
    return tr_count(
        "{event} is cancelled: fewer than {count} player checked in.",
        "{event} is cancelled: fewer than {count} players checked in.",
        MIN_ENTRANTS,
        event=blanks["event"],
    )


def _break(blanks: Blanks) -> str:
    return tr(
        "☕ {event} is on a break, which ends {when}. Matches in play go on. No other is "
        "called, and nobody forfeits for not being ready.",
        event=blanks["event"],
        when=When(blanks["when"].moment),
    )


def _about(text: str | Callable[[Blanks], str], *names: str) -> EventWording:
    return EventWording(text, names=names, with_variant=False)


TOURNAMENT_WORDINGS = {
    "tournament-check-in": _about(_check_in)._replace(
        buttons=lambda about: [Button(tr("Check in"), CHECK_IN_NOW(about.number), "success")]
    ),
    "tournament-moved": _about(_moved),
    "tournament-moved-far": _about(_moved_far),
    "tournament-bye": _about(
        translatable("{player} has a bye in round {round} of {event}, which counts as a win."),
        "player",
    ),
    "tournament-byes": _about(
        translatable("Going straight to round 2 of {event}, with a bye: {players}.")
    ),
    "tournament-sits-out": _about(
        translatable("{player} has no opponent in round {round} of {event}, and sits it out."),
        "player",
    ),
    "tournament-extra-round": _about(
        translatable("{event} has an extra round, since more than one player is unbeaten.")
    ),
    "tournament-won-main": _about(
        translatable("🏆 {player} has won the main draw of {event}. The consolation draw goes on."),
        "player",
    ),
    "tournament-too-few": _about(_too_few),
    "tournament-break": _about(_break),
    "tournament-break-over": _about(translatable("The break in {event} is over.")),
    "tournament-begun": _about(translatable("🏆 {event} has begun.")),
    "tournament-begun-without": _about(
        translatable("🏆 {event} has begun, without those who had not checked in: {players}.")
    ),
    "tournament-withdrew": _about(
        translatable("{player} has withdrawn from {event}. Their remaining matches are walkovers."),
        "player",
    ),
    "tournament-removed": _about(
        translatable("Ruling by {official}: {player} is taken out of {event}."),
        "official",
        "player",
    ),
    "tournament-barred": _about(
        translatable(
            "{player} is out of {event}, since a manager has barred them from rated play."
        ),
        "player",
    ),
    "tournament-left": _about(
        translatable("{player} is out of {event}, since they have left the server."), "player"
    ),
    "tournament-ruled": _about(
        translatable("Ruling by {official}: {winner} wins against {loser} in {event}, unrated."),
        "winner",
        "loser",
        "official",
    ),
    "tournament-corrected": _about(
        translatable("Correction by {official}: {winner} wins against {loser} in {event}."),
        "winner",
        "loser",
        "official",
    ),
    "tournament-admitted": _about(
        translatable("{official} has admitted {player} to {event}, as a latecomer."),
        "player",
        "official",
    ),
    "tournament-not-ready": _about(
        translatable(
            "{player} was not ready in time, so their opponent has a walkover in {event}."
        ),
        "player",
    ),
    "tournament-neither-ready": _about(
        translatable("Neither {first} nor {second} was ready in time, so both forfeit in {event}."),
        "first",
        "second",
    ),
    "tournament-cancelled": _about(
        translatable("{official} has cancelled {event}. Its finished matches stand."), "official"
    ),
    "tournament-title-void": _about(
        translatable("A result that won {event} is void, so {player} no longer holds its title."),
        "player",
    ),
}
