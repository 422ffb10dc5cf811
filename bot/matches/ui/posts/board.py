"""A match's live board, in the channel or in private: its words and its picture."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.post import Button, Picture, Post
from bot.core.play_time import PlayTime
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.clock import clock_line
from bot.matches.ui.posts.controls import controls, my_board_button
from bot.matches.ui.posts.move_controls import letters_of
from bot.matches.ui.posts.naming import board_link, names_of
from bot.matches.ui.posts.news import news_lines, win_in_words, written
from bot.matches.ui.posts.result import result_text
from bot.matches.values import Event, StoredMatch
from bot.members.ui.diagram import diagram
from bot.members.values import Pings, Preferences
from engine.actions import Kind
from engine.game import LOSS_NAMES, Ending, Phase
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


def _caption(stored: StoredMatch, last: Event | None, viewer: int) -> str:
    names = [player.name for player in stored.players]
    match = stored.match
    if match.outcome and match.is_reported:
        return f"Reported: {names[match.outcome.winner or 0]} wins"
    if match.outcome:
        if match.outcome.ending is Ending.RULED:
            return f"{names[match.outcome.winner or 0]} wins by a ruling"
        if match.game.win:
            return win_in_words(match.wins[-1], names)
        return "Called off" if match.outcome.ending is Ending.CALLED_OFF else "No result"
    if last is None or last.action.dice is None:
        return ""
    played = written(last.action, viewer) or "no move"
    return f"{names[last.action.player]} {words.roll(last.action.dice)}: {played}"


def _draft(stored: StoredMatch) -> Draft | None:
    game = stored.match.game
    if stored.match.outcome or stored.computer_to_act or game.offer or not game.dice:
        return None
    return draft(game.position, game.dice, stored.taps)


def _side_shown(stored: StoredMatch) -> int:
    """In the channel: whoever must act, or has won. The computer needs no picture."""
    match = stored.match
    if stored.terms.level:
        return 0
    return (match.outcome.winner or 0) if match.outcome else match.turn


def _picture(stored: StoredMatch, move: Draft | None, viewer: int, look: Preferences) -> Picture:
    snapshot, last = stored.match.snapshot, _last_move(stored)
    marks: dict[str, Any] = {"caption": _caption(stored, last, viewer)}
    if last:
        marks |= {"last_move": last.action.steps, "last_mover": last.action.player}
    if move:
        snapshot = replace(snapshot, position=move.position)
        marks |= {"movable": {step.start for step in move.choices}, "spent": move.spent}
        marks["letters"] = letters_of(stored)
    if move and move.steps:
        caption = f"So far: {write_steps(move.steps)}"
        marks |= {"last_move": move.steps, "last_mover": snapshot.on_roll, "caption": caption}
    return diagram(snapshot, names_of(stored), look, viewer, **marks)


def _channel_picture(stored: StoredMatch) -> Picture:
    viewer = _side_shown(stored)
    return _picture(stored, _draft(stored), viewer, stored.preferences[viewer])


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
        if letter := letters_of(stored).get(step.start):
            die = move.dice[0]
            return (
                f"{rolled} Pick a checker by its letter: `{letter} {die}` moves {letter} by {die}."
            )
        way = f"from {_place(step.start)} to {_place(step.end)}"
        return f"{rolled} Tap a move: `{step}` takes a checker {way}."
    so_far = f"`{write_steps(move.steps)}`"
    return (
        f"{rolled} So far {so_far}." if move.choices else f"{rolled} **Confirm** to play {so_far}."
    )


def _place(point: int) -> str:
    return {BAR: "the bar", OFF: "the tray"}.get(point, f"point {point}")


def _about_the_cube(stored: StoredMatch) -> str:
    """In a player's first game: when they may first double, and whenever they are doubled."""
    match, game = stored.match, stored.match.game
    if not stored.first_match[match.turn] or match.wins or game.offer:
        return ""
    if game.phase is Phase.DOUBLED:
        return (
            "-# The cube: your opponent thinks that they are winning, and offers to play for twice "
            "the points. Take if you have about one chance in four. Then only you can double next."
        )
    if game.phase is Phase.ROLL and match.has_cube_decision and game.moves <= 2:
        return (
            "-# The cube: before any roll you may offer to play for twice the points, which is for "
            "when you are well ahead. Until then just Roll, or let Auto-roll do it."
        )
    return ""


def _waiting_for(stored: StoredMatch) -> str:
    seat, game = stored.match.turn, stored.match.game
    who = f"{_COLOURS[seat]} {words.name(stored.players[seat])}"
    if stored.computer_to_act:
        return "The computer is thinking. If its engine fails, it tries again by itself."
    if game.offer:
        return f"{who} has a resignation to answer."
    if game.phase is Phase.DOUBLED:
        return f"{who} has a double to answer."
    return f"{who} has {words.roll(game.dice)} to play." if game.dice else f"{who} is to roll."


def _text(
    stored: StoredMatch, play_time: PlayTime, notes: Sequence[str], viewer: int, who: str | None
) -> str:
    """`who` addresses the player who must act. With none, the board is for someone who waits."""
    lines = [f"-# {heading(stored)}", words.latest(news_lines(stored, viewer), NEWS_ROOM)]
    seat = stored.match.turn
    if stored.match.outcome:
        return "\n".join(filter(None, [*lines, result_text(stored, notes)]))
    if who and not stored.computer_to_act:
        lines.append(f"{_COLOURS[seat]} {who}, {_prompt(stored, _draft(stored))}")
        lines.append(_about_the_cube(stored))
    else:
        lines.append(_waiting_for(stored))
    lines.append(clock_line(stored, play_time))
    if stored.auto_race[1 - seat]:
        lines.append(f"-# {words.name(stored.players[1 - seat])} is bearing off automatically.")
    return "\n".join(filter(None, [*lines, *notes]))


def live_board(
    stored: StoredMatch,
    play_time: PlayTime,
    notes: Sequence[str],
    extra: list[Button],
    *,
    ping: bool,
) -> Post:
    """The channel's board, from the side of whoever must act, and with their controls."""
    seat = stored.match.turn
    who, user_id, pinged = words.name(stored.players[seat]), stored.players[seat].user_id, []
    if user_id and not stored.match.outcome and stored.pings_for(seat) is Pings.CHANNEL:
        who, pinged = words.mention(user_id), [user_id] if ping else []
    text = _text(stored, play_time, notes, _side_shown(stored), who)
    return Post(text, controls(stored, _draft(stored), extra), _channel_picture(stored), pinged)


def own_board(
    stored: StoredMatch, play_time: PlayTime, notes: Sequence[str], extra: list[Button], seat: int
) -> Post:
    """A player's private board, which never flips."""
    acts = stored.match.turn == seat
    move, who = (_draft(stored), words.name(stored.players[seat])) if acts else (None, None)
    if stored.auto_roll[seat] and not stored.match.outcome:
        notes = [
            *notes,
            "-# Auto-roll is on. Switch it off before the turn when you want to double.",
        ]
    return Post(
        _text(stored, play_time, notes, seat, who),
        controls(stored, move, extra, seat),
        _picture(stored, move, seat, stored.preferences[seat]),
    )


def watched_board(
    stored: StoredMatch, play_time: PlayTime, notes: Sequence[str], side: int, look: Preferences
) -> Post:
    """From one side throughout, with no controls."""
    return Post(_text(stored, play_time, notes, side, None), (), _picture(stored, None, side, look))


def quiet_board(stored: StoredMatch, play_time: PlayTime) -> Post:
    """The channel's board while the players are at their own."""
    notes = ["-# The players are at their own boards, so this one may lag."]
    post = watched_board(stored, play_time, notes, 0, stored.preferences[0])
    return replace(post, rows=[[my_board_button(stored.id)]])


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
    return Post(text, picture=_channel_picture(stored))


def where_it_is(stored: StoredMatch, board: BoardRecord) -> Post:
    """For someone who asks for a board that must stay where it is."""
    text = f"The live board is here: {board_link(stored, board)}"
    return Post(text, picture=_channel_picture(stored))


def position_ids(stored: StoredMatch) -> Post:
    snapshot = stored.match.snapshot
    return Post(
        f"{heading(stored)}\nGNU Backgammon: `{snapshot.gnubg_id}`\n"
        f"eXtreme Gammon: `{snapshot.xgid}`"
    )
