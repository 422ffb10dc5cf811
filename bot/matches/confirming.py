"""What a player is asked about first, so that no slip raises the stakes or loses a game."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.matches.intents import Act, Intent
from bot.matches.play_on import Played
from bot.matches.values import StoredMatch
from bot.matches.views import View, view_of
from engine.play.actions import Action, Kind
from engine.play.chouette import Chouette, side_of
from engine.play.game import Phase, resignations
from engine.play.match import Match

ASKED_FIRST = (Kind.DOUBLE, Kind.DROP, Kind.BEAVER)
"""A control for one of these submits Propose. One that is typed is meant."""
LOSSES = {"single": 1, "gammon": 2, "mars": 2, "backgammon": 3}


class AskFirst(Exception):
    """Nothing has been done. The display is to ask, and to submit the answer as an Act."""

    def __init__(self, view: View, *, conceding: bool = False) -> None:
        super().__init__()
        self.view, self.conceding = view, conceding
        """When `conceding`, only the whole match is asked about."""


@dataclass(frozen=True)
class Propose(Intent):
    kind: Kind

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        stored.match.after(Action(seat, self.kind))  # Raises the Refusal that it would meet.
        raise AskFirst(view_of(stored, seat))


@dataclass(frozen=True)
class GiveUp(Intent):
    what: str
    """A size of loss, or "match". All but a size of loss with no answer owed asks first."""

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        match, game = stored.match, stored.match.game
        if self.what in LOSSES and not (game.offer or game.phase is Phase.DOUBLED):
            return Act(Kind.RESIGN, LOSSES[self.what]).apply(stored, seat, at)
        conceding = self.what == "match" and not _has_better_answer(match, seat)
        raise AskFirst(view_of(stored, seat), conceding=conceding)


def _has_better_answer(match: Match, seat: int) -> bool:
    """Whether an offer waits for this player, with an answer that costs less than conceding."""
    game = match.game
    if game.offer:
        return game.turn == seat
    if game.phase is not Phase.DOUBLED or game.turn != seat:
        return False
    if match.rules.length:
        return not match.wins_match(1 - seat, game.cube)
    return _conceded_points(match, seat) > game.cube


def _conceded_points(match: Match, seat: int) -> int:
    return match.after(Action(seat, Kind.CONCEDE)).wins[-1].points


class WayOut(NamedTuple):
    kind: Kind
    points: int = 0
    value: int = 0
    final: bool = True
    """Otherwise the opponent may refuse it."""


def ways_out(match: Match, seat: int, *, conceding: bool = False) -> list[WayOut]:
    """Every way of giving up that is worth offering, the cheapest first."""
    if isinstance(match, Chouette):
        return [WayOut(Kind.CONCEDE)] if conceding else _out_of_chouette(match, seat)
    if match.can_call_off:
        return [WayOut(Kind.CALL_OFF)]
    if conceding:
        return [WayOut(Kind.CONCEDE, _conceded_points(match, seat))]
    game, values = match.game, resignations(match.game, match.rules, seat)
    doubled = game.phase is Phase.DOUBLED and game.turn == seat
    ways = [WayOut(Kind.DROP, game.cube)] if doubled else []
    for value in values:
        final = value == values[-1] or match.wins_match(1 - seat, value * game.cube)
        ways.append(WayOut(Kind.RESIGN, value * game.cube, value, final))
        if final:
            break
    conceded = _conceded_points(match, seat)
    if match.rules.length or not ways or (values and conceded < values[-1] * game.cube):
        ways.append(WayOut(Kind.CONCEDE, conceded))
    return ways


def _out_of_chouette(game: Chouette, place: int) -> list[WayOut]:
    cubes = {member: game.cube(member).value for member in game.cubes_of(place)}
    worst = {member: game.worst_loss(member, side_of(place)) for member in cubes}
    doubled = game.game.phase is Phase.DOUBLED and game.asked == place != 0
    ways = [WayOut(Kind.DROP, cubes[place])] if doubled else []
    for value in game.resignations(place):
        points = sum(cube * min(value, worst[member]) for member, cube in cubes.items())
        ways.append(WayOut(Kind.RESIGN, points, value, value == max(worst.values())))
    return [*ways, WayOut(Kind.CONCEDE)]
