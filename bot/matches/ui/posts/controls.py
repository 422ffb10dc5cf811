"""The buttons of a match."""

from collections.abc import Sequence

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.post import MAX_ROWS, ROW, Button, Menu, Option, Post, Row, control_id, in_rows
from bot.core.pages import MAX_CHOICES
from bot.matches.values import StoredMatch
from engine import Step
from engine.actions import Action, Kind
from engine.game import LOSS_NAMES, Phase, resignations, why_no_beaver
from engine.match import Match
from engine.taps import Draft

PHONE_ROW = 4  # A phone wraps a fifth button onto a line of its own.


def _act(stored: StoredMatch, kind: Kind, value: int = 0) -> str:
    return control_id("act", stored.id, stored.revision, kind, value)


def _tap(step: Step) -> str:
    return f"{step.start}:{step.end}:{int(step.hit)}"


def _steps(stored: StoredMatch, steps: Sequence[Step], rows: int) -> list[Row]:
    """A button for each step. Those that do not fit in `rows` go in a menu, on the last."""
    tap = control_id("tap", stored.id, stored.revision)
    fit = len(steps) if len(steps) <= rows * ROW else (rows - 1) * ROW
    buttons = [Button(str(step), f"{tap}:{_tap(step)}", "primary") for step in steps[:fit]]
    rest = [Option(str(step), _tap(step)) for step in steps[fit:]]
    width = PHONE_ROW if len(steps) <= rows * PHONE_ROW else ROW
    return in_rows(buttons, width) + ([Menu("More moves…", tap, rest)] if rest else [])


def _decisions(stored: StoredMatch, move: Draft | None) -> list[Button]:
    match, game = stored.match, stored.match.game
    if game.offer:
        return [
            Button("Accept", _act(stored, Kind.ACCEPT), "success"),
            Button("Refuse", _act(stored, Kind.REFUSE)),
        ]
    if game.phase is Phase.DOUBLED:
        buttons = [
            Button("Take", _act(stored, Kind.TAKE), "success"),
            Button("Drop", _act(stored, Kind.DROP), "danger"),
        ]
        if not why_no_beaver(game, match.rules):
            buttons.append(Button("Beaver", _act(stored, Kind.BEAVER)))
        return buttons
    whole = move is not None and not move.choices
    buttons = [
        Button("Roll", _act(stored, Kind.ROLL), "secondary" if move else "primary", not move),
        Button("Undo", control_id("undo", stored.id, stored.revision), enabled=bool(stored.taps)),
        Button(
            "Confirm",
            control_id("confirm", stored.id, stored.revision),
            "success" if whole else "secondary",
            whole,
        ),
    ]
    if match.has_cube_decision:
        buttons.append(Button("Double", _act(stored, Kind.DOUBLE)))
    if not game.position.has_contact:
        buttons.append(
            Button(
                "Auto bear-off",
                control_id("race", stored.id, stored.revision, *map(int, stored.auto_race)),
            )
        )
    return buttons


def controls(stored: StoredMatch, move: Draft | None, extra: list[Button]) -> list[Row]:
    """The steps come first: Discord anchors a message at its foot, so the rest stay put."""
    if stored.match.outcome:
        rematch = Button("Rematch", control_id("rematch", stored.id), "primary")
        return [[rematch, *extra]]
    resign = Button("Resign", control_id("resign", stored.id))
    if stored.computer_to_act:
        return [[resign]]
    fixed = in_rows([*_decisions(stored, move), resign]) + in_rows(extra)
    return _steps(stored, move.choices if move else (), MAX_ROWS - len(fixed)) + fixed


def can_drop_for_less(match: Match, seat: int) -> bool:
    """Whether the player is doubled, and would lose less by dropping than by conceding."""
    game = match.game
    if game.phase is not Phase.DOUBLED or game.turn != seat:
        return False
    if match.rules.length:
        return not match.wins_match(1 - seat, game.cube)
    return _conceded_points(match, seat) > game.cube


def _conceded_points(match: Match, seat: int) -> int:
    return match.after(Action(seat, Kind.CONCEDE)).wins[-1].points


def resign_choices(stored: StoredMatch, seat: int) -> Post:
    """Every way of giving up, the cheapest first. Asked privately, so that no slip loses a game."""
    match, game = stored.match, stored.match.game
    if match.can_call_off:
        return Post(
            "You have not both moved yet, so you can call the match off. Nothing is rated.",
            [[Button("Call off", _act(stored, Kind.CALL_OFF), "danger")]],
        )
    values = resignations(game, match.rules, seat)
    lines, buttons = ["What do you resign? Dismiss this to play on."], []
    if game.phase is Phase.DOUBLED and game.turn == seat:
        lines.append(f"**Drop**: lose this game and {words.count(game.cube, 'point')}.")
        buttons.append(Button("Drop", _act(stored, Kind.DROP), "danger"))
    elif game.offer and game.turn == seat:
        lines.append("Your opponent has offered to resign: **Accept** on the board wins the game.")
    elif not values:
        lines.append("Once your opponent has answered, you can resign just this game.")
    for value in values:
        points = value * game.cube
        final = value == values[-1] or match.wins_match(1 - seat, points)
        label = LOSS_NAMES[value].split()[0].capitalize()
        answer = "takes effect at once" if final else "your opponent may refuse"
        lines.append(f"**{label}**: lose {words.count(points, 'point')}; {answer}.")
        buttons.append(Button(label, _act(stored, Kind.RESIGN, value), "danger"))
        if final:
            break
    conceded = _conceded_points(match, seat)
    if match.rules.length:
        lines.append("**Concede match**: lose the whole match now, whatever the score.")
    elif not buttons or (values and conceded < values[-1] * game.cube):
        lines.append(f"**Concede match**: lose {words.count(conceded, 'point')}, at once.")
    else:
        return Post("\n".join(lines), [buttons])
    concede = Button("Concede match", _act(stored, Kind.CONCEDE), "danger")
    return Post("\n".join(lines), [[*buttons, concede]])


def match_option(stored: StoredMatch) -> Option:
    first, second = (words.plain(player.name, 20) for player in stored.players)
    game, score = stored.match.game, stored.match.score
    rolled = f", {words.roll(game.dice)} to play" if game.dice else ""
    return Option(
        f"#{stored.id} {first} vs {second}",
        f"{stored.id}:{stored.revision}",
        f"{kind_of_match(stored.terms)}, {score[0]}–{score[1]}{rolled}",
    )


def which_match(found: list[StoredMatch], command: str, argument: str) -> Post:
    """Asked when a command could mean several matches. The menu's id carries the command."""
    options = [match_option(stored) for stored in found[:MAX_CHOICES]]
    menu = Menu("Choose a match", control_id("which", command, argument), options)
    return Post("Which match do you mean?", [menu])
