"""The buttons of a match."""

from collections.abc import Sequence

from bot.messages import words
from bot.messages.post import MAX_ROWS, ROW, Button, Menu, Option, Post, Row, control_id, in_rows
from bot.services.common import MAX_CHOICES
from bot.store.values import Table
from engine import Step
from engine.actions import Kind
from engine.game import LOSS_NAMES, Phase, resignations, why_no_beaver
from engine.taps import Draft

PHONE_ROW = 4  # A phone wraps a fifth button onto a line of its own.


def _act(table: Table, kind: Kind, value: int = 0) -> str:
    return control_id("act", table.id, table.revision, kind, value)


def _tap(step: Step) -> str:
    return f"{step.start}:{step.end}:{int(step.hit)}"


def _steps(table: Table, steps: Sequence[Step], rows: int) -> list[Row]:
    """A button for each step. Those that do not fit in `rows` go in a menu, on the last."""
    tap = control_id("tap", table.id, table.revision)
    fit = len(steps) if len(steps) <= rows * ROW else (rows - 1) * ROW
    buttons = [Button(str(step), f"{tap}:{_tap(step)}", "primary") for step in steps[:fit]]
    rest = [Option(str(step), _tap(step)) for step in steps[fit:]]
    width = PHONE_ROW if len(steps) <= rows * PHONE_ROW else ROW
    return in_rows(buttons, width) + ([Menu("More moves…", tap, rest)] if rest else [])


def _decisions(table: Table, move: Draft | None) -> list[Button]:
    match, game = table.match, table.match.game
    if game.offer:
        return [
            Button("Accept", _act(table, Kind.ACCEPT), "success"),
            Button("Refuse", _act(table, Kind.REFUSE)),
        ]
    if game.phase is Phase.DOUBLED:
        buttons = [
            Button("Take", _act(table, Kind.TAKE), "success"),
            Button("Drop", _act(table, Kind.DROP), "danger"),
        ]
        if not why_no_beaver(game, match.rules):
            buttons.append(Button("Beaver", _act(table, Kind.BEAVER)))
        return buttons
    whole = move is not None and not move.choices
    buttons = [
        Button("Roll", _act(table, Kind.ROLL), "secondary" if move else "primary", not move),
        Button("Undo", control_id("undo", table.id, table.revision), enabled=bool(table.taps)),
        Button(
            "Confirm",
            control_id("confirm", table.id, table.revision),
            "success" if whole else "secondary",
            whole,
        ),
    ]
    if match.has_cube_decision:
        buttons.append(Button("Double", _act(table, Kind.DOUBLE)))
    if not game.position.has_contact:
        buttons.append(Button("Auto bear-off", control_id("race", table.id, table.revision)))
    return buttons


def record_buttons(table: Table) -> list[Button]:
    return [
        Button("Analysis", control_id("analysis", table.id)),
        Button("Export", control_id("export", table.id)),
    ]


def controls(table: Table, move: Draft | None) -> list[Row]:
    """The steps come first: Discord anchors a message at its foot, so the rest stay put."""
    if table.match.outcome:
        rematch = Button("Rematch", control_id("rematch", table.id), "primary")
        return [[rematch, *record_buttons(table)]]
    resign = Button("Resign", control_id("resign", table.id))
    if table.computer_to_act:
        return [[resign]]
    fixed = in_rows([*_decisions(table, move), resign])
    if table.terms.level:
        take_back = Button("Take back", control_id("take-back", table.id, table.revision))
        fixed.append([Button("Hint", control_id("hint", table.id)), take_back])
    return _steps(table, move.choices if move else (), MAX_ROWS - len(fixed)) + fixed


def resign_choices(table: Table, seat: int) -> Post:
    """Asked privately, so that one slip of the thumb never loses a game."""
    match = table.match
    if match.can_call_off:
        return Post(
            "You have not both moved yet, so you can call the match off. Nothing is rated.",
            [[Button("Call off", _act(table, Kind.CALL_OFF), "danger")]],
        )
    values = resignations(match.game, match.rules, seat)
    lines, buttons = ["What do you resign? Dismiss this to play on."], []
    for value in values:
        points = value * match.game.cube
        final = value == values[-1] or match.wins_match(1 - seat, points)
        label = LOSS_NAMES[value].split()[0].capitalize()
        answer = "takes effect at once" if final else "your opponent may refuse"
        lines.append(f"**{label}**: lose {words.count(points, 'point')}; {answer}.")
        buttons.append(Button(label, _act(table, Kind.RESIGN, value), "danger"))
        if final:
            break
    if match.rules.length or not buttons:
        lines.append("**Concede match**: lose the whole match now, whatever the score.")
        buttons.append(Button("Concede match", _act(table, Kind.CONCEDE), "danger"))
    return Post("\n".join(lines), [buttons])


def match_option(table: Table) -> Option:
    first, second = (words.plain(player.name, 20) for player in table.players)
    game, score = table.match.game, table.match.score
    rolled = f", {words.roll(game.dice)} to play" if game.dice else ""
    return Option(
        f"#{table.id} {first} vs {second}",
        f"{table.id}:{table.revision}",
        f"{words.kind_of_match(table.terms)}, {score[0]}–{score[1]}{rolled}",
    )


def which_match(tables: list[Table], command: str, argument: str) -> Post:
    """Asked when a command could mean several matches. The menu's id carries the command."""
    options = [match_option(table) for table in tables[:MAX_CHOICES]]
    menu = Menu("Choose a match", control_id("which", command, argument), options)
    return Post("Which match do you mean?", [menu])
