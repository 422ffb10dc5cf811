"""A table's card at each stage, and what one person is shown of it."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from bot.admin.term_words import pace_name, terms_in_full
from bot.chat import words
from bot.chat.post import Button, Picture, Post, Row
from bot.chouette.ui import verbs
from bot.chouette.values import FREE, CardDone, Career, Closing, Stage, Table
from bot.core.play_time import PlayTime
from bot.core.when import When
from bot.matches.ui.posts.challenge import seal_line
from bot.matches.ui.posts.controls import my_board_button
from bot.matches.ui.verbs import HELP, SEAL
from bot.matches.values import COMPUTER_ID, PublicMatch
from bot.matches.wording.chouette import signed
from bot.members.ui.diagram import drawn_name
from bot.render import render_sheet
from engine.language import tr, tr_as, tr_count, translatable
from engine.play import doubles
from engine.play.chouette import FEWEST, MOST
from engine.variants import STANDARD
from engine.variants.names import variant_name

ROOM = 1650
"""Of a message's 2,000 characters, for the sheet and who plays. The rest are for a card's frame."""
_COLOURS = ("⚪", "⚫")
_SIDES: tuple[Literal[0, 1], ...] = (0, 1)
_CLOSINGS = {
    Closing.ASKED: translatable("The table has been closed."),
    Closing.EXPIRED: translatable("The table has closed, as it did not start in time."),
    Closing.TOO_FEW: translatable("The table has closed, as too few players were left."),
    Closing.ABANDONED: translatable("The table has closed, as its game ended with no result."),
    Closing.SHEET_FULL: translatable("The table has closed, as its sheet is full."),
    Closing.CANNOT_POST: translatable("The table has closed, as I could not post in its channel."),
    Closing.RESTORED: translatable("The table has closed, as I was restored from a backup."),
}


def _names(table: Table, ids: Iterable[int]) -> str:
    return ", ".join(words.name(table.players[each]) for each in ids)


def _title(table: Table) -> str:
    rules = table.terms.rules
    if table.is_doubles:
        return f"🎲 **{tr_as('two against two', 'Doubles')}** · {terms_in_full(table.terms)}"
    parts = [
        "" if rules.variant == STANDARD else variant_name(rules.variant),
        tr("cube up to {limit}", limit=rules.cube_limit),
        tr("Jacoby rule"),
        pace_name(table.terms.pace),
    ]
    return f"🎲 **{tr('Chouette')}** · {', '.join(filter(None, parts))}"


def _sheet(table: Table, room: int = ROOM) -> list[str]:
    """The totals, each with the last game's points, for as many as there is room for."""
    if not (scored := table.scored):
        return []
    last, lines = scored[-1].points, []
    for player, total in table.totals:
        change = f" ({signed(last[player.id])})" if player.id in last and scored[1:] else ""
        lines.append(f"`{signed(total):>4}` {words.name(player)}{change}")
    shown = len(lines)
    while shown and len("\n".join(lines[:shown])) > room:
        shown -= 1
    if rest := table.totals[shown:]:
        others = tr_count("{count} other", "{count} others", len(rest))
        lines[shown:] = [f"`{signed(sum(total for _, total in rest)):>4}` {others}"]
    return [tr_count("After {count} game:", "After {count} games:", len(scored)), *lines]


def _order(table: Table) -> str:
    box, captain, *rest = table.evening.order
    return tr(
        "Box: {box} · Captain: {captain} · Then: {rest}",
        box=_names(table, [box]),
        captain=_names(table, [captain]),
        rest=_names(table, rest),
    )


def _teams(table: Table) -> list[str]:
    names = [tr("a free seat") if each == FREE else _names(table, [each]) for each in table.seats]
    return [
        f"{colour} {' + '.join(names[place] for place in doubles.team(side))}"
        for side, colour in enumerate(_COLOURS)
    ]


def _state(table: Table, when: When) -> list[str]:
    evening = table.evening
    if table.is_doubles:
        return [*_teams(table), tr("Play starts when all four seats are taken.")]
    seated = tr("At the table: {names}", names=_names(table, evening.order))
    if table.stage is Stage.GATHERING:
        invitation = tr(
            "One player, the box, plays all the others, for points. It takes {fewest} to {most}.",
            fewest=FEWEST,
            most=MOST,
        )
        return [invitation, seated]
    if table.stage is Stage.BREAK and not evening.can_play:
        return [
            seated,
            tr("The table closes {when} unless it has {fewest} players.", when=when, fewest=FEWEST),
        ]
    if table.stage is Stage.BREAK:
        starts = tr("Game {number} starts {when}.", number=len(table.games) + 1, when=when)
        return [starts, _order(table)]
    lines = [tr("Game {number} is in play.", number=len(table.games)), _order(table)]
    if table.closing:
        return [*lines, tr("This table closes after this game.")]
    if evening.joining:
        lines.append(tr("Joining after it: {names}", names=_names(table, evening.joining)))
    if leaving := sorted(evening.leaving - set(evening.joining)):
        lines.append(tr("Leaving after it: {names}", names=_names(table, leaving)))
    return lines


def _lines(table: Table, play_time: PlayTime) -> list[str]:
    when = When(play_time.time_of_day(table.due_at))
    # Translators: the host opened the table, and may close it.
    note = tr("Host: {name}.", name=_names(table, [table.host]))
    if table.stage is Stage.GATHERING:
        note += " " + tr("Expires {when}.", when=when)
    state = [*_state(table, when), f"-# {note}"]
    return [_title(table), *_sheet(table, ROOM - len("\n".join(state))), *state]


def _join(table: Table) -> list[Button]:
    if not table.is_doubles:
        return [Button(tr("Join"), verbs.JOIN(table.id), "success")]
    return [
        Button(f"{_COLOURS[side]} {tr('Join')}", verbs.TAKE_SIDE(table.id, side), "success")
        for side in _SIDES
    ]


def _leave(table: Table) -> Button:
    return Button(tr("Leave"), verbs.LEAVE(table.id))


def _hosts_buttons(table: Table) -> list[Button]:
    close, seated = Button(tr("Close table"), verbs.CLOSE(table.id, False)), table.has(COMPUTER_ID)
    label = tr("Remove the computer") if seated else tr("Add the computer")
    computer = Button(label, verbs.SEAT_COMPUTER(table.id, not seated))
    return [close] if table.is_doubles else [computer, close]


def _seal_button(seal: str) -> Button:
    return Button(tr("Dice seal"), SEAL(seal))


def _table_button(match_id: int) -> Button:
    # Translators: a button that shows a chouette's players and score sheet.
    return Button(tr_as("of a chouette", "Table"), verbs.TABLE_OF(match_id))


def table_buttons(match: PublicMatch) -> list[Button]:
    return [_table_button(match.id)] if match.chouette else []


def _where(thread_id: int | None) -> list[str]:
    return [tr("They are playing in {thread}.", thread=f"<#{thread_id}>")] if thread_id else []


def card(table: Table, play_time: PlayTime, thread_id: int | None = None) -> Post:
    """`thread_id` is where its game is played, if that is not where the card is."""
    if table.closing is Closing.DOUBLES_BEGUN:
        lines = [_title(table), *_teams(table), *_where(thread_id), seal_line(table.seal)]
        return Post("\n".join(lines), [[_seal_button(table.seal)]])
    if table.stage is Stage.CLOSED:
        return _closed(table)
    play = [*_join(table), _leave(table)]
    if table.stage is Stage.GATHERING and not table.is_doubles:
        play.append(Button(tr_as("a game", "Start"), verbs.START(table.id), "primary"))
    play.append(Button(tr("Rules"), HELP("Chouette")))
    lines = [*_lines(table, play_time), *_where(thread_id), seal_line(table.seal)]
    return Post("\n".join(lines), [play, [*_hosts_buttons(table), _seal_button(table.seal)]])


def _closed(table: Table) -> Post:
    why, games = tr(_CLOSINGS[table.closing or Closing.ASKED]), table.scored
    if not games:
        return Post(f"-# {why}")
    players = [player for player, _ in table.totals]
    ids = [player.id for player in players]
    draw = partial(
        render_sheet,
        tr("Chouette"),
        [drawn_name(player) for player in players],
        [[game.points.get(each) for each in ids] for game in games],
        [ids.index(next(iter(game.points))) for game in games],
    )
    picture = Picture(draw, tr("The score sheet, game by game."), "sheet.png")
    return Post("\n".join([_title(table), why, *_sheet(table)]), picture=picture)


def old_card(done: CardDone, table: Table) -> Post:
    """For a game that has been played."""
    assert done.game is not None
    lines = ["-# " + tr("Chouette, game {number}", number=done.game)]
    lines += _where(None if table.channel_id == done.channel_id else table.channel_id)
    buttons = [_table_button(table.games[done.game - 1].match_id), _seal_button(done.seal)]
    return Post("\n".join([*lines, seal_line(done.seal)]), [buttons])


def own_card(
    table: Table, play_time: PlayTime, user_id: int, *, has_seat: bool, in_charge: bool
) -> Post:
    """For one person, with only what they can do."""
    if table.stage is Stage.CLOSED:
        return _closed(table)
    play = [_leave(table)] if has_seat else _join(table)
    playing = any(table.players[each].user_id == user_id for each in table.evening.order)
    if table.in_play and playing:
        play.append(my_board_button(table.in_play))
    rows: list[Row] = [play, _hosts_buttons(table)] if in_charge else [play]
    return Post("\n".join(_lines(table, play_time)), rows)


def career_lines(career: Career) -> list[str]:
    if not career.games:
        return []
    return [
        tr_count(
            "Chouette points: {points} in {count} game",
            "Chouette points: {points} in {count} games",
            career.games,
            points=signed(career.points),
        )
    ]
