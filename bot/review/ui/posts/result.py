"""A result's buttons, and its picture."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.chat import words
from bot.chat.page import PageButtons
from bot.chat.post import Button, Picture, Post
from bot.core.figures import day
from bot.matches.ui.posts.controls import moves_button
from bot.matches.ui.posts.naming import names_of
from bot.matches.values import PublicMatch
from bot.matches.wording.chouette import signed
from bot.matches.wording.result import who_won
from bot.matches.wording.teams import kind_of
from bot.members.ui.diagram import diagram, drawn_name, theme_of
from bot.members.values import Preferences
from bot.render import Name
from bot.render.club.result import render_result
from bot.review.replay import route_of
from bot.review.sharing import has_result
from bot.review.ui.verbs import ANALYSIS, DICE_SECRET, EXPORT, REPLAY, RESULT_MORE, SHARE
from bot.review.wording import names_in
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
    seats, kind = (outcome.winner, 1 - outcome.winner), kind_of(match)
    labels = [kind] if event else []
    if outcome.ending.is_forfeit:
        labels.append(tr("Won by forfeit"))
    elif outcome.ending is Ending.RULED:
        labels.append(tr("Won by a ruling"))
    labels.append(day(datetime.fromtimestamp(match.updated_at, UTC).date()))
    title, subtitle = event or kind[:1].upper() + kind[1:], " · ".join(labels)
    sides: list[tuple[Name | str, int | str]] = [(names[seat], score[seat]) for seat in seats]
    winner, loser = (words.plain(words.called(match.players[seat])) for seat in seats)
    points = "–".join(str(score[seat]) for seat in seats)
    alt = tr("{winner} beats {loser}, {score}.", winner=winner, loser=loser, score=points)
    winners, snapshot = 1, match.match.snapshot
    if game := match.chouette:
        ranked = sorted(zip(match.actors, game.points, strict=True), key=lambda each: -each[1])
        sides = [(drawn_name(player), signed(won)) for player, won in ranked]
        winners, names = sum(won > 0 for won in game.points), (names[0], tr("The team"))
        alt = who_won(match, [words.plain(name) for name in names_in(match)])
        snapshot = replace(snapshot, score=(0, 0))
    board = None if match.match.is_reported else diagram(snapshot, names, look, seats[0])

    def draw() -> bytes:
        below = board.draw() if board else None
        return render_result(title, subtitle, sides, below, winners=winners, theme=theme_of(look))

    return Picture(
        draw, f"{alt} {words.plain(title, 100)} · {subtitle}", f"barpoint-{match.id}.png"
    )
