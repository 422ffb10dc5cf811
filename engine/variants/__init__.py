"""The games that can be played. Each is a kind of `Position` that overrides what differs."""

from engine.board.position import Position
from engine.variants.fevga import Fevga
from engine.variants.hitting import Hypergammon, Nackgammon, Portes, Tavla
from engine.variants.nardy import Nardy
from engine.variants.plakoto import Plakoto

STANDARD = Position.variant
TAVLI = "tavli"
TAVLI_LENGTHS = (3, 5, 7)

VARIANTS: dict[str, tuple[type[Position], ...]] = {
    **{
        game.variant: (game,)
        for game in (Position, Nackgammon, Hypergammon, Tavla, Portes, Plakoto, Fevga)
    },
    TAVLI: (Portes, Plakoto, Fevga),
    Nardy.variant: (Nardy,),
}
"""The games that a match of each variant plays in turn. The names are stored, so never change."""

GAMES = {game.variant: game for games in VARIANTS.values() for game in games}
