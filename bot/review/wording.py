"""What a review says of players, errors and results, in Discord and on the page alike."""

from collections.abc import Sequence

from bot.coach import Blunder, Decision, Skill
from bot.core.figures import number
from bot.core.person import name_to_show
from bot.matches.values import PublicMatch
from bot.practice.tutor import BLUNDER
from engine.board.notation import show_steps
from engine.files.mat.reading import as_analysed
from engine.language import tr, tr_count, translatable
from engine.play.actions import Action, Kind
from engine.play.chouette import BOX
from engine.play.chouette_record import member_of
from engine.play.record import Record
from engine.play.record_warnings import Doubt

# Upper bounds, halfway between the PRs of the computer's levels of the same names.
_STANDARDS = (
    (3, translatable("world class")),
    (8.5, translatable("advanced")),
    (17, translatable("intermediate")),
    (28.5, translatable("casual")),
    (float("inf"), translatable("beginner")),
)
_BEST = {
    Kind.MOVE: translatable("Best was to play `{play}`."),
    Kind.ROLL: translatable("Best was to roll without doubling."),
    Kind.DOUBLE: translatable("Best was to double."),
    Kind.TAKE: translatable("Best was to take."),
    Kind.DROP: translatable("Best was to drop."),
    Kind.BEAVER: translatable("Best was to beaver."),
}


def names_in(match: PublicMatch) -> tuple[str, ...]:
    """As its actions and its review number them."""
    return tuple(name_to_show(player.name, player.user_id) for player in match.actors)


def sides_of(names: Sequence[str], action: Action | None = None) -> tuple[str, str]:
    """For a picture. A chouette's second side is the member whose cube an action is about."""
    if len(names) == 2:
        return names[0], names[1]
    member = action and member_of(action)
    # Translators: in a chouette, all who play against the box.
    return names[0], names[member] if member else tr("The team")


def no_double_line(error: Blunder, names: Sequence[str]) -> str:
    """For a missed double, which is told on the next board."""
    held = error.played
    if held.who is None:
        return tr("There was no double before this roll.")
    if held.who != BOX:
        return tr("{name} did not double this turn.", name=names[held.who])
    box, member = sides_of(names, held)
    # Translators: in a chouette, where {member} has a cube of their own.
    return tr("{name} did not double {member} this turn.", name=box, member=member)


def best_line(error: Blunder) -> str:
    return tr(_BEST[error.best.kind], play=show_steps(error.best.steps))


def cost_line(error: Blunder) -> str:
    if error.loss >= BLUNDER:
        return tr("A blunder: it cost {loss} in equity.", loss=number(error.loss, 3))
    return tr("An error: it cost {loss} in equity.", loss=number(error.loss, 3))


def error_line(error: Blunder, names: Sequence[str]) -> str:
    sentences = [cost_line(error), best_line(error)]
    if error.played.kind is Kind.ROLL:
        sentences.insert(0, no_double_line(error, names))
    return " ".join(["❌" if error.loss >= BLUNDER else "⚠️", *sentences])


def _pr(value: float | None) -> str:
    return "–" if value is None else number(value, 1)


def standard(pr: float) -> str:
    return tr(next(word for most, word in _STANDARDS if pr <= most))


def short_skill_line(pr: float, luck: float, name: str) -> str:
    return tr(
        "{name}: PR {pr} ({standard}) · luck {luck}",
        name=name,
        pr=number(pr, 1),
        standard=standard(pr),
        luck=number(luck, 2, signed=True),
    )


def skill_line(skill: Skill, name: str) -> str:
    if skill.pr is None:
        return tr("{name}: no decisions to judge", name=name)
    if skill.cube_pr is None:
        return short_skill_line(skill.pr, skill.luck, name)
    return tr(
        "{name}: PR {pr} ({standard}) · checker {checker}, cube {cube} · luck {luck}",
        name=name,
        pr=_pr(skill.pr),
        standard=standard(skill.pr),
        checker=_pr(skill.checker_pr),
        cube=_pr(skill.cube_pr),
        luck=f"{skill.luck:+z.2f}",
    )


def equity_line(decision: Decision) -> str:
    return tr(
        "Equity: {played} as played, {best} at best.",
        played=number(decision.equity - decision.loss, 3, signed=True),
        best=number(decision.equity, 3, signed=True),
    )


def held_back_note() -> str:
    return tr("The analysis of positions that are like a match in play is left out for now.")


def _stops_short(record: Record) -> bool:
    return any(warning.doubt is Doubt.UNFINISHED for warning in record.warnings)


def game_results(record: Record, games: range, names: Sequence[str]) -> list[str]:
    """Who won those games, counted from 1."""
    return [
        tr_count(
            "{name} wins game {game} and {count} point.",
            "{name} wins game {game} and {count} points.",
            win.points,
            name=names[win.winner],
            game=number,
        )
        # A file may give any number of games as results alone, and a message has little room.
        for number in sorted({*games[:1], *games[-1:]})
        if (win := record.games[number - 1].win) and win.points
    ]


def result_lines(record: Record, games: range, names: Sequence[str]) -> list[str]:
    """Who won those games; and after the last of all, how the file ends."""
    lines = game_results(record, games, names)
    if len(record.games) not in games:
        return lines
    last, length = record.games[-1], as_analysed(record).rules.length
    score = list(last.score)
    if last.win:
        score[last.win.winner] += last.win.points
    leader = score.index(max(score))
    name, shown = names[leader], f"{score[leader]}–{score[1 - leader]}"
    if 0 < length <= score[leader]:
        ending = "🏆 " + tr("{name} wins the match, {score}.", name=name, score=shown)
    elif length and last.win and not _stops_short(record):
        # A match that is over before its length was given up by whoever lost its last game.
        winner = last.win.winner
        ending = "🏆 " + tr(
            "{name} wins the match by forfeit, {score}.",
            name=names[winner],
            score=f"{score[winner]}–{score[1 - winner]}",
        )
    elif not length and len(record.games) == 1 and last.win and last.win.points:
        return ["🏆 " + tr("{name} wins the game, {score}.", name=name, score=shown)]
    elif score[0] == score[1]:
        ending = tr("The file ends with the score level, {score}.", score=shown)
    else:
        ending = tr("The file ends with {name} ahead, {score}.", name=name, score=shown)
    return [*lines, ending]
