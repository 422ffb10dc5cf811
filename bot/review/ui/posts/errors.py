"""An analysis's errors, a page each, chosen by player and by checker or cube."""

from typing import NamedTuple

from bot.chat import words
from bot.chat.post import Button, Post, Row, Style, control_id
from bot.coach import Blunder
from bot.core.pages import page_of
from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from bot.review.reviews import ReviewView
from bot.review.ui.posts.verdicts import alternative_lines, blunder_lines
from engine.language import tr, tr_as
from engine.play.actions import Kind

OWN, ALL, CHECKER, CUBE = "own", "all", "checker", "cube"
NAME_ON_BUTTON = 16


class Filter(NamedTuple):
    who: str = OWN
    """A seat, ALL, or OWN for whoever presses the button."""
    kind: str = ALL

    def keeps(self, error: Blunder) -> bool:
        kind = CHECKER if error.played.kind is Kind.MOVE else CUBE
        return self.who in (ALL, str(error.player)) and self.kind in (ALL, kind)


_AT_FIRST = Filter()


def errors_id(
    opened: ReviewView, chosen: Filter = _AT_FIRST, page: int = 0, control: str = ""
) -> str:
    """Two buttons can lead to one page, and ids must differ, so each names its `control`."""
    return control_id("errors", control, opened.id, *chosen, page)


def replay_id(opened: ReviewView, at: int | str, control: int | str = "open") -> str | None:
    """None for an upload whose file was not kept."""
    if opened.match:
        return control_id("replay", control, opened.match, at)
    return control_id("replay-upload", control, opened.id, at) if opened.record else None


def _filters(opened: ReviewView, chosen: Filter) -> list[Row]:
    def button(control: str, label: str, to: Filter) -> Button:
        count = sum(map(to.keeps, opened.review.blunders))
        style: Style = "primary" if to == chosen else "secondary"
        return Button(f"{label} ({count})", errors_id(opened, to, 0, control), style)

    first, second = (words.plain(name, NAME_ON_BUTTON) for name in opened.review.names)
    players = {"0": first, "1": second, ALL: tr("Both")}
    # Translators: kinds of decision, which are checker play and the use of the cube.
    kinds = {CHECKER: tr("Checker"), CUBE: tr("Cube"), ALL: tr_as("errors", "All")}
    return [
        [button("who", label, chosen._replace(who=who)) for who, label in players.items()],
        [button("kind", label, chosen._replace(kind=kind)) for kind, label in kinds.items()],
    ]


def error_post(opened: ReviewView, chosen: Filter, number: int, look: Preferences) -> Post:
    if chosen.who == OWN:
        chosen = chosen._replace(who=ALL if opened.seat is None else str(opened.seat))
    review, filters = opened.review, _filters(opened, chosen)
    page = page_of(list(filter(chosen.keeps, review.blunders)), number, 1)
    ways_out = [Button(tr("Summary"), control_id("review", opened.id))]
    if not page.items:
        return Post(tr("There are no such errors in this match."), [*filters, ways_out])
    (error,), at = page.items, page.number
    heading = tr("Error {number} of {count}", number=at + 1, count=page.count)
    lines = [
        f"**{heading}**",
        *blunder_lines(error, f"**{words.safe(review.names[error.player])}**"),
        *alternative_lines(error),
        f"`{error.before.id}`",
    ]
    pager = [
        Button(tr("Previous"), errors_id(opened, chosen, at - 1), enabled=at > 0),
        Button(tr("Next"), errors_id(opened, chosen, at + 1), enabled=at + 1 < page.count),
    ]
    if error.at is not None and (replay := replay_id(opened, f"{error.game}.{error.at}")):
        ways_out.append(Button(tr("Replay from here"), replay))
    picture = diagram(
        error.before, review.names, look, best=error.best.steps, played=error.played.steps
    )
    return Post("\n".join(lines), [pager, *filters, ways_out], picture)
