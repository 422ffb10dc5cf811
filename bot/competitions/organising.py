"""Who may run a league or a ladder, who may enter one, and which one a command means."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.competitions.values import Competition, Summary
from bot.core.database import Sql, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.challenges import check_rated
from bot.members.store import waits
from engine.language import tr
from engine.play.clock import DAY
from engine.play.terms import Terms
from engine.refusals import Refusal

PER_SERVER = 10
"""Leagues, and as many ladders."""
REMOVED_DAYS = 30


class Caller(NamedTuple):
    person: Person
    is_manager: bool


class OwnPlace(Refusal):
    def __init__(self) -> None:
        super().__init__(
            tr("That could change your own place, so it needs a manager whom it does not affect.")
        )


def binding(terms: Terms) -> Terms:
    return replace(terms, rules=replace(terms.rules, binding=True))


def check_in_charge(competition: Competition, caller: Caller) -> None:
    if not caller.is_manager and competition.organiser.user_id != caller.person.user_id:
        raise Refusal(tr("That is for its organiser, or a manager of this server."))


async def check_may_enter(sql: Sql, competition: Competition, person: Person) -> None:
    if again := await waits.until(sql, person.user_id, _wait(competition)):
        raise Refusal(tr("An organiser removed you, so you can join again {when}.", when=again))
    await check_rated(sql, competition.terms, person)


async def keep_out(
    tx: Transaction, play_time: PlayTime, competition: Competition, user_id: int
) -> None:
    await waits.impose(tx, play_time, user_id, _wait(competition), REMOVED_DAYS * DAY)


def _wait(competition: Competition) -> str:
    return f"{competition.kind}:{competition.id}"


def meant(known: Sequence[Summary]) -> int:
    """The only one that is running, else the caller's only one, else ask. `known` has some."""
    live = [one for one in known if one.live] or known[:1]
    fitting = [one for one in live if one.own] or live
    if len(fitting) > 1:
        numbers = ", ".join(f"#{one.id}" for one in fitting)
        raise Refusal(tr("Which one? Pick it in the `number` option: {numbers}.", numbers=numbers))
    return fitting[0].id
