"""A league's entry list, a division's crosstable, a fixture list and an offer to play."""

from collections.abc import Sequence
from functools import partial

from bot.admin.ui.terms import terms_in_full
from bot.chat import words
from bot.chat.post import Button, Picture, Post, control_id, in_rows, pager
from bot.competitions.ui.asking import title
from bot.competitions.ui.labels import variant_label
from bot.core.pages import Page
from bot.core.play_time import PlayTime
from bot.core.when import When
from bot.leagues.playing import offer_ends
from bot.leagues.values import Division, DivisionPage, League, LeagueFixture, Pairing, Stage, State
from bot.matches.ui.posts.challenge import commitment_line, seal_button, short_seal
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import drawn_name, theme_of
from bot.members.values import Player, Preferences
from bot.render.crosstable import Cell, CrossRow, render_crosstable
from engine.league import MAX_PLAYERS, PLAYED_LOSS_POINTS, WIN_POINTS

SCORING = (
    f"-# A win scores {WIN_POINTS}, a played loss {PLAYED_LOSS_POINTS}, and anything else 0. "
    "Ties go to points between those tied, then score difference, then seed."
)
KEY = "-# W and L: awarded, not played. ×: unplayed. ▲ goes up and ▼ goes down."
_MEETINGS = {1: "Everyone in a division meets once.", 2: "Everyone in a division meets twice."}
_MARKS = {State.OPEN: "", State.PLAYING: "live", State.UNPLAYED: "×"}
_MOVES = {1: " Goes up.", 0: "", -1: " Goes down."}


def _join(league: League, label: str) -> Button:
    return Button(label, control_id("league-join", league.id), "success")


def entry_post(league: League, entered: Sequence[Player]) -> Post:
    if league.cancelled:
        return Post(f"{title(league)} was cancelled before its first season.")
    plan, names = league.plan, [words.safe(player.name, 20) for player in entered]
    lines = [
        f"🏆 {title(league)} is a league, organised by {words.name(league.organiser)}.",
        f"Matches: {terms_in_full(league.terms)}.",
        f"A season lasts {plan.days} days, in divisions of about {plan.size}, "
        f"with {plan.moves} going up and {plan.moves} down. {_MEETINGS[plan.meetings]}",
        f"Entered, {len(names)} of {MAX_PLAYERS}: {words.latest(names, 1000, ', ') or '–'}",
        "-# The organiser begins the season with `/league start`.",
    ]
    return Post("\n".join(lines), [[_join(league, "Join")]])


def _cell(division: Division, fixture: LeagueFixture, player: int) -> Cell:
    result = fixture.result
    if not division.struck_out.isdisjoint(fixture.players):
        return Cell(_MARKS[State.UNPLAYED])
    if result is None:
        return Cell(_MARKS[fixture.state])
    won = result.winner == player
    if result.score is None:
        return Cell("W" if won else "L", won)
    return Cell(f"{result.score[not won]}–{result.score[won]}", won)


def _rows(page: DivisionPage, user_id: int) -> list[CrossRow]:
    division = page.division
    order = [standing.player for standing in division.table]
    moving = not (page.league.stage is Stage.CUT_SHORT and page.season == page.league.season)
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
        )
        for at, standing in enumerate(division.table)
    ]


def _in_words(division: Division, rows: Sequence[CrossRow]) -> str:
    return "\n".join(
        f"{place}. {words.plain(row.name.display, 20)}: points {standing.points}, "
        f"won {standing.wins}, lost {standing.losses}."
        f"{' Has left.' if standing.gone else _MOVES[row.move]}"
        for place, (standing, row) in enumerate(zip(division.table, rows, strict=True), 1)
    )


def _progress(page: DivisionPage, play_time: PlayTime) -> str:
    league = page.league
    if page.season < league.season or league.stage in (Stage.WAITING, Stage.CLOSED):
        return "These are the final places."
    if league.stage is Stage.CUT_SHORT:
        return "This season was cancelled."
    if league.ends_at < play_time.now():
        return "The season ends once its last matches have."
    return f"The season runs until {When(play_time.time_of_day(league.ends_at), 'f')}."


def table_post(page: DivisionPage, user_id: int, look: Preferences, play_time: PlayTime) -> Post:
    league, division, rows = page.league, page.division, _rows(page, user_id)
    subtitle = f"Season {page.season} · Division {division.number + 1} of {page.divisions}"
    subtitle = " · ".join([*variant_label(league.terms), subtitle])
    text = _in_words(division, rows)
    draw = partial(render_crosstable, league.name, subtitle, rows, theme=theme_of(look))
    lines = [
        f"🏆 {title(league)}, season {page.season}, division {division.number + 1}. "
        f"{_progress(page, play_time)}",
        SCORING,
        KEY,
    ]
    controls = pager(
        Page([], division.number, page.divisions), "league-table", league.id, page.season
    )
    if not league.cancelled:
        own = Button("My fixtures", control_id("league-fixtures", league.id), "primary")
        controls.append([own, _join(league, "Join next season")])
    return Post("\n".join(lines), controls, Picture(draw, text, "league.png", lambda: text))


def _fixture_line(
    division: Division, fixture: LeagueFixture, player: int, play_time: PlayTime
) -> str:
    opponent = f"**{words.safe(division.players[fixture.opponent_of(player)].name, 20)}**"
    result, cell = fixture.result, _cell(division, fixture, player)
    if not division.struck_out.isdisjoint(fixture.players):
        return f"{opponent}: does not count, since a player left early."
    if result and result.score:
        return f"{opponent}: won {cell.text}." if cell.won else f"{opponent}: lost {cell.text}."
    if result:
        return f"{opponent}: won without play." if cell.won else f"{opponent}: lost without play."
    if fixture.state is State.OPEN:
        return f"{opponent}: to start by {When(play_time.time_of_day(fixture.due_at), 'f')}."
    if fixture.state is State.PLAYING:
        return f"{opponent}: in play, as match #{fixture.match}."
    return f"{opponent}: unplayed."


def fixtures_post(
    league: League, division: Division, user_id: int, play_time: PlayTime, *, own: bool
) -> Post:
    player = next(each for each in division.players.values() if each.user_id == user_id)
    listed = [fixture for fixture in division.fixtures if player.id in fixture.players]
    lines = [
        f"{words.name(player)}'s fixtures in {title(league)}, "
        f"season {league.season}, division {division.number + 1}:",
        *(f"- {_fixture_line(division, fixture, player.id, play_time)}" for fixture in listed),
    ]
    to_play = (division.players[f.opponent_of(player.id)] for f in listed if f.state is State.OPEN)
    buttons = [
        Button(f"Play {words.plain(p.name, 20)}", control_id("league-play", league.id, p.user_id))
        for p in dict.fromkeys(to_play)
    ]
    return Post("\n".join(lines), in_rows(buttons, 3) if own else [])


def offer_post(pairing: Pairing, play_time: PlayTime, *, ping: bool) -> Post:
    league, fixture, first, second = pairing
    assert fixture.secret is not None and second.user_id is not None
    offer = fixture.id, short_seal(fixture.secret)
    buttons = [
        Button("Accept", control_id("league-accept", *offer), "success"),
        Button("Not now", control_id("league-later", *offer)),
        seal_button(fixture.secret),
    ]
    text = (
        f"🎲 {words.name(first)} offers {words.mention(second.user_id)} their fixture in "
        f"{title(league)}: {terms_in_full(league.terms)}.\n"
        f"The offer ends {When(play_time.time_of_day(offer_ends(pairing)))}.\n"
        f"{commitment_line(fixture.secret)}"
    )
    return Post(text, [buttons], ping=[second.user_id] if ping else [])


def accepted_post(league: League, stored: StoredMatch) -> Post:
    first, second = map(words.name, stored.players)
    text = (
        f"🎲 {first} and {second} have started their fixture in {title(league)}: "
        f"{terms_in_full(stored.terms)}.\n{commitment_line(stored.cup.secret)}"
    )
    return Post(text, [[seal_button(stored.cup.secret)]])
