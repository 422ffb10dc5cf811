"""A tournament: its entry list, its bracket or table, and its announcements."""

from collections.abc import Sequence
from functools import partial

from bot.admin.ui.terms import terms_in_full
from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, Picture, Post, control_id, in_rows, pager
from bot.core.pages import Page, page_of
from bot.core.when import When
from bot.matches.ui.posts.challenge import seal_button, short_seal
from bot.members.ui.diagram import drawn_name
from bot.render import Line, Seat, Tie, render_bracket, render_table
from bot.tournaments.starting import CHECK_IN
from bot.tournaments.values import Stage, Tournament
from engine.clock import MINUTE
from engine.tournament import MAX_ENTRANTS, Format, Pairing, table

ROUNDS_A_PAGE = 3
ROWS_A_PAGE = 10
_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")
TIE_BREAKS = "Ties go to wins between those tied, then points difference, then seed."

Section = list[list[Pairing]]
"""Part of a bracket, round by round."""


def title(tournament: Tournament) -> str:
    return f"**{words.safe(tournament.name, MAX_TITLE)}**"


def round_name(tournament: Tournament, number: int) -> str:
    to_go = tournament.draw[-1].round - number
    named = tournament.format is Format.KNOCKOUT and to_go < len(_LAST_ROUNDS)
    return _LAST_ROUNDS[to_go] if named else f"Round {number}"


def _sections(draw: list[Pairing]) -> list[Section]:
    """Eight players to a page: each eight's first three rounds, and then the last three."""
    rounds = [[p for p in draw if p.round == number] for number in range(1, draw[-1].round + 1)]
    early = [
        [rounds[n][at * width : (at + 1) * width] for n, width in enumerate((4, 2, 1))]
        for at in range(len(rounds[0]) // 4 if len(rounds) > ROUNDS_A_PAGE else 0)
    ]
    return [*early, rounds[-ROUNDS_A_PAGE:]]


def _seat(tournament: Tournament, pairing: Pairing, side: int) -> Seat:
    seed, decision = pairing.players[side], pairing.decision
    if seed is None:
        return Seat(None, blank="bye" if decision else "")
    won = decision is not None and decision.winner == seed
    score = ""
    if decision and decision.score:
        score = str(decision.score[side])
    elif won and None not in pairing.players:
        score = "ruled" if pairing.number in tournament.ruled else "w/o"
    return Seat(drawn_name(tournament.entrants[seed]), seed + 1, score, won)


def _in_words(tie: Tie) -> str:
    first, second = (
        f"{words.plain(seat.name.display, 20)}{' (won)' if seat.won else ''}"
        if seat.name
        else seat.blank or "?"
        for seat in (tie.first, tie.second)
    )
    return f"{first} v {second}"


def _bracket(tournament: Tournament, number: int | None) -> tuple[Page[Section], Picture]:
    sections = _sections(tournament.draw)
    if number is None:
        undecided = (n for n, rounds in enumerate(sections) if not rounds[-1][0].decision)
        number = next(undecided, len(sections) - 1)
    page = page_of(sections, number, 1)
    rounds = [
        (
            round_name(tournament, pairings[0].round),
            [
                Tie(
                    _seat(tournament, p, 0),
                    _seat(tournament, p, 1),
                    p.number in tournament.opened and not p.decision,
                )
                for p in pairings
            ],
        )
        for pairings in page.items[0]
    ]
    part = (
        "Last rounds"
        if page.number + 1 == page.count
        else f"Section {page.number + 1} of {page.count - 1}"
    )
    subtitle = f"Knockout · {len(tournament.entrants)} players" + (
        f" · {part}" if page.count > 1 else ""
    )
    text = "\n".join(f"{name}: {'; '.join(map(_in_words, ties))}" for name, ties in rounds)
    return page, Picture(
        partial(render_bracket, tournament.name, subtitle, rounds),
        text,
        "bracket.png",
        lambda: text,
    )


def _table(tournament: Tournament, number: int | None) -> tuple[Page[Line], Picture]:
    places = table(tournament.draw, len(tournament.entrants), tournament.withdrawn)
    lines = [
        Line(
            at,
            drawn_name(tournament.entrants[place.seed]),
            [str(place.wins), str(place.losses), f"{place.difference:+}"],
            "out" if place.seed in tournament.withdrawn else "",
        )
        for at, place in enumerate(places, 1)
    ]
    page = page_of(lines, number or 0, ROWS_A_PAGE)
    played = f"{len(tournament.decided)} of {len(tournament.draw)} decided"
    subtitle = f"Round-robin · {played}" + (
        f" · page {page.number + 1} of {page.count}" if page.count > 1 else ""
    )
    draw = partial(render_table, tournament.name, subtitle, ["Won", "Lost", "+/−"], page.items)
    text = "\n".join(
        f"{line.place}. {words.plain(line.name.display, 20)}: "
        f"won {line.cells[0]}, lost {line.cells[1]}"
        for line in page.items
    )
    return page, Picture(draw, text, "table.png", lambda: text)


def _plan_lines(tournament: Tournament) -> list[str]:
    plan, lines = tournament.plan, []
    if plan.final_length:
        lines.append(f"The final is played to {plan.final_length}.")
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


def tournament_post(tournament: Tournament, page_number: int | None = None) -> Post:
    lines = [
        f"🏆 {title(tournament)} (#{tournament.id}): a {tournament.format}, organised by "
        f"{words.name(tournament.organiser)}.",
        f"Matches: {terms_in_full(tournament.terms)}.",
    ]
    if tournament.format is Format.ROUND_ROBIN:
        lines.append(f"-# {TIE_BREAKS}")
    if tournament.stage is Stage.CANCELLED:
        return Post(f"{lines[0]}\nIt was cancelled.")
    lines += _plan_lines(tournament)
    if tournament.stage is Stage.OPEN:
        names = [words.safe(player.name, 20) for player in tournament.entrants]
        entered = words.latest(names, 1000, ", ") or "nobody yet"
        lines.append(f"Entered, {len(names)} of {MAX_ENTRANTS}: {entered}")
        if tournament.plan.checking_in:
            lines.append(f"Checked in: {len(tournament.checked_in)}. Join also checks you in.")
        elif not tournament.plan.starts_at:
            lines.append(
                "-# An organiser who plays joins too, and begins it with `/tournament start`."
            )
        return Post(
            "\n".join(lines), [[Button("Join", control_id("join", tournament.id), "success")]]
        )
    if champion := tournament.champion:
        lines.append(f"Champion: {words.name(champion)}")
    in_play = [
        " v ".join(words.safe(tournament.entrants[seed].name, 20) for seed in pairing.seeds)
        for pairing in tournament.draw
        if pairing.number in tournament.opened and not pairing.decision
    ]
    if in_play:
        lines.append(f"Playing now: {words.latest(in_play, 400, ', ')}")
    knockout = tournament.format is Format.KNOCKOUT
    page, picture = (_bracket if knockout else _table)(tournament, page_number)
    return Post("\n".join(lines), pager(page, "draw", tournament.id), picture)


def matches_announced(tournament: Tournament, pairings: list[Pairing], ping: Sequence[int]) -> Post:
    lines, seals = [f"🏆 {title(tournament)}"], []
    for pairing in pairings:
        seated = (tournament.entrants[seed] for seed in pairing.seeds)
        first, second = (
            words.mention(p.user_id) if p.user_id and p.user_id in ping else words.name(p)
            for p in seated
        )
        secret = tournament.opened[pairing.number].secret
        lines.append(
            f"{round_name(tournament, pairing.round)}: {first} plays {second}, "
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
    return Post(text, final.rows, final.picture, ping)


def undeliverable(tournament: Tournament) -> str:
    return (
        f"I can't post {title(tournament)} in <#{tournament.channel_id}>, so no match can open. "
        "Use `/tournament standings` in a channel where I can, and it will go on there."
    )
