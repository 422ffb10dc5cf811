"""An analysis's summary, in plain words."""

from functools import partial

from bot.chat import words
from bot.chat.page import PageButtons
from bot.chat.post import Button, Menu, Option, Picture, Post, Row, menu_of
from bot.coach import Review
from bot.coach.explaining import pr_key
from bot.coach.wording import judge_notes
from bot.core.figures import percent
from bot.members.ui.diagram import theme_of
from bot.members.values import Preferences
from bot.practice.ui.hint_posts import progress_bar
from bot.render import render_chances
from bot.review import lessons
from bot.review.reviews import ReviewView
from bot.review.ui.posts.errors import page_button, replay_id
from bot.review.ui.verbs import ERRORS, I_WAS, SEATS
from bot.review.wording import short_skill_line, sides_of, skill_line
from engine.language import tr, tr_count
from engine.play.record_warnings import RecordWarning

MAX_GRAPH_POINTS = 2000
WARNINGS_SHOWN = 4


def progress_post(share: float) -> Post:
    note = tr("You can carry on. If it takes long, I will ping you.")
    return Post(f"{tr('Analysing…')} {progress_bar(share)} {percent(share)}\n-# {note}")


def _key(review: Review) -> str:
    luck = tr("Luck above 0 means that the dice helped.")
    return " ".join([pr_key(), luck, *judge_notes(review.judged_by)])


def card_lines(review: Review) -> list[str]:
    """The small print that a match's result gains once it has been reviewed."""
    lines = [
        short_skill_line(skill.pr, skill.luck, f"**{words.safe(name)}**")
        for name, skill in zip(review.names, review.skills, strict=True)
        # A chouette's member may have made one choice in all, which is no basis for a public PR.
        if skill.pr is not None and skill.checker_pr is not None
    ]
    return [*(f"-# {line}" for line in lines), _key(review)] if lines else []


def _plain_lines(opened: ReviewView) -> list[str]:
    lines = [tr("The graph shows who was winning, move by move.")]
    if opened.seat is not None:
        tip = lessons.from_review(opened.review, opened.seat)
        lines.append(
            f"💡 {tip}" if tip else tr("I found no mistake of yours to show. Well played!")
        )
    return lines


def _warning_lines(warnings: tuple[RecordWarning, ...]) -> list[str]:
    lines = [f"⚠️ {warning}" for warning in warnings[:WARNINGS_SHOWN]]
    if more := len(warnings[WARNINGS_SHOWN:]):
        lines.append(
            tr_count(
                "The attached file lists {count} more warning.",
                "The attached file lists {count} more warnings.",
                more,
            )
        )
    return lines


def _graph(review: Review, look: Preferences) -> Picture:
    every = len(review.chances) // MAX_GRAPH_POINTS + 1
    draw = partial(
        render_chances,
        [min(1, max(0, chance)) for chance in review.chances[::every]],
        names=sides_of(review.names),
        game_starts=[start // every for start in review.game_starts],
        theme=theme_of(look),
    )
    alt = tr(
        "A graph of {name}'s winning chances, which ran between {low} and {high}.",
        name=words.plain(review.names[0]),
        low=percent(min(review.chances, default=0.5)),
        high=percent(max(review.chances, default=0.5)),
    )
    return Picture(draw, alt, "chances.png")


def _which_player(opened: ReviewView) -> tuple[str, Menu]:
    names = opened.review.names
    options = [
        Option(tr("I was {name}", name=words.plain(name)), I_WAS(opened.id, seat))
        for name, seat in zip(names, SEATS, strict=True)
    ]
    neither = Option(tr("I was neither"), I_WAS(opened.id, "neither"))
    menu = menu_of(tr("Which player were you?"), [*options, neither])
    if opened.seat is None:
        return tr("If you played, say who you were, and this counts towards your study."), menu
    name = f"**{words.safe(names[opened.seat])}**"
    return tr("You were {name}, so this counts towards your study.", name=name), menu


def review_post(opened: ReviewView, look: Preferences, page: PageButtons) -> Post:
    review, warnings = opened.review, opened.record.warnings if opened.record else ()
    skills = [
        skill_line(skill, f"**{words.safe(name)}**")
        for name, skill in zip(review.names, review.skills, strict=True)
    ]
    lines = [
        f"**{tr('Analysis')}**",
        *(_plain_lines(opened) if look.simple else [*skills, _key(review)]),
        *_warning_lines(warnings),
    ]
    errors = ERRORS("", opened.id, "own", "all", 0)
    buttons = [Button(tr("Biggest errors"), errors, "primary", bool(review.blunders))]
    if replay := replay_id(opened, "0"):
        buttons.append(Button(tr("Replay"), replay))
    rows: list[Row] = [buttons + page_button(page, opened)]
    if opened.is_uploader:
        note, menu = _which_player(opened)
        lines += [note, "-# " + tr("`/history` opens it again, under Uploads.")]
        rows.append(menu)
    every_warning = [("warnings.txt", "\n".join(map(str, warnings)).encode())]
    files = every_warning if len(warnings) > WARNINGS_SHOWN else []
    return Post("\n".join(lines), rows, _graph(review, look), files=files)
