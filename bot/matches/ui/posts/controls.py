"""The buttons of a match."""

from collections.abc import Sequence

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.payload import MAX_DESCRIPTION
from bot.chat.post import (
    CLOSE,
    MAX_ROWS,
    Button,
    Option,
    Post,
    Row,
    Style,
    control_id,
    in_rows,
    menu_of,
)
from bot.core.pages import MAX_CHOICES
from bot.matches.ui.posts.by_replies import more_button
from bot.matches.ui.posts.move_controls import move_rows
from bot.matches.ui.verbs import WHICH
from bot.matches.values import PublicMatch, StoredMatch
from engine.board.taps import Draft
from engine.language import tr, tr_as
from engine.play.actions import Kind
from engine.play.game import Phase, why_no_beaver
from engine.refusals import Refusal

MAX_CARRIED = 75  # Of an id's 100 characters, the rest are for the match and its revision.


def act_id(stored: StoredMatch, kind: Kind, value: int = 0) -> str:
    return control_id("act", stored.id, stored.revision, kind, value)


def _ask(label: str, stored: StoredMatch, kind: Kind) -> Button:
    return Button(label, control_id("ask", stored.id, stored.revision, kind))


def _decisions(stored: StoredMatch, move: Draft | None) -> list[Button]:
    match, game = stored.match, stored.match.game
    if game.offer:
        return [
            Button(tr("Accept"), act_id(stored, Kind.ACCEPT), "success"),
            Button(tr("Refuse"), act_id(stored, Kind.REFUSE)),
        ]
    if game.phase is Phase.DOUBLED:
        beaver = (
            []
            if why_no_beaver(game, match.rules)
            else [_ask(tr_as("cube action", "Beaver"), stored, Kind.BEAVER)]
        )
        return [
            Button(tr_as("cube action", "Take"), act_id(stored, Kind.TAKE), "success"),
            _ask(tr_as("cube action", "Drop"), stored, Kind.DROP),
            *beaver,
        ]
    if move is None:
        double = (
            [_ask(tr_as("cube action", "Double"), stored, Kind.DOUBLE)]
            if match.has_cube_decision
            else []
        )
        return [
            Button(tr_as("throw the dice", "Roll"), act_id(stored, Kind.ROLL), "primary"),
            *double,
        ]
    if not move.steps:
        return []
    whole = not move.choices
    return [
        Button(
            tr("Undo"), control_id("undo", stored.id, stored.revision), enabled=bool(stored.taps)
        ),
        Button(
            tr("Confirm"),
            control_id("confirm", stored.id, stored.revision),
            "success" if whole else "secondary",
            whole,
        ),
    ]


def my_board_button(match_id: int) -> Button:
    return Button(tr("My board"), control_id("my-board", match_id))


def close_button(match_id: int) -> Button:
    return Button(tr("Close"), control_id(CLOSE, match_id))


def moves_button(match_id: int, game: int) -> Button:
    return Button(tr("Moves"), control_id("moves", match_id, game, 0))


def _at_any_time(stored: StoredMatch, own_seat: int | None) -> list[Button]:
    buttons = [my_board_button(stored.id) if own_seat is None else close_button(stored.id)]
    if stored.terms.rules.has_cube:
        # Only a player's own board shows whether it is on.
        on = own_seat is not None and stored.auto_roll[own_seat]
        wanted = [] if own_seat is None else [int(not on)]
        style: Style = "success" if on else "secondary"
        buttons.append(Button(tr("Auto-roll"), control_id("auto-roll", stored.id, *wanted), style))
    if not stored.match.game.position.has_contact:
        race = control_id("race", stored.id, stored.revision, *map(int, stored.auto_race))
        buttons.append(Button(tr("Auto bear-off"), race))
    if stored.by_replies and not stored.terms.level:
        buttons.append(more_button(stored.id))
    return [*buttons, Button(tr("Resign"), control_id("resign", stored.id))]


def controls(
    stored: StoredMatch, move: Draft | None, extra: list[Button], own_seat: int | None = None
) -> list[Row]:
    """For the channel's board, or for the private one of the player in `own_seat`.

    The steps come first: Discord anchors a message at its foot, so the rest stay put.
    """
    if stored.match.outcome:
        rematch = Button(tr("Rematch"), control_id("rematch", stored.id), "primary")
        last_game = len(stored.match.wins) + (stored.match.game.win is None)
        return [[rematch, *extra, moves_button(stored.id, last_game)]]
    if stored.computer_to_act or own_seat not in (None, stored.match.turn):
        return in_rows(_at_any_time(stored, own_seat))
    fixed = in_rows(_decisions(stored, move)) + in_rows(_at_any_time(stored, own_seat) + extra)
    return (move_rows(stored, move, MAX_ROWS - len(fixed)) if move and move.choices else []) + fixed


def match_option(stored: PublicMatch, command: str, argument: str = "") -> Option:
    first, second = (words.plain(words.called(player), 20) for player in stored.players)
    game, score = stored.match.game, stored.match.score
    parts = [kind_of_match(stored.terms), f"{score[0]}–{score[1]}"]
    if game.dice:
        parts.append(tr("{roll} to play", roll=words.roll(game.dice)))
    return Option(
        f"#{stored.id} " + tr("{first} vs {second}", first=first, second=second),
        WHICH(command, argument, stored.id, stored.revision),
        words.plain(", ".join(parts), MAX_DESCRIPTION),
    )


def which_match(found: Sequence[PublicMatch], command: str, argument: str) -> Post:
    """Asked when a command could mean several matches. The menu's id carries the command."""
    if len(WHICH(command, argument, 0, 0)) > MAX_CARRIED:
        raise Refusal(tr("That is too long to be a move. One looks like `8/5 6/5`."))
    options = [match_option(stored, command, argument) for stored in found[:MAX_CHOICES]]
    menu = menu_of(tr("Choose a match"), options)
    return Post(tr("Which match do you mean?"), [menu])
