"""Finished matches: the list, a replay, the export, and the dice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.post import Button, Menu, Option, Picture, Post, control_id, pager
from bot.core.pages import Page
from bot.core.person import Person
from bot.core.when import When
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.posts.news import told
from bot.matches.ui.posts.report import REPORT_BUTTON
from bot.matches.ui.posts.result import result_text
from bot.matches.values import Event, StoredMatch
from bot.members.ui.diagram import diagram, theme_of
from bot.members.values import Preferences
from bot.render import Name, render_dice
from bot.study.records import DICE_MATCHES
from engine.actions import Kind
from engine.game import Ending
from engine.position import Dice
from engine.record import Moment


def study_buttons(stored: StoredMatch) -> list[Button]:
    if stored.match.is_reported:
        return []
    if stored.match.outcome:
        return [
            Button("Analysis", control_id("analysis", stored.id)),
            Button("Export", control_id("export", stored.id)),
        ]
    if not stored.terms.level:
        return []
    take_back = Button("Take back", control_id("take-back", stored.id, stored.revision))
    return [Button("Hint", control_id("hint", stored.id)), take_back]


def _outcome(stored: StoredMatch, user_id: int) -> tuple[str, str]:
    """How the match went for this player, and against whom."""
    seat, match = stored.seat_of(user_id) or 0, stored.match
    assert match.outcome is not None
    score = f"{match.shown_score[seat]}–{match.shown_score[1 - seat]}"
    if match.outcome.ending is Ending.RULED:
        score = "by a ruling"
    how = {None: "No result", seat: f"Won {score}", 1 - seat: f"Lost {score}"}
    result = f"Void, was {score}" if stored.voided else how[match.outcome.winner]
    mark = " (reported)" if match.is_reported else ""
    return f"#{stored.id} {result}{mark} against", stored.players[1 - seat].name


def history_post(page: Page[StoredMatch], user_id: int, *, in_server: bool) -> Post:
    report = [[REPORT_BUTTON]] if in_server else []
    if not page.items:
        return Post(f"{words.mention(user_id)} has not finished a match here yet.", report)
    lines = [f"{words.mention(user_id)}'s matches · page {page.number + 1} of {page.count}"]
    options = []
    for stored in page.items:
        how, opponent = _outcome(stored, user_id)
        kind = kind_of_match(stored.terms)
        lines.append(f"{how} {words.safe(opponent, 20)} · {kind} · {When(stored.updated_at, 'd')}")
        options.append(Option(f"{how} {words.plain(opponent)}", f"{stored.id}:0", kind))
    menu = Menu("Step through a match", control_id("replay", "list"), options)
    return Post("\n".join(lines), [menu, *pager(page, "history", user_id), *report])


def replay_post(
    stored: StoredMatch, moments: list[Moment], at: int, look: Preferences, notes: Sequence[str]
) -> Post:
    """One board for each decision, with the play as arrows, and then the final position."""
    moments = [moment for moment in moments if moment.action.kind is not Kind.ROLL]
    end = len(moments)
    at = max(0, min(at, end))
    if at == end:
        text, picture = (
            result_text(stored, notes),
            diagram(stored.match.snapshot, names_of(stored), look),
        )
    else:
        game, before, action = moments[at]
        event = Event(replace(action, dice=before.game.dice))
        text = f"Game {game}: {told(event, [words.name(player) for player in stored.players])}"
        picture = diagram(before.snapshot, names_of(stored), look, played=action.steps)
    starts = [n for n in range(end) if not n or moments[n].game != moments[n - 1].game]
    goals = {
        "⏮ Game": max((start for start in starts if start < at), default=at),
        "Previous": max(at - 1, 0),
        "Next": min(at + 1, end),
        "+10": min(at + 10, end),
        "Game ⏭": min((start for start in starts if start > at), default=end),
    }
    # Two buttons can lead to one board, and ids must differ, so each carries its place.
    steps = [
        Button(label, control_id("replay", place, stored.id, goal), enabled=goal != at)
        for place, (label, goal) in enumerate(goals.items())
    ]
    heading = f"-# Match #{stored.id} · board {at + 1} of {end + 1}"
    return Post(f"{heading}\n{text}", [steps, study_buttons(stored)], picture)


def export_post(stored: StoredMatch, data: bytes) -> Post:
    title = f"Match #{stored.id}, whose result is void" if stored.voided else f"Match #{stored.id}"
    return Post(
        f"{title}. GNU Backgammon and eXtreme Gammon open this file, and "
        "`barpoint verify` checks its dice against the seal posted before the match.",
        files=[(f"barpoint-{stored.id}.mat", data)],
    )


def dice_post(person: Person, rolls: Counter[Dice], look: Preferences) -> Post:
    total = rolls.total()
    doubles = sum(count for (high, low), count in rolls.items() if high == low)
    tally = (
        f"You have rolled {words.count(total, 'time')} in your last {DICE_MATCHES} matches here, "
        f"with {words.count(doubles, 'double')}. Fair dice would average {total / 6:.1f}."
    )
    text = (
        "**Are the dice fair?** Before a match I pick a secret and post its seal (a SHA-256 "
        "commitment). Every roll then comes from that secret and an id that Discord picks "
        "afterwards, so the dice can't react to the position, and I can't change them.\n"
        "When the match ends I reveal the secret, and `/export` gives a file from which anyone "
        "can recompute each roll. Whoever hosts this bot could read the secret early, though "
        f"not alter a roll.\n\n{tally}"
    )
    name = Name(person.name, person.username)
    draw = partial(render_dice, rolls, name=name, theme=theme_of(look))
    return Post(text, picture=Picture(draw, f"Your rolls against expectation. {tally}", "dice.png"))
