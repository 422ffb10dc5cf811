"""A challenge, open and closed."""

from dataclasses import replace

from bot.admin.term_words import kind_of_match, terms_in_full
from bot.chat import words
from bot.chat.post import Button, Post, in_rows
from bot.core import places
from bot.core.person import Person
from bot.core.when import When
from bot.matches.opponents.pairing import Waiting
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.controls import LIMITS, help_button, more_button
from bot.matches.ui.posts.naming import board_link, bold_name
from bot.matches.ui.verbs import ACCEPT, DECLINE, HELP_VARIANT, SEAL, STILL_HERE, WITHDRAW
from bot.matches.values import Challenge, PublicMatch, StoredMatch
from bot.matches.views import View
from engine.language import tr, tr_as, translatable
from engine.play.dice import commitment
from engine.play.terms import Terms
from engine.variants import STANDARD
from engine.variants.names import variant_name

SEAL_DIGITS = 8
WITHDRAWN = translatable("{player}'s challenge was withdrawn.")
DECLINED = translatable("{player}'s challenge was declined.")
EXPIRED = translatable("{player}'s challenge expired.")


def short_seal(secret: bytes) -> str:
    return commitment(secret)[:SEAL_DIGITS]


def seal_line(seal: str) -> str:
    return "-# " + tr("Fair dice: sealed before play, as `{seal}…`", seal=seal[:SEAL_DIGITS])


def commitment_line(secret: bytes) -> str:
    return seal_line(commitment(secret))


def seal_button(secret: bytes) -> Button:
    """Its id is the whole commitment, which is therefore part of the posted message."""
    return Button(tr("Dice seal"), SEAL(commitment(secret)))


def sealed_post(news: str, secret: bytes, *more: Button) -> Post:
    """News of a match that begins, with the commitment to its dice."""
    return Post(f"{news}\n{commitment_line(secret)}", [[seal_button(secret), *more]])


def seal_in_full(seal: str) -> str:
    return tr(
        "This seal was posted before the first roll, so no roll can be changed later:\n`{seal}`\n"
        "When the match ends its secret is revealed, and `/dice` explains how to check it.",
        seal=seal,
    )


def _who_challenges_whom(challenge: Challenge) -> str:
    standard = challenge.terms.rules.variant == STANDARD
    facts = {"player": words.name(challenge.challenger), "terms": terms_in_full(challenge.terms)}
    if not challenge.opponent_id:
        if standard:
            return tr("{player} challenges anyone to backgammon: {terms}.", **facts)
        return tr("{player} challenges anyone: {terms}.", **facts)
    facts["opponent"] = words.mention(challenge.opponent_id)
    if standard:
        return tr("{player} challenges {opponent} to backgammon: {terms}.", **facts)
    return tr("{player} challenges {opponent}: {terms}.", **facts)


def open_challenge(
    challenge: Challenge, expires: When, *, ping: bool, offer_thread: bool = False
) -> Post:
    opponent_id, variant = challenge.opponent_id, challenge.terms.rules.variant
    buttons = [Button(tr("Accept"), ACCEPT(challenge.id, None), "success")]
    if offer_thread:
        buttons.append(Button(tr("Accept in a thread"), ACCEPT(challenge.id, "thread")))
    if opponent_id:
        buttons.append(Button(tr("Decline"), DECLINE(challenge.id)))
    buttons.append(Button(tr_as("take back a challenge", "Withdraw"), WITHDRAW(challenge.id)))
    buttons.append(seal_button(challenge.secret))
    expiry = tr("Expires {when}.", when=expires)
    by_replies = places.by_replies(challenge.guild_id)
    if variant != STANDARD:
        buttons.append(Button(tr("Rules"), HELP_VARIANT(variant)))
    elif by_replies:
        buttons.append(help_button())
    if by_replies:
        expiry += f"\n-# {tr(LIMITS)}"
    elif variant == STANDARD:
        expiry += " " + tr("New to the game? Try `/help`.")
    text = f"🎲 {_who_challenges_whom(challenge)}\n{expiry}\n{commitment_line(challenge.secret)}"
    return Post(text, in_rows(buttons), ping=[opponent_id] if opponent_id and ping else [])


def stop_button(challenge: Challenge) -> Button:
    return Button(tr("Stop looking"), WITHDRAW(challenge.id))


def still_there(challenge: Challenge, answer_by: When) -> Post:
    text = tr(
        "{player}, someone wants to play you now. Are you still there? This lapses {when}, and "
        "you lose nothing if it does.",
        player=words.mention(challenge.challenger.user_id or 0),
        when=answer_by,
    )
    here = Button(tr("I'm here"), STILL_HERE(challenge.id), "success")
    return Post(text, [[here, stop_button(challenge)]])


def calling(post: Post, asked: Challenge) -> Post:
    """Where there are only replies, an open challenge itself asks whether the other is there."""
    user_id = asked.challenger.user_id or 0
    line = tr("{player}, are you still there? Press **Accept**.", player=words.mention(user_id))
    return replace(post, text=f"{line}\n{post.text}", ping=[user_id])


def asking_whether_there(waiting: Waiting) -> Post:
    assert waiting.asked is not None
    text = tr(
        "I am asking whether {player} is still there. Stay close: your match may start within a "
        "minute. If they do not answer, you go on waiting.",
        player=words.name(waiting.asked.challenger),
    )
    if waiting.asked.guild_id != waiting.challenge.guild_id:
        text = tr(
            "I am asking whether a player from another server is still there. Stay close: your "
            "match may start within a minute. If they do not answer, you go on waiting."
        )
    return Post(text, [[stop_button(waiting.challenge)]])


def accepted(stored: StoredMatch, thread_id: int | None = None) -> Post:
    first, second = map(words.name, stored.players)
    more = [more_button(stored.id)] if stored.by_replies else []
    news = tr(
        "{player} accepted {challenger}'s challenge: {terms}.",
        player=second,
        challenger=first,
        terms=terms_in_full(stored.terms),
    )
    if thread_id:
        news += "\n" + tr("They are playing in {thread}.", thread=f"<#{thread_id}>")
    return sealed_post(f"🎲 {news}", stored.cup.secret, *more)


def paired(match: PublicMatch, user_id: int, secret: bytes) -> Post:
    """For one player of a match between servers, whose seal no channel shows."""
    opponent = bold_name(match, 1 - (match.seat_of(user_id) or 0))
    text = tr("You play {name}: {terms}.", name=opponent, terms=terms_in_full(match.terms))
    return sealed_post(f"🎲 {text}", secret)


def found_elsewhere(challenge: Challenge) -> Post:
    """It keeps the seal, and says nothing of the opponent."""
    player = words.name(challenge.challenger)
    news = tr("{player} has found an opponent in another server.", player=player)
    return sealed_post(f"🎲 {news}", challenge.secret)


def closed(challenge: Challenge, how: str) -> Post:
    """`how` is WITHDRAWN, DECLINED or EXPIRED."""
    return Post("-# " + tr(how, player=words.name(challenge.challenger)))


def challenged(challenge: Challenge, message_id: int) -> str:
    player, variant = words.name(challenge.challenger), challenge.terms.rules.variant
    link = words.link(challenge.guild_id, challenge.channel_id, message_id)
    if variant == STANDARD:
        return tr("{player} challenges you to backgammon: {link}", player=player, link=link)
    game = variant_name(variant)
    return tr("{player} challenges you ({game}): {link}", player=player, game=game, link=link)


def already_begun(view: View, board: BoardRecord) -> str:
    return tr("Your rematch has already begun: {link}", link=board_link(view, board))


def just_begun(view: View, board: BoardRecord) -> str:
    return tr("Your match has just begun: {link}", link=board_link(view, board))


def practice_announced(person: Person, terms: Terms, secret: bytes) -> Post:
    news = tr(
        "{player} plays the computer, unrated: {match}.",
        player=words.name(person),
        match=kind_of_match(terms),
    )
    return sealed_post(f"🎲 {news}", secret)
