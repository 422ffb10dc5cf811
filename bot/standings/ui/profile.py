"""One player's figures in one variant."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.chat import words
from bot.chat.post import Picture, Post
from bot.coach.explaining import pr_key
from bot.coach.wording import judge_notes
from bot.core.figures import number
from bot.members.ui.diagram import drawn_name, theme_of
from bot.members.values import Preferences
from bot.render import render_profile
from bot.standings.standings import Profile
from bot.standings.values import PROVISIONAL_UNDER
from engine.language import tr, tr_as
from engine.variants import VARIANTS
from engine.variants.names import variant_name


def _standing(profile: Profile) -> str:
    played = profile.tally.wins + profile.tally.losses
    labels = [variant_name(profile.variant)] if profile.names_variant else []
    if profile.place:
        labels.append(tr("Place {place}", place=profile.place))
    else:
        # Translators: "Idle" is a player who has had no result for months.
        labels.append(tr("Idle") if played else tr("No rated result yet"))
    if 0 < played < PROVISIONAL_UNDER:
        # Translators: said of a rating that rests on few results.
        labels.append(tr("provisional"))
    return " · ".join(labels)


def _figures(profile: Profile) -> list[tuple[str, str]]:
    tally, has_triple = profile.tally, VARIANTS[profile.variant][0].has_triple
    return [
        (tr("Rating"), str(round(tally.rating))),
        (tr_as("wins and losses", "Record"), f"{tally.wins}–{tally.losses}"),
        # Translators: each labels a count of 2-point wins.
        (tr("Gammons") if has_triple else tr("Mars wins"), str(tally.gammons)),
        # Translators: a streak is a run of wins.
        (tr("Streak"), str(tally.streak)),
        (tr("Best streak"), str(tally.best_streak)),
        ("PR", "–" if tally.pr is None else number(tally.pr, 1)),
    ]


def _trends(profile: Profile) -> tuple[list[float], list[float]]:
    ratings: list[float] = []
    prs = []
    for r in profile.results:
        won = r.winner == profile.player.id
        before, after = (
            (r.winner_before, r.winner_after) if won else (r.loser_before, r.loser_after)
        )
        pr, decisions = r.skill_of(profile.player.id)
        ratings += [after] if ratings else [before, after]
        prs += [pr] if decisions else []
    return ratings, prs


def _against(record: tuple[int, int], name: str) -> str:
    # Translators: {score} is wins and losses, such as 3–1.
    return tr("{score} against {name}", score=f"{record[0]}–{record[1]}", name=name)


def profile_post(
    profile: Profile, caller: str, look: Preferences, more: Sequence[Callable[[], list[str]]] = ()
) -> Post:
    player, standing, figures = profile.player, _standing(profile), _figures(profile)
    summary = " · ".join(f"{label} {value}" for label, value in figures)
    lines, note = [f"{words.name(player)} · {standing}", summary], ""
    if profile.titles:
        lines.append(f"🏆 {', '.join(words.safe(title, 40) for title in profile.titles[:10])}")
    if profile.head_to_head:
        note = _against(profile.head_to_head, caller)
        lines.append(_against(profile.head_to_head, f"**{words.safe(caller)}**"))
    if others := [f"{variant_name(each)} {round(at)}" for each, at in profile.others.items()]:
        # Translators: {ratings} is a list such as "Tavla 1510 · Fevga 1490".
        lines.append(tr("Ratings in other variants: {ratings}", ratings=" · ".join(others)))
    lines += [line for word in more for line in word()]
    if profile.tally.pr is not None:
        lines.append(" ".join([pr_key(), *judge_notes(profile.tally.judged_by)]))
    ratings, prs = _trends(profile)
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
    alt = tr(
        "{name}'s profile, with their rating over time.", name=words.plain(words.called(player))
    )
    return Post("\n".join(lines), picture=Picture(draw, f"{alt} {summary}", "profile.png"))
