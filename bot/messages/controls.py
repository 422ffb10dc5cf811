"""The buttons of a match."""

from bot.messages import words
from bot.messages.post import Button, Menu, Option, Post, Row, control_id
from bot.store.values import Table
from engine.actions import Kind
from engine.game import LOSS_NAMES, Phase, resignations, why_no_beaver


def _act(table: Table, kind: Kind, value: int = 0) -> str:
    return control_id("act", table.id, table.revision, kind, value)


def controls(table: Table) -> list[Row]:
    match, game = table.match, table.match.game
    if match.outcome:
        return []
    row = []
    if game.offer:
        row.append(Button("Accept", _act(table, Kind.ACCEPT), "success"))
        row.append(Button("Refuse", _act(table, Kind.REFUSE)))
    elif game.phase is Phase.DOUBLED:
        row.append(Button("Take", _act(table, Kind.TAKE), "success"))
        row.append(Button("Drop", _act(table, Kind.DROP), "danger"))
        if not why_no_beaver(game, match.rules):
            row.append(Button("Beaver", _act(table, Kind.BEAVER)))
    elif game.phase is Phase.ROLL:
        row.append(Button("Roll", _act(table, Kind.ROLL), "primary"))
        if match.has_cube_decision:
            row.append(Button("Double", _act(table, Kind.DOUBLE)))
    return [[*row, Button("Resign", control_id("resign", table.id))]]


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
    options = [match_option(table) for table in tables[:25]]
    menu = Menu("Choose a match", control_id("which", command, argument), options)
    return Post("Which match do you mean?", [menu])
