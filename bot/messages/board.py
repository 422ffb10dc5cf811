"""A match's live board: its words and its picture."""

from functools import partial

from bot.messages import words
from bot.messages.controls import controls
from bot.messages.news import news_lines, win_in_words
from bot.messages.post import Picture, Post
from bot.messages.result import result_text
from bot.render import Name, describe_board, render_board, text_board
from bot.store.values import Event, Table
from engine.actions import Kind
from engine.game import LOSS_NAMES, Phase
from engine.notation import write_steps

# With the heading, the prompt and a text board, this stays under Discord's 2,000 characters.
NEWS_ROOM = 500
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


def board_picture(table: Table) -> Picture:
    snapshot, last = table.match.snapshot, _last_move(table)
    first, second = (Name(player.name, player.username) for player in table.players)
    draw = partial(
        render_board,
        snapshot,
        names=(first, second),
        last_move=last.action.steps if last else (),
        last_mover=last.action.player if last else None,
        caption=_caption(table, last),
    )
    alt = describe_board(snapshot, names=(first, second))
    return Picture(draw, alt, as_text=partial(text_board, snapshot))


def heading(table: Table) -> str:
    first, second = (words.safe(player.name) for player in table.players)
    match = table.match
    score = f"{match.score[0]}–{match.score[1]}" if match.rules.length else "vs"
    crawford = " · Crawford game" if match.game.crawford and not match.outcome else ""
    return (
        f"{_COLOURS[0]} {first} {score} {second} {_COLOURS[1]} · "
        f"{words.kind_of_match(table.terms)}{crawford} · #{table.id}"
    )


def _prompt(table: Table) -> str:
    game = table.match.game
    if game.offer:
        points = words.count(game.offer.value * game.cube, "point")
        return f"accept a {LOSS_NAMES[game.offer.value]} and win {points}, or refuse and play on."
    if game.phase is Phase.DOUBLED:
        return (
            f"you are doubled. **Take** to play on for {game.cube * 2} points, "
            f"or **Drop** and lose {game.cube}."
        )
    if game.dice:
        return f"you rolled **{words.roll(game.dice)}**. Play it with `/move`."
    return "roll, or double first."


def live_board(table: Table) -> Post:
    lines = [f"-# {heading(table)}", words.latest(news_lines(table), NEWS_ROOM)]
    ping = []
    if table.match.outcome:
        lines.append(result_text(table))
    elif user_id := table.players[table.match.turn].user_id:
        lines.append(f"{_COLOURS[table.match.turn]} {words.mention(user_id)}, {_prompt(table)}")
        ping = [user_id]
    return Post("\n".join(lines), controls(table), board_picture(table), ping)


def board_link(table: Table) -> str:
    return words.link(table.guild_id, table.posted.channel_id, table.posted.message_id)


def receipt(table: Table) -> str:
    """The private answer to a command whose result shows on the live board."""
    game = table.match.game
    rolled = (
        f" {words.name(table.players[game.on_roll])} has {words.roll(game.dice)} to play."
        if game.dice
        else ""
    )
    return f"Done.{rolled} {board_link(table)}"


def moved_on(table: Table) -> Post:
    """The answer to a stale button."""
    text = f"That button was out of date, so it did nothing. The match now: {board_link(table)}"
    return Post(text, picture=board_picture(table))


def position_ids(table: Table) -> Post:
    snapshot = table.match.snapshot
    return Post(
        f"{heading(table)}\nGNU Backgammon: `{snapshot.gnubg_id}`\n"
        f"eXtreme Gammon: `{snapshot.xgid}`"
    )
