"""The announcements that open and close a season."""

from bot.chat import words
from bot.chat.post import Post
from bot.coach.wording import judge_notes
from bot.standings.store.seasons import Season
from bot.standings.store.standings import By, Standing
from bot.standings.ui.leaderboard import figure
from bot.standings.values import RESULTS_FOR_A_RATE
from engine.language import tr, tr_count, translatable
from engine.variants import STANDARD
from engine.variants.names import variant_name

NAMED = 4
_WON_BY = {
    By.WINS: translatable("The title goes to the most wins."),
    By.POINTS: translatable("The title goes to the most points."),
    By.RATING: translatable("The title goes to the highest rating."),
    # Translators: {least} is 5.
    By.WIN_RATE: translatable("The title goes to the best win rate over {least} or more results."),
}
_CHAMPION = {
    By.WINS: translatable("Champion, with the most wins"),
    By.POINTS: translatable("Champion, with the most points"),
    By.RATING: translatable("Champion, with the highest rating"),
    By.WIN_RATE: translatable("Champion, with the best win rate"),
}
_HONOURS = {
    By.WINS: translatable("Most wins"),
    By.RATING: translatable("Highest rating"),
    By.WIN_RATE: translatable("Best win rate"),
    By.PR: translatable("Best PR"),
}


def season_started(season: Season) -> Post:
    game = variant_name(season.variant)
    sentences = [
        tr("**{season}** has begun.", season=words.safe(season.name, 40)),
        tr("Every rated result in this variant counts: {game}.", game=game),
        tr(_WON_BY[By(season.won_by)], least=RESULTS_FOR_A_RATE),
        tr("Follow it with `/season standings`."),
    ]
    return Post(f"🏁 {' '.join(sentences)}")


def _names(rows: list[Standing]) -> str:
    names = ", ".join(words.name(row.player) for row in rows[:NAMED])
    if (more := len(rows) - NAMED) > 0:
        return tr_count("{names} and {count} more", "{names} and {count} more", more, names=names)
    return names


def season_ended(season: Season, leaders: dict[By, list[Standing]]) -> Post:
    won_by = By(season.won_by)
    lines = ["🏁 " + tr("**{season}** is over.", season=words.safe(season.name, 40))]
    if season.variant != STANDARD:
        lines.append(f"-# {variant_name(season.variant)}")
    for by, rows in leaders.items():
        if rows:
            honour = f"🏆 {tr(_CHAMPION[by])}" if by is won_by else tr(_HONOURS[by])
            lines.append(f"{honour}: {_names(rows)} ({figure(rows[0].tally, by)})")
            if by is By.PR:
                lines += [f"-# {note}" for note in judge_notes(rows[0].tally.judged_by)]
    lines.append(
        tr("`/season standings` keeps the final table.")
        if leaders[won_by]
        else tr("Nobody with a win has a place, so it has no champion.")
    )
    return Post("\n".join(lines))
