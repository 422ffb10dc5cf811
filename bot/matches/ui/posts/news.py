"""What just happened in a match, in words."""

from collections.abc import Sequence

from bot.chat import words
from bot.matches.values import Event, How, StoredMatch
from engine.actions import ABSENT, Action, Kind
from engine.game import LOSS_NAMES, SINGLE, Win
from engine.language import tr
from engine.notation import write_from_other_side, write_steps

_NOTES = {How.CHOSEN: "", How.FORCED: " (forced)", How.RACING: " (automatic)"}
_VERBS = {
    Kind.DOUBLE: "doubles",
    Kind.TAKE: "takes",
    Kind.DROP: "drops",
    Kind.BEAVER: "beavers",
    Kind.ACCEPT: "accepts",
    Kind.REFUSE: "refuses the resignation",
    Kind.CONCEDE: "concedes the match",
    Kind.TIMEOUT: "ran out of time",
    Kind.TAKE_BACK: "takes a move back",
    Kind.RULING: "is given the match by a ruling",
    Kind.REPORT: "is reported as the winner",
    Kind.CALL_OFF: "calls the match off",
}


def win_in_words(win: Win, names: Sequence[str]) -> str:
    if win.ending.is_forfeit:
        return f"{names[win.winner]} wins by forfeit"
    how = "" if win.value == SINGLE else f" with a {LOSS_NAMES[win.value]}"
    return f"{names[win.winner]} wins {words.count(win.points, 'point')}{how}"


def written(action: Action, viewer: int | None) -> str:
    """A move in the point numbers of the board that is shown, or with none in the mover's own."""
    return (write_steps if viewer in (None, action.player) else write_from_other_side)(action.steps)


def told(event: Event, names: Sequence[str], viewer: int | None = None) -> str:
    action = event.action
    who, dice = names[action.player], action.dice
    if action.kind is Kind.OPEN and dice:
        if dice[0] == dice[1]:
            return f"Opening roll: both throw {dice[0]}, so again"
        starter = names[dice[1] > dice[0]]
        return f"Opening roll: {starter} starts, {max(dice)} against {min(dice)}"
    if action.kind is Kind.OPEN:
        return tr("The game is set up from an ID")
    if action.kind is Kind.MOVE and dice:
        if not action.steps:
            return f"{who} rolled {words.roll(dice)} and cannot move"
        note = _NOTES[event.how]
        return f"{who} played {words.roll(dice)}: `{written(action, viewer)}`{note}"
    if action.kind is Kind.RESIGN:
        return (
            f"{who} {'resigns' if event.win else 'offers to resign'} a {LOSS_NAMES[action.value]}"
        )
    if action.kind is Kind.TIMEOUT and action.value == ABSENT:
        return f"{who} has left"
    if action.kind is Kind.ABANDON:
        return "The match is closed"
    return f"{who} {_VERBS[action.kind]}"


def news_lines(stored: StoredMatch, viewer: int | None = None) -> list[str]:
    names = [words.name(player) for player in stored.players]
    lines = []
    for event in stored.news:
        lines.append(told(event, names, viewer))
        if event.win and not event.win.ending.is_forfeit:
            lines.append(win_in_words(event.win, names))
    return lines


def history_line(stored: StoredMatch) -> str:
    """What this board shrinks to when the next is posted. A result never shrinks."""
    if stored.match.outcome:
        return ""
    return f"-# {words.latest(news_lines(stored), 1800, ' · ')}"
