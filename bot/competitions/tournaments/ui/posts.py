"""A tournament: its entry list, its bracket or table, and its announcements."""

from collections.abc import Sequence
from functools import partial

from bot.chat import words
from bot.chat.page import PageButtons
from bot.chat.post import Button, Post, in_rows, pager
from bot.competitions.tournaments.round_names import round_name, versus
from bot.competitions.tournaments.starting import CHECK_IN
from bot.competitions.tournaments.ui.pictures import page_of_draw
from bot.competitions.tournaments.ui.verbs import DRAW, ENTRIES, FIND_ME, JOIN, READY
from bot.competitions.tournaments.values import Tournament
from bot.competitions.ui.labels import bold_name, entered_line, terms_line, with_variant
from bot.competitions.values import Stage
from bot.core.pages import page_of
from bot.core.when import When
from bot.matches.ui.posts.challenge import seal_button, short_seal
from engine.club.tournament import Format, Pairing, Part
from engine.club.tournament.consolation import shorter
from engine.language import tr, tr_count, translatable
from engine.play.clock import MINUTE

ENTRIES_A_PAGE = 25
_HEADINGS = {
    Format.KNOCKOUT: translatable("🏆 {event} (#{number}): a knockout, organised by {organiser}."),
    Format.ROUND_ROBIN: translatable(
        "🏆 {event} (#{number}): a round-robin, organised by {organiser}."
    ),
    Format.SWISS: translatable("🏆 {event} (#{number}): a Swiss, organised by {organiser}."),
    Format.DOUBLE_ELIMINATION: translatable(
        "🏆 {event} (#{number}): double elimination, organised by {organiser}."
    ),
    Format.CONSOLATION: translatable(
        "🏆 {event} (#{number}): main and consolation, organised by {organiser}."
    ),
}
_RULES = {
    Format.ROUND_ROBIN: translatable(
        "Ties go to wins between those tied, then points difference, then seed."
    ),
    Format.SWISS: translatable(
        "Equal records meet, never twice. Ties go to the opponents' wins, then points "
        "difference, then seed."
    ),
    Format.DOUBLE_ELIMINATION: translatable(
        "You are out after two losses, so the losers' champion must win the final twice."
    ),
    Format.CONSOLATION: translatable(
        "Whoever loses before the final plays on in the consolation draw."
    ),
}


def _name(tournament: Tournament, seed: int, limit: int = words.MAX_NAME) -> str:
    # Translators: stands for a player's name. The first seed is the highest rated.
    instead = tr("Seed {seed}", seed=seed + 1)
    return words.safe(words.called(tournament.entrants[seed]), limit, instead)


def _plan_lines(tournament: Tournament) -> list[str]:
    plan, lines = tournament.plan, []
    if plan.final_length:
        lines.append(
            tr_count(
                "The final is played to {count}.",
                "The final is played to {count}.",
                plan.final_length,
            )
        )
    usual = tournament.terms.rules.length
    length = tournament.playable(shorter(usual))
    if tournament.format is Format.CONSOLATION and length < usual:
        lines.append(
            tr_count(
                "Consolation matches are played to {count}.",
                "Consolation matches are played to {count}.",
                length,
            )
        )
    if tournament.stage is not Stage.OPEN:
        return lines
    if plan.starts_at:
        starts = tr(
            "It starts {date}, {countdown}.",
            date=When(plan.starts_at, "F"),
            countdown=When(plan.starts_at),
        )
        check_in = tr_count(
            "Check-in opens {count} minute before, with a reminder.",
            "Check-in opens {count} minutes before, with a reminder.",
            CHECK_IN // MINUTE,
        )
        lines.append(f"{starts} {check_in}")
    if plan.starts_at and plan.weekly:
        lines.append(tr("It repeats every week."))
    if plan.role_id:
        lines.append(tr("It is for members with the {role} role.", role=f"<@&{plan.role_id}>"))
    return lines


def _consolation_lines(tournament: Tournament) -> list[str]:
    lines = []
    if tournament.stage is Stage.RUNNING and (winner := tournament.winner_of(Part.MAIN)):
        lines.append(tr("{player} has won the main draw.", player=words.name(winner)))
    draw = tournament.draw
    played = any(p.part is Part.CONSOLATION and draw.was_played(p) for p in draw.pairings)
    if played and (winner := tournament.winner_of(Part.CONSOLATION)):
        lines.append(tr("{player} has won the consolation draw.", player=words.name(winner)))
    return lines


def entries_post(tournament: Tournament, page_number: int | None, own: int | None) -> Post:
    names = [f"{at}. {words.safe(p.name, 20)}" for at, p in enumerate(tournament.entrants, 1)]
    number = (own or 0) // ENTRIES_A_PAGE if page_number is None else page_number
    page = page_of(names, number, ENTRIES_A_PAGE)
    heading = tr("Entered in {event}: {number}.", event=bold_name(tournament), number=len(names))
    return Post("\n".join([heading, *page.items]), pager(page, partial(ENTRIES, tournament.id)))


def tournament_post(
    tournament: Tournament,
    web: PageButtons,
    page_number: int | None = None,
    viewer: int | None = None,
) -> Post:
    """With no page number, it opens at the part of the `viewer`, who is a user's id."""
    organiser = words.safe(words.called(tournament.organiser), instead=tr("Organiser"))
    lines = [
        tr(
            _HEADINGS[tournament.format],
            event=bold_name(tournament),
            number=tournament.id,
            organiser=f"**{organiser}**",
        ),
        terms_line(tournament.terms),
    ]
    if rules := _RULES.get(tournament.format):
        lines.append(f"-# {tr(rules)}")
    if tournament.format is Format.SWISS and not tournament.plan.plain_swiss:
        lines.append("-# " + tr("A bye is a win against an opponent with your own record."))
    if tournament.stage is Stage.CANCELLED:
        return Post("\n".join([lines[0], tr("It was cancelled.")]))
    lines += _plan_lines(tournament)
    if tournament.stage is Stage.OPEN:
        names = [_name(tournament, seed, 20) for seed in range(len(tournament.entrants))]
        entered = words.latest(names, 1000, ", ") or tr("nobody yet")
        lines.append(entered_line(entered, len(names), tournament.system.max_entrants))
        if tournament.plan.checking_in:
            lines.append(
                tr(
                    "Checked in: {number}. Join also checks you in.",
                    number=len(tournament.checked_in),
                )
            )
        elif not tournament.plan.starts_at:
            lines.append(
                "-# "
                + tr("An organiser who plays joins too, and begins it with `/tournament start`.")
            )
        buttons = [Button(tr("Join"), JOIN(tournament.id), "success")]
        if entered.startswith("…"):
            buttons.append(Button(tr("Entries"), ENTRIES(tournament.id, None)))
        return Post("\n".join(lines), [buttons])
    if champion := tournament.champion:
        lines.append(tr("Champion: {player}", player=words.name(champion)))
    lines += _consolation_lines(tournament)
    in_play = [
        versus(*(_name(tournament, seed, 20) for seed in pairing.seeds))
        for pairing in tournament.pairings
        if pairing.number in tournament.opened and not pairing.decision
    ]
    if in_play:
        lines.append(tr("Playing now: {players}", players=words.latest(in_play, 400, ", ")))
    own = tournament.seed_of(viewer) if viewer else None
    page, picture = page_of_draw(tournament, page_number, own)
    rows = pager(page, partial(DRAW, tournament.id))
    find_me = [Button(tr("Find me"), FIND_ME(tournament.id))] if rows else []
    rows += in_rows([*find_me, *web.to(f"tournament/{tournament.id}")])
    return Post("\n".join(lines), rows, picture)


def matches_announced(tournament: Tournament, pairings: list[Pairing], ping: Sequence[int]) -> Post:
    lines, seals = [f"🏆 {with_variant(tournament.terms.rules.variant, bold_name(tournament))}"], []
    for pairing in pairings:
        seated = ((seed, tournament.entrants[seed].user_id or 0) for seed in pairing.seeds)
        first, second = (
            words.mention(user_id) if user_id in ping else f"**{_name(tournament, seed)}**"
            for seed, user_id in seated
        )
        secret = tournament.opened[pairing.number].secret
        lines.append(
            tr(
                "{round}: {first} plays {second}, with dice sealed as `{seal}…`",
                round=round_name(tournament, pairing),
                first=first,
                second=second,
                seal=short_seal(secret),
            )
        )
        # Translators: a button that shows the dice seal whose first digits these are.
        seals.append(seal_button(secret)._replace(label=tr("Seal {seal}", seal=short_seal(secret))))
    rows = in_rows(seals, 4)
    if tournament.asks_for_ready:
        lines.append(
            tr_count(
                "A match starts when both of its players have pressed **Ready**. Whoever has "
                "not within {count} minute forfeits it.",
                "A match starts when both of its players have pressed **Ready**. Whoever has "
                "not within {count} minutes forfeits it.",
                tournament.plan.grace or 0,
            )
        )
        ready = READY(tournament.id, *(pairing.number for pairing in pairings))
        rows.append([Button(tr("Ready"), ready, "success")])
    return Post("\n".join(lines), rows)


def champion_post(tournament: Tournament, web: PageButtons, ping: Sequence[int]) -> Post:
    champion, final = tournament.champion, tournament_post(tournament, web)
    text = tr(
        "{event} is over. Everyone who could have won it has withdrawn.",
        event=bold_name(tournament),
    )
    if not tournament.was_played:
        text = tr(
            "{event} is over. No match was played, so it has no champion.",
            event=bold_name(tournament),
        )
    if tournament.plan.title_void:
        text = tr(
            "{event} is over. A result that won it is void, so it has no champion.",
            event=bold_name(tournament),
        )
    if champion:
        crowned = tr(
            "🏆 {player} is the champion of {event}.",
            player=words.name(champion),
            event=bold_name(tournament),
        )
        cheers = (tr("Well played, {player}!", player=words.mention(user_id)) for user_id in ping)
        text = " ".join([crowned, *cheers])
    return Post("\n".join([text, *_consolation_lines(tournament)]), final.rows, final.picture)


def undeliverable(tournament: Tournament) -> str:
    return tr(
        "I can't post {event} in {channel}, so no match can open. Use `/tournament standings` "
        "in a channel where I can, and it will go on there.",
        event=bold_name(tournament),
        channel=f"<#{tournament.channel_id}>",
    )
