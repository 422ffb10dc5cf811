"""A chouette's table, as the page of one of its games shows it: totals, comings and goings."""

from collections.abc import Iterable

from bot.chouette.values import Stage, Table
from bot.core.person import name_to_show
from bot.matches.views import View
from bot.matches.wording.chouette import signed
from bot.members.values import Player
from bot.web.match.messages import Control, Sheet
from bot.web.match.news import isolated
from engine.language import tr
from engine.play.chouette import FEWEST


def _name(player: Player) -> str:
    return name_to_show(player.name, player.user_id)


def _names(table: Table, ids: Iterable[int]) -> str:
    return ", ".join(isolated(_name(table.players[each])) for each in ids)


def total_of(table: Table | None, player: Player) -> str:
    totals = table.totals if table else ()
    return next((signed(total) for each, total in totals if each.id == player.id), "")


def _lines(table: Table) -> list[str]:
    evening = table.evening
    if table.stage is Stage.CLOSED:
        return [tr("The table has been closed.")]
    if table.closing:
        return [tr("This table closes after this game.")]
    if table.stage is Stage.BREAK:
        coming = (
            tr("Game {number} starts here in a moment.", number=len(table.games) + 1)
            if evening.can_play
            else tr("The table closes in a moment unless it has {fewest} players.", fewest=FEWEST)
        )
        return [coming, tr("At the table: {names}", names=_names(table, evening.order))]
    lines = []
    if evening.joining:
        lines.append(tr("Joining after this game: {names}", names=_names(table, evening.joining)))
    if leaving := sorted(evening.leaving - set(evening.joining)):
        lines.append(tr("Leaving after this game: {names}", names=_names(table, leaving)))
    return lines


def sheet_of(table: Table, match_id: int, now: float) -> Sheet:
    games = [game.match_id for game in table.games]
    return Sheet(
        game=games.index(match_id) + 1,
        totals=[(_name(player), signed(total)) for player, total in table.totals],
        lines=_lines(table),
        onward=games[-1] if games[-1] != match_id else None,
        wait=max(0, table.due_at - now) if table.stage is Stage.BREAK else None,
    )


def may_join(table: Table | None, view: View, user_id: int) -> bool:
    """Someone who is away from the game needs to, though the table has yet to let them go."""
    if not table:
        return False
    is_away = table.in_play == view.id and view.place in view.absent
    is_back = any(table.players[each].user_id == user_id for each in table.evening.joining)
    return not table.has(user_id) or (is_away and not is_back)


def seat_controls(table: Table | None, *, joins: bool) -> list[Control]:
    if not table or table.closing:
        return []
    if joins:
        return [Control("join", tr("Join"))]
    question = tr("You finish any game that you are in, and your total stays on the sheet.")
    return [Control("leave", tr("Leave"), question=question)]
