"""Leaderboards, profiles and seasons."""

from functools import partial

from bot.chat import words
from bot.chat.post import Picture, Post, pager
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import drawn_name, theme_of
from bot.members.values import Preferences
from bot.render import Line, render_profile, render_table
from bot.standings.standings import Leaderboard, Period, Profile
from bot.standings.store.seasons import Season
from bot.standings.store.standings import By, Standing
from bot.standings.values import DECISIONS_FOR_A_PR, RESULTS_FOR_A_RATE, Result, Tally

PROVISIONAL_UNDER = 10
_HEADINGS = {
    By.RATING: "Rating",
    By.WINS: "Wins",
    By.WIN_RATE: "Win rate",
    By.POINTS: "Points",
    By.STREAK: "Streak",
    By.PR: "PR",
}
_LABELS = {
    By.RATING: "rating {}",
    By.WIN_RATE: "win rate {}",
    By.POINTS: "points {}",
    By.STREAK: "streak {}",
    By.PR: "PR {}",
}
_WON_BY = {
    By.WINS: "the most wins",
    By.POINTS: "the most points",
    By.RATING: "the highest rating",
    By.WIN_RATE: f"the best win rate over {RESULTS_FOR_A_RATE} or more results",
}
_PERIODS = {Period.ALL: "All time", Period.MONTH: "This month", Period.WEEK: "This week"}
_NEEDED = {
    By.WIN_RATE: f"A place by win rate takes {RESULTS_FOR_A_RATE} rated results.",
    By.PR: f"A place by PR takes {DECISIONS_FOR_A_PR} decisions in analysed, rated matches.",
}


def _value(tally: Tally, by: By) -> str:
    rating, rate, pr = tally.scores()
    return {
        By.RATING: str(rating),
        By.WINS: str(tally.wins),
        By.WIN_RATE: f"{rate}%",
        By.POINTS: str(tally.points),
        By.STREAK: str(tally.best_streak),
        By.PR: f"{-(pr or 0) / 10:.1f}",
    }[by]


def _text_line(row: Standing, by: By) -> str:
    """Every figure has its label. The wins are in the record already."""
    tally, shown = row.tally, dict.fromkeys([by, By.RATING])
    figures = [_LABELS[each].format(_value(tally, each)) for each in shown if each in _LABELS]
    new = " · new" if row.results_ever < PROVISIONAL_UNDER else ""
    return (
        f"`{row.place:>2}` {words.name(row.player)} {' · '.join(figures)} · "
        f"won {tally.wins}, lost {tally.losses}{new}"
    )


def _drawn_line(row: Standing, board: Leaderboard) -> Line:
    cells = [_value(row.tally, board.by), f"{row.tally.wins}–{row.tally.losses}"]
    tag = "new" if row.results_ever < PROVISIONAL_UNDER else ""
    own = board.own is not None and board.own.player.id == row.player.id
    return Line(row.place, drawn_name(row.player), cells, tag, own)


def leaderboard_post(board: Leaderboard, look: Preferences) -> Post:
    page, by, season = board.page, board.by, board.season
    period = _PERIODS.get(board.period, "")
    if season:
        period = f"{season.name} (final)" if season.ended_at else season.name
    needed = _NEEDED.get(by, "Finish a rated game to get a place.")
    if not page.items:
        return Post(f"Nobody is on this leaderboard yet. {needed}")
    paging = f" · page {page.number + 1} of {page.count}" if page.count > 1 else ""
    what = f"By {'PR' if by is By.PR else _HEADINGS[by].lower()}"
    lines = [f"**Leaderboard** · {what} · {words.safe(period, 50)}{paging}"]
    lines += [_text_line(row, by) for row in page.items]
    lines.append(f"Your place: {_text_line(board.own, by)}" if board.own else f"-# {needed}")

    drawn = [_drawn_line(row, board) for row in page.items]
    if any(line.tag for line in drawn):
        lines.append(f"-# new: provisional, with under {PROVISIONAL_UNDER} results")
    elsewhere = board.own and not any(line.own for line in drawn)
    draw = partial(
        render_table,
        "Leaderboard",
        f"{what} · {period}{paging}",
        [_HEADINGS[by], "W–L"],
        drawn,
        footer=_drawn_line(board.own, board) if board.own and elsewhere else None,
        theme=theme_of(look),
        # A medal is not for someone who is placed only because so few have played.
        medals=all(row.tally.wins for row in page.items if row.place <= 3),
    )
    picture = Picture(draw, "The leaderboard, with the same places as the text.", "leaderboard.png")
    controls = pager(page, "leaders", by, board.period, f"#{season.id}" if season else "")
    return Post("\n".join(lines), controls, picture)


def profile_post(profile: Profile, caller: str, look: Preferences) -> Post:
    player, tally = profile.player, profile.tally
    played = tally.wins + tally.losses
    standing = (
        f"Place {profile.place}" if profile.place else "Idle" if played else "No rated result yet"
    )
    if 0 < played < PROVISIONAL_UNDER:
        standing += " · provisional"
    figures = [
        ("Rating", str(round(tally.rating))),
        ("Record", f"{tally.wins}–{tally.losses}"),
        ("Gammons", str(tally.gammons)),
        ("Streak", str(tally.streak)),
        ("Best streak", str(tally.best_streak)),
        ("PR", "–" if tally.pr is None else f"{tally.pr:.1f}"),
    ]
    ratings: list[float] = []
    prs = []
    for r in profile.results:
        before, after, pr, decisions = (
            (r.winner_before, r.winner_after, r.winner_pr, r.winner_decisions)
            if r.winner == player.id
            else (r.loser_before, r.loser_after, r.loser_pr, r.loser_decisions)
        )
        ratings += [after] if ratings else [before, after]
        prs += [pr] if decisions else []

    summary = " · ".join(f"{label} {value}" for label, value in figures)
    lines, note = [f"{words.name(player)} · {standing}", summary], ""
    if profile.titles:
        lines.append(f"🏆 {', '.join(words.safe(title, 40) for title in profile.titles[:10])}")
    if profile.head_to_head:
        score = "{}–{}".format(*profile.head_to_head)
        note = f"{score} against {caller}"
        lines.append(f"{score} against **{words.safe(caller)}**")
    draw = partial(
        render_profile,
        drawn_name(player),
        standing,
        figures=figures,
        ratings=ratings,
        prs=prs,
        titles=profile.titles,
        note=note,
        theme=theme_of(look),
    )
    alt = f"{words.plain(player.name)}'s profile, with their rating over time. {summary}"
    return Post("\n".join(lines), picture=Picture(draw, alt, "profile.png"))


def rating_changes(stored: StoredMatch, result: Result) -> list[str]:
    lines = []
    for player in stored.players:
        before, after = map(round, result[-4:-2] if player.id == result.winner else result[-2:])
        lines.append(f"{words.name(player)}: {before} → **{after}** ({after - before:+})")
    return lines


def season_started(season: Season) -> Post:
    return Post(
        f"🏁 **{words.safe(season.name, 40)}** has begun. Every rated result counts, and the title "
        f"goes to {_WON_BY[By(season.won_by)]}. Follow it with `/season standings`."
    )


def season_ended(season: Season, leaders: dict[By, list[Standing]]) -> Post:
    honours = {
        By.WINS: "Most wins",
        By.RATING: "Highest rating",
        By.WIN_RATE: "Best win rate",
        By.PR: "Best PR",
        By(season.won_by): f"🏆 Champion, with {_WON_BY[By(season.won_by)]}",
    }
    lines = [f"🏁 **{words.safe(season.name, 40)}** is over."]
    for by, rows in leaders.items():
        if rows:
            names = ", ".join(words.name(row.player) for row in rows[:4])
            more = f" and {len(rows) - 4} more" if len(rows) > 4 else ""
            lines.append(f"{honours[by]}: {names}{more} ({_value(rows[0].tally, by)})")
    lines.append(
        "`/season standings` keeps the final table."
        if leaders[By(season.won_by)]
        else "Nobody with a win has a place, so it has no champion."
    )
    return Post("\n".join(lines))
