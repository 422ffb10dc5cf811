"""A result's buttons, and its picture."""

from datetime import UTC, datetime

from bot.admin.term_words import kind_of_match
from bot.chat import words
from bot.chat.page import PageButtons
from bot.chat.post import Button, Picture, Post
from bot.core.figures import day
from bot.matches.ui.posts.controls import moves_button
from bot.matches.ui.posts.naming import names_of
from bot.matches.values import PublicMatch
from bot.members.ui.diagram import diagram, theme_of
from bot.members.values import Preferences
from bot.render.club.result import render_result
from bot.review.replay import route_of
from bot.review.sharing import has_result
from bot.review.ui.verbs import ANALYSIS, DICE_SECRET, EXPORT, REPLAY, RESULT_MORE, SHARE
from engine.language import tr
from engine.play.game import Ending


def _review(match: PublicMatch) -> Button:
    return Button(tr("Review"), ANALYSIS(match.id))


def _records(match: PublicMatch) -> list[Button]:
    export = [] if match.terms.rules.start else [Button(tr("Export"), EXPORT(match.id))]
    return [*export, Button(tr("Dice secret"), DICE_SECRET(match.id))]


def result_buttons(page: PageButtons, match: PublicMatch) -> list[Button]:
    share = [Button(tr("Share"), SHARE(match.id))] if has_result(match) else []
    if match.match.is_reported:
        return share
    opening = page.to(route_of("match", match.id))
    return [_review(match), *opening, *share, Button(tr("More"), RESULT_MORE(match.id))]


def replay_buttons(match: PublicMatch) -> list[Button]:
    if match.match.is_reported:
        return []
    return [_review(match), *_records(match)]


def the_rest(match: PublicMatch) -> Post:
    last_game = len(match.match.wins) + (match.match.game.win is None)
    replay = Button(tr("Replay"), REPLAY("open", match.id, "0"))
    title = tr("Match #{number}", number=match.id)
    return Post(f"**{title}**", [[moves_button(match.id, last_game), replay, *_records(match)]])


def result_picture(match: PublicMatch, event: str | None, look: Preferences) -> Picture:
    outcome, score, names = match.match.outcome, match.match.shown_score, names_of(match)
    assert outcome and outcome.winner is not None
    seats, kind = (outcome.winner, 1 - outcome.winner), kind_of_match(match.terms)
    labels = [kind] if event else []
    if outcome.ending.is_forfeit:
        labels.append(tr("Won by forfeit"))
    elif outcome.ending is Ending.RULED:
        labels.append(tr("Won by a ruling"))
    labels.append(day(datetime.fromtimestamp(match.updated_at, UTC).date()))
    title, subtitle = event or kind[:1].upper() + kind[1:], " · ".join(labels)
    sides = [(names[seat], score[seat]) for seat in seats]
    board = (
        None if match.match.is_reported else diagram(match.match.snapshot, names, look, seats[0])
    )

    def draw() -> bytes:
        below = board.draw() if board else None
        return render_result(title, subtitle, sides, below, theme=theme_of(look))

    winner, loser = (words.plain(words.called(match.players[seat])) for seat in seats)
    points = "–".join(str(score[seat]) for seat in seats)
    alt = tr("{winner} beats {loser}, {score}.", winner=winner, loser=loser, score=points)
    return Picture(
        draw, f"{alt} {words.plain(title, 100)} · {subtitle}", f"barpoint-{match.id}.png"
    )
