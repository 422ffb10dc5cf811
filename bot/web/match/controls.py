"""What a player may press on the page."""

from typing import cast

from bot.matches.confirming import ASKED_FIRST, ways_out
from bot.matches.opponents.rematches import Asked
from bot.matches.views import View
from bot.matches.wording.choices import cube_in_words, decision_label, way_out_in_words
from bot.web.match.messages import Control, Name
from bot.web.match.news import plain
from engine.language import tr
from engine.play.actions import Kind
from engine.play.clock import Lateness


def _decisions(view: View) -> list[Control]:
    controls = []
    for kind in view.decisions:
        question = plain(cube_in_words(view, kind)[0], view) if kind in ASKED_FIRST else ""
        controls.append(Control(cast(Name, kind.value), decision_label(kind), question=question))
    return controls


def _ways_out(view: View, seat: int) -> list[Control]:
    controls = []
    for way in ways_out(view.match, seat):
        if way.kind is Kind.CALL_OFF:
            label = tr("Call off")
            cost = tr(
                "You have not both moved yet, so you can call the match off. Nothing is rated."
            )
        else:
            label, cost = way_out_in_words(way, view.match)
        if way.kind is not Kind.DROP:  # That is among the decisions.
            controls.append(
                Control(cast(Name, way.kind.value), label, way.value, plain(cost, view))
            )
    return controls


def _clock(view: View, seat: int, now: float) -> list[Control]:
    clock, controls = view.clock, []
    if clock.stage is Lateness.OVERDUE and view.waits:
        controls.append(Control("claim", tr("Claim")))
    if clock.paused or clock.held_until > now:
        if clock.paused or clock.resumed_by != seat:
            controls.append(Control("resume", tr("Resume")))
    elif clock.left is not None and view.terms.pauses and clock.asked_by != seat:
        controls.append(Control("pause", tr("Pause")))
    return controls


def _switch(name: Name, label: str, on: bool) -> Control:
    """Its value is the setting that it asks for, so a repeat changes nothing."""
    return Control(name, label, int(not on), on=on)


def controls_of(view: View, now: float, rematch: Asked | None) -> list[Control]:
    if (seat := view.seat) is None:
        return []
    if view.match.outcome:
        waiting = rematch is not None and rematch.seat == seat
        return [] if waiting else [Control("rematch", tr("Rematch"))]
    controls = _decisions(view)
    if view.terms.level and not view.computer_to_act:
        controls.append(Control("hint", tr("Hint")))
        controls.append(Control("take-back", tr("Take back")))
    if view.terms.rules.has_cube:
        controls.append(_switch("auto-roll", tr("Auto-roll"), view.rolls_for_viewer))
    if not view.match.game.position.has_contact:
        controls.append(_switch("auto-bear-off", tr("Auto bear-off"), view.auto_race[seat]))
    return controls + _clock(view, seat, now) + _ways_out(view, seat)
