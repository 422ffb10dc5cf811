"""Playing a match: moves, the dice, the cube and resigning."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, Literal

import discord
from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.request import Commands, Request, context_of, person_of, served
from bot.commands.tables import change, find, table_command
from bot.delivery.boards import no_change
from bot.messages import words
from bot.messages.controls import resign_choices
from bot.messages.games import games_list
from bot.services.common import MAX_CHOICES
from bot.services.matches import Matches, seat_at
from bot.store.values import Person, Table
from engine import Step
from engine.actions import Kind
from engine.refusals import Refusal
from engine.typed import suggest

_RESIGNATIONS = {"single": 1, "gammon": 2, "backgammon": 3}
# Someone with several matches waiting is offered plays that name their match: "#12 8/5 6/5".
_NAMED_MATCH = re.compile(r"\s*#([0-9]{1,12})\s+(.*)", re.DOTALL)


async def _act(request: Request, match_id: int, revision: int, kind: Kind, value: int = 0) -> None:
    matches, person = request.services.matches, request.person
    await change(request, match_id, revision, lambda table: matches.act(table, person, kind, value))


@on_click("act")
async def act_button(request: Request, match_id: str, revision: str, kind: str, value: str) -> None:
    await _act(request, int(match_id), int(revision), Kind(kind), int(value))


@on_click("tap")
async def tap(
    request: Request, match_id: str, revision: str, start: str, end: str, hit: str
) -> None:
    step = Step(int(start), int(end), hit == "1")
    matches, person = request.services.matches, request.person
    await change(
        request, int(match_id), int(revision), lambda table: matches.tap(table, person, step)
    )


def _board_button(verb: str, deed: Callable[[Matches, Table, Person], Awaitable[Table]]) -> None:
    @on_click(verb)
    async def click(request: Request, match_id: str, revision: str) -> None:
        matches, person = request.services.matches, request.person
        await change(
            request, int(match_id), int(revision), lambda table: deed(matches, table, person)
        )


_board_button("undo", Matches.undo)
_board_button("confirm", Matches.confirm)
_board_button("race", Matches.switch_race)


@table_command("act")
async def _act_on(request: Request, table: Table, kind: str) -> None:
    await _act(request, table.id, table.revision, Kind(kind))


def _action_command(kind: Kind, description: str) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(name=kind.value, description=description)
    @served
    async def command(request: Request) -> None:
        await _act_on(request, kind)

    return command


@table_command("move")
async def _move_on(request: Request, table: Table, text: str) -> None:
    matches, person = request.services.matches, request.person
    await change(request, table.id, table.revision, lambda table: matches.move(table, person, text))


@app_commands.command(description="Play your dice")
@app_commands.describe(play="From/to for each checker, like 8/5 6/5. Or pick from the list")
@served
async def move(request: Request, play: str) -> None:
    if named := _NAMED_MATCH.fullmatch(play):
        await _move_on.work(request, await find(request, named[1]), named[2])
    else:
        await _move_on(request, play)


@move.autocomplete("play")
async def _suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    services = context_of(interaction).services
    person = person_of(interaction.user, interaction.guild_id)
    if services.typing_limit.is_passed_by(person.user_id):
        return []
    tables = await services.matches.meant_by(person, interaction.channel_id or 0, Table.waits_on)
    several = len(tables) > 1
    if named := _NAMED_MATCH.fullmatch(typed):
        tables, typed = [table for table in tables if table.id == int(named[1])], named[2]
    choices = []
    for table in tables[:MAX_CHOICES]:
        game = table.match.game
        if not table.waits_on(person.user_id) or game.offer or not game.dice:
            continue
        opponent = words.plain(table.players[1 - game.on_roll].name)
        for play in suggest(typed, game.position, game.dice, max(1, MAX_CHOICES // len(tables))):
            value = f"#{table.id} {play}" if several else str(play)
            label = f"{value} (against {opponent})" if several else value
            choices.append(app_commands.Choice(name=label, value=value))
    return choices


# Whose turn it is says nothing about which match someone wants to give up.
@table_command("resign", likely=lambda table, user_id: True)
async def _resign_on(request: Request, table: Table, what: str) -> None:
    seat = seat_at(table, request.person.user_id)
    if what in _RESIGNATIONS:
        await _act(request, table.id, table.revision, Kind.RESIGN, _RESIGNATIONS[what])
    elif what:
        kind = Kind.CALL_OFF if table.match.can_call_off else Kind.CONCEDE
        await _act(request, table.id, table.revision, kind)
    else:
        await request.reply.panel(resign_choices(table, seat))


@app_commands.command(description="Give up the game or the match")
@app_commands.describe(what="What you give up. Leave it out to see your choices")
@served
async def resign(
    request: Request, what: Literal["single", "gammon", "backgammon", "match"] | None = None
) -> None:
    await _resign_on(request, what or "")


on_click("resign")(_resign_on.clicked)


def _wants_board(table: Table, user_id: int) -> bool:
    return table.posted.adrift or table.waits_on(user_id)


@table_command("board", likely=_wants_board, watching=True)
async def _board_of(request: Request, table: Table, _: str) -> None:
    if table.seat_of(request.person.user_id) is None and table.posted.adrift:
        raise Refusal("That match's board is waiting for one of its players to move it.")
    await request.boards.change(table.id, no_change, request.reply, repost=True)


@app_commands.command(description="Post the live board again")
@served
async def board(request: Request) -> None:
    await _board_of(request)


@app_commands.command(description="List your matches, those waiting on you first")
@served
async def games(request: Request) -> None:
    await games_page(request, "0")


@on_click("games")
async def games_page(request: Request, number: str) -> None:
    tables = await request.services.matches.live_of(request.person)
    uptime = request.services.uptime
    await request.reply.panel(games_list(tables, int(number), request.person.user_id, uptime))


COMMANDS: Commands = [
    games,
    move,
    _action_command(Kind.ROLL, "Roll the dice"),
    _action_command(Kind.DOUBLE, "Offer to play on for twice the points"),
    _action_command(Kind.TAKE, "Accept a double, and own the cube"),
    _action_command(Kind.DROP, "Turn a double down, and lose the game"),
    _action_command(Kind.BEAVER, "Take a double and at once redouble, keeping the cube"),
    resign,
    board,
]
