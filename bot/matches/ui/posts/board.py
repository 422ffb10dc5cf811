"""A match's live board: its words and its picture."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.post import Button, Picture, Post
from bot.core.play_time import PlayTime
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.clock import clock_line
from bot.matches.ui.posts.controls import controls
from bot.matches.ui.posts.naming import board_link, names_of
from bot.matches.ui.posts.news import news_lines, win_in_words
from bot.matches.ui.posts.result import result_text
from bot.matches.values import Event, StoredMatch
from bot.members.ui.diagram import diagram
from bot.members.values import Pings
from engine.actions import Kind
from engine.game import LOSS_NAMES, Phase
from engine.notation import write_steps
from engine.position import BAR, OFF
from engine.taps import Draft, draft

# With the heading, the prompt and a text board, this stays under Discord's 2,000 characters.
NEWS_ROOM = 400
_COLOURS = ("⚪", "⚫")


def _last_move(stored: StoredMatch) -> Event | None:
    """The latest move of the game on the board, when the news holds one."""
    for event in reversed(stored.news):
        if event.action.kind is Kind.OPEN:
            break
        if event.action.kind is Kind.MOVE:
            return event
    return None


def _caption(stored: StoredMatch, last: Event | None) -> str:
    names = [player.name for player in stored.players]
    match = stored.match
    if match.outcome:
        return win_in_words(match.wins[-1], names) if match.game.win else "Called off"
    if last is None or last.action.dice is None:
        return ""
    played = write_steps(last.action.steps) or "no move"
    return f"{names[last.action.player]} {words.roll(last.action.dice)}: {played}"


def _draft(stored: StoredMatch) -> Draft | None:
    game = stored.match.game
    if stored.match.outcome or stored.computer_to_act or game.offer or not game.dice:
        return None
    return draft(game.position, game.dice, stored.taps)


def _picture(stored: StoredMatch, move: Draft | None) -> Picture:
    snapshot, last = stored.match.snapshot, _last_move(stored)
    marks: dict[str, Any] = {"caption": _caption(stored, last)}
    if last:
        marks |= {"last_move": last.action.steps, "last_mover": last.action.player}
    if move:
        snapshot = replace(snapshot, position=move.position)
        marks |= {"movable": {step.start for step in move.choices}, "spent": move.spent}
    if move and move.steps:
        caption = f"So far: {write_steps(move.steps)}"
        marks |= {"last_move": move.steps, "last_mover": snapshot.on_roll, "caption": caption}
    viewer = 0 if stored.terms.level else snapshot.turn  # The computer needs no picture.
    return diagram(snapshot, names_of(stored), stored.preferences[viewer], viewer, **marks)


def heading(stored: StoredMatch) -> str:
    first, second = (words.safe(player.name) for player in stored.players)
    match = stored.match
    score = f"{match.shown_score[0]}–{match.shown_score[1]}" if match.rules.length else "vs"
    crawford = " · Crawford game" if match.game.crawford and not match.outcome else ""
    return (
        f"{_COLOURS[0]} {first} {score} {second} {_COLOURS[1]} · "
        f"{kind_of_match(stored.terms)}{crawford} · #{stored.id}"
    )


def _prompt(stored: StoredMatch, move: Draft | None) -> str:
    game = stored.match.game
    if game.offer:
        points = words.count(game.offer.value * game.cube, "point")
        return f"accept a {LOSS_NAMES[game.offer.value]} and win {points}, or refuse and play on."
    if game.phase is Phase.DOUBLED:
        return (
            f"you are doubled. **Take** to play on for {game.cube * 2} points, "
            f"or **Drop** and lose {game.cube}."
        )
    if not (move and game.dice):
        return "roll, or double first." if stored.match.has_cube_decision else "roll the dice."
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


def live_board(
    stored: StoredMatch,
    play_time: PlayTime,
    notes: Sequence[str],
    extra: list[Button],
    *,
    ping: bool,
) -> Post:
    move = _draft(stored)
    lines = [f"-# {heading(stored)}", words.latest(news_lines(stored), NEWS_ROOM)]
    seat, pinged = stored.match.turn, []
    if stored.match.outcome:
        lines.append(result_text(stored, notes))
    elif user_id := stored.players[seat].user_id:
        mentioned = stored.preferences[seat].pings is Pings.CHANNEL
        pinged = [user_id] if mentioned and ping else []
        who = words.mention(user_id) if mentioned else words.name(stored.players[seat])
        lines += [f"{_COLOURS[seat]} {who}, {_prompt(stored, move)}", clock_line(stored, play_time)]
        if stored.auto_race[1 - seat]:
            lines.append(f"-# {words.name(stored.players[1 - seat])} is bearing off automatically.")
    else:
        lines.append("The computer is thinking. If its engine fails, it tries again by itself.")
    if not stored.match.outcome:
        lines += notes
    return Post(
        "\n".join(filter(None, lines)),
        controls(stored, move, extra),
        _picture(stored, move),
        pinged,
    )


def thread_name(stored: StoredMatch) -> str:
    first, second = (words.plain(player.name) for player in stored.players)
    return f"{first} vs {second} · {kind_of_match(stored.terms)}"


def receipt(stored: StoredMatch, board: BoardRecord) -> str:
    """The private answer to a command whose result shows on the live board."""
    game = stored.match.game
    rolled = (
        f" {words.name(stored.players[game.on_roll])} has {words.roll(game.dice)} to play."
        if game.dice
        else ""
    )
    return f"Done.{rolled} {board_link(stored, board)}"


def moved_on(stored: StoredMatch, board: BoardRecord) -> Post:
    """The answer to a stale button."""
    link = board_link(stored, board)
    text = f"That button was out of date, so it did nothing. The match now: {link}"
    return Post(text, picture=_picture(stored, _draft(stored)))


def where_it_is(stored: StoredMatch, board: BoardRecord) -> Post:
    """For someone who asks for a board that must stay where it is."""
    text = f"The live board is here: {board_link(stored, board)}"
    return Post(text, picture=_picture(stored, _draft(stored)))


def position_ids(stored: StoredMatch) -> Post:
    snapshot = stored.match.snapshot
    return Post(
        f"{heading(stored)}\nGNU Backgammon: `{snapshot.gnubg_id}`\n"
        f"eXtreme Gammon: `{snapshot.xgid}`"
    )
