"""Waiting for an opponent, choosing the terms, and hearing that someone is looking."""

from collections.abc import Sequence

from bot.admin.term_words import pace_name, terms_in_full
from bot.chat import words
from bot.chat.post import Button, Option, Post, Row, menu_of
from bot.core.when import When
from bot.lobby.alerts import QUIET_HOURS
from bot.lobby.ui.verbs import AGREE, LOOK, PLAY_ANYONE, STOP_TELLING, TELL_ME, TERMS
from bot.matches.opponents.between_servers import name_shown
from bot.matches.opponents.pairing import person_behind
from bot.matches.ui.posts.challenge import stop_button
from bot.matches.ui.verbs import ACCEPT
from bot.matches.values import Challenge
from bot.practice.ui.verbs import PRACTISE
from engine.language import tr, tr_count
from engine.play.clock import Pace
from engine.play.terms import Terms, with_changes
from engine.variants import TAVLI, TAVLI_LENGTHS, VARIANTS
from engine.variants.names import variant_name

MAX_SHOWN = 3
LENGTHS = (0, 1, 3, 5, 7, 11)


def play_anyone_button() -> Button:
    return Button(tr("Play anyone"), PLAY_ANYONE(), "primary")


def looking_line(challenge: Challenge) -> str:
    return tr(
        "{player} is looking for an opponent: {terms}.",
        player=words.name(challenge.challenger),
        terms=terms_in_full(challenge.terms),
    )


def play_button(challenge: Challenge) -> Button:
    name = words.plain(words.called(challenge.challenger), 16)
    return Button(tr("Play {player}", player=name), ACCEPT(challenge.id, None), "success")


def one_each(waiting: Sequence[Challenge]) -> list[Challenge]:
    """As many as are shown, and nobody twice, since a button has only the name."""
    return list({each.challenger.id: each for each in waiting}.values())[:MAX_SHOWN]


def alert_button(channel_id: int, *, on: bool) -> Button:
    if on:
        return Button(tr("Stop telling me"), STOP_TELLING(channel_id))
    return Button(tr("Tell me who is looking"), TELL_ME())


def _chosen(terms: Terms) -> tuple[str, int, Pace, bool]:
    return terms.rules.variant, terms.rules.length, terms.pace, terms.rated


def waiting(own: Challenge, until: When, others: Sequence[Challenge]) -> Post:
    lines = [
        tr("**Looking for an opponent:** {terms}.", terms=terms_in_full(own.terms)),
        tr("Nobody else wants that yet. Your wait ends {when}.", when=until),
        tr("You may step away: I check that you are here before the clock starts.")
        if own.waits_live
        else tr("You can close this: I will tell you when it is your turn."),
    ]
    if own.fallback:
        also = tr("I will also pair you for: {terms}.", terms=terms_in_full(own.fallback))
        lines.insert(1, also)
    change = Button(tr("Change terms"), TERMS(own.id, *_chosen(own.terms)))
    meanwhile = Button(tr("Play the computer meanwhile"), PRACTISE(), "primary")
    rows: list[Row] = [[meanwhile], [change, stop_button(own)]]
    if shown := one_each(others):
        lines += map(looking_line, shown)
        rows.append([play_button(each) for each in shown])
    return Post("\n".join(lines), rows)


def with_other_servers(post: Post, own: Challenge, *, agreed: bool) -> Post:
    """The waiting screen in a server that is open to others."""
    name = f"**{words.safe(name_shown(person_behind(own)))}**"
    if agreed:
        line = tr(
            "I also look in other servers, where a match is unrated and your opponent sees only "
            "the name {name}.",
            name=name,
        )
        button = Button(tr("This server only"), AGREE(own.id, False))
    else:
        line = tr(
            "You can also play someone from another server, unrated and in private: they see only "
            "the name {name}.",
            name=name,
        )
        button = Button(tr("Look in other servers too"), AGREE(own.id, True), "success")
    return Post(f"{post.text}\n{line}", [[button], *post.rows])


def _length_name(length: int) -> str:
    if not length:
        return tr("single game")
    return tr_count("{count}-point match", "{count}-point match", length)


def choosing_terms(terms: Terms, instead_of: int, *, can_rate: bool) -> Post:
    def with_(**change: object) -> str:
        return TERMS(instead_of, *_chosen(with_changes(terms, change)))

    lengths = TAVLI_LENGTHS if terms.rules.variant == TAVLI else LENGTHS
    games = [Option(variant_name(each), with_(variant=each)) for each in VARIANTS]
    buttons = [Button(tr("Play anyone"), LOOK(instead_of, *_chosen(terms)), "primary")]
    if can_rate:
        label = tr("Make it unrated") if terms.rated else tr("Make it rated")
        buttons.append(Button(label, with_(rated=not terms.rated)))
    rows: list[Row] = [
        menu_of(variant_name(terms.rules.variant), games),
        menu_of(
            _length_name(terms.rules.length),
            [Option(_length_name(each), with_(length=each)) for each in lengths],
        ),
        menu_of(pace_name(terms.pace), [Option(pace_name(p), with_(pace=p)) for p in Pace]),
        buttons,
    ]
    return Post(tr("**Your terms:** {terms}.", terms=terms_in_full(terms)), rows)


def _how_often() -> str:
    return tr_count(
        "I tell you at most once in {count} hour.",
        "I tell you at most once in {count} hours.",
        QUIET_HOURS,
    )


def alerts_are(channel_id: int, *, on: bool) -> Post:
    channel = f"<#{channel_id}>"
    if not on:
        return Post(tr("I will no longer tell you who is looking in {channel}.", channel=channel))
    text = tr("I will tell you when someone is looking for a match in {channel}.", channel=channel)
    return Post(f"{text}\n{_how_often()}", [[alert_button(channel_id, on=True)]])


def someone_looking(challenge: Challenge, ping: Sequence[int], *, direct: bool) -> Post:
    stop = alert_button(challenge.channel_id, on=True)
    if direct:
        whom = words.link(challenge.guild_id, challenge.channel_id, challenge.message_id)
    else:
        whom = " ".join(map(words.mention, ping))
    buttons = [stop] if direct else [play_button(challenge), stop]
    return Post(f"{looking_line(challenge)}\n{whom}\n-# {_how_often()}", [buttons])
