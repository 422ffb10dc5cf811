"""A roll in words."""

from engine.board.position import Dice
from engine.language import tr_as


def roll_digits(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def called_roll(dice: Dice) -> str:
    """The digits, and beside them the name that the language's players have for the roll."""
    # Translators: what players call each roll. Put a name after the digits, as in `6-6 (düşeş)`,
    # and leave bare a roll that has none. Keep the commas.
    names = tr_as(
        "names of the rolls",
        "1-1, 2-1, 2-2, 3-1, 3-2, 3-3, 4-1, 4-2, 4-3, 4-4, 5-1, 5-2, 5-3, 5-4, 5-5,"
        " 6-1, 6-2, 6-3, 6-4, 6-5, 6-6",
    )
    digits = roll_digits(dice)
    return next((name for name in names.split(", ") if name.startswith(digits)), digits)
