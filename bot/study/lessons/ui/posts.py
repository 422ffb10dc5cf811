"""The list of lessons, and each variant's rules."""

from collections.abc import Container

from bot.chat.post import Button, Menu, Option, Post, menu_of
from bot.matches.ui.verbs import HELP, HELP_VARIANT
from bot.matches.values import PublicMatch
from bot.practice.ui.verbs import FIRST_GAME
from bot.study.lessons.syllabus import course_for, lessons, lessons_of, rules_of
from bot.study.lessons.ui.verbs import LEARN, LESSON, RULES
from engine.language import tr
from engine.variants import STANDARD, VARIANTS
from engine.variants.names import variant_name


def learn_button() -> Button:
    return Button(tr("Learn by playing"), LEARN(), "primary")


def rules_buttons(view: PublicMatch) -> list[Button]:
    variant = view.terms.rules.variant
    if variant == STANDARD or view.match.outcome:
        return []
    return [Button(tr("Rules"), RULES(variant))]


def games_menu() -> Menu:
    others = (variant for variant in VARIANTS if variant != STANDARD)
    options = [Option(variant_name(variant), HELP_VARIANT(variant)) for variant in others]
    return menu_of(tr("Other games on this board…"), options)


def title_of(name: str) -> str:
    lesson = lessons()[name]
    if lesson.game == STANDARD:
        return tr(lesson.title)
    return f"{variant_name(lesson.game)} · {tr(lesson.title)}"


def rules_post(variant: str) -> Post:
    own = [
        Button(tr(lessons()[name].title), LESSON(False, variant, name), "primary")
        for name in lessons_of(variant)
    ]
    lines = [f"**{variant_name(variant)}**", *map(tr, rules_of(variant)), "", tr("Try a lesson:")]
    basics = [Button(tr("Start with the basics"), LEARN())]
    return Post("\n".join(lines), [own, basics, games_menu()])


def contents_post(variant: str, passed: Container[str], note: str = "") -> Post:
    """Also the last screen, after a `note` on the lesson just passed."""
    course = course_for(variant)
    ready = bool(note) or all(name in passed for name in course)
    listed = {name: LESSON(True, variant, name) for name in course}
    # A game with no cube leaves that lesson out of its course.
    listed |= {n: LESSON(True, STANDARD, n) for n in lessons_of(STANDARD) if n not in course}
    options = [
        Option(f"{'✅' if name in passed else '▫️'} {title_of(name)}", press)
        for name, press in listed.items()
    ]
    if ready:
        text = tr("**You are ready for a game.** The computer will go easy, and a coach will help.")
    else:
        text = tr("**Lessons**\nChoose any one, or go straight to a game.")
    play = Button(tr("Play a game"), FIRST_GAME(variant), "success" if ready else "secondary")
    buttons = [play, Button(tr("How to play"), HELP("Basics"))]
    rows = menu_of(tr("Choose a lesson…"), options), games_menu()
    return Post("\n".join(filter(None, [note, text])), [buttons, *rows])
