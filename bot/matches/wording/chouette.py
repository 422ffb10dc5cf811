"""A chouette's game in words. `names` are by place."""

from collections.abc import Iterable, Sequence

from bot.matches.values import Event
from engine.language import tr, tr_count
from engine.play.actions import Action, Kind
from engine.play.chouette import BOX, Chouette, places_of
from engine.play.game import Ending, Phase


def listed(places: Iterable[int], names: Sequence[str]) -> str:
    return ", ".join(names[place] for place in sorted(places))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def deed(event: Event, names: Sequence[str]) -> str | None:
    """None for what is told as it is in a match for two."""
    action = event.action
    name, cubes = names[action.who or 0], places_of(action.value)
    if action.kind in (Kind.HOLD, Kind.AUTO_ROLL):
        # Translators: in a chouette, chooses not to double.
        return tr("{name} does not double", name=name)
    if action.kind is Kind.CONCEDE:
        return tr("{name} is away for the rest of this game", name=name)
    if action.who != BOX:
        return None
    # Translators: in a chouette. {names} is a list of players, each of whom has their own cube.
    if action.kind is Kind.DOUBLE:
        return tr_count(
            "{name} doubles this cube: {names}",
            "{name} doubles these cubes: {names}",
            len(cubes),
            name=name,
            names=listed(cubes, names),
        )
    if action.kind is Kind.TAKE:
        return tr_count(
            "{name} takes this cube: {names}",
            "{name} takes these cubes: {names}",
            len(cubes),
            name=name,
            names=listed(cubes, names),
        )
    return None


def consequences(event: Event, names: Sequence[str]) -> list[str]:
    lines = [
        # Translators: in a chouette, whose game goes on without them. {points} is like −2.
        tr("{name} is out of this game, with {points}", name=names[place], points=signed(points))
        for place, points in event.scored
    ]
    if event.captain:
        lines.append(tr("{name} is now the captain", name=names[event.captain]))
    return lines


def holds_only(game: Chouette) -> bool:
    """Whether not doubling passes the decision on, where it would otherwise roll one's dice."""
    return (
        game.offering
        and not game.game.offer
        and game.after(Action(0, Kind.HOLD)).asked != game.asked
    )


def question(game: Chouette, name: str) -> str | None:
    """None where the one who is asked is asked as in a match for two."""
    if game.game.offer and game.asked == BOX:
        (member,) = game.offered
        return tr_count(
            "{name}, accept that player's resignation and win {count} point, or refuse it.",
            "{name}, accept that player's resignation and win {count} points, or refuse it.",
            game.game.offer.value * game.cube(member).value,
            name=name,
        )
    if game.game.phase is Phase.DOUBLED and game.asked == BOX and len(game.offered) > 1:
        return tr_count(
            "{name}, you are doubled on {count} cube. Take or drop each.",
            "{name}, you are doubled on {count} cubes. Take or drop each.",
            len(game.offered),
            name=name,
        )
    if holds_only(game):
        return tr("{name}, double your own cube, or hold.", name=name)
    return None


def points_of_all(game: Chouette, names: Sequence[str]) -> str:
    return " · ".join(f"{name} {signed(n)}" for name, n in zip(names, game.points, strict=True))


def how_it_ended(game: Chouette) -> str:
    """Cubes that were dropped or resigned may have gone both ways."""
    if not game.game.win or game.game.win.ending is not Ending.BORNE_OFF:
        return tr("The game is over.")
    is_box = game.game.win.winner == BOX
    return tr("The box wins the game.") if is_box else tr("The team wins the game.")
