"""The front door, and the one screen behind it."""

from typing import NamedTuple, cast

from bot.admin.offered import local_game
from bot.admin.term_words import terms_in_full
from bot.admin.ui.terms import Variant
from bot.chat.post import Button, Post, Row, person_menu
from bot.chouette.ui.verbs import OPEN_TABLE
from bot.competitions.ui.verbs import EVENTS, ORGANISE
from bot.competitions.values import Listing
from bot.core import places
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.lobby.ui import looking_posts
from bot.lobby.ui.set_up_verbs import SET_UP
from bot.lobby.ui.verbs import EVERYTHING, FRONT_DOOR, MY_WAIT, PLAY_THEM, USUAL_TERMS
from bot.matches.finding import Listed
from bot.matches.ui.posts.challenge import challenged
from bot.matches.ui.posts.games import match_line, watching_line
from bot.matches.ui.posts.report import report_button
from bot.matches.ui.verbs import ALL_GAMES, GAMES, HELP, MY_BOARD
from bot.matches.values import Challenge, PublicMatch
from bot.members.ui.settings import SETTINGS
from bot.practice.first_game import is_first_game
from bot.practice.ui.verbs import PRACTISE
from bot.review.ui.verbs import HISTORY
from bot.standings.standings import Period
from bot.standings.store.standings import By
from bot.standings.ui.commands import MY_PROFILE
from bot.standings.ui.leaderboard import RANKING
from bot.study.drills.ui.drill_posts import DRILL
from bot.study.lessons.ui.verbs import LEARN
from bot.study.puzzles.ui.posts import TODAY
from engine.language import tr, tr_count
from engine.variants.names import variant_name

MAX_MATCHES = MAX_CHALLENGES = 3  # With their links, this stays under MAX_TEXT.
MAX_TEXT = 2000
MAX_TO_WATCH = 2
MAX_OWN_BOARDS = 2  # They share a row with those who are looking.


class Door(NamedTuple):
    """What one person finds behind `/backgammon`."""

    person: Person
    game: str
    matches: list[Listed]
    offers: list[Challenge]
    """Those that name them."""
    own: list[Challenge]
    """Theirs to anyone."""
    looking: list[Challenge]
    to_watch: list[Listed]
    manages: bool
    events: list[Listing]
    """Those that are open or under way."""
    page: list[Button]


def after_a_first_game(match: PublicMatch) -> list[Button]:
    over = match.match.outcome and is_first_game(match.terms)
    return [looking_posts.play_anyone_button()] if over and match.guild_id else []


def _title(game: str) -> str:
    """In each language, the word for backgammon stands for the local game."""
    return tr("🎲 **Backgammon**") if game == local_game() else f"🎲 **{variant_name(game)}**"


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


def _text(door: Door, looking: list[Challenge], play_time: PlayTime) -> str:
    waiting = _turns(door.matches, door.person, play_time)
    waiting += [challenged(each, each.message_id or 0) for each in door.offers[:MAX_CHALLENGES]]
    news = [
        tr("**Looking for an opponent:** {terms}.", terms=terms_in_full(each.terms))
        for each in door.own[-1:]
    ]
    news += map(looking_posts.looking_line, looking)
    lines = [_title(door.game), *(waiting + news or [tr("No match is waiting on you.")])]
    if door.to_watch:
        lines += [tr("**In play in this server**"), *map(watching_line, door.to_watch)]
    if not door.person.guild_id:
        lines.append(tr("-# To play a person, use `/backgammon` where you both are."))
    elif places.by_replies(door.person.guild_id):
        lines.append(tr("-# I am not a member here, so matches are unrated and have no reminders."))
    while len(text := "\n".join(lines)) > MAX_TEXT:
        lines.pop()
    return text


def _own_boards(door: Door) -> list[Button]:
    """A match between servers has no board in a channel to link to."""
    views = [each.view for each in door.matches if each.view.between_servers]
    return [
        Button(tr("Match #{number}", number=view.id), MY_BOARD(view.id), "success")
        for view in views[:MAX_OWN_BOARDS]
    ]


def front_door(door: Door, play_time: PlayTime) -> Post:
    guild_id, looking = door.person.guild_id, looking_posts.one_each(door.looking)
    play = [Button(tr("Practise"), PRACTISE(), "primary"), Button(tr("Learn"), LEARN()), *door.page]
    look = [Button(tr("My matches"), GAMES(0))] if door.matches else []
    look += [Button(tr("My wait"), MY_WAIT(each.id)) for each in door.own[-1:]]
    if door.to_watch:
        look.append(Button(tr("Watch"), ALL_GAMES(0)))
    if guild_id > 0:
        look.append(Button(tr("Leaderboard"), RANKING(door.game, By.RATING, Period.ALL, "", 0)))
    look.append(Button(tr("More"), EVERYTHING()))
    run = [Button(tr("Chouette"), OPEN_TABLE())] if guild_id > 0 else []
    if door.events:
        run.append(Button(tr("Events"), EVENTS()))
    if door.manages:
        run.append(Button(tr("Set up"), SET_UP()))
    if door.manages or any(event.organises for event in door.events):
        run.append(Button(tr("Organise"), ORGANISE()))
    rows: list[Row] = [play, _own_boards(door), look]
    if guild_id:
        play.insert(0, looking_posts.play_anyone_button())
        join = [looking_posts.play_button(each) for each in looking]
        rows = [
            play,
            _own_boards(door) + join,
            person_menu(tr("Play someone…"), PLAY_THEM),
            look,
            run,
        ]
    return Post(_text(door, looking, play_time), [row for row in rows if row])


def everything(person: Person, game: str, channel_id: int, *, alerts_on: bool) -> Post:
    study = [Button(tr("Today's puzzle"), TODAY()), Button(tr("Drills"), DRILL("any"))]
    own = [Button(tr("History"), HISTORY(person.user_id, 0)), Button(tr("Settings"), SETTINGS())]
    play = [Button(tr("Choose terms"), USUAL_TERMS())] if person.guild_id else []
    club = []
    if person.guild_id > 0:
        play.append(looking_posts.alert_button(channel_id, on=alerts_on))
        club = [Button(tr("Events"), EVENTS()), report_button()]
        own.insert(0, Button(tr("My profile"), MY_PROFILE(cast(Variant, game))))
    rest = [Button(tr("Help"), HELP("Basics")), Button(tr("Back"), FRONT_DOOR())]
    return Post(_title(game), [row for row in (play, club, study, own, rest) if row])
