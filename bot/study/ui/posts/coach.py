"""Analyses, in plain words."""

from functools import partial

from bot.analysis import Blunder, Review, Skill
from bot.chat import words
from bot.chat.post import Button, Picture, Post, control_id, pager
from bot.core.pages import page_of
from bot.members.ui.diagram import diagram, theme_of
from bot.members.values import Preferences
from bot.render import render_chances
from engine.actions import Action, Kind
from engine.notation import write_steps

MAX_GRAPH_POINTS = 2000
# Upper bounds, halfway between the PRs of the computer's levels of the same names.
_STANDARDS = ((3, "world class"), (8.5, "advanced"), (17, "intermediate"), (28.5, "casual"))
_BLUNDER, _ERROR = 0.08, 0.02
_CUBE_WORDS = {
    Kind.ROLL: ("did not double", "roll without doubling"),
    Kind.DOUBLE: ("doubled", "double"),
    Kind.TAKE: ("took", "take"),
    Kind.DROP: ("dropped", "drop"),
    Kind.BEAVER: ("beavered", "beaver"),
}


def progress_post(share: float) -> Post:
    bar = "▰" * round(share * 10) + "▱" * (10 - round(share * 10))
    return Post(
        f"Analysing… {bar} {share:.0%}\n-# You can carry on. If it takes long, I will ping you."
    )


def _pr(value: float | None) -> str:
    return "–" if value is None else f"{value:.1f}"


def skill_line(skill: Skill) -> str:
    if skill.pr is None:
        return "no decisions to judge"
    standard = next((name for most, name in _STANDARDS if skill.pr <= most), "beginner")
    return (
        f"PR {_pr(skill.pr)} ({standard}) · checker {_pr(skill.checker_pr)}, "
        f"cube {_pr(skill.cube_pr)} · luck {skill.luck:+.2f}"
    )


def review_post(analysis_id: int, review: Review, look: Preferences) -> Post:
    lines = [
        f"**{words.safe(name)}**: {skill_line(skill)}"
        for name, skill in zip(review.names, review.skills, strict=True)
    ]
    lines.append("-# PR measures errors: 0 is perfect. Luck above 0 means that the dice helped.")
    every = len(review.chances) // MAX_GRAPH_POINTS + 1
    draw = partial(
        render_chances,
        [min(1, max(0, chance)) for chance in review.chances[::every]],
        names=review.names,
        game_starts=[start // every for start in review.game_starts],
        theme=theme_of(look),
    )
    low, high = min(review.chances, default=0.5), max(review.chances, default=0.5)
    alt = (
        f"A graph of {words.plain(review.names[0])}'s winning chances, "
        f"which ran between {low:.0%} and {high:.0%}."
    )
    errors = Button(
        "Biggest errors", control_id("error", analysis_id, 0), "primary", bool(review.blunders)
    )
    return Post("\n".join(["**Analysis**", *lines]), [[errors]], Picture(draw, alt, "chances.png"))


def _did(action: Action) -> tuple[str, str]:
    """As something done, and as something to do."""
    if action.kind is Kind.MOVE:
        return f"played `{write_steps(action.steps)}`", f"play `{write_steps(action.steps)}`"
    return _CUBE_WORDS[action.kind]


def _why(blunder: Blunder) -> str:
    played, best = blunder.played_chances, blunder.best_chances
    if blunder.played.kind is not Kind.MOVE:
        return f"They stood to win {best.win:.0%} of games, {best.gammon:.0%} with a gammon."
    gain, what, better, worse = max(
        (2 * (best.win - played.win), "wins", best.win, played.win),
        (best.gammon - played.gammon, "wins a gammon in", best.gammon, played.gammon),
        (
            played.lose_gammon - best.lose_gammon,
            "loses a gammon in only",
            best.lose_gammon,
            played.lose_gammon,
        ),
    )
    if gain <= 0:
        return "That does better with the cube."
    return f"That {what} {better:.1%} of games, against {worse:.1%}."


def blunder_lines(blunder: Blunder, name: str) -> list[str]:
    size = (
        "A blunder"
        if blunder.loss >= _BLUNDER
        else "An error"
        if blunder.loss >= _ERROR
        else "A slip"
    )
    rolled = f" rolled {words.roll(blunder.before.dice)} and" if blunder.before.dice else ""
    return [
        f"Game {blunder.game}: {name}{rolled} {_did(blunder.played)[0]}.",
        f"Best was to {_did(blunder.best)[1]}. {_why(blunder)}",
        f"{size}: it cost {blunder.loss:.3f} in equity.",
    ]


def error_post(analysis_id: int, review: Review, number: int, look: Preferences) -> Post:
    page = page_of(list(review.blunders), number, 1)
    (blunder,) = page.items
    name = f"**{words.safe(review.names[blunder.player])}**"
    lines = [f"**Error {page.number + 1} of {page.count}**", *blunder_lines(blunder, name)]
    picture = diagram(
        blunder.before, review.names, look, best=blunder.best.steps, played=blunder.played.steps
    )
    summary = [Button("Summary", control_id("review", analysis_id))]
    return Post("\n".join(lines), [*pager(page, "error", analysis_id), summary], picture)
