"""What a host can set, from the environment or a .env file."""

import codecs
import io
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import platformdirs
from dotenv import dotenv_values

MAX_ENV_BYTES = 64 * 1024

TOKEN_STEPS = """To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token. No privileged intent is needed.
  3. Put DISCORD_TOKEN=your-token in a file named .env in this folder, or in the environment.
  4. Run barpoint again. It prints the link that invites it to your server."""


class SettingError(Exception):
    """A setting is wrong. The message names it and never holds the token."""


def _default_database() -> Path:
    return platformdirs.user_data_path("barpoint", appauthor=False) / "barpoint.db"


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: Path = field(default_factory=_default_database)
    actions_per_minute: int = 180
    """Per user; 0 turns the limit off. Two taps a second, without a pause, is 120."""
    shards: int = 1
    """Gateway connections; 0 asks Discord how many. It requires one for each 2,500 servers."""
    log_level: str = "INFO"

    def __post_init__(self) -> None:
        object.__setattr__(self, "database", Path(self.database))


def _token(text: str) -> str:
    words = text.split()
    token = words[-1] if len(words) == 2 and words[0].lower() == "bot" else text
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ValueError("should be one word of plain characters; copy the token again")
    return token


def _path(text: str) -> Path:
    if not text.isprintable():
        raise ValueError("holds a control character; write a Windows path without double quotes")
    return Path(text).expanduser()


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            raise ValueError(f"should be a whole number from {least} to {most}")
        return int(text)

    return read


def _level(text: str) -> str:
    if text.upper() not in ("DEBUG", "INFO", "WARNING", "ERROR"):
        raise ValueError("should be debug, info, warning or error")
    return text.upper()


VARIABLES: dict[str, tuple[str, Callable[[str], Any]]] = {
    "DISCORD_TOKEN": ("token", _token),
    "BARPOINT_DATABASE": ("database", _path),
    "BARPOINT_ACTIONS_PER_MINUTE": ("actions_per_minute", _number(0, 100_000)),
    "BARPOINT_SHARDS": ("shards", _number(0, 1024)),
    "BARPOINT_LOG_LEVEL": ("log_level", _level),
}


def _read_env_file(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        with path.open("rb") as file:
            data = file.read(MAX_ENV_BYTES + 1)
    except OSError as error:
        raise SettingError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_ENV_BYTES:
        raise SettingError(f"{path} is over {MAX_ENV_BYTES // 1024} KB, too big for settings.")
    # Windows PowerShell's `>` writes UTF-16, and Notepad may add a byte order mark.
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")
    values = dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
    return {name: value for name, value in values.items() if value}


def load_settings(
    environ: Mapping[str, str] = os.environ, env_file: Path = Path(".env")
) -> Settings:
    """The environment wins over the file, and an empty value counts as none."""
    given = _read_env_file(env_file) | {name: value for name, value in environ.items() if value}
    values = {}
    for variable, (name, read) in VARIABLES.items():
        if text := given.get(variable, "").strip():
            try:
                values[name] = read(text)
            except ValueError as error:
                raise SettingError(f"{variable} {error}.") from None
    return Settings(**values)
