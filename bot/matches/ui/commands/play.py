"""Playing a match: moves, the dice, the cube and resigning."""

import re
from dataclasses import replace
from typing import Any, Literal

import discord
from discord import app_commands

from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.installs import place_of
from bot.chat.post import Button, Post, control_id
from bot.chat.request import Commands, Request, person_of, served, served_as_move, services_of
from bot.core.pages import MAX_CHOICES
from bot.matches.finding import Matches
from bot.matches.intents import (
    Act,
    Confirm,
    SwitchAutoBearOff,
    SwitchAutoRoll,
    Tap,
    TypedMove,
    Undo,
)
from bot.matches.turns import Turns, seat_in
from bot.matches.ui.commands.which_match import find, match_command, submit
from bot.matches.ui.posts.asking_first import cube_question, has_better_answer, resign_choices
from bot.matches.ui.posts.board import moved_on, own_board
from bot.matches.ui.posts.controls import close_button
from bot.matches.ui.private_boards import PrivateBoards
from bot.matches.ui.publisher import Publisher
from bot.matches.values import StoredMatch
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.game import Phase
from engine.text.typed import suggest

_RESIGNATIONS = {"single": 1, "gammon": 2, "mars": 2, "backgammon": 3}
# Someone with several matches waiting is offered plays that name their match: "#12 8/5 6/5".
# Some clients send a suggestion's label, which also names the opponent, in place of its value.
# That part is in brackets, in any language, and unlike the count in `8/5 (2)` is no lone digit.
_NAMED_MATCH = re.compile(r"\s*#([0-9]{1,12})\s+(.*?)(?: \((?! ?[0-9] ?(?:\)|$)).*)?", re.DOTALL)


@on_click("act", is_move=True)
async def act_button(request: Request, match_id: str, seen: str, kind: str, value: str) -> None:
    await submit(request, int(match_id), int(seen), Act(Kind(kind), int(value)))


@on_click("tap", is_move=True)
async def tap(request: Request, match_id: str, seen: str, start: str, end: str, _hit: str) -> None:
    await submit(request, int(match_id), int(seen), Tap((int(start), int(end))))


@on_click("step", is_move=True)
async def step(request: Request, match_id: str, seen: str, *points: str) -> None:
    await submit(request, int(match_id), int(seen), Tap(tuple(map(int, points))))


@on_click("play", is_move=True)
async def whole_move(request: Request, match_id: str, seen: str, play: str) -> None:
    await submit(request, int(match_id), int(seen), TypedMove(play))


@on_click("ask", is_move=True)
async def ask_first(request: Request, match_id: str, seen: str, name: str) -> None:
    """The buttons that raise the stakes or lose the game, which no slip of the thumb may do."""
    services, stored, kind = request.services, await find(request, match_id), Kind(name)
    if stored.seat_of(request.person.user_id) is not None and int(seen) < stored.log_revision:
        services[Publisher].answer(stored.id, request.reply, moved_on)
        return
    seat = seat_in(stored, request.person.user_id)
    stored.match.after(Action(seat, kind))  # Raises the Refusal that the action would meet.
    text, yes = cube_question(stored, kind)
    if request.reply.clicked_lasting:
        board = own_board(stored, services.play_time, [text], [], seat)
        # The answer is not where the question's button was, so two presses do not give it.
        back = Button(tr("Cancel"), control_id("my-board", stored.id))
        await request.reply.update(
            replace(board, rows=[[yes], [back], [close_button(stored.id)]]), direct=True
        )
    else:
        text += " " + tr("Dismiss this to think again.")
        await request.reply.private(Post(text, [[yes]]))


@on_click("auto-roll", is_move=True)
async def auto_roll(request: Request, match_id: str, *wanted: str) -> None:
    """The channel's button is the same for both players, so it switches, and tells in private."""
    services, stored, reply = request.services, await find(request, match_id), request.reply
    seat = seat_in(stored, request.person.user_id)
    on = wanted == ("1",) if wanted else not stored.auto_roll[seat]
    await services[Turns].submit(stored.id, request.person, None, SwitchAutoRoll(on), request.at)
    if reply.clicked_lasting:
        services[PrivateBoards].open(stored.id, reply)
        return
    services[PrivateBoards].redraw(stored.id, reply.user_id)
    text = (
        tr(
            "Auto-roll is on: I roll for you in this match. Switch it off before the turn when you "
            "want to double. Your opponent's board does not show it."
        )
        if on
        else tr("Auto-roll is off: you can double again before you roll.")
    )
    undo = Button(
        tr("Switch off") if on else tr("Switch on"), control_id("auto-roll", stored.id, int(not on))
    )
    await reply.panel(Post(text, [[undo]]))


@on_click("undo", is_move=True)
async def undo(request: Request, match_id: str, seen: str) -> None:
    await submit(request, int(match_id), int(seen), Undo())


@on_click("confirm", is_move=True)
async def confirm(request: Request, match_id: str, seen: str) -> None:
    await submit(request, int(match_id), int(seen), Confirm())


@on_click("race", is_move=True)
async def auto_bear_off(request: Request, match_id: str, seen: str, *on: str) -> None:
    seen_on = (on[0] == "1", on[1] == "1") if on else None
    await submit(request, int(match_id), int(seen), SwitchAutoBearOff(seen_on))


@match_command("act")
async def _act_on(request: Request, stored: StoredMatch, kind: str) -> None:
    await submit(request, stored.id, stored.revision, Act(Kind(kind)))


def _action_command(kind: Kind, description: str) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(name=kind.value, description=description)
    @served_as_move
    async def command(request: Request) -> None:
        await _act_on(request, kind)

    return command


@match_command("move")
async def _move_on(request: Request, stored: StoredMatch, text: str) -> None:
    await submit(request, stored.id, stored.revision, TypedMove(text))


@app_commands.command(description="Play your dice")
@app_commands.describe(play="From/to for each checker, like 8/5 6/5. Or pick from the list")
@served_as_move
async def move(request: Request, play: str) -> None:
    if named := _NAMED_MATCH.fullmatch(play):
        await _move_on.work(request, await find(request, named[1]), named[2])
    else:
        await _move_on(request, play)


@move.autocomplete("play")
async def _suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    services = services_of(interaction)
    person = person_of(interaction.user, place_of(interaction))
    if not services.admission.allows_suggestion(person.user_id):
        return []
    found = await services[Matches].meant_by(
        person, interaction.channel_id or 0, StoredMatch.waits_on
    )
    several = len(found) > 1
    if named := _NAMED_MATCH.fullmatch(typed):
        found, typed = [stored for stored in found if stored.id == int(named[1])], named[2]
    choices = []
    for stored in found[:MAX_CHOICES]:
        game = stored.match.game
        if not stored.waits_on(person.user_id) or game.offer or not game.dice:
            continue
        against = tr(
            "against {name}", name=words.plain(words.called(stored.players[1 - game.on_roll]))
        )
        for play in suggest(typed, game.position, game.dice, max(1, MAX_CHOICES // len(found))):
            value = f"#{stored.id} {play}" if several else str(play)
            label = f"{value} ({against})" if several else value
            choices.append(app_commands.Choice(name=label, value=value))
    return choices


# Whose turn it is says nothing about which match someone wants to give up.
@match_command("resign", likely=lambda stored, user_id: True)
async def _resign_on(request: Request, stored: StoredMatch, what: str) -> None:
    seat, match = seat_in(stored, request.person.user_id), stored.match
    awaits_answer = match.game.offer or match.game.phase is Phase.DOUBLED
    if what in _RESIGNATIONS and not awaits_answer:
        await submit(request, stored.id, stored.revision, Act(Kind.RESIGN, _RESIGNATIONS[what]))
    elif what == "match" and (match.can_call_off or not has_better_answer(match, seat)):
        await submit(request, stored.id, stored.revision, Act(Kind.CONCEDE))
    else:
        await request.reply.panel(resign_choices(stored, seat))


@app_commands.command(description="Give up the game or the match")
@app_commands.describe(
    what="Leave it out to see each choice's cost. match loses at once, usually as a gammon"
)
@served
async def resign(
    request: Request, what: Literal["single", "gammon", "mars", "backgammon", "match"] | None = None
) -> None:
    await _resign_on(request, what or "")


on_click("resign")(_resign_on.clicked)


COMMANDS: Commands = [
    move,
    _action_command(Kind.ROLL, "Roll the dice"),
    _action_command(Kind.DOUBLE, "Offer to play on for twice the points"),
    _action_command(Kind.TAKE, "Accept a double, and own the cube"),
    _action_command(Kind.DROP, "Turn a double down, and lose the game"),
    _action_command(Kind.BEAVER, "Take a double and at once redouble, keeping the cube"),
    resign,
]
