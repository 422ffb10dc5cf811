"""`barpoint doctor`: what would stop the bot, and how to fix it. It never calls Discord."""

import asyncio
import os
import re
import shutil
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from bot.coach import AnalysisError, Analyst, JudgedBy, judge_of, support
from bot.core.storage.checks import check_writable, examine, scripts
from bot.core.storage.errors import StorageError
from bot.hosting.backups import folder_of
from bot.hosting.page_check import PageProblem, Unreached, check_page
from bot.settings import TOKEN_STEPS, SettingError, Settings, load_settings
from engine import Snapshot
from engine.variants import GAMES, STANDARD

MB = 1024 * 1024
SPARE_BYTES = 100 * MB


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


Finding = tuple[Verdict, str]


def _existing(path: Path) -> Path:
    return next(place for place in (path, *path.parents) if place.exists())


def _settings(settings: Settings) -> Iterator[Finding]:
    if not settings.token:
        yield Verdict.PROBLEM, f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}"
    elif not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", settings.token):
        yield (
            Verdict.PROBLEM,
            "DISCORD_TOKEN is not three parts joined by dots. It may be the client secret or the "
            "public key: copy the token from the application's Bot page.",
        )
    else:
        yield Verdict.OK, "The settings are valid. Only Discord can say whether the token is."
    env = Path(".env")
    if os.name == "posix" and env.is_file() and env.stat().st_mode & 0o004:
        yield Verdict.NOTE, "Every user here can read .env. Run: chmod 600 .env"


def _database(settings: Settings) -> Iterator[Finding]:
    path = settings.database.resolve()
    try:
        check_writable(path)
        version = examine(path) if path.exists() else 0
    except StorageError as error:
        yield Verdict.PROBLEM, f"{path}: {error}"
        return
    if not version:
        yield Verdict.NOTE, f"There is no database yet. The bot will create {path}"
    else:
        yield Verdict.OK, f"{path} has format {version} and passes the integrity check."
    if 0 < version < len(scripts()):
        yield Verdict.NOTE, "The next start will back the database up and then upgrade it."
    free = shutil.disk_usage(_existing(path)).free
    if free < SPARE_BYTES + (path.stat().st_size if version else 0):
        yield Verdict.NOTE, f"Only {free // MB} MB of its disk is free. Leave room for a backup."


def _backups(settings: Settings) -> Iterator[Finding]:
    folder = folder_of(settings).resolve()
    try:
        check_writable(folder / "backup.db")
    except StorageError:
        yield (
            Verdict.PROBLEM,
            f"Backups cannot be written in {folder}. Let this user write there, "
            "or set BARPOINT_BACKUP_FOLDER.",
        )
        return
    if hours := settings.backup_hours:
        yield Verdict.OK, f"A backup goes to {folder} every {hours} h."
    else:
        yield (
            Verdict.NOTE,
            "Backups are switched off. Remove BARPOINT_BACKUP_HOURS=0 for daily ones.",
        )


async def _page(settings: Settings) -> Finding:
    if not settings.web_url:
        return Verdict.NOTE, "The board in a browser is off. BARPOINT_WEB_URL turns it on."
    try:
        await check_page(settings)
    except PageProblem as error:
        return Verdict.NOTE if isinstance(error, Unreached) else Verdict.PROBLEM, str(error)
    return Verdict.OK, f"{settings.web_url} reaches this bot, and so does a WebSocket."


async def _engine() -> Finding:
    analyst = Analyst()
    try:
        for name, game in GAMES.items():
            opening = Snapshot(game.start(), dice=(3, 1), cube_limit=1)
            hint = await analyst.hint(opening, user_id=0)
            if not hint.plays or (name == STANDARD and hint.plays[0].equity <= 0):
                raise AnalysisError(f"The analysis engine misjudged an opening 3-1 in {name}.")
    except AnalysisError as error:
        return Verdict.PROBLEM, f"{error} Reinstall Barpoint, and check that memory is not short."
    finally:
        await analyst.close()
    return Verdict.OK, "The analysis engine started and judged an opening roll in every game."


def _evaluators() -> Iterator[Finding]:
    for judge, words in (
        (JudgedBy.BGSAGE, "bgsage evaluates"),
        (JudgedBy.NETWORKS, "Barpoint's own networks evaluate"),
    ):
        if games := [name for name, game in GAMES.items() if judge_of(game) is judge]:
            yield Verdict.OK, f"{words} {', '.join(games)}."
    if reason := support.why_no_bgsage():
        yield Verdict.NOTE, f"{reason} Every feature works without it."


def _findings() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except SettingError as error:
        yield Verdict.PROBLEM, f"{error} The database is checked once the settings can be read."
    else:
        yield from _settings(settings)
        yield from _database(settings)
        yield from _backups(settings)
        yield asyncio.run(_page(settings))
    yield asyncio.run(_engine())
    yield from _evaluators()


def doctor() -> bool:
    """Print each finding. False if one of them is a problem."""
    healthy = True
    for verdict, text in _findings():
        print(f"{verdict:<8}" + text.replace("\n", "\n" + " " * 8), flush=True)
        healthy &= verdict is not Verdict.PROBLEM
    return healthy
