"""Words that tournaments, leagues and ladders all show."""

from engine.terms import Terms
from engine.variants import STANDARD
from engine.variants.names import variant_name


def variant_label(terms: Terms) -> list[str]:
    """To go among other labels. Standard backgammon goes without saying."""
    variant = terms.rules.variant
    return [] if variant == STANDARD else [variant_name(variant)]
