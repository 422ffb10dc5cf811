"""A page of a ladder, the players within reach, and a challenge."""

from collections.abc import Sequence
from functools import partial

from bot.admin.ui.terms import terms_in_full
from bot.chat import words
from bot.chat.post import Button, Picture, Post, control_id, in_rows, pager
from bot.competitions.ui.asking import title
from bot.competitions.ui.labels import variant_label
from bot.core.play_time import PlayTime
from bot.core.when import When
from bot.ladders.challenging import Waiting
from bot.ladders.values import Ladder, LadderPage, Place
from bot.matches.ui.posts.challenge import SEAL_DIGITS, commitment_line, seal_button
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import drawn_name, theme_of
from bot.members.values import Preferences
from bot.render import Line, render_table
from engine.dice import commitment

CHALLENGE = (
    "🪜 {first} challenges {second} for place {place} of {name}.\n"
    "Accept by {when}, or the challenger takes the place.\n"
    f"-# Fair dice: sealed before play, as `{{seal:.{SEAL_DIGITS}}}…`"
)


def answer_buttons(challenge_id: int, seal: str) -> list[Button]:
    return [
        Button("Accept", control_id("ladder-accept", challenge_id), "success"),
        Button("Give up the place", control_id("ladder-decline", challenge_id)),
        Button("Withdraw", control_id("ladder-withdraw", challenge_id)),
        Button("Dice seal", control_id("seal", seal)),
    ]


def challenge_post(waiting: Waiting, play_time: PlayTime) -> Post:
    seal = commitment(waiting.challenge.secret)
    text = CHALLENGE.format(
        first=words.name(waiting.challenger.player),
        second=words.name(waiting.defender.player),
        place=waiting.defender.number,
        name=title(waiting.ladder),
        when=When(play_time.time_of_day(waiting.due_at), "f"),
        seal=seal,
    )
    return Post(text, [answer_buttons(waiting.challenge.id, seal)])


def accepted_post(ladder: Ladder, stored: StoredMatch) -> Post:
    first, second = map(words.name, stored.players)
    text = (
        f"🪜 {second} accepted {first}'s challenge on {title(ladder)}: "
        f"{terms_in_full(stored.terms)}.\n{commitment_line(stored.cup.secret)}"
    )
    return Post(text, [[seal_button(stored.cup.secret)]])


def choices_post(ladder: Ladder, reach: Sequence[Place]) -> Post:
    if not reach:
        return Post("Everyone above you is on vacation, so there is nobody to challenge now.")
    buttons = [
        Button(
            f"{place.number}. {words.plain(place.player.name, 20)}",
            control_id("ladder-challenge", ladder.id, place.player.user_id),
            enabled=not place.busy,
        )
        for place in reversed(reach)
    ]
    text = f"Whom do you challenge on {title(ladder)}? Anyone greyed out is in another challenge."
    return Post(text, in_rows(buttons, 3))


def _line(place: Place, own: Place | None, now: float) -> Line:
    states = {"busy": place.busy, "away": place.vacation.until > now, "idle": place.idle}
    tag = next((word for word, holds in states.items() if holds), "")
    cells = [str(place.wins), str(place.losses)]
    return Line(place.number, drawn_name(place.player), cells, tag, place == own)


def ladder_post(page: LadderPage, look: Preferences, play_time: PlayTime) -> Post:
    ladder, places, own = page
    plan, now = ladder.plan, play_time.now()
    shown = [_line(place, own, now) for place in places.items]
    footer = _line(own, own, now) if own and own not in places.items else None
    subtitle = f"Ladder · page {places.number + 1} of {places.count}"
    subtitle = " · ".join([*variant_label(ladder.terms), subtitle])
    draw = partial(render_table, ladder.name, subtitle, ["Won", "Lost"], shown, footer=footer)
    text = "\n".join(
        f"{line.place}. {words.plain(line.name.display, 20)}: "
        f"won {line.cells[0]}, lost {line.cells[1]}{f' ({line.tag})' if line.tag else ''}"
        for line in shown
    )
    text = text or "Nobody is on it yet."
    picture = Picture(partial(draw, theme=theme_of(look)), text, "ladder.png", lambda: text)
    controls = pager(places, "ladder-page", ladder.id)
    if ladder.closed:
        return Post(f"🪜 {title(ladder)} is closed. These are its last places.", controls, picture)
    lines = [
        f"🪜 {title(ladder)} is a ladder, organised by {words.name(ladder.organiser)}.",
        f"Matches: {terms_in_full(ladder.terms)}.",
        f"-# Challenge upwards by at most {plan.reach}, and win to take the place. A defender has "
        f"{words.count(plan.answer_days, 'day')} to accept. "
        f"You sink a place for every {plan.idle_days} days without a match.",
    ]
    acts = [
        Button("Join", control_id("ladder-join", ladder.id), "success"),
        Button("Challenge", control_id("ladder-choose", ladder.id), "primary"),
    ]
    return Post("\n".join(lines), [*controls, acts], picture)
