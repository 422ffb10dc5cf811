"""Who may decide what in a tournament. Someone who plays decides nothing about their own place."""

from typing import NamedTuple

from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import Stage, Tournament
from bot.core.database import Transaction
from bot.core.person import Person
from bot.matches.values import StoredMatch
from engine.language import tr
from engine.refusals import Refusal


class Official(NamedTuple):
    """Someone who asks to act as an organiser."""

    person: Person
    is_manager: bool


def check_in_charge(tournament: Tournament, official: Official) -> None:
    if not official.is_manager and tournament.organiser.user_id != official.person.user_id:
        raise Refusal(tr("That is for the tournament's organiser, or a manager of this server."))


def has_a_stake(tournament: Tournament, user_id: int) -> bool:
    """Whether what happens to others can still change this person's place."""
    seed = tournament.seed_of(user_id)
    return seed is not None and not tournament.draw.is_out(seed)


def check_impartial(tournament: Tournament, official: Official) -> None:
    check_in_charge(tournament, official)
    if has_a_stake(tournament, official.person.user_id):
        raise Refusal(
            tr(
                "You play in this tournament, and that could change your own place. Ask a "
                "manager who does not play in it."
            )
        )


async def check_void(tx: Transaction, stored: StoredMatch, manager: Person) -> None:
    """A void can take a rival's title."""
    tournament = await tournaments.get(tx, await tournaments.of_match(tx, stored.id) or 0)
    if tournament and tournament.stage is not Stage.CANCELLED:
        check_impartial(tournament, Official(manager, is_manager=True))


async def check_bar(tx: Transaction, member: Person, manager: Person) -> None:
    """A bar takes a player out of rated tournaments, so a rival may not impose one."""
    for tournament_id in await tournaments.entered_by(tx, member.user_id):
        tournament = await tournaments.get(tx, tournament_id)
        if tournament and tournament.guild_id == manager.guild_id and tournament.terms.rated:
            check_impartial(tournament, Official(manager, is_manager=True))
