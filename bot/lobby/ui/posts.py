"""The front door's one message."""

from bot.chat.post import Button, Post, Row, person_menu
from bot.core import places
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.lobby.ui.verbs import PLAY_ANYONE, PLAY_THEM
from bot.matches.finding import Listed
from bot.matches.ui.posts.challenge import challenged
from bot.matches.ui.posts.games import match_line
from bot.matches.ui.verbs import GAMES, HELP
from bot.matches.values import Challenge
from bot.practice.ui.verbs import PRACTISE
from bot.standings.standings import Period
from bot.standings.store.standings import By
from bot.standings.ui.leaderboard import RANKING
from engine.language import tr, tr_count

MAX_MATCHES = MAX_CHALLENGES = 3  # With their links, this stays under 2,000 characters.


def _turns(listed: list[Listed], person: Person, play_time: PlayTime) -> list[str]:
    to_play = [each for each in listed if each.view.waits_on(person.user_id)]
    lines = [match_line(each, person, play_time) for each in to_play[:MAX_MATCHES]]
    if len(to_play) > MAX_MATCHES:
        lines.append(
            tr_count(
                "It is your turn in {count} match. **My matches** has all.",
                "It is your turn in {count} matches. **My matches** has all.",
                len(to_play),
            )
        )
    return lines


def front_door(
    listed: list[Listed], offers: list[Challenge], person: Person, play_time: PlayTime
) -> Post:
    waiting = _turns(listed, person, play_time)
    waiting += [challenged(offer, offer.message_id or 0) for offer in offers[:MAX_CHALLENGES]]
    lines = [tr("🎲 **Backgammon**"), *(waiting or [tr("Nothing is waiting on you.")])]
    play = [Button(tr("Practise"), PRACTISE(), "primary")]
    look = [Button(tr("Learn"), HELP("Basics"))]
    rows: list[Row] = [play, look]
    if listed:
        look.insert(0, Button(tr("My matches"), GAMES(0)))
    if not person.guild_id:
        lines.append(tr("-# To play a person, use `/backgammon` where you both are."))
        return Post("\n".join(lines), rows)
    play.insert(0, Button(tr("Play anyone"), PLAY_ANYONE(), "primary"))
    if places.by_replies(person.guild_id):
        lines.append(tr("-# I am not a member here, so matches are unrated and have no reminders."))
    else:
        look.insert(-1, Button(tr("Leaderboard"), RANKING("", By.RATING, Period.ALL, "", 0)))
    return Post("\n".join(lines), [person_menu(tr("Play someone…"), PLAY_THEM), *rows])
