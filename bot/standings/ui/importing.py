"""`/manage import`: a file's preview, its confirmation, and undoing it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.group import MANAGE
from bot.chat import words
from bot.chat.commands import Command
from bot.chat.downloads import download
from bot.chat.post import Button, Option, Post, Row, asking_first, menu_of
from bot.chat.request import Request
from bot.chat.verbs import Verb
from bot.core.when import When
from bot.standings.importing.cells import DateOrder
from bot.standings.importing.imports import Imports
from bot.standings.importing.plan import BadRow, ImportPlan
from bot.standings.importing.table import MAX_BYTES, MAX_ROWS
from bot.standings.store.imports import Import
from bot.standings.ui.guests import GUESTS
from engine.language import tr, tr_count, translatable
from engine.refusals import Refusal
from engine.variants.names import variant_name

IMPORT_COST = 20
SHOWN = 6
CONFIRM = Verb[int]("import")
ASK_TO_UNDO = Verb[int]("ask-undo-import")
UNDO = Verb[int]("undo-import")


def _limits() -> str:
    return tr("A file may have {rows} rows and {size} MB.", rows=MAX_ROWS, size=MAX_BYTES // 2**20)


def _contents(made: Import) -> str:
    """A label, which stands after a colon or in a list."""
    if made.ratings:
        return tr_count("{count} starting rating", "{count} starting ratings", made.ratings)
    return tr_count("{count} result", "{count} results", made.results)


def _problem(problem: BadRow, value: str) -> str:
    cause = f"{problem.cause}: {value}" if problem.value else f"{problem.cause}."
    return tr("Row {row}: {cause}", row=problem.row, cause=cause)


def _encoding_warning(plan: ImportPlan) -> list[str]:
    if not plan.code_page:
        return []
    warning = tr(
        "I read that file as Windows-{page}, which gives: {names}. If that looks wrong, save it as "
        "CSV UTF-8 and send it again.",
        page=plan.code_page.removeprefix("Windows-"),
        names=", ".join(words.safe(name, 20) for name in plan.doubtful[:3]),
    )
    return [f"⚠️ {warning}"]


def _refused(plan: ImportPlan, can_attach: bool) -> Post:
    problems = plan.problems
    lines = [tr("**Nothing was imported.** Rows that I cannot place: {rows}.", rows=len(problems))]
    lines += [_problem(each, words.safe(each.value)) for each in problems[:SHOWN]]
    lines += _encoding_warning(plan)
    if len(problems) <= SHOWN or not can_attach:
        return Post("\n".join(lines))
    every = "".join(f"{_problem(each, each.value[:64])}\n" for each in problems)
    return Post("\n".join(lines), files=[("problems.txt", every.encode())])


def _left_out(plan: ImportPlan) -> list[str]:
    counts = {
        translatable("Left out, since this server has them already: {rows}."): plan.repeated,
        translatable("Left out, since they are marked as void: {rows}."): plan.voided,
        translatable("Left out, since they are ratings of former players: {rows}."): plan.former,
    }
    lines = [tr(text, rows=rows) for text, rows in counts.items() if rows]
    if rows := plan.redated:
        numbers = ", ".join(map(str, rows[: 2 * SHOWN])) + (", …" if rows[2 * SHOWN :] else "")
        lines.append(
            tr("Rows that this server has under a slightly later date: {rows}", rows=numbers)
        )
    return lines


def _samples(plan: ImportPlan) -> list[str]:
    lines = [
        tr("{name} starts at {rating}", name=words.name(start.who), rating=f"{start.rating:g}")
        for start in plan.starts[:3]
    ]
    lines += [
        tr(
            "{date}: {winner} beat {loser}, {score}",
            date=When(r.finished_at, "D"),
            winner=words.name(r.winner),
            loser=words.name(r.loser),
            score=f"{r.points}–{r.loser_points}",
        )
        for r in plan.results[:2] + plan.results[2:][-1:]
    ]
    return [f"- {line}" for line in lines]


def _preview(plan: ImportPlan, made: Import) -> Post:
    lines = [
        tr(
            "**Import #{number}** would add: {contents}. Nothing has changed yet.",
            number=made.id,
            contents=_contents(made),
        ),
        *_samples(plan),
    ]
    variants = Counter(row.variant for row in plan.starts or plan.results)
    counts = " · ".join(f"{variant_name(variant)} {rows}" for variant, rows in variants.items())
    # Translators: {counts} is a list such as "Tavla 12 · Fevga 3".
    lines.append(tr("Rows by variant: {counts}", counts=counts))
    lines.append(
        tr("They come before every result here, so do not import the results behind them too.")
        if plan.starts
        else tr("They take their places by date, and every rating is then recomputed.")
    )
    lines += _left_out(plan)
    if plan.unscored:
        lines.append(
            tr("With no score, so that the loser gets no points: {rows}.", rows=plan.unscored)
        )
    if guests := list(plan.guests.values()):
        names = [words.safe(who.name, 20) for who in guests[: 2 * SHOWN]]
        lines.append(
            tr(
                "New here, and guests until a manager links them to members ({guests}): {names}",
                guests=len(guests),
                names=", ".join([*names, "…"] if guests[2 * SHOWN :] else names),
            )
        )
    lines += _encoding_warning(plan)
    lines.append("-# " + tr("`/manage import` with no file can undo it later."))
    return asking_first("\n".join(lines), CONFIRM(made.id))


def _listing(made: list[Import], has_guests: bool) -> Post:
    columns = tr(
        "Attach a CSV `file`. Results need the columns `date`, `winner`, `loser` and `length` or "
        "`score`. Starting ratings need `name` and `rating`. Either may have a `variant`."
    )
    lines = [
        f"{columns} {_limits()}",
        *(f"#{each.id} · {When(each.made_at, 'd')} · {_contents(each)}" for each in made),
    ]
    options = [
        Option(tr("Import #{number}", number=each.id), ASK_TO_UNDO(each.id), _contents(each))
        for each in made
    ]
    rows: list[Row] = [menu_of(tr("Undo an import"), options)] if made else []
    if has_guests:
        rows.append([Button(tr("Guests"), GUESTS(0))])
    return Post("\n".join(lines), rows)


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MAX_BYTES:
        raise Refusal(f"{tr('That file is too big.')} {_limits()}")
    return await download(file)


@dataclass
class ImportCommands:
    _imports: Imports

    @Command("Add starting ratings or past results, or undo that", MANAGE, name="import")
    @app_commands.describe(
        file="A CSV file. With none, this lists past imports and their guests",
        dates="How to read a date such as 03/04/2025, where the file does not settle it",
        guests="Keep names that match nobody here as guests, instead of refusing their rows",
    )
    async def import_file(
        self,
        request: Request,
        file: discord.Attachment | None = None,
        dates: Literal["day-first", "month-first", "year-first"] | None = None,
        guests: bool = False,
    ) -> None:
        request.require_manager()
        imports, guild_id = self._imports, request.person.guild_id
        if file is None:
            has_guests = await imports.has_guests(guild_id)
            await request.reply.private(_listing(await imports.standing(guild_id), has_guests))
            return
        request.charge(IMPORT_COST)
        order = DateOrder(dates) if dates else None
        plan, made = await imports.preview(guild_id, await _download(file), order, guests)
        if made:
            await request.reply.private(_preview(plan, made))
        elif plan.problems:
            await request.reply.private(_refused(plan, request.reply.can_attach))
        else:
            await request.reply.private(
                "\n".join([tr("That file has nothing to add."), *_left_out(plan)])
            )

    @CONFIRM.handler
    async def confirmed(self, request: Request, import_id: int) -> None:
        request.require_manager()
        made = await self._imports.confirm(import_id, request.person)
        text = tr(
            "Import #{number} has added: {contents}. Ratings have been recomputed.",
            number=made.id,
            contents=_contents(made),
        )
        buttons = [Button(tr("Undo"), ASK_TO_UNDO(made.id))]
        if await self._imports.has_guests(made.guild_id):
            buttons.append(Button(tr("Guests"), GUESTS(0)))
        await request.reply.panel(Post(text, [buttons]))

    @ASK_TO_UNDO.handler
    async def ask_to_undo(self, request: Request, import_id: int) -> None:
        request.require_manager()
        for made in await self._imports.standing(request.person.guild_id):
            if made.id == import_id:
                text = tr(
                    "Undo import #{number}? That removes for good: {contents}.",
                    number=made.id,
                    contents=_contents(made),
                )
                await request.reply.panel(asking_first(text, UNDO(made.id)))
                return
        raise Refusal(tr("Import #{number} has been undone already.", number=import_id))

    @UNDO.handler
    async def undo(self, request: Request, import_id: int) -> None:
        request.require_manager()
        made = await self._imports.undo(import_id, request.person)
        await request.reply.panel(
            tr("Import #{number} is undone. Ratings have been recomputed.", number=made.id)
        )
