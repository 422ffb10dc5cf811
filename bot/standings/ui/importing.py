"""`/manage import`: a file's preview, its confirmation, and undoing it."""

import asyncio
from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.manage import manage
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.failures import FAILURES
from bot.chat.post import Button, Menu, Option, Post, asking_first, control_id
from bot.chat.request import Request, served
from bot.core.when import When
from bot.standings.importing.cells import DateOrder
from bot.standings.importing.imports import Imports
from bot.standings.importing.plan import Plan
from bot.standings.importing.table import MAX_BYTES, MAX_ROWS
from bot.standings.store.imports import Import
from engine.refusals import Refusal

IMPORT_COST = 20
DOWNLOAD_SECONDS = 30
SHOWN = 6
_LIMITS = f"A file may have {MAX_ROWS:,} rows and {MAX_BYTES // 2**20} MB."


def _contents(made: Import) -> str:
    if made.ratings:
        return words.count(made.ratings, "starting rating")
    return words.count(made.results, "result")


def _refused(plan: Plan, can_attach: bool) -> Post:
    lines = [f"**Nothing was imported.** Rows that I cannot place: {len(plan.problems):,}."]
    for row, cause, value in plan.problems[:SHOWN]:
        lines.append(
            f"Row {row}: {cause}: {words.safe(value)}" if value else f"Row {row}: {cause}."
        )
    if len(plan.problems) <= SHOWN or not can_attach:
        return Post("\n".join(lines))
    every = "".join(f"Row {row}: {cause}: {value[:64]}\n" for row, cause, value in plan.problems)
    return Post("\n".join(lines), files=[("problems.txt", every.encode())])


def _left_out(plan: Plan) -> list[str]:
    counts = {
        "Left out, since this server has them already: {:,}.": plan.repeated,
        "Left out, since they are marked as void: {:,}.": plan.voided,
        "Left out, since they are ratings of former players: {:,}.": plan.former,
    }
    return [text.format(count) for text, count in counts.items() if count]


def _preview(plan: Plan, made: Import) -> Post:
    lines = [f"**Import #{made.id}** would add {_contents(made)}. Nothing has changed yet."]
    for start in plan.starts[:3]:
        lines.append(f"- {words.name(start.who)} starts at {start.rating:g}")
    for r in plan.results[:2] + plan.results[2:][-1:]:
        lines.append(
            f"- {When(r.finished_at, 'D')}: {words.name(r.winner)} beat {words.name(r.loser)}, "
            f"{r.points}–{r.loser_points}"
        )
    lines.append(
        "They come before every result here, so do not also import the results that led to them."
        if plan.starts
        else "They take their places by date, and every rating is then recomputed."
    )
    lines += _left_out(plan)
    if plan.unscored:
        lines.append(f"With no score, so that the loser gets no points: {plan.unscored:,}.")
    if guests := list(plan.guests.values()):
        names = ", ".join(words.safe(who.name, 20) for who in guests[: 2 * SHOWN])
        lines.append(
            f"New here, and guests until someone with that username plays ({len(guests):,}): "
            f"{names}{', …' if guests[2 * SHOWN :] else ''}"
        )
    lines.append("-# `/manage import` with no file can undo it later.")
    return asking_first("\n".join(lines), "import", made.id)


def _listing(made: list[Import]) -> Post:
    lines = [
        "Attach a CSV `file`. Results need the columns `date`, `winner`, `loser` and `length` or "
        f"`score`. Starting ratings need `name` and `rating`. {_LIMITS}",
        *(f"#{each.id} · {When(each.made_at, 'd')} · {_contents(each)}" for each in made),
    ]
    options = [Option(f"Import #{each.id}", str(each.id), _contents(each)) for each in made]
    undo = [Menu("Undo an import", control_id("ask-undo-import"), options)] if made else []
    return Post("\n".join(lines), undo)


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MAX_BYTES:
        raise Refusal(f"That file is too big. {_LIMITS}")
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await file.read()
    except FAILURES:
        raise Refusal("I could not fetch that file from Discord. Send it again.") from None


@manage.command(name="import", description="Add starting ratings or past results, or undo that")
@app_commands.describe(
    file="A CSV file. With none, this lists the imports that can be undone",
    dates="How to read a date such as 03/04/2025, where the file does not settle it",
    guests="Keep names that match nobody here as guests, instead of refusing their rows",
)
@served
async def import_file(
    request: Request,
    file: discord.Attachment | None = None,
    dates: Literal["day-first", "month-first", "year-first"] | None = None,
    guests: bool = False,
) -> None:
    request.require_manager()
    imports, guild_id = request.services[Imports], request.person.guild_id
    if file is None:
        await request.reply.private(_listing(await imports.standing(guild_id)))
        return
    request.charge(IMPORT_COST)
    order = DateOrder(dates) if dates else None
    plan, made = await imports.preview(guild_id, await _download(file), order, guests)
    if made:
        await request.reply.private(_preview(plan, made))
    elif plan.problems:
        await request.reply.private(_refused(plan, request.reply.can_attach))
    else:
        await request.reply.private("\n".join(["That file has nothing to add.", *_left_out(plan)]))


@on_click("import")
async def confirmed(request: Request, import_id: str) -> None:
    request.require_manager()
    made = await request.services[Imports].confirm(int(import_id), request.person)
    text = f"Import #{made.id} has added {_contents(made)}. Ratings have been recomputed."
    await request.reply.panel(
        Post(text, [[Button("Undo", control_id("ask-undo-import", made.id))]])
    )


@on_click("ask-undo-import")
async def ask_to_undo(request: Request, import_id: str) -> None:
    request.require_manager()
    for made in await request.services[Imports].standing(request.person.guild_id):
        if made.id == int(import_id):
            text = f"Undo import #{made.id}? That removes its {_contents(made)} for good."
            await request.reply.panel(asking_first(text, "undo-import", made.id))
            return
    raise Refusal(f"Import #{import_id} has been undone already.")


@on_click("undo-import")
async def undo(request: Request, import_id: str) -> None:
    request.require_manager()
    made = await request.services[Imports].undo(int(import_id), request.person)
    await request.reply.panel(f"Import #{made.id} is undone. Ratings have been recomputed.")
