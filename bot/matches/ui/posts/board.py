"""A match's live board, in the channel or in private: its words and its picture."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.post import Button, Picture, Post
from bot.core.outbox import Pings
from bot.core.play_time import PlayTime
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.clock import clock_line
from bot.matches.ui.posts.controls import controls, my_board_button
from bot.matches.ui.posts.move_controls import letters_of
from bot.matches.ui.posts.naming import board_link, names_of
from bot.matches.ui.posts.news import news_lines, win_in_words, written
from bot.matches.ui.posts.prompts import about_the_cube, has_to_play, prompt, waiting_for
from bot.matches.ui.posts.result import result_text
from bot.matches.values import Event, PublicMatch, StoredMatch
from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from engine.board.taps import Draft, draft
from engine.language import tr
from engine.play.actions import Kind
from engine.play.game import Ending
from engine.text.notation import write_steps
from engine.variants import STANDARD
from engine.variants.names import variant_name

# With the heading, the prompt and a text board, this stays under Discord's 2,000 characters.
NEWS_ROOM = 400
MAX_THREAD_NAME = 100
_COLOURS = ("⚪", "⚫")


def _last_move(stored: StoredMatch) -> Event | None:
    """The latest move of the game on the board, when the news holds one."""
    for event in reversed(stored.news):
        if event.last or event.action.kind is Kind.OPEN:
            break
        if event.action.kind is Kind.MOVE:
            return event
    return None


def _caption(stored: StoredMatch, last: Event | None, viewer: int) -> str:
    names = [words.called(player) for player in stored.players]
    match = stored.match
    if match.outcome:
        winner = names[match.outcome.winner or 0]
        if match.is_reported:
            return tr("Reported: {name} wins", name=winner)
        if match.outcome.ending is Ending.RULED:
            return tr("{name} wins by a ruling", name=winner)
        if match.game.win:
            return win_in_words(match.wins[-1], names, match.game.position.variant)
        return tr("Called off") if match.outcome.ending is Ending.CALLED_OFF else tr("No result")
    if last is None or last.action.dice is None:
        return ""
    # Translators: in place of a move's notation, for a roll that could not be played.
    played = written(last, viewer) or tr("no move")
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
        caption = tr("So far: {move}", move=write_steps(move.steps))
        marks |= {"last_move": move.steps, "last_mover": snapshot.on_roll, "caption": caption}
    return diagram(snapshot, names_of(stored), look, viewer, **marks)


def _channel_picture(stored: StoredMatch) -> Picture:
    viewer = _side_shown(stored)
    return _picture(stored, _draft(stored), viewer, stored.preferences[viewer])


def heading(stored: PublicMatch) -> str:
    first, second = (words.safe(words.called(player)) for player in stored.players)
    match, score = stored.match, stored.match.shown_score
    if match.rules.length:
        players = f"{first} {score[0]}–{score[1]} {second}"
    else:
        players = tr("{first} vs {second}", first=first, second=second)
    parts = [f"{_COLOURS[0]} {players} {_COLOURS[1]}", kind_of_match(stored.terms)]
    if len(match.rules.games) > 1 and not match.outcome:
        parts.append(f"**{variant_name(match.game.position.variant)}**")
    if match.game.crawford and not match.outcome:
        parts.append(tr("Crawford game"))
    return " · ".join([*parts, f"#{stored.id}"])


def _text(
    stored: StoredMatch, play_time: PlayTime, notes: Sequence[str], viewer: int, who: str | None
) -> str:
    """`who` addresses the player who must act. With none, the board is for someone who waits."""
    lines = [f"-# {heading(stored)}", words.latest(news_lines(stored, viewer), NEWS_ROOM)]
    seat = stored.match.turn
    if stored.match.outcome:
        return "\n".join(filter(None, [*lines, result_text(stored, notes)]))
    if who and not stored.computer_to_act:
        lines.append(prompt(stored, _draft(stored), f"{_COLOURS[seat]} {who}"))
        lines.append(about_the_cube(stored))
    else:
        lines.append(waiting_for(stored, f"{_COLOURS[seat]} {words.name(stored.players[seat])}"))
    lines.append(clock_line(stored, play_time))
    if stored.auto_race[1 - seat]:
        name = words.name(stored.players[1 - seat])
        lines.append("-# " + tr("{name} is bearing off automatically.", name=name))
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
        note = tr("Auto-roll is on. Switch it off before the turn when you want to double.")
        notes = [*notes, f"-# {note}"]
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
    notes = ["-# " + tr("The players are at their own boards, so this one may lag.")]
    post = watched_board(stored, play_time, notes, 0, stored.preferences[0])
    return replace(post, rows=[[my_board_button(stored.id)]])


def thread_name(stored: StoredMatch) -> str:
    first, second = (words.plain(words.called(player)) for player in stored.players)
    players = tr("{first} vs {second}", first=first, second=second)
    return words.plain(f"{players} · {kind_of_match(stored.terms)}", MAX_THREAD_NAME)


def receipt(stored: StoredMatch, board: BoardRecord) -> str:
    """The private answer to a command whose result shows on the live board."""
    game = stored.match.game
    rolled = game.dice and has_to_play(words.name(stored.players[game.on_roll]), game.dice)
    return " ".join(filter(None, [tr("Done."), rolled, board_link(stored, board)]))


def moved_on(stored: StoredMatch, board: BoardRecord) -> Post:
    """The answer to a stale button."""
    link = board_link(stored, board)
    text = tr("That button was out of date, so it did nothing. The match now: {link}", link=link)
    return Post(text, picture=_channel_picture(stored))


def where_it_is(stored: StoredMatch, board: BoardRecord) -> Post:
    """For someone who asks for a board that must stay where it is."""
    text = tr("The live board is here: {link}", link=board_link(stored, board))
    return Post(text, picture=_channel_picture(stored))


def position_ids(stored: PublicMatch) -> Post:
    """Other programs would read a variant's position as backgammon, so it has only our own ID."""
    snapshot = stored.match.snapshot
    if snapshot.position.variant == STANDARD:
        ids = f"GNU Backgammon: `{snapshot.gnubg_id}`\neXtreme Gammon: `{snapshot.xgid}`"
    else:
        ids = tr("Position ID: `{id}`", id=snapshot.id)
    return Post(f"{heading(stored)}\n{ids}")
