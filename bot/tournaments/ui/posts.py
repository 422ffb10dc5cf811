"""A tournament: its entry list, its bracket or table, and its announcements."""

from collections.abc import Sequence

from bot.admin.ui.terms import terms_in_full
from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, Post, control_id, in_rows, pager
from bot.competitions.ui.labels import variant_label
from bot.core.pages import page_of
from bot.core.when import When
from bot.matches.ui.posts.challenge import seal_button, short_seal
from bot.tournaments.starting import CHECK_IN
from bot.tournaments.ui.pictures import page_of_draw
from bot.tournaments.ui.round_names import round_name
from bot.tournaments.values import Stage, Tournament
from engine.clock import MINUTE
from engine.tournament import Format, Pairing, Part
from engine.tournament.consolation import shorter

ENTRIES_A_PAGE = 25
_HEADINGS = {
    Format.KNOCKOUT: "🏆 {title} (#{id}): a knockout, organised by {organiser}.",
    Format.ROUND_ROBIN: "🏆 {title} (#{id}): a round-robin, organised by {organiser}.",
    Format.SWISS: "🏆 {title} (#{id}): a Swiss, organised by {organiser}.",
    Format.DOUBLE_ELIMINATION: "🏆 {title} (#{id}): double elimination, organised by {organiser}.",
    Format.CONSOLATION: "🏆 {title} (#{id}): main and consolation, organised by {organiser}.",
}
_RULES = {
    Format.ROUND_ROBIN: "Ties go to wins between those tied, then points difference, then seed.",
    Format.SWISS: "Equal records meet, never twice. Ties go to the opponents' wins, then points "
    "difference, then seed.",
    Format.DOUBLE_ELIMINATION: "You are out after two losses, so the losers' champion must win the "
    "final twice.",
    Format.CONSOLATION: "Whoever loses before the final plays on in the consolation draw.",
}


def title(tournament: Tournament) -> str:
    return f"**{words.safe(tournament.name, MAX_TITLE)}**"


def _plan_lines(tournament: Tournament) -> list[str]:
    plan, lines = tournament.plan, []
    if plan.final_length:
        lines.append(f"The final is played to {plan.final_length}.")
    usual = tournament.terms.rules.length
    length = tournament.playable(shorter(usual))
    if tournament.format is Format.CONSOLATION and length < usual:
        lines.append(f"Consolation matches are played to {length}.")
    if tournament.stage is not Stage.OPEN:
        return lines
    if plan.starts_at:
        lines.append(
            f"It starts {When(plan.starts_at, 'F')}, {When(plan.starts_at)}. Check-in opens "
            f"{CHECK_IN // MINUTE} minutes before, with a reminder."
        )
    if plan.starts_at and plan.weekly:
        lines.append("It repeats every week.")
    if plan.role_id:
        lines.append(f"It is for members with the <@&{plan.role_id}> role.")
    return lines


def _consolation_lines(tournament: Tournament) -> list[str]:
    last = tournament.draw.last_of(Part.CONSOLATION)
    seed = tournament.draw.by_number[last.number].winner if last else None
    played = (p for p in tournament.pairings if p.decision and p.decision.score)
    if seed is None or seed in tournament.withdrawn:
        return []
    if not any(pairing.part is Part.CONSOLATION for pairing in played):
        return []
    return [f"{words.name(tournament.entrants[seed])} has won the consolation draw."]


def entries_post(tournament: Tournament, page_number: int | None, own: int | None) -> Post:
    names = [f"{at}. {words.safe(p.name, 20)}" for at, p in enumerate(tournament.entrants, 1)]
    number = (own or 0) // ENTRIES_A_PAGE if page_number is None else page_number
    page = page_of(names, number, ENTRIES_A_PAGE)
    heading = f"Entered in {title(tournament)}: {len(names)}."
    return Post("\n".join([heading, *page.items]), pager(page, "entries", tournament.id))


def tournament_post(
    tournament: Tournament, page_number: int | None = None, viewer: int | None = None
) -> Post:
    """With no page number, it opens at the part of the `viewer`, who is a user's id."""
    lines = [
        _HEADINGS[tournament.format].format(
            title=title(tournament), id=tournament.id, organiser=words.name(tournament.organiser)
        ),
        f"Matches: {terms_in_full(tournament.terms)}.",
    ]
    if rules := _RULES.get(tournament.format):
        lines.append(f"-# {rules}")
    if tournament.stage is Stage.CANCELLED:
        return Post(f"{lines[0]}\nIt was cancelled.")
    lines += _plan_lines(tournament)
    if tournament.stage is Stage.OPEN:
        names = [words.safe(player.name, 20) for player in tournament.entrants]
        entered = words.latest(names, 1000, ", ") or "nobody yet"
        lines.append(f"Entered, {len(names)} of {tournament.system.max_entrants}: {entered}")
        if tournament.plan.checking_in:
            lines.append(f"Checked in: {len(tournament.checked_in)}. Join also checks you in.")
        elif not tournament.plan.starts_at:
            lines.append(
                "-# An organiser who plays joins too, and begins it with `/tournament start`."
            )
        buttons = [Button("Join", control_id("join", tournament.id), "success")]
        if entered.startswith("…"):
            buttons.append(Button("Entries", control_id("entries", tournament.id)))
        return Post("\n".join(lines), [buttons])
    if champion := tournament.champion:
        lines.append(f"Champion: {words.name(champion)}")
    if tournament.stage is Stage.RUNNING:
        lines += _consolation_lines(tournament)
    in_play = [
        " v ".join(words.safe(tournament.entrants[seed].name, 20) for seed in pairing.seeds)
        for pairing in tournament.pairings
        if pairing.number in tournament.opened and not pairing.decision
    ]
    if in_play:
        lines.append(f"Playing now: {words.latest(in_play, 400, ', ')}")
    own = tournament.seed_of(viewer) if viewer else None
    page, picture = page_of_draw(tournament, page_number, own)
    rows = pager(page, "draw", tournament.id)
    if rows:
        rows.append([Button("Find me", control_id("find-me", tournament.id))])
    return Post("\n".join(lines), rows, picture)


def matches_announced(tournament: Tournament, pairings: list[Pairing], ping: Sequence[int]) -> Post:
    lines, seals = [" · ".join([f"🏆 {title(tournament)}", *variant_label(tournament.terms)])], []
    for pairing in pairings:
        seated = (tournament.entrants[seed] for seed in pairing.seeds)
        first, second = (
            words.mention(p.user_id) if p.user_id and p.user_id in ping else words.name(p)
            for p in seated
        )
        secret = tournament.opened[pairing.number].secret
        lines.append(
            f"{round_name(tournament, pairing)}: {first} plays {second}, "
            f"with dice sealed as `{short_seal(secret)}…`"
        )
        seals.append(seal_button(secret)._replace(label=f"Seal {short_seal(secret)}"))
    rows = in_rows(seals, 4)
    if tournament.asks_for_ready:
        lines.append(
            "A match starts when both of its players have pressed **Ready**. Whoever has not "
            f"within {words.count(tournament.plan.grace or 0, 'minute')} forfeits it."
        )
        ready = control_id("ready", tournament.id, *(pairing.number for pairing in pairings))
        rows.append([Button("Ready", ready, "success")])
    return Post("\n".join(lines), rows, ping=ping)


def champion_post(tournament: Tournament, ping: Sequence[int]) -> Post:
    champion, final = tournament.champion, tournament_post(tournament)
    text = f"{title(tournament)} is over. Everyone who could have won it has withdrawn."
    if not tournament.was_played:
        text = f"{title(tournament)} is over. No match was played, so it has no champion."
    if champion:
        cheer = "".join(f" Well played, {words.mention(user_id)}!" for user_id in ping)
        text = f"🏆 {words.name(champion)} is the champion of {title(tournament)}.{cheer}"
    return Post("\n".join([text, *_consolation_lines(tournament)]), final.rows, final.picture, ping)


def undeliverable(tournament: Tournament) -> str:
    return (
        f"I can't post {title(tournament)} in <#{tournament.channel_id}>, so no match can open. "
        "Use `/tournament standings` in a channel where I can, and it will go on there."
    )
