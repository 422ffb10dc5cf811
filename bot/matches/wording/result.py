"""How a match ended, in words."""

from collections.abc import Sequence

from bot.matches.values import PublicMatch
from bot.matches.wording.chouette import how_it_ended, points_of_all
from engine.language import tr
from engine.play.game import Ending


def who_won(view: PublicMatch, names: Sequence[str]) -> str:
    """Of a match that is over. It may be nobody. In a chouette, `names` are by place."""
    assert view.match.outcome is not None
    winner, ending, _ = view.match.outcome
    if ending is Ending.ABANDONED:
        return tr("The match was closed with no result. Ratings are unchanged.")
    if view.chouette:
        return f"{how_it_ended(view.chouette)} {points_of_all(view.chouette, names)}"
    if winner is None:
        return tr("The match was called off. Ratings are unchanged.")
    name, score = names[winner], winners_score(view, winner)
    if ending is Ending.RULED:
        return tr("{name} wins by a ruling. Ratings are unchanged.", name=name)
    if not view.terms.rules.length:
        if ending.is_forfeit:
            return tr("{name} wins the game by forfeit, {score}.", name=name, score=score)
        return tr("{name} wins the game, {score}.", name=name, score=score)
    if ending.is_forfeit:
        return tr("{name} wins the match by forfeit, {score}.", name=name, score=score)
    return tr("{name} wins the match, {score}.", name=name, score=score)


def winners_score(view: PublicMatch, winner: int) -> str:
    return f"{view.match.shown_score[winner]}–{view.match.shown_score[1 - winner]}"
