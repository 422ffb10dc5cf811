"""The front door's one message."""

from bot.chat.post import Button, PersonMenu, Post, Row, control_id
from bot.core import places
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.home.waiting import Overview
from bot.matches.ui.posts.challenge import challenged
from bot.matches.ui.posts.games import match_line
from bot.standings.standings import Period
from bot.standings.store.standings import By

MAX_MATCHES = 3  # With the challenges and their links, this stays under 2,000 characters.


def _what_waits(overview: Overview, person: Person, play_time: PlayTime) -> list[str]:
    lines = [match_line(each, person, play_time) for each in overview.to_play[:MAX_MATCHES]]
    if len(overview.to_play) > MAX_MATCHES:
        lines.append(f"It is your turn in {len(overview.to_play)} matches. **My matches** has all.")
    lines += [challenged(offer, offer.message_id or 0) for offer in overview.challenges]
    return lines or ["Nothing is waiting on you."]


def front_door(overview: Overview, person: Person, play_time: PlayTime) -> Post:
    lines = ["🎲 **Backgammon**", *_what_waits(overview, person, play_time)]
    play = [Button("Practise", control_id("practise"), "primary")]
    look = [Button("Learn", control_id("help", "Basics"))]
    rows: list[Row] = [play, look]
    if overview.in_play:
        look.insert(0, Button("My matches", control_id("games", 0)))
    if not person.guild_id:
        lines.append("-# To play a person, use `/backgammon` where you both are.")
        return Post("\n".join(lines), rows)
    play.insert(0, Button("Play anyone", control_id("play-anyone"), "primary"))
    if places.by_replies(person.guild_id):
        lines.append("-# I am not a member here, so matches are unrated and have no reminders.")
    else:
        leaders = control_id("leaders", By.RATING.value, Period.ALL.value, "", 0)
        look.insert(-1, Button("Leaderboard", leaders))
    return Post("\n".join(lines), [PersonMenu("Play someone…", control_id("play-them")), *rows])
