"""An analysis's errors, a page each, chosen by player and by checker or cube."""

from typing import NamedTuple

from bot.chat import words
from bot.chat.page import PageButtons
from bot.chat.post import Button, Post, Row, Style
from bot.coach import Blunder, plain_words
from bot.core.pages import page_of
from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from bot.review.replay import route_of
from bot.review.reviews import ReviewView
from bot.review.ui.posts.verdicts import alternative_lines, blunder_lines
from bot.review.ui.verbs import (
    ERRORS,
    PLACES,
    REPLAY,
    REPLAY_UPLOAD,
    SUMMARY,
    BoardPlace,
    ErrorKind,
    Whose,
)
from bot.review.wording import sides_of
from engine.language import tr, tr_as
from engine.play.actions import Kind
from engine.play.chouette import BOX

NAME_ON_BUTTON = 16
PLAYERS_IN_A_ROW = 4


class Filter(NamedTuple):
    who: Whose
    kind: ErrorKind

    def keeps(self, error: Blunder) -> bool:
        kind = "checker" if error.played.kind is Kind.MOVE else "cube"
        return self.who in ("all", PLACES[error.player]) and self.kind in ("all", kind)


def replay_id(opened: ReviewView, at: BoardPlace) -> str | None:
    """None for an upload whose file was not kept."""
    if opened.match:
        return REPLAY("open", opened.match, at)
    return REPLAY_UPLOAD("open", opened.id, at) if opened.record else None


def page_button(page: PageButtons, opened: ReviewView, at: int | str | None = None) -> list[Button]:
    if opened.match:
        return page.to(route_of("match", opened.match, at))
    return page.to(route_of("upload", opened.id, at)) if opened.record else []


def _filters(opened: ReviewView, chosen: Filter) -> list[Row]:
    def button(control: str, label: str, to: Filter) -> Button:
        count = sum(map(to.keeps, opened.review.blunders))
        style: Style = "primary" if to == chosen else "secondary"
        return Button(f"{label} ({count})", ERRORS(control, opened.id, *to, 0), style)

    names = [words.plain(name, NAME_ON_BUTTON) for name in opened.review.names]
    players: dict[Whose, str] = dict(zip(PLACES, names, strict=False))
    players["all"] = tr("Both") if len(names) == 2 else tr_as("errors", "Everyone")
    # Translators: kinds of decision, which are checker play and the use of the cube.
    checker, cube, every = tr("Checker"), tr("Cube"), tr_as("errors", "All")
    kinds: dict[ErrorKind, str] = {"checker": checker, "cube": cube, "all": every}
    by_player = [button("who", label, chosen._replace(who=who)) for who, label in players.items()]
    by_kind = [button("kind", label, chosen._replace(kind=kind)) for kind, label in kinds.items()]
    has_cube = any(error.before.has_cube for error in opened.review.blunders)
    rows = by_player[:PLAYERS_IN_A_ROW], by_player[PLAYERS_IN_A_ROW:], by_kind * has_cube
    return [row for row in rows if row]


def error_post(
    opened: ReviewView, chosen: Filter, number: int, look: Preferences, page: PageButtons
) -> Post:
    if chosen.who == "own":
        chosen = chosen._replace(who="all" if opened.seat is None else PLACES[opened.seat])
    review, filters = opened.review, _filters(opened, chosen)
    shown = page_of(list(filter(chosen.keeps, review.blunders)), number, 1)
    ways_out = [Button(tr("Summary"), SUMMARY(opened.id))]
    if not shown.items:
        return Post(tr("There are no such errors in this match."), [*filters, ways_out])
    (error,), at = shown.items, shown.number
    heading = tr("Error {number} of {count}", number=at + 1, count=shown.count)
    name = f"**{words.safe(review.names[error.player])}**"
    if look.simple:
        lines = [f"**{heading}** · {name}", plain_words.advice(error.judged, error.made.answer)]
    else:
        lines = [f"**{heading}**", *blunder_lines(error, name), *alternative_lines(error)]
        lines.append(f"`{error.before.id}`")
    if error.played.who == BOX and error.played.kind is not Kind.MOVE:
        member = words.safe(sides_of(review.names, error.played)[1])
        # Translators: in a chouette, the member on whose cube the box made this error.
        lines[0] += " · " + tr("against {name}", name=f"**{member}**")
    pager = [
        Button(tr("Previous"), ERRORS("", opened.id, *chosen, at - 1), enabled=at > 0),
        Button(tr("Next"), ERRORS("", opened.id, *chosen, at + 1), enabled=at + 1 < shown.count),
    ]
    if error.at is not None and (replay := replay_id(opened, place := f"{error.game}.{error.at}")):
        ways_out += [Button(tr("Replay from here"), replay), *page_button(page, opened, place)]
    picture = diagram(
        error.before,
        sides_of(review.names, error.played),
        look,
        best=error.best.steps,
        played=error.played.steps,
    )
    return Post("\n".join(lines), [pager, *([] if look.simple else filters), ways_out], picture)
