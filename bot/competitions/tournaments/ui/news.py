"""What a tournament announces in its channel, besides its matches and its champion."""

from collections.abc import Sequence

from bot.chat import words
from bot.chat.post import Button, Post, control_id
from bot.competitions.tournaments.ui.posts import title
from bot.competitions.tournaments.values import News, NewsKind, Tournament
from bot.core.play_time import PlayTime
from bot.core.when import When
from engine.club.tournament import MIN_ENTRANTS
from engine.language import tr, tr_count

PINGS_A_MESSAGE = 60  # A mention takes up to 24 of a message's 2,000 characters.


def _check_in(tournament: Tournament, ping: Sequence[int]) -> list[Post]:
    text = tr(
        "⏰ {event} starts {when}. Press **Check in** before then, or you lose your place.",
        event=title(tournament),
        when=When(tournament.plan.starts_at or 0),
    )
    rows = [[Button(tr("Check in"), control_id("check-in", tournament.id), "success")]]
    parts = [ping[at : at + PINGS_A_MESSAGE] for at in range(0, len(ping) or 1, PINGS_A_MESSAGE)]
    return [
        Post(f"{text}\n{' '.join(map(words.mention, part))}", rows, ping=part) for part in parts
    ]


def _sentence(tournament: Tournament, item: News, who: list[str], play_time: PlayTime) -> str:
    event, everyone = title(tournament), words.latest(who, 1200, ", ")
    match item.kind, who:
        case NewsKind.BEGUN, []:
            return tr("🏆 {event} has begun.", event=event)
        case NewsKind.BEGUN, _:
            return tr(
                "🏆 {event} has begun, without those who had not checked in: {players}.",
                event=event,
                players=everyone,
            )
        case NewsKind.TOO_FEW, _:
            return tr_count(
                "{event} is cancelled: fewer than {count} player checked in.",
                "{event} is cancelled: fewer than {count} players checked in.",
                MIN_ENTRANTS,
                event=event,
            )
        case NewsKind.WITHDREW, [player]:
            return tr(
                "{player} has withdrawn from {event}. Their remaining matches are walkovers.",
                player=player,
                event=event,
            )
        case NewsKind.REMOVED, [player, official]:
            return tr(
                "Ruling by {official}: {player} is taken out of {event}.",
                official=official,
                player=player,
                event=event,
            )
        case NewsKind.BARRED, [player]:
            return tr(
                "{player} is out of {event}, since a manager has barred them from rated play.",
                player=player,
                event=event,
            )
        case NewsKind.LEFT, [player]:
            return tr(
                "{player} is out of {event}, since they have left the server.",
                player=player,
                event=event,
            )
        case NewsKind.RULED, [winner, loser, official]:
            return tr(
                "Ruling by {official}: {winner} wins against {loser} in {event}, unrated.",
                official=official,
                winner=winner,
                loser=loser,
                event=event,
            )
        case NewsKind.CORRECTED, [winner, loser, official]:
            return tr(
                "Correction by {official}: {winner} wins against {loser} in {event}.",
                official=official,
                winner=winner,
                loser=loser,
                event=event,
            )
        case NewsKind.ADMITTED, [player, official]:
            return tr(
                "{official} has admitted {player} to {event}, as a latecomer.",
                official=official,
                player=player,
                event=event,
            )
        case NewsKind.NOT_READY, [player]:
            return tr(
                "{player} was not ready in time, so their opponent has a walkover in {event}.",
                player=player,
                event=event,
            )
        case NewsKind.NOT_READY, [first, second]:
            return tr(
                "Neither {first} nor {second} was ready in time, so both forfeit in {event}.",
                first=first,
                second=second,
                event=event,
            )
        case NewsKind.BREAK, _ if tournament.plan.break_until > play_time.now():
            until = When(play_time.time_of_day(tournament.plan.break_until))
            return tr(
                "☕ {event} is on a break, which ends {when}. Matches in play go on. No other is "
                "called, and nobody forfeits for not being ready.",
                event=event,
                when=until,
            )
        case NewsKind.BREAK, _:
            return tr("The break in {event} is over.", event=event)
        case NewsKind.CANCELLED, [official]:
            return tr(
                "{official} has cancelled {event}. Its finished matches stand.",
                official=official,
                event=event,
            )
        case NewsKind.TITLE_VOID, [player]:
            return tr(
                "A result that won {event} is void, so {player} no longer holds its title.",
                event=event,
                player=player,
            )
    raise ValueError(f"News of the kind {item.kind} cannot be about {len(who)} players.")


def news_posts(
    tournament: Tournament, item: News, ping: Sequence[int], play_time: PlayTime
) -> list[Post]:
    """Someone whom others have taken out or let in is pinged, if they allow that."""
    if item.kind is NewsKind.CHECK_IN:
        return _check_in(tournament, ping)
    who = [words.name(player) for player in item.players]
    if not (ping and item.kind in (NewsKind.REMOVED, NewsKind.BARRED, NewsKind.ADMITTED)):
        return [Post(_sentence(tournament, item, who, play_time))]
    who[0] = words.mention(ping[0])
    return [Post(_sentence(tournament, item, who, play_time), ping=ping)]
