"""What just happened in a match, in words."""

from collections.abc import Sequence

from bot.matches.play_on import event_of
from bot.matches.values import Event, How
from bot.matches.wording.chouette import consequences, deed
from engine.board.notation import show_steps, shown, write_from_other_side
from engine.board.position import OFF, Dice
from engine.language import tr, tr_count, translatable
from engine.play.actions import ABSENT, Kind
from engine.play.chouette import BOX
from engine.play.chouette_record import is_copied, member_of
from engine.play.game import Ending, Win, loss_name
from engine.play.record import Moment
from engine.text.rolls import called_roll
from engine.variants import GAMES

_MOTHER = 1  # The opponent's starting point in plakoto.
_MOVES = {
    # Translators: {roll} is like 3-1, and {move} is in notation.
    How.CHOSEN: translatable("{name} played {roll}: {move}"),
    How.FORCED: translatable("{name} played {roll}: {move} (forced)"),
    How.RACING: translatable("{name} played {roll}: {move} (automatic)"),
    How.AT_RANDOM: translatable(
        "{name} played {roll}: {move} (at random, as this position is in a match between people)"
    ),
}
_DEEDS = {
    Kind.DOUBLE: translatable("{name} doubles"),
    # Translators: accepts a double.
    Kind.TAKE: translatable("{name} takes"),
    # Translators: turns a double down.
    Kind.DROP: translatable("{name} drops"),
    Kind.BEAVER: translatable("{name} beavers"),
    # Translators: accepts a resignation.
    Kind.ACCEPT: translatable("{name} accepts"),
    Kind.REFUSE: translatable("{name} refuses the resignation"),
    Kind.CONCEDE: translatable("{name} concedes the match"),
    Kind.TIMEOUT: translatable("{name} ran out of time"),
    Kind.TAKE_BACK: translatable("{name} takes a move back"),
    Kind.RULING: translatable("{name} is given the match by a ruling"),
    Kind.REPORT: translatable("{name} is reported as the winner"),
    Kind.CALL_OFF: translatable("{name} calls the match off"),
    Kind.ABANDON: translatable("The match is closed"),
}
_PLAIN_DEEDS = _DEEDS | {
    Kind.DOUBLE: translatable("{name} offers to play for twice the points"),
    Kind.TAKE: translatable("{name} agrees to play for twice the points"),
    Kind.DROP: translatable("{name} gives up this game rather than play for twice the points"),
    Kind.BEAVER: translatable("{name} agrees, and doubles the points once more"),
}
_RESIGNATIONS = {
    # Translators: a single game is a loss of one point, as opposed to a gammon.
    "single game": translatable("{name} resigns a single game"),
    "gammon": translatable("{name} resigns a gammon"),
    # Translators: a mars is the two-point loss of tavla, tavli and nardy.
    "mars": translatable("{name} resigns a mars"),
    # Translators: here a backgammon is the three-point loss.
    "backgammon": translatable("{name} resigns a backgammon"),
}
# The most that a game allows is never only offered.
_OFFERS = _RESIGNATIONS | {
    "single game": translatable("{name} offers to resign a single game"),
    "gammon": translatable("{name} offers to resign a gammon"),
}


def win_in_words(win: Win, names: Sequence[str], game: str) -> str:
    name, points = names[win.winner], win.points
    if win.ending.is_forfeit:
        return tr("{name} wins by forfeit", name=name)
    if win.ending is Ending.DRAWN:
        # Translators: in plakoto the mother is a player's last checker on their starting point.
        return tr("A draw: both mothers are pinned")
    if win.ending is Ending.MOTHER_PINNED:
        return tr("{name} wins 2 points for the pinned mother", name=name)
    match loss_name(win.value, GAMES[game]):
        case "mars":
            return tr("{name} wins 2 points with a mars", name=name)
        case "gammon":
            return tr_count(
                "{name} wins {count} point with a gammon",
                "{name} wins {count} points with a gammon",
                points,
                name=name,
            )
        case "backgammon":
            return tr_count(
                "{name} wins {count} point with a backgammon",
                "{name} wins {count} points with a backgammon",
                points,
                name=name,
            )
    return tr_count("{name} wins {count} point", "{name} wins {count} points", points, name=name)


def written(event: Event, viewer: int | None) -> str:
    """A move in the point numbers of the board that is shown, or with none in the mover's own."""
    if viewer in (None, event.action.player):
        return show_steps(event.action.steps)
    return shown(write_from_other_side(event.action.steps, GAMES[event.game].opposite))


def _pins(event: Event, viewer: int | None) -> list[str]:
    own, opposite = viewer in (None, event.action.player), GAMES[event.game].opposite
    points = [str(point if own else opposite(point)) for point in event.pins if point != _MOTHER]
    # Translators: in plakoto, where this move has pinned checkers. {points} is like "9, 4".
    pins = [tr("📌 Pinned on {points}", points=", ".join(points))] if points else []
    return [*pins, tr("📌 The mother is pinned")] if _MOTHER in event.pins else pins


def _checkers_moved(event: Event) -> int:
    """A checker that goes on from where it has landed counts once."""
    ends: list[int] = []
    for start, end, _ in sorted(event.action.steps, reverse=True):
        if start in ends:
            ends.remove(start)
        ends.append(end)
    return len(ends)


def _plain_move(event: Event, dice: Dice, name: str) -> str:
    """With no point's number. The picture's arrows show where."""
    steps, high, low = event.action.steps, max(dice), min(dice)
    if not steps:
        return tr("{name} rolled {high} and {low}, and cannot move.", name=name, high=high, low=low)
    said = [
        tr_count(
            "{name} rolled {high} and {low}, and moved {count} checker.",
            "{name} rolled {high} and {low}, and moved {count} checkers.",
            _checkers_moved(event),
            name=name,
            high=high,
            low=low,
        )
    ]
    if event.how is How.FORCED:
        said.append(tr("There was no other way to play it."))
    elif event.how is How.AT_RANDOM:
        said.append(tr("It was played at random, as this position is in a match between people."))
    if hits := sum(step.hit for step in steps):
        said.append(
            tr_count(
                "That hit {count} checker, which must start again.",
                "That hit {count} checkers, which must start again.",
                hits,
            )
        )
    if event.pins:
        said.append(
            tr_count(
                "That pinned {count} checker, which cannot move for now.",
                "That pinned {count} checkers, which cannot move for now.",
                len(event.pins),
            )
        )
    if off := sum(step.end == OFF for step in steps):
        said.append(tr_count("{count} left the board.", "{count} left the board.", off))
    return " ".join(said)


def _opening(dice: Dice | None, names: Sequence[str]) -> str:
    if dice is None:
        return tr("The game starts from a set position")
    if dice[0] == dice[1]:
        return tr("Opening roll: both throw {die}, so again", die=dice[0])
    return tr(
        "Opening roll: {name} starts, {high} against {low}",
        name=names[dice[1] > dice[0]],
        high=max(dice),
        low=min(dice),
    )


def told(
    event: Event, names: Sequence[str], viewer: int | None = None, *, plain: bool = False
) -> str:
    """`plain` is for the simple board, which has no notation. A chouette's `names` are by place."""
    action = event.action
    name = names[action.actor]
    if action.who is not None and (said := deed(event, names)):
        return said
    if action.kind is Kind.OPEN:
        return _opening(action.dice, names)
    if action.kind is Kind.MOVE and action.dice:
        if plain:
            return _plain_move(event, action.dice, name)
        roll = called_roll(action.dice)
        if not action.steps:
            return tr("{name} rolled {roll} and cannot move", name=name, roll=roll)
        move = tr(_MOVES[event.how], name=name, roll=roll, move=f"`{written(event, viewer)}`")
        return " · ".join([move, *_pins(event, viewer)]) if event.pins else move
    if action.kind is Kind.RESIGN:
        loss = loss_name(action.value, GAMES[event.game])
        return tr((_RESIGNATIONS if event.win or event.scored else _OFFERS)[loss], name=name)
    if action.kind is Kind.TIMEOUT and action.value == ABSENT:
        return tr("{name} has left", name=name)
    return tr((_PLAIN_DEEDS if plain else _DEEDS)[action.kind], name=name)


def all_told(
    event: Event, names: Sequence[str], viewer: int | None = None, *, plain: bool = False
) -> list[str]:
    """With what it led to. A chouette's points are told by its result."""
    lines = [told(event, names, viewer, plain=plain), *consequences(event, names)]
    if event.win and not event.win.ending.is_forfeit and event.action.who is None:
        lines.append(win_in_words(event.win, names, event.game))
    return lines


def recounted(moment: Moment, names: Sequence[str], *, plain: bool = False) -> str:
    """A record's action alone, and not how its game ended."""
    _, before, action = moment
    said = told(event_of(before, action, before), names, plain=plain)
    if action.who == BOX and action.kind is Kind.DROP:
        member = names[member_of(action) or 0]
        # Translators: in a chouette, where {member} has doubled their own cube.
        return tr("{name} drops this cube: {member}", name=names[BOX], member=member)
    # Translators: in a chouette. {choice} is like "Ann takes", and was made for her.
    return tr("{choice} (automatic, while away)", choice=said) if is_copied(action) else said
