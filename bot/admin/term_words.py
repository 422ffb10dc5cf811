"""A match's terms, in words."""

from engine.board.position import GameOpening
from engine.language import tr, tr_count, translatable
from engine.play.clock import Pace
from engine.play.terms import Terms
from engine.variants import STANDARD
from engine.variants.names import variant_name

_PACES = {
    Pace.RELAXED: translatable("three days a turn"),
    Pace.DAILY: translatable("a day a turn"),
    Pace.LIVE: translatable("live clock"),
    Pace.BLITZ: translatable("blitz clock"),
    Pace.FRIENDLY: translatable("friendly clock"),
    Pace.NONE: translatable("no time limit"),
}
_LEVELS = {
    # Translators: {match} is a label, such as "5-point match". The level is the computer's.
    "beginner": translatable("{match} at beginner level"),
    "casual": translatable("{match} at casual level"),
    "intermediate": translatable("{match} at intermediate level"),
    "advanced": translatable("{match} at advanced level"),
    "world-class": translatable("{match} at the strongest level"),
}


def pace_name(pace: Pace) -> str:
    return tr(_PACES[pace])


def kind_of_match(terms: Terms) -> str:
    """A label, such as "Tavla, 5-point match". It stands after a colon or in a list."""
    length = terms.rules.length
    kind = tr_count("{count}-point match", "{count}-point match", length)
    return _with_game_and_level(kind if length else tr("single game"), terms)


def terms_in_full(terms: Terms) -> str:
    """A list of labels. What a variant always has or lacks goes without saying."""
    rules = terms.rules
    game = rules.games[0]
    cube = tr("cube up to {limit}", limit=rules.cube_limit) if rules.has_cube else tr("no cube")
    rerolls = rules.reroll and game.opening is GameOpening.AS_AGREED
    parts = [
        _with_game_and_level(_rated_or_not(terms), terms),
        cube if rules.is_cube_game else "",
        tr("Jacoby rule") if rules.jacoby else "",
        tr("beavers") if rules.beavers else "",
        tr("the starter rolls afresh") if rerolls else "",
        pace_name(terms.pace),
        "" if terms.vacations else tr("no vacations"),
    ]
    return ", ".join(filter(None, parts))


def _rated_or_not(terms: Terms) -> str:
    length = terms.rules.length
    if not length:
        return tr("rated single game") if terms.rated else tr("unrated single game")
    if terms.rated:
        return tr_count("rated {count}-point match", "rated {count}-point match", length)
    return tr_count("unrated {count}-point match", "unrated {count}-point match", length)


def _with_game_and_level(kind: str, terms: Terms) -> str:
    if terms.level:
        kind = tr(_LEVELS[terms.level], match=kind)
    variant = terms.rules.variant
    return kind if variant == STANDARD else f"{variant_name(variant)}, {kind}"
