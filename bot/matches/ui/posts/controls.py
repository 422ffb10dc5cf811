"""The buttons of a match."""

from collections.abc import Sequence

from bot.chat import words
from bot.chat.page import OPEN_PAGE
from bot.chat.post import CLOSE_BOARD, MAX_ROWS, Button, Option, Post, Row, Style, in_rows, menu_of
from bot.chat.sending.payload import MAX_DESCRIPTION
from bot.core.pages import MAX_CHOICES
from bot.matches.confirming import ASKED_FIRST
from bot.matches.ui import verbs
from bot.matches.ui.posts import team_controls
from bot.matches.ui.posts.move_controls import move_rows
from bot.matches.values import PublicMatch
from bot.matches.views import View
from bot.matches.wording.choices import decision_label
from bot.matches.wording.teams import kind_of
from bot.members.ui.privacy import PRIVACY
from engine.board.taps import Draft
from engine.language import tr, translatable
from engine.play.actions import Kind
from engine.play.clock import Pace
from engine.refusals import Refusal
from engine.text.rolls import roll_digits

LIMITS = translatable(
    "I am not a member here, so this is unrated, with no reminders, DMs or threads. The clock "
    "still runs, and a timeout may show only at the next click. Both of you can play by buttons."
)
_STYLES: dict[Kind, Style] = {Kind.ACCEPT: "success", Kind.TAKE: "success", Kind.ROLL: "primary"}
RESULT_ROW = 4  # Rematch, Review, Share and More. What to do next goes below them.
MAX_CARRIED = 75  # Of an id's 100 characters, the rest are for the match and its revision.


def act_id(view: View, kind: Kind, value: int = 0) -> str:
    return verbs.ACT(view.id, view.revision, kind, value)


def _decision(view: View, kind: Kind) -> Button:
    press = verbs.ASK(view.id, view.revision, kind) if kind in ASKED_FIRST else act_id(view, kind)
    return Button(decision_label(kind, view.chouette), press, _STYLES.get(kind, "secondary"))


def _decisions(view: View, move: Draft | None) -> list[Button]:
    if not (move and move.steps):
        own = [_decision(view, kind) for kind in view.decisions]
        return own + team_controls.take_some(view) + team_controls.suggest_decisions(view)
    whole, seen = not move.choices, (view.id, view.revision)
    buttons = [
        Button(tr("Undo"), verbs.UNDO(*seen), enabled=bool(view.taps)),
        Button(tr("Confirm"), verbs.CONFIRM(*seen), "success" if whole else "secondary", whole),
    ]
    if view.builds_apart(view.place):
        buttons[1 if view.is_advising else 2 :] = [team_controls.suggest_play(view, whole=whole)]
    return [button for button in buttons if button.enabled or not view.simple]


def my_board_button(match_id: int) -> Button:
    return Button(tr("My board"), verbs.MY_BOARD(match_id))


def close_button(match_id: int) -> Button:
    return Button(tr("Close"), CLOSE_BOARD(match_id))


def moves_button(match_id: int, game: int) -> Button:
    return Button(tr("Moves"), verbs.MOVES(match_id, game, 0))


def more_button(match_id: int) -> Button:
    return Button(tr("More"), verbs.MORE(match_id))


def board_button(match_id: int) -> Button:
    return Button(tr("Post the board"), verbs.BOARD(match_id))


def help_button() -> Button:
    return Button(tr("How to play"), verbs.HELP("Basics"))


def keep_open_button(press: str) -> Button:
    # Translators: a button that stops a private board from closing after 15 minutes.
    return Button(tr("Keep open"), press, "success")


def more(view: View, extra: list[Button]) -> Post:
    """What the simple board leaves out, and what cannot be typed without the application."""
    rows = [[help_button(), Button(tr("Privacy"), PRIVACY())]]
    lines = ["**{}**".format(tr("Match #{number}", number=view.id))]
    if view.by_replies and not view.terms.level:
        lines.append(f"-# {tr(LIMITS)}")
        if not view.match.outcome:
            clock = {tr("Claim"): verbs.CLAIM, tr("Pause"): verbs.PAUSE, tr("Resume"): verbs.RESUME}
            timed = view.terms.pace is not Pace.NONE
            buttons = [Button(label, verb(view.id)) for label, verb in clock.items() if timed]
            rows.insert(0, [board_button(view.id), *buttons])
    plays_simply = view.seat is not None and view.simple and not view.match.outcome
    left_out = [*extra, *_automatic(view), *_resign(view)] if plays_simply else []
    return Post("\n".join(lines), [*in_rows(left_out), *rows])


def _resign(view: View) -> list[Button]:
    return [] if view.place in view.absent else [Button(tr("Resign"), verbs.RESIGN(view.id))]


def _block(view: View) -> list[Button]:
    return [Button(tr("Block"), verbs.BLOCK(view.id))] if view.between_servers else []


def _automatic(view: View) -> list[Button]:
    buttons = []
    if view.has_auto_roll:
        # Only a player's own board shows whether it is on.
        on = view.rolls_for_viewer
        switch = verbs.AUTO_ROLL(view.id, None if view.seat is None else not on)
        buttons.append(Button(tr("Auto-roll"), switch, "success" if on else "secondary"))
    if not (view.match.game.position.has_contact or view.chouette):
        buttons.append(
            Button(tr("Auto bear-off"), verbs.RACE(view.id, view.revision, *view.auto_race))
        )
    return buttons


def _at_any_time(view: View, extra: list[Button]) -> list[Button]:
    own = my_board_button(view.id) if view.seat is None else close_button(view.id)
    page = [button for button in extra if button.id == OPEN_PAGE(f"match/{view.id}")]
    if view.simple:
        # Translators: a button that switches the simple board off.
        full = Button(tr("Full board"), verbs.SIMPLE(view.id, False))
        # Only one row is sure to be free. Between servers it is full, so More has the button.
        return [own, *([] if view.between_servers else page), more_button(view.id), full]
    typed = [more_button(view.id)] if view.by_replies and not view.terms.level else []
    rest = [button for button in extra if button not in page]
    return [own, *page, *_automatic(view), *typed, *_resign(view), *rest]


def controls(view: View, extra: list[Button], *, lapsing: bool = False) -> list[Row]:
    """The steps come first: Discord anchors a message at its foot, so the rest stay put."""
    if view.match.outcome:
        rematch = (
            [] if view.participants else [Button(tr("Rematch"), verbs.REMATCH(view.id), "primary")]
        )
        return in_rows([*rematch, *extra, *_block(view)], RESULT_ROW)
    keep = [keep_open_button(verbs.MY_BOARD(view.id))] if lapsing else []
    if view.computer_to_act or (view.waits and not view.is_advising):
        return in_rows(_at_any_time(view, extra) + _block(view) + keep)
    move, keep = view.move, _block(view) + keep
    fixed = in_rows(_decisions(view, move)) + in_rows(_at_any_time(view, extra) + keep)
    if not (move and move.choices):
        return fixed
    # Steps need two rows at least. A suggestion can also be played by its steps.
    room, suggested = MAX_ROWS - len(fixed), in_rows(team_controls.suggested_plays(view))
    steps = move_rows(view, move, room - len(suggested) if room > 2 else room)
    return (suggested if len(steps) < room else []) + steps + fixed


def match_option(view: PublicMatch, command: str, argument: str = "") -> Option:
    first, second = (words.plain(words.called(player), 20) for player in view.players)
    game, score = view.match.game, view.match.score
    parts = [kind_of(view), f"{score[0]}–{score[1]}"]
    if game.dice:
        parts.append(tr("{roll} to play", roll=roll_digits(game.dice)))
    return Option(
        f"#{view.id} " + tr("{first} vs {second}", first=first, second=second),
        verbs.WHICH(command, argument, view.id, view.revision),
        words.plain(", ".join(parts), MAX_DESCRIPTION),
    )


def which_match(found: Sequence[PublicMatch], command: str, argument: str) -> Post:
    """Asked when a command could mean several matches. The menu's id carries the command."""
    if len(verbs.WHICH(command, argument, 0, 0)) > MAX_CARRIED:
        raise Refusal(tr("That is too long to be a move. One looks like `8/5 6/5`."))
    options = [match_option(view, command, argument) for view in found[:MAX_CHOICES]]
    menu = menu_of(tr("Choose a match"), options)
    return Post(tr("Which match do you mean?"), [menu])
