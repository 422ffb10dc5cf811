"""The private panel on which someone chooses their game against the computer."""

from bot.chat.post import Button, Menu, Option, Post, menu_of
from bot.coach import LEVELS
from bot.practice.ui.verbs import CHOOSE, START
from bot.practice.values import Choice
from engine.language import tr, tr_as, tr_count, translatable
from engine.variants import VARIANTS
from engine.variants.names import variant_name

_LEVELS = {
    "beginner": (translatable("Beginner"), translatable("Makes many mistakes")),
    "casual": (translatable("Casual"), translatable("Often goes wrong")),
    "intermediate": (translatable("Intermediate"), translatable("Sometimes goes wrong")),
    "advanced": (translatable("Advanced"), translatable("Seldom goes wrong")),
    "world-class": (translatable("Strongest"), translatable("The best that I can play")),
}


def level_name(level: str) -> str:
    return tr(_LEVELS[level][0])


def ready_for(level: str) -> str:
    return "📈 " + tr(
        "You keep winning at this level. Next up: **{level}**.", level=level_name(level)
    )


def next_level_label(level: str) -> str:
    return tr("Next level: {level}", level=level_name(level))


def _length_name(choice: Choice) -> str:
    if choice.length == 1:
        return tr("One game, win or lose")
    if choice.length:
        return tr_count("Match to {count} point", "Match to {count} points", choice.length)
    if choice.terms.rules.has_cube:
        return tr("One game for points, with the cube")
    return tr("One game for points")


def _menus(now: Choice) -> list[Menu]:
    """Each shows what is chosen as its placeholder."""
    games = [
        Option(variant_name(each), CHOOSE("game", *now._replace(variant=each))) for each in VARIANTS
    ]
    levels = [
        Option(level_name(each), CHOOSE("level", *now._replace(level=each)), tr(_LEVELS[each][1]))
        for each in LEVELS
    ]
    others = [now._replace(length=each) for each in now.lengths]
    lengths = [Option(_length_name(each), CHOOSE("length", *each)) for each in others]
    return [
        menu_of(variant_name(now.variant), games),
        menu_of(tr("Level: {level}", level=level_name(now.level)), levels),
        menu_of(_length_name(now), lengths),
    ]


def practice_panel(choice: Choice, next_level: str | None) -> Post:
    lines = [tr("**Play the computer.** It is unrated, and there is no clock.")]
    buttons = [Button(tr_as("a game", "Start"), START(*choice), "success")]
    label = tr("Tutor: on") if choice.tutor else tr("Tutor: off")
    buttons.append(Button(label, CHOOSE("tutor", *choice._replace(tutor=not choice.tutor))))
    lines.append("-# " + tr("The tutor speaks up before a big mistake."))
    if choice.offers_cube:
        label = tr("Cube: on") if choice.cube else tr("Cube: off")
        buttons.append(Button(label, CHOOSE("cube", *choice._replace(cube=not choice.cube))))
    if next_level:
        lines.append(ready_for(next_level))
        harder = START(*choice._replace(level=next_level))
        buttons.append(Button(next_level_label(next_level), harder, "primary"))
    return Post("\n".join(lines), [*_menus(choice), buttons])
