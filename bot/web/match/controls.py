"""What a player may press on the page."""

from typing import cast

from bot.matches.confirming import ASKED_FIRST, ways_out
from bot.matches.opponents.rematches import Asked
from bot.matches.views import View
from bot.matches.wording.choices import cube_in_words, decision_label, way_out_in_words
from bot.matches.wording.teams import auto_roll_note, claim_label
from bot.web.match.messages import Control, Name
from bot.web.match.news import plain
from bot.web.match.teams import checklist_of
from engine.language import tr
from engine.play.actions import Kind
from engine.play.clock import Lateness


def _decision(view: View, kind: Kind) -> Control:
    name, label = cast(Name, kind.value), decision_label(kind, view.chouette)
    if kind not in ASKED_FIRST:
        return Control(name, label)
    if checklist := checklist_of(view, kind):
        return Control(name, label, question=_which_cubes(kind), checklist=checklist)
    return Control(name, label, question=plain(cube_in_words(view, kind)[0], view))


def _which_cubes(kind: Kind) -> str:
    if kind is Kind.DOUBLE:
        return tr("Tick the cubes that you double.")
    return tr("Tick the cubes that you take. You drop the others.")


def _decisions(view: View) -> list[Control]:
    controls = [_decision(view, kind) for kind in view.decisions]
    if Kind.TAKE in view.decisions and (checklist := checklist_of(view, Kind.TAKE)):
        question = _which_cubes(Kind.TAKE)
        controls.append(Control("take-some", tr("Take some"), 0, question, checklist=checklist))
    return controls


def _ways_out(view: View) -> list[Control]:
    controls = []
    for way in ways_out(view.match, view.actor):
        if way.kind is Kind.CALL_OFF:
            label = tr("Call off")
            cost = tr(
                "You have not both moved yet, so you can call the match off. Nothing is rated."
            )
        else:
            label, cost = way_out_in_words(way, view)
        if way.kind is not Kind.DROP:  # That is among the decisions.
            controls.append(
                Control(cast(Name, way.kind.value), label, way.value, plain(cost, view))
            )
    return controls


def _clock(view: View, seat: int, now: float) -> list[Control]:
    clock, controls = view.clock, []
    if clock.stage is Lateness.OVERDUE and view.waits:
        controls.append(Control("claim", claim_label(view)))
    if clock.paused or clock.held_until > now:
        if clock.paused or clock.resumed_by != seat:
            controls.append(Control("resume", tr("Resume")))
    elif clock.left is not None and view.terms.pauses and clock.asked_by != seat:
        controls.append(Control("pause", tr("Pause")))
    return controls


def _switch(name: Name, label: str, on: bool, note: str = "") -> Control:
    """Its value is the setting that it asks for, so a repeat changes nothing."""
    return Control(name, label, int(not on), on=on, note=note)


def controls_of(view: View, now: float, rematch: Asked | None) -> list[Control]:
    if (seat := view.seat) is None or view.place in view.absent:
        return []
    if view.match.outcome:
        waiting = rematch is not None and rematch.seat == seat
        return [] if waiting or view.participants else [Control("rematch", tr("Rematch"))]
    controls = _decisions(view)
    if view.terms.level and not view.computer_to_act:
        controls.append(Control("hint", tr("Hint")))
        controls.append(Control("take-back", tr("Take back")))
    if view.has_auto_roll:
        note = auto_roll_note(view) if view.chouette else ""
        controls.append(_switch("auto-roll", tr("Auto-roll"), view.rolls_for_viewer, note))
    if not (view.match.game.position.has_contact or view.chouette):
        racing = view.auto_race[seat] or view.team_wishes[0].auto_race
        controls.append(_switch("auto-bear-off", tr("Auto bear-off"), racing))
    return controls + _clock(view, seat, now) + _ways_out(view)
