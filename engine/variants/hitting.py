"""The games in which checkers move as they do in backgammon."""

from engine.board.position import GameOpening, Position, side_of


class Nackgammon(Position):
    __slots__ = ()
    variant = "nackgammon"
    set_up = side_of({24: 2, 23: 2, 13: 4, 8: 3, 6: 4})


class Hypergammon(Position):
    __slots__ = ()
    variant = "hypergammon"
    set_up = side_of({24: 1, 23: 1, 22: 1})


class Tavla(Position):
    """A checker that hits in its own home may move on."""

    __slots__ = ()
    variant = "tavla"
    has_cube = has_triple = False
    opening = GameOpening.WINNER_STARTS


class Portes(Tavla):
    __slots__ = ()
    variant = "portes"
