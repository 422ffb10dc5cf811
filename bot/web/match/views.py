"""One viewer's view of a match, as the page is sent it. It is made from no secret."""

from typing import NamedTuple

from msgspec import structs

from bot.chouette.values import Table
from bot.matches import timing
from bot.matches.opponents.rematches import Asked
from bot.matches.views import View
from bot.matches.wording.chouette import how_it_ended, points_of_all
from bot.matches.wording.prompts import decision, waiting_for
from bot.matches.wording.result import who_won
from bot.matches.wording.teams import agreement_notes
from bot.standings.values import Result
from bot.web.boards import moves_of, scene_of
from bot.web.match.controls import controls_of
from bot.web.match.messages import Clocks, MatchView, Seat
from bot.web.match.news import NAMES, PLACES, last_game_of, name_at, name_of, news_of, plain
from bot.web.match.sheet import seat_controls, sheet_of, total_of
from bot.web.match.teams import may_suggest, order_of, own_cube, role_of, suggestions_of
from engine.board.position import pips
from engine.language import tr
from engine.play.chouette import BOX, TEAM
from engine.play.clock import Lateness, Pace
from engine.play.doubles import team
from engine.play.game import Ending
from engine.variants.names import variant_name


class Setting(NamedTuple):
    """What a view does not say of its match."""

    seal: str = ""
    tournament: int | None = None
    rematch: Asked | None = None
    result: Result | None = None
    chouette: Table | None = None


def _actor_for(view: View, seat: int) -> int:
    """A chouette's team goes by the member who is asked, or else its captain."""
    game = view.chouette
    return (game.asked or game.captain or TEAM) if game and seat == TEAM else seat


def _side(view: View, seat: int) -> str:
    """A chouette does not record which member spoke for the team."""
    return tr("The team") if view.chouette and seat == TEAM else NAMES[seat]


def _clocks(view: View, now: float, running: bool) -> Clocks | None:
    if view.terms.pace is Pace.NONE or view.match.outcome:
        return None
    clock, turn = timing.on_showing(view, now).clock, view.match.turn
    remaining, paused = clock.remaining(now, view.away), clock.paused or clock.held_until > now
    if view.terms.pace.is_live:
        waiting = _actor_for(view, 1 - turn)
        own, other = min(remaining, clock.banks[view.match.actor]), clock.banks[waiting]
    else:
        own, other = remaining, None
        running &= view.vacations[turn].until <= now
    left = (other, own) if turn else (own, other)
    return Clocks(left, remaining - own, running and not paused, paused)


def _notes(view: View, now: float, rematch: Asked | None) -> list[str]:
    clock, notes = view.clock, []
    if view.match.outcome:
        if view.chouette:
            notes.append(points_of_all(view.chouette, PLACES[: len(view.participants)]))
        if view.voided:
            notes.append(tr("**Void.** A manager has struck out this result."))
        if rematch and view.seat is not None:
            notes.append(tr("{name} asks for a rematch.", name=NAMES[rematch.seat]))
            notes.append(tr("Fair dice: sealed before play, as `{seal}…`", seal=rematch.seal[:8]))
        return notes
    if view.place in view.absent:
        notes.append(tr("You are away for the rest of this game."))
    if clock.paused:
        notes.append(tr("The clocks are paused."))
    elif clock.held_until > now and view.chouette:
        notes.append(tr("The clocks restart within a minute."))
    elif clock.held_until > now and clock.resumed_by is not None:
        notes.append(
            tr(
                "{name} wants to resume. The clocks restart when both agree, or within a day.",
                name=NAMES[clock.resumed_by],
            )
        )
    elif clock.asked_by is not None:
        name = _side(view, clock.asked_by)
        notes.append(
            tr("{name} asks to pause the clocks of match #{match}.", name=name, match=view.id)
        )
    if clock.stage is Lateness.OVERDUE:
        notes.append(tr("{name} is out of time.", name=NAMES[view.match.turn]))
    notes += agreement_notes(view)
    racing = (seat for seat in (0, 1) if view.auto_race[seat])
    return notes + [tr("{name} is bearing off automatically.", name=NAMES[s]) for s in racing]


def _rating(view: View, seat: int, result: Result | None) -> str:
    if result is None or view.voided:
        return ""
    before, after = result.ratings_of(view.players[seat].id)
    return f"{before} → {after} ({after - before:+})"


def _seat(view: View, seat: int, setting: Setting) -> Seat:
    snapshot = view.match.snapshot
    count = pips(snapshot.side(seat))
    if game := view.chouette:
        name = tr("The team") if game.outcome and seat == TEAM else name_of(view, seat)
        if seat == TEAM:
            return Seat(name, count, None, "")
        total = total_of(setting.chouette, view.players[BOX])
        return Seat(name, count, f"Σ{total}" if total else None, role_of(game, BOX))
    partners = tuple(name_at(view, place) for place in team(seat)) if view.is_doubles else ()
    rating = _rating(view, seat, setting.result)
    return Seat(name_of(view, seat), count, snapshot.score[seat], rating, partners)


def _prompt(view: View, *, acts: bool, simple: bool) -> str:
    name = NAMES[view.match.turn]
    if view.match.outcome:
        return ""
    if acts:
        return decision(view, name)
    waiting = waiting_for(view, name, plain=simple)
    return f"{tr('You may suggest a play.')} {waiting}" if view.is_advising else waiting


def _result(view: View) -> str | None:
    """A chouette's points are among the notes, as six names would cover the board."""
    if not (outcome := view.match.outcome):
        return None
    if view.chouette and outcome.ending is not Ending.ABANDONED:
        return how_it_ended(view.chouette)
    return plain(who_won(view, NAMES), view)


def _title(view: View) -> str:
    """The screen gives the length itself. In tavli, this names the game that is on the board."""
    game = variant_name(view.match.game.position.variant)
    return f"{game} · {tr('Match #{number}', number=view.id)}"


def page_view(
    view: View,
    setting: Setting,
    now: float,
    *,
    running: bool,
    fresh: int,
    simple: bool,
    joins: bool,
) -> MatchView:
    """`fresh` is how many of the last events are new to the viewer. `joins` is `may_join`.

    A move that is half made in Discord is left out: the page makes a whole one of its own.
    """
    match, snapshot, bottom = view.match, view.match.snapshot, view.seat or 0
    over = match.outcome is not None
    acts = view.seat is not None and not (over or view.waits)
    news, scene = news_of(view, bottom, simple=simple), scene_of(snapshot, bottom)
    if view.chouette:
        scene = structs.replace(scene, cube=own_cube(view.chouette, view.place))
    return MatchView(
        id=view.id,
        revision=view.revision,
        title=_title(view),
        seat=view.seat,
        turn=None if over else match.turn,
        acts=acts,
        scene=scene,
        players=(_seat(view, 0, setting), _seat(view, 1, setting)),
        form="chouette" if view.chouette else "doubles" if view.is_doubles else "match",
        order=order_of(view, setting.chouette),
        sheet=sheet_of(setting.chouette, view.id, now) if setting.chouette else None,
        length=snapshot.length,
        crawford=snapshot.crawford and not over,
        clocks=_clocks(view, now, running),
        news=[item for items in news for item in items],
        fresh=sum(map(len, news[len(news) - fresh :])),
        last_game=last_game_of(view, bottom),
        prompt=plain(_prompt(view, acts=acts, simple=simple), view),
        notes=[plain(note, view) for note in _notes(view, now, setting.rematch)],
        controls=controls_of(view, now, setting.rematch)
        + seat_controls(setting.chouette, joins=joins),
        suggestions=suggestions_of(view),
        may_suggest=may_suggest(view),
        moves=moves_of(snapshot) if (acts or view.is_advising) and not match.game.offer else None,
        move_id=view.log_revision,
        result=_result(view),
        seal=setting.seal,
        tournament=setting.tournament,
    )
