"""A match's live board: its words and its picture."""

from dataclasses import replace
from typing import Any

from bot.messages import words
from bot.messages.clock import clock_line
from bot.messages.controls import controls
from bot.messages.diagram import diagram, names_of
from bot.messages.news import news_lines, win_in_words
from bot.messages.post import Picture, Post
from bot.messages.result import result_text
from bot.services.uptime import Uptime
from bot.store.values import Event, Pings, Table
from engine.actions import Kind
from engine.game import LOSS_NAMES, Phase
from engine.notation import write_steps
from engine.position import BAR, OFF
from engine.taps import Draft, draft

# With the heading, the prompt and a text board, this stays under Discord's 2,000 characters.
NEWS_ROOM = 400
_COLOURS = ("⚪", "⚫")


def _last_move(table: Table) -> Event | None:
    """The latest move of the game on the board, when the news holds one."""
    for event in reversed(table.news):
        if event.action.kind is Kind.OPEN:
            break
        if event.action.kind is Kind.MOVE:
            return event
    return None


def _caption(table: Table, last: Event | None) -> str:
    names = [player.name for player in table.players]
    match = table.match
    if match.outcome:
        return win_in_words(match.wins[-1], names) if match.game.win else "Called off"
    if last is None or last.action.dice is None:
        return ""
    played = write_steps(last.action.steps) or "no move"
    return f"{names[last.action.player]} {words.roll(last.action.dice)}: {played}"


def _draft(table: Table) -> Draft | None:
    game = table.match.game
    if table.match.outcome or table.computer_to_act or game.offer or not game.dice:
        return None
    return draft(game.position, game.dice, table.taps)


def _picture(table: Table, move: Draft | None) -> Picture:
    snapshot, last = table.match.snapshot, _last_move(table)
    marks: dict[str, Any] = {"caption": _caption(table, last)}
    if last:
        marks |= {"last_move": last.action.steps, "last_mover": last.action.player}
    if move:
        snapshot = replace(snapshot, position=move.position)
        marks |= {"movable": {step.start for step in move.choices}, "spent": move.spent}
    if move and move.steps:
        caption = f"So far: {write_steps(move.steps)}"
        marks |= {"last_move": move.steps, "last_mover": snapshot.on_roll, "caption": caption}
    viewer = 0 if table.terms.level else snapshot.turn  # The computer needs no picture.
    return diagram(snapshot, names_of(table), table.preferences[viewer], viewer, **marks)


def heading(table: Table) -> str:
    first, second = (words.safe(player.name) for player in table.players)
    match = table.match
    score = f"{match.shown_score[0]}–{match.shown_score[1]}" if match.rules.length else "vs"
    crawford = " · Crawford game" if match.game.crawford and not match.outcome else ""
    return (
        f"{_COLOURS[0]} {first} {score} {second} {_COLOURS[1]} · "
        f"{words.kind_of_match(table.terms)}{crawford} · #{table.id}"
    )


def _prompt(table: Table, move: Draft | None) -> str:
    game = table.match.game
    if game.offer:
        points = words.count(game.offer.value * game.cube, "point")
        return f"accept a {LOSS_NAMES[game.offer.value]} and win {points}, or refuse and play on."
    if game.phase is Phase.DOUBLED:
        return (
            f"you are doubled. **Take** to play on for {game.cube * 2} points, "
            f"or **Drop** and lose {game.cube}."
        )
    if not (move and game.dice):
        return "roll, or double first." if table.match.has_cube_decision else "roll the dice."
    rolled = f"you rolled **{words.roll(game.dice)}**."
    if not move.steps:
        step = move.choices[0]
        way = f"from {_place(step.start)} to {_place(step.end)}"
        return f"{rolled} Tap a move: `{step}` takes a checker {way}."
    so_far = f"`{write_steps(move.steps)}`"
    return (
        f"{rolled} So far {so_far}." if move.choices else f"{rolled} **Confirm** to play {so_far}."
    )


def _place(point: int) -> str:
    return {BAR: "the bar", OFF: "the tray"}.get(point, f"point {point}")


def live_board(table: Table, uptime: Uptime) -> Post:
    move = _draft(table)
    lines = [f"-# {heading(table)}", words.latest(news_lines(table), NEWS_ROOM)]
    seat, ping = table.match.turn, []
    if table.match.outcome:
        lines.append(result_text(table))
    elif user_id := table.players[seat].user_id:
        ping = [user_id] if table.preferences[seat].pings is Pings.CHANNEL else []
        who = words.mention(user_id) if ping else words.name(table.players[seat])
        lines += [f"{_COLOURS[seat]} {who}, {_prompt(table, move)}", clock_line(table, uptime)]
        if table.auto_race[1 - seat]:
            lines.append(f"-# {words.name(table.players[1 - seat])} is bearing off automatically.")
    else:
        lines.append("The computer's engine is not answering. It will try again by itself.")
    return Post("\n".join(filter(None, lines)), controls(table, move), _picture(table, move), ping)


def thread_name(table: Table) -> str:
    first, second = (words.plain(player.name) for player in table.players)
    return f"{first} vs {second} · {words.kind_of_match(table.terms)}"


def receipt(table: Table) -> str:
    """The private answer to a command whose result shows on the live board."""
    game = table.match.game
    rolled = (
        f" {words.name(table.players[game.on_roll])} has {words.roll(game.dice)} to play."
        if game.dice
        else ""
    )
    return f"Done.{rolled} {words.board_link(table)}"


def moved_on(table: Table) -> Post:
    """The answer to a stale button."""
    text = (
        f"That button was out of date, so it did nothing. The match now: {words.board_link(table)}"
    )
    return Post(text, picture=_picture(table, _draft(table)))


def position_ids(table: Table) -> Post:
    snapshot = table.match.snapshot
    return Post(
        f"{heading(table)}\nGNU Backgammon: `{snapshot.gnubg_id}`\n"
        f"eXtreme Gammon: `{snapshot.xgid}`"
    )
