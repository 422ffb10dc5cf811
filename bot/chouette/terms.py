"""What a table plays under, from its server's usual terms and what was asked for."""

from dataclasses import replace

from engine.language import tr
from engine.play.clock import Pace
from engine.play.rules import NO_CUBE, Rules
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal
from engine.variants import STANDARD, VARIANTS
from engine.variants.names import variant_name

USUAL_PACE = Pace.FRIENDLY
"""A live clock, with time to talk."""


def _has_cube(variant: str) -> bool:
    return all(game.allows_cube() for game in VARIANTS[variant])


def _terms(usual: Terms, pace: Pace, **rules: object) -> Terms:
    return replace(with_changes(usual, {"rated": False, "pace": pace, **rules}), vacations=False)


def chouette_terms(usual: Terms, variant: str | None = None, pace: Pace = USUAL_PACE) -> Terms:
    """Where the usual game has no cube, the default is backgammon."""
    variant = variant or (usual.rules.variant if _has_cube(usual.rules.variant) else STANDARD)
    if not _has_cube(variant):
        raise Refusal(
            tr(
                "{game} has no cube, and a chouette needs one. These games have one: {games}.",
                game=variant_name(variant),
                games=", ".join(variant_name(each) for each in VARIANTS if _has_cube(each)),
            )
        )
    limit = Rules().cube_limit if usual.rules.cube_limit == NO_CUBE else usual.rules.cube_limit
    return _terms(
        usual, pace, variant=variant, length=0, cube_limit=limit, jacoby=True, beavers=False
    )


def doubles_terms(
    usual: Terms, variant: str | None = None, pace: Pace = USUAL_PACE, length: int | None = None
) -> Terms:
    asked = {} if length is None else {"length": length}
    return _terms(usual, pace, variant=variant or usual.rules.variant, **asked)
