"""A challenge, open and closed."""

from bot.admin.ui.terms import kind_of_match, terms_in_full
from bot.chat import words
from bot.chat.post import Button, Post, control_id
from bot.core import places
from bot.core.person import Person
from bot.core.when import When
from bot.matches.ui.posts.by_replies import LIMITS, help_button, more_button
from bot.matches.values import Challenge, StoredMatch
from engine.dice import commitment
from engine.terms import Terms

SEAL_DIGITS = 8


def short_seal(secret: bytes) -> str:
    return commitment(secret)[:SEAL_DIGITS]


def commitment_line(secret: bytes) -> str:
    return f"-# Fair dice: sealed before play, as `{short_seal(secret)}…`"


def seal_button(secret: bytes) -> Button:
    """Its id is the whole commitment, which is therefore part of the posted message."""
    return Button("Dice seal", control_id("seal", commitment(secret)))


def seal_in_full(seal: str) -> str:
    return (
        f"This seal was posted before the first roll, so no roll can be changed later:\n`{seal}`\n"
        "When the match ends its secret is revealed, and `/dice` explains how to check it."
    )


def open_challenge(
    challenge: Challenge, expires: When, *, ping: bool, offer_thread: bool = False
) -> Post:
    opponent_id = challenge.opponent_id
    whom = words.mention(opponent_id) if opponent_id else "anyone"
    buttons = [Button("Accept", control_id("accept", challenge.id), "success")]
    if offer_thread:
        buttons.append(Button("Accept in a thread", control_id("accept", challenge.id, "thread")))
    if opponent_id:
        buttons.append(Button("Decline", control_id("decline", challenge.id)))
    buttons.append(Button("Withdraw", control_id("withdraw", challenge.id)))
    buttons.append(seal_button(challenge.secret))
    advice = " New to the game? Try `/help`."
    if places.by_replies(challenge.guild_id):
        buttons.append(help_button())
        advice = f"\n{LIMITS}"
    text = (
        f"🎲 {words.name(challenge.challenger)} challenges {whom} to backgammon: "
        f"{terms_in_full(challenge.terms)}.\n"
        f"Expires {expires}.{advice}\n"
        f"{commitment_line(challenge.secret)}"
    )
    return Post(text, [buttons], ping=[opponent_id] if opponent_id and ping else [])


def accepted(stored: StoredMatch, thread_id: int | None = None) -> Post:
    first, second = map(words.name, stored.players)
    more = [more_button(stored.id)] if stored.by_replies else []
    where = f"They are playing in <#{thread_id}>.\n" if thread_id else ""
    return Post(
        f"🎲 {second} accepted {first}'s challenge: {terms_in_full(stored.terms)}.\n"
        f"{where}{commitment_line(stored.cup.secret)}",
        [[seal_button(stored.cup.secret), *more]],
    )


def closed(challenge: Challenge, how: str) -> Post:
    return Post(f"-# {words.name(challenge.challenger)}'s challenge {how}.")


def challenged(challenge: Challenge, message_id: int) -> str:
    where = words.link(challenge.guild_id, challenge.channel_id, message_id)
    return f"{words.name(challenge.challenger)} challenges you to backgammon: {where}"


def practice_announced(person: Person, terms: Terms, secret: bytes) -> Post:
    return Post(
        f"🎲 **{words.safe(person.name)}** plays the computer: an unrated "
        f"{kind_of_match(terms)}.\n{commitment_line(secret)}",
        [[seal_button(secret)]],
    )
