"""Each variant's rules in a few lines, and a position that shows them."""

from typing import NamedTuple

from engine import Snapshot
from engine.board.position import side_of
from engine.language import tr, translatable
from engine.play.rules import NO_CUBE
from engine.variants import TAVLI
from engine.variants.fevga import Fevga
from engine.variants.hitting import Hypergammon, Nackgammon, Portes, Tavla
from engine.variants.names import variant_name
from engine.variants.nardy import Nardy
from engine.variants.plakoto import Plakoto


class Lesson(NamedTuple):
    paragraphs: tuple[str, ...]
    """The last is about the picture."""
    shown: Snapshot
    marks: tuple[str, ...] = ()
    """Those that this game has, besides the arrows."""


_RACE = translatable(
    "It is a race. Each die moves one checker that many points, from your 24 towards your 1, and "
    "doubles move four times. Once all your checkers are **home** (points 6 to 1), **bear off**. "
    "The first player with none left wins."
)
_HITTING = translatable(
    "- You can't land on two or more of your opponent's checkers. Land on a lone one and you "
    "**hit** it to the **bar**: it must come back in before anything else moves."
)
_SAME_WAY = translatable(
    "- All 15 start on your 24, the **head**. Your opponent starts on your 12, and you both travel "
    "the same way round.\n"
    "- Nothing is hit. One checker closes a point to the other player."
)
_WINNER_STARTS = translatable(
    "- One die each picks the starter, who then rolls both afresh. After that, whoever wins a game "
    "starts the next."
)
# Translators: a mars is a gammon, by the name that tavla, tavli and nardy players give it.
_MARS = translatable(
    "- There is no cube. A win scores 1 point, or 2 (a **mars**) if the loser has borne nothing "
    "off."
)
_WITH_CUBE = translatable(
    "- The cube, gammons and backgammons count as in backgammon: see **Cube** below."
)
_AS_BACKGAMMON = translatable(
    "- Each player has 15 checkers, set out as in backgammon. One that hits may move on, even in "
    "your home."
)
_THE_START = translatable("The picture shows the start.")

_ARROWS = translatable(
    "- **Arrows** on the frame, in each player's colour, show the way that they travel."
)
_PADLOCK = translatable("- A **padlock** marks a pinned checker, which cannot move.")
_TALL_STACK = translatable("- A **number on a checker** counts a stack that is too tall to draw.")
_WHICH_GAME = translatable("- The **name under the board** is the game now being played.")

_NACKGAMMON = translatable(
    "- You start with four checkers far back instead of two, so games are longer and less often a "
    "plain race."
)
_HYPERGAMMON = translatable(
    "- You have only three checkers, on your 24, 23 and 22, so games are short and one hit can "
    "turn them."
)
# Translators: use the players' own words for a pin and for the mother.
_PLAKOTO = translatable(
    "- All 15 start on your 24. Nothing is hit: land on a lone checker and you **pin** it until "
    "all of yours have left that point.\n"
    "- You can't land on two opposing checkers, or on one that pins yours. You can't bear off "
    "while any of yours is pinned.\n"
    "- Your last checker on 24 is the **mother**. If she is pinned, you lose 2 points as soon as "
    "your opponent's own 24 is empty. If both mothers are pinned, the game is drawn."
)
_FEVGA = translatable(
    "- Your first checker moves alone until it has passed your opponent's start, to your 11 or "
    "lower.\n"
    "- You may not end a move holding all six points from 24 to 19.\n"
    "- If you can, you must leave your opponent some number that they can play."
)
_TAVLI = translatable(
    "Three games take turns, with one score, to 3, 5 or 7 points. The menu below teaches each.\n"
    "1. **Portes:** a lone checker can be hit, and starts again.\n"
    "2. **Plakoto:** a lone checker can be pinned where it stands.\n"
    "3. **Fevga:** you both travel the same way, and one checker closes a point."
)
_NARDY = translatable(
    "- Only one checker a turn may leave the head. Two may if your first roll is 6-6, 4-4 or "
    "3-3.\n"
    "- You may not hold six points in a row, even in passing, until an opposing checker is beyond "
    "them.\n"
    "- One die each picks the starter, who plays those two dice."
)

LESSONS = {
    Nackgammon.variant: Lesson(
        (_RACE, _NACKGAMMON, _HITTING, _WITH_CUBE, _THE_START), Snapshot(Nackgammon.start())
    ),
    Hypergammon.variant: Lesson(
        (_RACE, _HYPERGAMMON, _HITTING, _WITH_CUBE, _THE_START), Snapshot(Hypergammon.start())
    ),
    **{
        game.variant: Lesson(
            (_RACE, _AS_BACKGAMMON, _HITTING, _WINNER_STARTS, _MARS, _THE_START),
            Snapshot(game.start(), cube_limit=NO_CUBE),
        )
        for game in (Tavla, Portes)
    },
    Plakoto.variant: Lesson(
        (
            *(_RACE, _PLAKOTO, _WINNER_STARTS, _MARS),
            translatable("In the picture White pins a checker on 9, and is pinned on 13."),
        ),
        Snapshot(
            Plakoto(
                side_of({24: 9, 19: 2, 18: 2, 13: 1, 9: 1}),
                side_of({24: 10, 20: 2, 16: 1, 12: 2}),
                pinned=(13,),
            ),
            cube_limit=NO_CUBE,
        ),
        (_PADLOCK, _TALL_STACK),
    ),
    Fevga.variant: Lesson(
        (
            *(_RACE, _SAME_WAY, _FEVGA, _WINNER_STARTS, _MARS),
            translatable(
                "In the picture White's first checker has reached 10, so the others may move. "
                "Black's has yet to pass White's start."
            ),
        ),
        Snapshot(
            Fevga(side_of({24: 13, 20: 1, 10: 1}), side_of({24: 14, 17: 1})), cube_limit=NO_CUBE
        ),
        (_TALL_STACK,),
    ),
    TAVLI: Lesson(
        (
            *(_RACE, _TAVLI, _WINNER_STARTS, _MARS),
            translatable("The picture shows the start of portes, which comes first."),
        ),
        Snapshot(Portes.start(), length=5, cube_limit=NO_CUBE),
        (_WHICH_GAME, _PADLOCK),
    ),
    Nardy.variant: Lesson(
        (
            *(_RACE, _SAME_WAY, _NARDY, _MARS),
            translatable("In the picture Black's single checkers close White's 9, 7, 4 and 2."),
        ),
        Snapshot(
            Nardy(
                side_of({24: 11, 20: 1, 19: 1, 18: 1, 15: 1}),
                side_of({24: 11, 21: 1, 19: 1, 16: 1, 14: 1}),
            ),
            cube_limit=NO_CUBE,
        ),
        (_TALL_STACK,),
    ),
}


def lesson_text(variant: str) -> str:
    lesson = LESSONS[variant]
    *rules, about_picture = map(tr, lesson.paragraphs)
    marks = map(tr, (_ARROWS, *lesson.marks))
    return "\n".join([f"**{variant_name(variant)}**", *rules, "", about_picture, *marks])
