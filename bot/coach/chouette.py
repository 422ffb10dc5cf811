"""The computer's action in a chouette, put together from the games for two that its cubes make."""

from collections.abc import Awaitable, Callable, Collection

from engine.play.actions import Action, Kind
from engine.play.chouette import BOX, Chouette, bits_of
from engine.play.game import Game, Phase
from engine.play.match import Match

Decide = Callable[[Match], Awaitable[Action]]


async def decide(game: Chouette, for_two: Decide) -> Action:
    """For whoever is asked. A roll stands for holding. It never resigns: others play on."""
    side, phase = game.turn, game.game.phase
    if phase is Phase.MOVE and not game.game.offer:
        return await for_two(game.against(game.cube_for_moves))
    if game.game.offer:
        return await for_two(game.against(game.asked or min(game.offered)))
    if phase is Phase.DOUBLED:
        wanted, otherwise, cubes = Kind.TAKE, Kind.DROP, sorted(game.offered)
    else:
        wanted, otherwise, cubes = Kind.DOUBLE, Kind.ROLL, game.with_access(side) * game.offering
    own = [member for member in cubes if game.asked in (BOX, member)]
    if not (chosen := await _choosing(game, own, wanted, for_two)):
        return Action(side, otherwise)
    return Action(side, wanted, value=bits_of(chosen) if game.asked == BOX else 0)


async def _choosing(
    game: Chouette, members: Collection[int], wanted: Kind, for_two: Decide
) -> list[int]:
    """The cubes on which it would do that. Those that stand alike are searched once."""
    kinds: dict[Game, Kind] = {}
    for match in map(game.against, members):
        if match.game not in kinds:
            kinds[match.game] = (await for_two(match)).kind
    return [member for member in members if kinds[game.against(member).game] is wanted]
