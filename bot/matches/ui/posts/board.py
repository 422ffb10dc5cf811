"""A match's live board, in the channel or in private: its words and its picture."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.chat import words
from bot.chat.post import Button, Picture, Post
from bot.core.outbox import Pings
from bot.core.play_time import PlayTime
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.clock import clock_line
from bot.matches.ui.posts.controls import close_button, controls, keep_open_button, my_board_button
from bot.matches.ui.posts.move_controls import letters_of
from bot.matches.ui.posts.naming import (
    at_table,
    board_link,
    bold_name,
    names_by_place,
    names_of,
    safe_name,
)
from bot.matches.ui.posts.news import news_lines
from bot.matches.ui.posts.prompts import about_the_cube, advice_prompt, prompt
from bot.matches.ui.posts.result import result_text
from bot.matches.ui.verbs import WATCH
from bot.matches.values import Event, How, PublicMatch
from bot.matches.views import View
from bot.matches.wording.chouette import how_it_ended, listed
from bot.matches.wording.news import win_in_words, written
from bot.matches.wording.prompts import waiting_for
from bot.matches.wording.teams import agreement_notes, auto_roll_note, kind_of, suggestion_lines
from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from engine.board.notation import show_steps
from engine.board.taps import Draft
from engine.language import tr
from engine.play.actions import Kind
from engine.play.game import Ending
from engine.text.rolls import roll_digits
from engine.variants import STANDARD
from engine.variants.names import variant_name

# With the heading, the prompt and a text board, this stays under Discord's 2,000 characters.
NEWS_ROOM = 400
PLAIN_NEWS_ROOM = 260  # The simple board is to fit a phone's screen.
MAX_THREAD_NAME = 100
_COLOURS = ("⚪", "⚫")


def _last_move(view: View) -> Event | None:
    """The latest move of the game on the board, when the news holds one."""
    for event in reversed(view.news):
        if event.last or event.action.kind is Kind.OPEN:
            break
        if event.action.kind is Kind.MOVE:
            return event
    return None


def _caption(view: View, last: Event | None, viewer: int, plain: bool) -> str:
    movers = [each.player for each in view.participants] if view.chouette else view.players
    names, match = [words.called(player) for player in movers], view.match
    if view.chouette and match.outcome:
        return how_it_ended(view.chouette)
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
    name = names[last.action.who or last.action.player]
    if plain:
        low, high = sorted(last.action.dice)
        return tr("{name} rolled {high} and {low}", name=name, high=high, low=low)
    # Translators: in place of a move's notation, for a roll that could not be played.
    played = written(last, viewer) or tr("no move")
    return f"{name} {roll_digits(last.action.dice)}: {played}"


def _picture(view: View, move: Draft | None, viewer: int, look: Preferences) -> Picture:
    snapshot, last = view.match.snapshot, _last_move(view)
    marks: dict[str, Any] = {"caption": _caption(view, last, viewer, look.simple)}
    if view.chouette:
        marks["table"] = at_table(view)
    if last:
        marks |= {"last_move": last.action.steps, "last_mover": last.action.player}
    if move:
        snapshot = replace(snapshot, position=move.position)
        named = letters_of(view)
        movable = set(named) or {step.start for step in move.choices}
        marks |= {"movable": movable, "spent": move.spent, "letters": named}
    if move and move.steps:
        caption = "" if look.simple else tr("So far: {move}", move=show_steps(move.steps))
        marks |= {"last_move": move.steps, "last_mover": snapshot.on_roll, "caption": caption}
    return diagram(snapshot, names_of(view), look, viewer, **marks)


def _channel_picture(view: View) -> Picture:
    return _picture(view, view.move, view.side, view.preferences[view.side])


def heading(view: PublicMatch) -> str:
    first, second = safe_name(view, 0), safe_name(view, 1)
    match, score = view.match, view.match.shown_score
    if view.chouette:
        # Translators: in a chouette, where one player, the box, plays all the others.
        players = tr("{box} vs the team", box=first)
    elif match.rules.length:
        players = f"{first} {score[0]}–{score[1]} {second}"
    else:
        players = tr("{first} vs {second}", first=first, second=second)
    parts = [f"{_COLOURS[0]} {players} {_COLOURS[1]}", kind_of(view)]
    if len(match.rules.games) > 1 and not match.outcome:
        parts.append(f"**{variant_name(match.game.position.variant)}**")
    if match.game.crawford and not match.outcome:
        parts.append(tr("Crawford game"))
    return " · ".join([*parts, f"#{view.id}"])


def _without_own_move(view: View) -> View:
    """Whoever must act knows what they chose last. The move that ended a game is still told."""
    own = (view.match.turn, Kind.MOVE, How.CHOSEN, None)
    news = (e for e in view.news if (e.action.player, e.action.kind, e.how, e.win) != own)
    return view._replace(news=tuple(news))


def _consulting(view: View) -> list[str]:
    names, move = names_by_place(view), view.move
    lines = [*suggestion_lines(view, names), *agreement_notes(view)]
    if view.is_advising and move:
        return [*lines, advice_prompt(view, move)]
    if view.place in view.absent:
        return [*lines, tr("You are away for the rest of this game.")]
    if view.place is not None:
        return lines
    if view.is_doubles:
        return ["-# " + tr("Partners build and suggest their plays in private, on **My board**.")]
    advisers = [place for place in range(len(names)) if view.advises(place)]
    if advisers and move and view.match.turn and not view.suggestions:
        note = tr("These players may suggest a play: {names}", names=listed(advisers, names))
        lines.append(f"-# {note}")
    return lines


def _text(
    view: View, play_time: PlayTime, notes: Sequence[str], viewer: int, who: str | None, plain: bool
) -> str:
    """`who` addresses the player who must act. With none, the board is for someone who waits."""
    news = news_lines(_without_own_move(view) if plain and who else view, viewer, plain=plain)
    lines = [f"-# {heading(view)}", words.latest(news, PLAIN_NEWS_ROOM if plain else NEWS_ROOM)]
    seat = view.match.turn
    if view.match.outcome:
        return "\n".join(filter(None, [lines[0], result_text(view, notes), *lines[1:]]))
    if who and not view.computer_to_act:
        lines.append(prompt(view, view.move, f"{_COLOURS[seat]} {who}"))
        lines.append(about_the_cube(view))
    else:
        lines.append(waiting_for(view, f"{_COLOURS[seat]} {bold_name(view, seat)}", plain=plain))
    if view.participants:
        lines += _consulting(view)
    lines.append(clock_line(view, play_time))
    if view.auto_race[1 - seat]:
        name = bold_name(view, 1 - seat)
        lines.append("-# " + tr("{name} is bearing off automatically.", name=name))
    return "\n".join(filter(None, [*lines, *notes]))


def live_board(
    view: View, play_time: PlayTime, notes: Sequence[str], extra: list[Button], *, ping: bool
) -> Post:
    """The channel's board, from the side of whoever must act, and with their controls."""
    seat = view.match.turn
    who = bold_name(view, seat)
    if told := [] if view.match.outcome else view.to_be_told(seat, Pings.CHANNEL):
        who = " + ".join(
            words.mention(each.user_id) if each.user_id in told else words.name(each.player)
            for each in view.acting_for(seat)
        )
    text = _text(view, play_time, notes, view.side, who, view.simple)
    return Post(text, controls(view, extra), _channel_picture(view), told if ping else [])


def own_board(
    view: View,
    play_time: PlayTime,
    notes: Sequence[str],
    extra: list[Button],
    *,
    lapsing: bool = False,
) -> Post:
    """A player's private board, which never flips."""
    seat = view.seat or 0
    if view.between_servers:
        note = tr("Your opponent is from another server. Only the two of you see this match.")
        notes = [*notes, f"-# {note}"]
    if note := auto_roll_note(view):
        notes = [*notes, f"-# {note}"]
    return Post(
        _text(
            view, play_time, notes, seat, None if view.waits else bold_name(view, seat), view.simple
        ),
        controls(view, extra, lapsing=lapsing),
        _picture(view, view.move, seat, view.preferences[seat]),
    )


def dm_board(view: View, play_time: PlayTime, notes: Sequence[str], extra: list[Button]) -> Post:
    """A player's own board as a message that stays, and so has nothing to close."""
    post, close = own_board(view, play_time, notes, extra), close_button(view.id)
    rows = [[b for b in row if b != close] if isinstance(row, list) else row for row in post.rows]
    return replace(post, rows=rows)


def watched_board(
    view: View,
    play_time: PlayTime,
    notes: Sequence[str],
    side: int,
    look: Preferences,
    page: list[Button],
) -> Post:
    """From one side throughout. Keep open gives the message a new token."""
    text = _text(view, play_time, notes, side, None, look.simple)
    rows = [] if view.match.outcome else [[keep_open_button(WATCH(view.id, side)), *page]]
    return Post(text, rows, _picture(view, None, side, look))


def quiet_board(view: View, play_time: PlayTime, page: list[Button]) -> Post:
    """The channel's board while the players are at their own."""
    notes = ["-# " + tr("The players are at their own boards, so this one may lag.")]
    post = watched_board(view, play_time, notes, 0, view.preferences[0], [])
    return replace(post, rows=[[my_board_button(view.id), *page]])


def closed_board(match: PublicMatch, side: int | None = None) -> Post:
    """`side` is the one that a spectator watched from."""
    match_id = match.id
    if match.between_servers:
        text = tr(
            "This board has closed, and match #{match} goes on in your DMs with me. If they are "
            "closed, I call you in your server, and your clock waits until you open the board.",
            match=match_id,
        )
        return Post(text, [[my_board_button(match_id)]])
    text = tr(
        "This board has closed, and match #{match} goes on in the channel. Discord keeps a "
        "private board open for 15 minutes after its last tap.",
        match=match_id,
    )
    if side is None:
        return Post(text, [[my_board_button(match_id)]])
    return Post(text, [[Button(tr("Keep watching"), WATCH(match_id, side), "primary")]])


def thread_name(view: View) -> str:
    first, second = (words.plain(words.called(player)) for player in view.players)
    players = tr("{first} vs {second}", first=first, second=second)
    if view.chouette:  # Its thread outlasts this game's box and captain.
        players = ", ".join(words.plain(words.called(each.player), 12) for each in view.everyone)
    return words.plain(f"{players} · {kind_of(view)}", MAX_THREAD_NAME)


def receipt(view: View, board: BoardRecord) -> str:
    """The private answer to a command whose result shows on the live board."""
    match = view.match
    plays_on = not (match.outcome or view.computer_to_act)
    name = words.name(view.players[match.turn])
    waiting = waiting_for(view, name, plain=view.anyone_simple) if plays_on else ""
    link = "" if board.private else board_link(view, board)  # The channel's board may lag.
    return " ".join(filter(None, [tr("Done."), waiting, link]))


def moved_on(view: View, board: BoardRecord) -> Post:
    """The answer to a stale button."""
    link = board_link(view, board)
    text = tr("That button was out of date, so it did nothing. The match now: {link}", link=link)
    return Post(text, picture=_channel_picture(view))


def where_it_is(view: View, board: BoardRecord) -> Post:
    """For someone who asks for a board that must stay where it is."""
    text = tr("The live board is here: {link}", link=board_link(view, board))
    return Post(text, picture=_channel_picture(view))


def position_ids(view: PublicMatch) -> Post:
    """Other programs would read a variant's position as backgammon, so it has only our own ID."""
    snapshot = view.match.snapshot
    if snapshot.position.variant == STANDARD:
        ids = f"GNU Backgammon: `{snapshot.gnubg_id}`\neXtreme Gammon: `{snapshot.xgid}`"
    else:
        ids = tr("Position ID: `{id}`", id=snapshot.id)
    return Post(f"{heading(view)}\n{ids}")
