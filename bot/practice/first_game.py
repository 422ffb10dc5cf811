"""A newcomer's first game: the end of one, from a position that is the same for both sides."""

from dataclasses import replace
from functools import cache

from bot.practice.values import USUAL_TERMS, WEAKEST
from engine import Snapshot
from engine.board.position import side_of
from engine.play.set_up import rules_from
from engine.play.terms import Terms
from engine.variants import GAMES, VARIANTS

_WITH_HITS = side_of({17: 1, 11: 1, 6: 2, 5: 2, 4: 1})
"""Each side's two stragglers must pass the other's. The rest are off, so there is no gammon."""
# Where nothing is hit, no checker can be off while another is outside.
_SIDES = {
    "hypergammon": GAMES["hypergammon"].set_up,
    "plakoto": side_of({15: 1, 8: 1, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 3}),
    "fevga": (_RACE := side_of({10: 1, 8: 1, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 3})),
    "nardy": _RACE,
}


@cache
def first_game(variant: str) -> Terms:
    """For one point, so with no cube. Of a variant that has several games, it is the first."""
    game = VARIANTS[variant][0]
    side = _SIDES.get(game.variant, _WITH_HITS)
    rules = rules_from(Snapshot(game(side, side), length=1))
    return replace(USUAL_TERMS, rules=rules, level=WEAKEST, tutor=True)


def is_first_game(terms: Terms) -> bool:
    return bool(terms.rules.start) and terms == first_game(terms.rules.variant)
