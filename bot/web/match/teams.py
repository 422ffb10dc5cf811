"""What only a chouette and doubles have on the page: the order, the cubes and suggestions."""

from typing import cast

from bot.chouette.values import Table
from bot.matches.views import View
from bot.matches.wording.choices import chosen_cubes_label, cubes_in_question
from bot.matches.wording.chouette import signed
from bot.matches.wording.teams import suggested
from bot.web.boards import Cube, arrows_of, checkers_of
from bot.web.match.messages import Checklist, CubeChoice, Member, Suggested, Suggestion
from bot.web.match.news import name_at
from bot.web.match.sheet import total_of
from engine.language import tr, tr_as
from engine.play.actions import Kind
from engine.play.chouette import BOX, Chouette
from engine.play.doubles import partner_of


def role_of(game: Chouette, place: int) -> str:
    if place in game.away:
        return tr_as("in a chouette", "away")
    if place == BOX:
        return tr_as("in a chouette", "box")
    return tr_as("in a chouette", "captain") if place == game.captain else ""


def _is_doubled(game: Chouette, member: int) -> bool:
    return member in game.offered and not game.game.offer


def _cube_in_words(game: Chouette, member: int) -> str:
    value, owner, *_ = game.cube(member)
    if _is_doubled(game, member):
        return tr("Cube at {value}, doubled to {twice}", value=value, twice=value * 2)
    if owner is None:
        return tr("Cube at {value}, in the centre", value=value)
    if owner == BOX:
        return tr("Cube at {value}, owned by the box", value=value)
    return tr("Cube at {value}, owned by this player", value=value)


def _member(view: View, game: Chouette, place: int, table: Table | None) -> Member:
    cube = game.cube(place) if place in game.members_in else None
    settled = bool(game.outcome) or (place != BOX and cube is None)
    points = signed(game.points[place]) if settled else ""
    about = _cube_in_words(game, place) if cube else ""
    asked, away = place == game.asked and not game.outcome, place in game.away
    timed = view.terms.pace.is_live and not (asked or away or settled)
    return Member(
        name=name_at(view, place),
        role=role_of(game, place),
        cube=cube.value if cube and not settled else None,
        owner=cube.owner if cube else None,
        doubled=_is_doubled(game, place),
        points=points,
        total=total_of(table, view.participants[place].player),
        about=tr("This game: {points}", points=points) if settled else about,
        bank=view.clock.banks[place] if timed else None,
        asked=asked,
        away=away,
        captain=place == game.captain and not game.outcome,
        own=place == view.place,
    )


def order_of(view: View, table: Table | None) -> list[Member]:
    game, places = view.chouette, range(len(view.participants))
    return [_member(view, game, place, table) for place in places] if game else []


def own_cube(game: Chouette, place: int | None) -> Cube | None:
    """The board has room for one, so it shows a member theirs."""
    if place is None or place not in game.members_in:
        return None
    cube = game.cube(place)
    return Cube(cube.value, cube.owner, _is_doubled(game, place))


def checklist_of(view: View, kind: Kind) -> Checklist | None:
    game = view.chouette
    if not (game and (members := sorted(cubes_in_question(game, kind)))):
        return None
    cubes = []
    for member in members:
        value = game.cube(member).value
        dropped = f"{tr_as('cube action', 'Drop')} {signed(-value)}"
        outcomes = str(value) if kind is Kind.DOUBLE else dropped, f"{value} → {value * 2}"
        cubes.append(CubeChoice(member, name_at(view, member), outcomes))
    labels = [chosen_cubes_label(kind, ticks, len(cubes)) for ticks in range(len(cubes) + 1)]
    return Checklist(cubes, kind is not Kind.DROP, labels)


def suggestions_of(view: View) -> list[Suggestion]:
    game, found = view.match.game, []
    for each in view.suggestions:
        kind, steps = each.action.kind, each.action.steps
        after = game.position.moved(*steps)
        found.append(
            Suggestion(
                name=cast(Suggested, kind.value),
                label=suggested(each),
                backers=[name_at(view, place) for place in each.backers],
                own=view.place in each.backers,
                steps=tuple(arrows_of(steps)),
                after=checkers_of(after, game.on_roll) if kind is Kind.MOVE else None,
            )
        )
    return found


def may_suggest(view: View) -> list[Suggested]:
    if view.is_advising:
        return ["move"]
    if not view.is_doubles or view.place is None or partner_of(view.place) in view.gone:
        return []
    if view.move:
        return ["move"]
    choices = view.decisions if len(view.decisions) > 1 else ()
    return [cast(Suggested, kind.value) for kind in choices]
