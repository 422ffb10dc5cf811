"""A league's entry list, a division's crosstable, a fixture list and an offer to play."""

from collections.abc import Sequence
from functools import partial

from bot.admin.term_words import terms_in_full
from bot.chat import words
from bot.chat.post import Button, Picture, Post, Row, in_rows, pager, person_menu
from bot.competitions.leagues.playing import offer_ends
from bot.competitions.leagues.ui.verbs import (
    ACCEPT,
    FIXTURES,
    FIXTURES_OF,
    JOIN,
    LATER,
    PLAY,
    TABLE,
)
from bot.competitions.leagues.values import (
    Division,
    DivisionPage,
    FixtureState,
    League,
    LeagueFixture,
    SeatedFixture,
)
from bot.competitions.ui.labels import (
    entered_line,
    terms_line,
    tie_break_headings,
    tie_breaks,
    tie_breaks_in_words,
    title,
    with_variant,
)
from bot.competitions.values import Stage
from bot.core.pages import Page
from bot.core.play_time import PlayTime
from bot.core.when import When
from bot.matches.ui.posts.challenge import commitment_line, seal_button, sealed_post, short_seal
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import drawn_name, theme_of
from bot.members.values import Player, Preferences
from bot.render.club.crosstable import CrossRow, Meeting, render_crosstable
from engine.club.league import MAX_PLAYERS, PLAYED_LOSS_POINTS, WIN_POINTS, LeagueStanding
from engine.language import tr, tr_as, tr_count, translatable

_MEETINGS = {
    1: translatable("Everyone in a division meets once."),
    2: translatable("Everyone in a division meets twice."),
}
_UNPLAYED = "×"
# Translators: of a player who is promoted or relegated.
_MOVES = {1: translatable("Goes up."), -1: translatable("Goes down.")}


def _awarded(won: bool) -> str:
    if won:
        return tr_as("one letter: an awarded win", "W")
    return tr_as("one letter: an awarded loss", "L")


def _small_print() -> list[str]:
    scoring = tr(
        "A win scores {win}, a played loss {loss}, and anything else 0. Ties go to points "
        "between those tied, then score difference, then seed.",
        win=WIN_POINTS,
        loss=PLAYED_LOSS_POINTS,
    )
    # Translators: the key to a crosstable. {win} and {loss} are letters in its cells.
    key = tr(
        "{win} and {loss}: awarded, not played. ×: unplayed. ▲ goes up and ▼ goes down.",
        win=_awarded(True),
        loss=_awarded(False),
    )
    return [f"-# {scoring}", f"-# {key}"]


def _join(league: League, label: str) -> Button:
    return Button(label, JOIN(league.id), "success")


def entry_post(league: League, entered: Sequence[Player]) -> Post:
    if league.is_over:
        return Post(tr("{event} was cancelled before its first season.", event=title(league)))
    plan, names = league.plan, [words.safe(words.called(player), 20) for player in entered]
    season = tr_count(
        "A season lasts {count} day, in divisions of about {size}, with {moves} going up and "
        "{moves} down.",
        "A season lasts {count} days, in divisions of about {size}, with {moves} going up and "
        "{moves} down.",
        plan.days,
        size=plan.size,
        moves=plan.moves,
    )
    lines = [
        tr(
            "🏆 {event} is a league, organised by {organiser}.",
            event=title(league),
            organiser=words.name(league.organiser),
        ),
        terms_line(league.terms),
        f"{season} {tr(_MEETINGS[plan.meetings])}",
        entered_line(words.latest(names, 1000, ", ") or "–", len(names), MAX_PLAYERS),
        "-# " + tr("The organiser begins the season with `/league start`."),
    ]
    return Post("\n".join(lines), [[_join(league, tr("Join"))]])


def _cell(division: Division, fixture: LeagueFixture, player: int) -> Meeting:
    result = fixture.result
    if not division.struck_out.isdisjoint(fixture.players):
        return Meeting(_UNPLAYED)
    if fixture.state is FixtureState.PLAYING:
        return Meeting(tr_as("up to 5 letters: a match in play", "live"))
    if result is None:
        return Meeting(_UNPLAYED if fixture.state is FixtureState.UNPLAYED else "")
    won = result.winner == player
    if result.score is None:
        return Meeting(_awarded(won), won)
    return Meeting(f"{result.score[not won]}–{result.score[won]}", won)


def _tie_breaks(division: Division, own: LeagueStanding) -> list[str]:
    if sum((each.points, each.gone) == (own.points, own.gone) for each in division.table) < 2:
        return []
    seed = list(division.players).index(own.player)
    return tie_breaks(own.among_tied, own.difference, seed) if division.results else []


def _rows(page: DivisionPage, user_id: int) -> list[CrossRow]:
    division = page.division
    order = [standing.player for standing in division.table]
    moving = not (page.league.stage is Stage.CANCELLED and page.season == page.league.season)
    return [
        CrossRow(
            drawn_name(division.players[standing.player]),
            [
                [_cell(division, f, standing.player) for f in division.between(standing.player, p)]
                for p in order
            ],
            standing.points,
            move=moving * ((at < page.up) - (at >= len(order) - page.down)),
            own=division.players[standing.player].user_id == user_id,
            gone=standing.gone,
            tie_breaks=_tie_breaks(division, standing),
        )
        for at, standing in enumerate(division.table)
    ]


def _row_in_words(place: int, standing: LeagueStanding, row: CrossRow) -> str:
    # Translators: a line of a league's table. The three values are numbers.
    record = tr(
        "{name}: points {points}, won {won}, lost {lost}.",
        name=words.plain(row.name.display, 20),
        points=standing.points,
        won=standing.wins,
        lost=standing.losses,
    )
    if row.tie_breaks:
        record = f"{record} {tie_breaks_in_words(tie_break_headings(), row.tie_breaks)}"
    if standing.gone:
        return f"{place}. {record} {tr('Has left.')}"
    return f"{place}. {record} {tr(_MOVES[row.move])}" if row.move else f"{place}. {record}"


def _in_words(division: Division, rows: Sequence[CrossRow]) -> str:
    placed = enumerate(zip(division.table, rows, strict=True), 1)
    return "\n".join(_row_in_words(place, *line) for place, line in placed)


def _progress(page: DivisionPage, play_time: PlayTime) -> str:
    league = page.league
    if page.season < league.season or league.stage in (Stage.OPEN, Stage.FINISHED):
        return tr("These are the final places.")
    if league.stage is Stage.CANCELLED:
        return tr("This season was cancelled.")
    if league.ends_at < play_time.now():
        return tr("The season ends once its last matches have.")
    return tr(
        "The season runs until {when}.", when=When(play_time.time_of_day(league.ends_at), "f")
    )


def table_post(page: DivisionPage, user_id: int, look: Preferences, play_time: PlayTime) -> Post:
    league, division, rows = page.league, page.division, _rows(page, user_id)
    subtitle = with_variant(
        league.terms.rules.variant,
        tr("Season {season}", season=page.season),
        tr("Division {division} of {total}", division=division.number + 1, total=page.divisions),
    )
    text = _in_words(division, rows)
    draw = partial(
        render_crosstable,
        league.name,
        subtitle,
        rows,
        tie_headings=tie_break_headings(),
        theme=theme_of(look),
    )
    heading = tr(
        "🏆 {event}, season {season}, division {division}.",
        event=title(league),
        season=page.season,
        division=division.number + 1,
    )
    lines = [
        f"{heading} {_progress(page, play_time)}",
        *_small_print(),
    ]
    controls = pager(
        Page([], division.number, page.divisions), partial(TABLE, league.id, page.season)
    )
    if not league.is_over:
        own = Button(tr("My fixtures"), FIXTURES(league.id), "primary")
        controls.append([own, _join(league, tr("Join next season"))])
    return Post("\n".join(lines), controls, Picture(draw, text, "league.png", lambda: text))


def _fixture_line(
    division: Division, fixture: LeagueFixture, player: int, play_time: PlayTime
) -> str:
    opponent = f"**{words.safe(division.players[fixture.opponent_of(player)].name, 20)}**"
    result, cell = fixture.result, _cell(division, fixture, player)
    if not division.struck_out.isdisjoint(fixture.players):
        return tr("{opponent}: does not count, since a player left early.", opponent=opponent)
    if result and result.score:
        return (
            tr("{opponent}: won {score}.", opponent=opponent, score=cell.text)
            if cell.won
            else tr("{opponent}: lost {score}.", opponent=opponent, score=cell.text)
        )
    if result:
        return (
            tr("{opponent}: won without play.", opponent=opponent)
            if cell.won
            else tr("{opponent}: lost without play.", opponent=opponent)
        )
    if fixture.state is FixtureState.OPEN:
        return tr(
            "{opponent}: to start by {when}.",
            opponent=opponent,
            when=When(play_time.time_of_day(fixture.due_at), "f"),
        )
    if fixture.state is FixtureState.PLAYING:
        return tr("{opponent}: in play, as match #{match}.", opponent=opponent, match=fixture.match)
    return tr("{opponent}: unplayed.", opponent=opponent)


def others_menu(league: League) -> Row:
    return person_menu(tr("Someone else's fixtures"), partial(FIXTURES_OF, league.id))


def fixtures_post(
    league: League, division: Division, user_id: int, play_time: PlayTime, *, own: bool
) -> Post:
    player = next(each for each in division.players.values() if each.user_id == user_id)
    listed = [fixture for fixture in division.fixtures if player.id in fixture.players]
    lines = [
        tr(
            "{player}'s fixtures in {event}, season {season}, division {division}:",
            player=words.name(player),
            event=title(league),
            season=league.season,
            division=division.number + 1,
        ),
        *(f"- {_fixture_line(division, fixture, player.id, play_time)}" for fixture in listed),
    ]
    to_play = (
        division.players[f.opponent_of(player.id)] for f in listed if f.state is FixtureState.OPEN
    )
    buttons = [
        Button(
            # Translators: a button that offers a match to this opponent.
            tr("Play {player}", player=words.plain(p.name, 20)),
            PLAY(league.id, p.user_id or 0),
        )
        for p in dict.fromkeys(to_play)
    ]
    return Post("\n".join(lines), [*in_rows(buttons if own else [], 3), others_menu(league)])


def offer_post(meeting: SeatedFixture, play_time: PlayTime, *, ping: bool) -> Post:
    league, fixture, first, second = meeting
    assert fixture.secret is not None and second.user_id is not None
    offer = fixture.id, short_seal(fixture.secret)
    buttons = [
        Button(tr("Accept"), ACCEPT(*offer), "success"),
        Button(tr("Not now"), LATER(*offer)),
        seal_button(fixture.secret),
    ]
    lines = [
        tr(
            "🎲 {first} offers {second} their fixture in {event}: {terms}.",
            first=words.name(first),
            second=words.mention(second.user_id),
            event=title(league),
            terms=terms_in_full(league.terms),
        ),
        tr("The offer ends {when}.", when=When(play_time.time_of_day(offer_ends(meeting)))),
        commitment_line(fixture.secret),
    ]
    return Post("\n".join(lines), [buttons], ping=[second.user_id] if ping else [])


def accepted_post(league: League, stored: StoredMatch) -> Post:
    first, second = map(words.name, stored.players)
    text = tr(
        "🎲 {first} and {second} have started their fixture in {event}: {terms}.",
        first=first,
        second=second,
        event=title(league),
        terms=terms_in_full(stored.terms),
    )
    return sealed_post(text, stored.cup.secret)
