"""A page of a ladder, the players within reach, and a challenge."""

from collections.abc import Sequence
from functools import partial

from bot.admin.term_words import terms_in_full
from bot.chat import words
from bot.chat.post import Button, Picture, Post, in_rows, pager
from bot.competitions.ladders.challenging import OpenChallenge
from bot.competitions.ladders.ui.verbs import (
    ACCEPT,
    CHALLENGE,
    CHOOSE,
    DECLINE,
    JOIN,
    PAGE,
    WITHDRAW,
)
from bot.competitions.ladders.values import Ladder, LadderPage, Place
from bot.competitions.ui.labels import (
    line_in_words,
    page_label,
    terms_line,
    title,
    with_variant,
    won_and_lost,
)
from bot.core.play_time import PlayTime
from bot.core.when import When
from bot.matches.ui.posts.challenge import seal_line, sealed_post
from bot.matches.ui.verbs import SEAL
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import drawn_name, theme_of
from bot.members.values import Preferences
from bot.render import TableRow, render_table
from engine.language import tr, tr_as, tr_count, translatable
from engine.play.dice import commitment

CHALLENGE_TEXT = translatable(
    "🪜 {first} challenges {second} for place {place} of {event}.\nAccept by {when}, or the "
    "challenger takes the place."
)


def answer_buttons(challenge_id: int, seal: str) -> list[Button]:
    return [
        Button(tr("Accept"), ACCEPT(challenge_id), "success"),
        Button(tr("Give up the place"), DECLINE(challenge_id)),
        Button(tr_as("take back a challenge", "Withdraw"), WITHDRAW(challenge_id)),
        Button(tr("Dice seal"), SEAL(seal)),
    ]


def challenge_post(waiting: OpenChallenge, play_time: PlayTime) -> Post:
    seal = commitment(waiting.challenge.secret)
    text = tr(
        CHALLENGE_TEXT,
        first=words.name(waiting.challenger.player),
        second=words.name(waiting.defender.player),
        place=waiting.defender.number,
        event=title(waiting.ladder),
        when=When(play_time.time_of_day(waiting.due_at), "f"),
    )
    return Post(f"{text}\n{seal_line(seal)}", [answer_buttons(waiting.challenge.id, seal)])


def accepted_post(ladder: Ladder, stored: StoredMatch) -> Post:
    first, second = map(words.name, stored.players)
    text = tr(
        "🪜 {second} accepted {first}'s challenge on {event}: {terms}.",
        second=second,
        first=first,
        event=title(ladder),
        terms=terms_in_full(stored.terms),
    )
    return sealed_post(text, stored.cup.secret)


def choices_post(ladder: Ladder, reach: Sequence[Place]) -> Post:
    if not reach:
        return Post(tr("Everyone above you is on vacation, so there is nobody to challenge now."))
    buttons = [
        Button(
            f"{place.number}. {words.plain(words.called(place.player), 20)}",
            CHALLENGE(ladder.id, place.player.user_id or 0),
            enabled=not place.busy,
        )
        for place in reversed(reach)
    ]
    text = tr(
        "Whom do you challenge on {event}? Anyone greyed out is in another challenge.",
        event=title(ladder),
    )
    return Post(text, in_rows(buttons, 3))


def _tag(place: Place, now: float) -> str:
    if place.busy:
        return tr_as("short tag: in a challenge", "busy")
    if place.vacation.until > now:
        return tr_as("short tag: on vacation", "away")
    return tr_as("short tag: has not played lately", "idle") if place.idle else ""


def _line(place: Place, own: Place | None, now: float) -> TableRow:
    cells = [str(place.wins), str(place.losses)]
    return TableRow(place.number, drawn_name(place.player), cells, _tag(place, now), place == own)


def ladder_post(page: LadderPage, look: Preferences, play_time: PlayTime) -> Post:
    ladder, places, own = page
    plan, now = ladder.plan, play_time.now()
    shown = [_line(place, own, now) for place in places.items]
    footer = _line(own, own, now) if own and own not in places.items else None
    subtitle = with_variant(
        ladder.terms.rules.variant, tr("Ladder"), page_label(places.number, places.count)
    )
    draw = partial(render_table, ladder.name, subtitle, won_and_lost(), shown, footer=footer)
    text = "\n".join(line_in_words(line) + (f" ({line.tag})" if line.tag else "") for line in shown)
    text = text or tr("Nobody is on it yet.")
    picture = Picture(partial(draw, theme=theme_of(look)), text, "ladder.png", lambda: text)
    controls = pager(places, partial(PAGE, ladder.id))
    if ladder.is_over:
        return Post(
            tr("🪜 {event} is closed. These are its last places.", event=title(ladder)),
            controls,
            picture,
        )
    rules = [
        tr("Challenge upwards by at most {reach}, and win to take the place.", reach=plan.reach),
        tr_count(
            "A defender has {count} day to accept.",
            "A defender has {count} days to accept.",
            plan.answer_days,
        ),
        tr_count(
            "You sink a place for every {count} day without a match.",
            "You sink a place for every {count} days without a match.",
            plan.idle_days,
        ),
    ]
    lines = [
        tr(
            "🪜 {event} is a ladder, organised by {organiser}.",
            event=title(ladder),
            organiser=words.name(ladder.organiser),
        ),
        terms_line(ladder.terms),
        "-# " + " ".join(rules),
    ]
    acts = [
        Button(tr("Join"), JOIN(ladder.id), "success"),
        Button(
            tr_as("button: challenge someone", "Challenge"),
            CHOOSE(ladder.id),
            "primary",
        ),
    ]
    return Post("\n".join(lines), [*controls, acts], picture)
