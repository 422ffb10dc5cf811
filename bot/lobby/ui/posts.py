"""The front door's one message."""

from bot.chat.post import Button, PersonMenu, Post, Row, control_id
from bot.core import places
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.lobby.waiting import Overview
from bot.matches.ui.posts.challenge import challenged
from bot.matches.ui.posts.games import match_line
from bot.standings.standings import Period
from bot.standings.store.standings import By
from engine.language import tr, tr_count

MAX_MATCHES = 3  # With the challenges and their links, this stays under 2,000 characters.


def _what_waits(overview: Overview, person: Person, play_time: PlayTime) -> list[str]:
    lines = [match_line(each, person, play_time) for each in overview.to_play[:MAX_MATCHES]]
    if len(overview.to_play) > MAX_MATCHES:
        lines.append(
            tr_count(
                "It is your turn in {count} match. **My matches** has all.",
                "It is your turn in {count} matches. **My matches** has all.",
                len(overview.to_play),
            )
        )
    lines += [challenged(offer, offer.message_id or 0) for offer in overview.challenges]
    return lines or [tr("Nothing is waiting on you.")]


def front_door(overview: Overview, person: Person, play_time: PlayTime) -> Post:
    lines = [tr("🎲 **Backgammon**"), *_what_waits(overview, person, play_time)]
    play = [Button(tr("Practise"), control_id("practise"), "primary")]
    look = [Button(tr("Learn"), control_id("help", "Basics"))]
    rows: list[Row] = [play, look]
    if overview.in_play:
        look.insert(0, Button(tr("My matches"), control_id("games", 0)))
    if not person.guild_id:
        lines.append(tr("-# To play a person, use `/backgammon` where you both are."))
        return Post("\n".join(lines), rows)
    play.insert(0, Button(tr("Play anyone"), control_id("play-anyone"), "primary"))
    if places.by_replies(person.guild_id):
        lines.append(tr("-# I am not a member here, so matches are unrated and have no reminders."))
    else:
        leaders = control_id("ranking", "", By.RATING.value, Period.ALL.value, "", 0)
        look.insert(-1, Button(tr("Leaderboard"), leaders))
    return Post("\n".join(lines), [PersonMenu(tr("Play someone…"), control_id("play-them")), *rows])
