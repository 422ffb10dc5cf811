"""A page of a leaderboard, as text and as a picture."""

from functools import partial

from bot.chat import words
from bot.chat.post import Picture, Post, pager
from bot.chat.verbs import Verb
from bot.coach.explaining import pr_key
from bot.coach.wording import judge_notes
from bot.core.figures import number, percent
from bot.members.ui.diagram import drawn_name, theme_of
from bot.members.values import Preferences
from bot.render import TableRow, render_table
from bot.standings.standings import Leaderboard, Period
from bot.standings.store.standings import By, Standing
from bot.standings.values import DECISIONS_FOR_A_PR, PROVISIONAL_UNDER, RESULTS_FOR_A_RATE, Tally
from engine.language import tr, tr_as, tr_count, translatable
from engine.variants.names import variant_name

RANKING = Verb[str, By, Period, str, int]("ranking")
"""A page of a variant's leaderboard. With no variant it is the server's."""
_ORDERS = {
    By.RATING: translatable("By rating"),
    By.WINS: translatable("By wins"),
    By.WIN_RATE: translatable("By win rate"),
    # Translators: points that were scored, not those of the board.
    By.POINTS: translatable("By points"),
    # Translators: a streak is a run of wins.
    By.STREAK: translatable("By streak"),
    By.PR: translatable("By PR"),
}
_LABELS = {
    By.RATING: translatable("rating {value}"),
    By.WIN_RATE: translatable("win rate {value}"),
    # Translators: points that were scored, not those of the board.
    By.POINTS: translatable("points {value}"),
    By.STREAK: translatable("streak {value}"),
    By.PR: translatable("PR {value}"),
}
_PERIODS = {
    Period.ALL: translatable("All time"),
    Period.MONTH: translatable("This month"),
    Period.WEEK: translatable("This week"),
}


def figure(tally: Tally, by: By) -> str:
    rating, rate, pr = tally.scores()
    return {
        By.RATING: str(rating),
        By.WINS: number(tally.wins),
        By.WIN_RATE: percent((rate or 0) / 100),
        By.POINTS: number(tally.points),
        By.STREAK: str(tally.best_streak),
        By.PR: number(-(pr or 0) / 10, 1),
    }[by]


def _heading(by: By) -> str:
    return {
        By.RATING: tr("Rating"),
        By.WINS: tr("Wins"),
        By.WIN_RATE: tr("Win rate"),
        By.POINTS: tr_as("score", "Points"),
        By.STREAK: tr("Streak"),
        By.PR: "PR",
    }[by]


def _needed(by: By) -> str:
    if by is By.WIN_RATE:
        return tr_count(
            "A place by win rate takes {count} rated result.",
            "A place by win rate takes {count} rated results.",
            RESULTS_FOR_A_RATE,
        )
    if by is By.PR:
        return tr_count(
            "A place by PR takes {count} decision in analysed, rated matches.",
            "A place by PR takes {count} decisions in analysed, rated matches.",
            DECISIONS_FOR_A_PR,
        )
    return tr("Finish a rated game to get a place.")


def _tag(row: Standing) -> str:
    # Translators: a short tag beside a player who has few results.
    return tr_as("player", "new") if row.results_ever < PROVISIONAL_UNDER else ""


def _text_line(row: Standing, by: By) -> str:
    """Every figure has its label. The wins are in the record already."""
    tally, shown = row.tally, dict.fromkeys([by, By.RATING])
    parts = [tr(_LABELS[each], value=figure(tally, each)) for each in shown if each in _LABELS]
    parts += [tr("won {wins}, lost {losses}", wins=tally.wins, losses=tally.losses), _tag(row)]
    return f"`{row.place:>2}` {words.name(row.player)} {_dotted(*parts)}"


def _drawn_line(row: Standing, board: Leaderboard) -> TableRow:
    cells = [figure(row.tally, board.by), f"{row.tally.wins}–{row.tally.losses}"]
    own = board.own is not None and board.own.player.id == row.player.id
    return TableRow(row.place, drawn_name(row.player), cells, _tag(row), own)


def _dotted(*labels: str) -> str:
    return " · ".join(filter(None, labels))


def _period(board: Leaderboard) -> str:
    if not (season := board.season):
        return tr(_PERIODS[board.period])
    # Translators: the season has ended, so its table will not change.
    return tr("{season} (final)", season=season.name) if season.ended_at else season.name


def leaderboard_post(board: Leaderboard, look: Preferences) -> Post:
    page, by, season = board.page, board.by, board.season
    game = variant_name(board.variant) if board.names_variant else ""
    if not page.items:
        nobody = f"{tr('Nobody is on this leaderboard yet.')} {_needed(by)}"
        if board.others:
            games = ", ".join(map(variant_name, board.others))
            nobody += "\n" + tr("Choose `variant` for another leaderboard: {games}.", games=games)
        return Post(f"**{game}** · {nobody}" if game else nobody)
    title, order, period = _dotted(tr("Leaderboard"), game), tr(_ORDERS[by]), _period(board)
    paging = ""
    if page.count > 1:
        paging = tr("page {page} of {pages}", page=page.number + 1, pages=page.count)
    lines = [_dotted(f"**{title}**", order, words.safe(period, 60), paging)]
    lines += [_text_line(row, by) for row in page.items]
    if board.own:
        lines.append(tr("Your place: {row}", row=_text_line(board.own, by)))
    else:
        lines.append(f"-# {_needed(by)}")

    if by is By.PR:
        lines.append(" ".join([pr_key(), *judge_notes(page.items[0].tally.judged_by)]))

    drawn = [_drawn_line(row, board) for row in page.items]
    if any(line.tag for line in drawn):
        key = tr_count(
            "new: provisional, with under {count} result",
            "new: provisional, with under {count} results",
            PROVISIONAL_UNDER,
        )
        lines.append(f"-# {key}")
    elsewhere = board.own and not any(line.own for line in drawn)
    draw = partial(
        render_table,
        game or title,
        _dotted(order, period, paging),
        # Translators: a narrow column's heading, for wins and losses.
        [_heading(by), tr("W–L")],
        drawn,
        footer=_drawn_line(board.own, board) if board.own and elsewhere else None,
        theme=theme_of(look),
        # A medal is not for someone who is placed only because so few have played.
        medals=all(row.tally.wins for row in page.items if row.place <= 3),
    )
    alt = tr("The leaderboard, with the same places as the text.")
    which = board.variant, by, board.period, f"#{season.id}" if season else ""
    return Post(
        "\n".join(lines),
        pager(page, partial(RANKING, *which)),
        Picture(draw, alt, "leaderboard.png"),
    )
