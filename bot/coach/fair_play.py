"""Keeps the engine's advice away from a player's own matches against people."""

from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise

from bot.core.storage.database import Sql
from bot.matches.store import matches
from bot.matches.values import StoredMatch
from engine import Position, legal_plays
from engine.board.plays import legal_steps
from engine.board.position import Side
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.rules import Rules
from engine.refusals import Refusal

# Up to here, many unrelated games pass through the same positions.
OPENING_MOVES = 4


class InPlay(Refusal):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "That is a position from a match that you are playing against a person, so the "
                "engine stays out of it. Once the match ends, `/analysis` covers all of it."
            )
        )


def _at_hand(stored: StoredMatch) -> Iterator[Position]:
    """The position on the board, and all that the roll can make of it."""
    game = stored.match.game
    yield game.position
    if game.dice:
        yield game.position.moved(*stored.taps)
        yield from (play.result for play in legal_plays(game.position, game.dice))
        for die in game.dice:
            yield from (game.position.moved(step) for step in legal_steps(game.position, die))


def _earlier(rules: Rules, log: list[Action]) -> Iterator[Position]:
    """Every position after a move. The set-up is left out: it belongs to every game."""
    starts = cycle(game.start() for game in rules.games)
    position = next(starts)
    for action, following in pairwise([*log, None]):
        assert action is not None
        over = action.kind is Kind.DROP or (
            action.kind is Kind.RESIGN and not (following and following.kind is Kind.REFUSE)
        )
        if action.kind is Kind.MOVE:
            position = position.moved(*action.steps)
            over = not any(position.mover) or position.is_won_outright or position.is_drawn
            yield (position := position.flipped())
        if over:
            position = next(starts)


def _checkers(positions: Iterable[Position]) -> set[frozenset[Side]]:
    """From either side, and in any game: an XGID shows a tavla position as backgammon."""
    return {frozenset((position.mover, position.opponent)) for position in positions}


async def _against_people(sql: Sql, user_id: int) -> list[StoredMatch]:
    """In every server, or a DM would be a way round."""
    found = await matches.live_everywhere(sql, user_id)
    return [stored for stored in found if not stored.terms.level]


async def check_position(sql: Sql, user_id: int, position: Position) -> None:
    """Only the checkers are compared, from either side: other dice or scores disguise nothing.

    A match in which nobody has moved has not started, and keeps nobody from the openings.
    """
    asked = _checkers([position])
    for stored in await _against_people(sql, user_id):
        if not (stored.match.wins or stored.match.game.moves):
            continue
        log = await matches.log(sql, stored.id)
        if not asked.isdisjoint(_checkers([*_at_hand(stored), *_earlier(stored.terms.rules, log)])):
            raise InPlay


async def check_decisions(
    sql: Sql, user_id: int, decisions: set[tuple[Position, frozenset[int]]]
) -> None:
    """Refuse a match file that runs through the decision that the player now faces."""
    positions = _checkers(position for position, _ in decisions)
    for stored in await _against_people(sql, user_id):
        game = stored.match.game
        if game.moves >= OPENING_MOVES and not positions.isdisjoint(_checkers(_at_hand(stored))):
            raise InPlay
        if game.dice and (game.position, frozenset(game.dice)) in decisions:
            raise InPlay
