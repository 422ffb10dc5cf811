"""One viewer's view of a match, as the page is sent it. It is made from no secret."""

from typing import NamedTuple

from bot.matches import timing
from bot.matches.opponents.rematches import Asked
from bot.matches.views import View
from bot.matches.wording.prompts import decision, waiting_for
from bot.matches.wording.result import who_won
from bot.standings.values import Result
from bot.web.boards import moves_of, scene_of
from bot.web.match.controls import controls_of
from bot.web.match.messages import Clocks, MatchView, Seat
from bot.web.match.news import NAMES, last_game_of, name_of, news_of, plain
from engine.board.position import pips
from engine.language import tr
from engine.play.clock import Lateness, Pace
from engine.variants.names import variant_name


class Setting(NamedTuple):
    """What a view does not say of its match."""

    seal: str = ""
    tournament: int | None = None
    rematch: Asked | None = None
    result: Result | None = None


def _clocks(view: View, now: float, running: bool) -> Clocks | None:
    if view.terms.pace is Pace.NONE or view.match.outcome:
        return None
    clock, turn = timing.on_showing(view, now).clock, view.match.turn
    remaining, paused = clock.remaining(now, view.away), clock.paused or clock.held_until > now
    if view.terms.pace.is_live:
        own, other = min(remaining, clock.banks[turn]), clock.banks[1 - turn]
    else:
        own, other = remaining, None
        running &= view.vacations[turn].until <= now
    left = (other, own) if turn else (own, other)
    return Clocks(left, remaining - own, running and not paused, paused)


def _notes(view: View, now: float, rematch: Asked | None) -> list[str]:
    clock, notes = view.clock, []
    if view.match.outcome:
        if view.voided:
            notes.append(tr("**Void.** A manager has struck out this result."))
        if rematch and view.seat is not None:
            notes.append(tr("{name} asks for a rematch.", name=NAMES[rematch.seat]))
            notes.append(tr("Fair dice: sealed before play, as `{seal}…`", seal=rematch.seal[:8]))
        return notes
    if clock.paused:
        notes.append(tr("The clocks are paused."))
    elif clock.held_until > now and clock.resumed_by is not None:
        notes.append(
            tr(
                "{name} wants to resume. The clocks restart when both agree, or within a day.",
                name=NAMES[clock.resumed_by],
            )
        )
    elif clock.asked_by is not None:
        name = NAMES[clock.asked_by]
        notes.append(
            tr("{name} asks to pause the clocks of match #{match}.", name=name, match=view.id)
        )
    if clock.stage is Lateness.OVERDUE:
        notes.append(tr("{name} is out of time.", name=NAMES[view.match.turn]))
    racing = (seat for seat in (0, 1) if view.auto_race[seat])
    return notes + [tr("{name} is bearing off automatically.", name=NAMES[s]) for s in racing]


def _rating(view: View, seat: int, result: Result | None) -> str:
    if result is None or view.voided:
        return ""
    before, after = result.ratings_of(view.players[seat].id)
    return f"{before} → {after} ({after - before:+})"


def _title(view: View) -> str:
    """The screen gives the length itself. In tavli, this names the game that is on the board."""
    game = variant_name(view.match.game.position.variant)
    return f"{game} · {tr('Match #{number}', number=view.id)}"


def page_view(
    view: View, setting: Setting, now: float, *, running: bool, fresh: int, simple: bool
) -> MatchView:
    """`fresh` is how many of the last events are new to the viewer.

    A move that is half made in Discord is left out: the page makes a whole one of its own.
    """
    match, snapshot, bottom = view.match, view.match.snapshot, view.seat or 0
    over, acts = match.outcome is not None, view.seat == match.turn
    first, second = (
        Seat(
            name_of(view, seat),
            pips(snapshot.side(seat)),
            snapshot.score[seat],
            _rating(view, seat, setting.result),
        )
        for seat in (0, 1)
    )
    news, name = news_of(view, bottom, simple=simple), NAMES[match.turn]
    prompt = "" if over else decision(view, name) if acts else waiting_for(view, name, plain=simple)
    return MatchView(
        id=view.id,
        revision=view.revision,
        title=_title(view),
        seat=view.seat,
        turn=None if over else match.turn,
        scene=scene_of(snapshot, bottom),
        players=(first, second),
        length=snapshot.length,
        crawford=snapshot.crawford and not over,
        clocks=_clocks(view, now, running),
        news=[item for items in news for item in items],
        fresh=sum(map(len, news[len(news) - fresh :])),
        last_game=last_game_of(view, bottom),
        prompt=plain(prompt, view),
        notes=[plain(note, view) for note in _notes(view, now, setting.rematch)],
        controls=controls_of(view, now, setting.rematch),
        moves=moves_of(snapshot) if acts and not match.game.offer else None,
        move_id=view.log_revision,
        result=plain(who_won(view, NAMES), view) if over else None,
        seal=setting.seal,
        tournament=setting.tournament,
    )
