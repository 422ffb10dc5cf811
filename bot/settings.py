"""What a host can set, from the environment or a .env file."""

import ipaddress
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import platformdirs
from yarl import URL

from bot.env_file import QUOTES, SettingError, read_env_file

__all__ = ["TOKEN_STEPS", "VARIABLES", "SettingError", "Settings", "load_settings"]

PREFIX = "BARPOINT_"
MAX_VALUE = 1024
WEB_PORT = 8080

TOKEN_STEPS = """To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token. No privileged intent is needed.
  3. Put DISCORD_TOKEN=your-token in a file named .env in this folder, or in the environment.
  4. Run barpoint again. It prints the link that invites it to your server."""


def _default_database() -> Path:
    return platformdirs.user_data_path("barpoint", appauthor=False) / "barpoint.db"


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: Path = field(default_factory=_default_database)
    actions_per_minute: int = 180
    """Per user; 0 turns the limit off. Two taps a second, without a pause, is 120."""
    review_percent: int = 25
    """The share of one processor core for reviewing finished matches; 0 reviews none unasked."""
    shards: int = 1
    """Gateway connections; 0 asks Discord how many. It requires one for each 2,500 servers."""
    log_level: str = "INFO"
    backup_hours: int = 24
    """Between scheduled backups; 0 makes none."""
    backup_keep: int = 14
    backup_folder: Path | None = None
    """None means `backups` beside the database."""
    monitor_port: int = 0
    """For /healthz and /metrics; 0 serves neither."""
    monitor_host: str = "127.0.0.1"
    web_url: str = ""
    """Where players reach the page. Empty serves none."""
    web_port: int = 0
    """0 means the port of an http:// `web_url`, and 8080 behind an https:// one."""
    web_host: str = "127.0.0.1"
    web_sockets: int = 4000
    """The most tabs that can be open at once."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "database", Path(self.database))
        if self.web_url:
            try:
                url = URL(_origin(self.web_url))
            except ValueError as error:
                raise SettingError(f"BARPOINT_WEB_URL {error}.") from None
            usual_port = url.port if url.scheme == "http" else WEB_PORT
            object.__setattr__(self, "web_url", str(url))
            object.__setattr__(self, "web_port", self.web_port or usual_port)


def _token(text: str) -> str:
    words = text.split()
    token = words[-1] if len(words) == 2 and words[0].lower() == "bot" else text
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ValueError("should be one word of plain characters; copy the token again")
    return token


def _path(text: str) -> Path:
    if not text.isprintable():
        raise ValueError("holds a control character; write a Windows path without double quotes")
    try:
        path = Path(os.path.expandvars(text)).expanduser()
        path.resolve()
    except UnicodeError:
        raise ValueError("holds a letter that this locale lacks; set LANG=C.UTF-8") from None
    except (RuntimeError, OSError):
        raise ValueError(
            "names an unknown user's home, or a link that cannot be followed"
        ) from None
    return path


def _address(text: str) -> str:
    try:
        return str(ipaddress.ip_address("127.0.0.1" if text.lower() == "localhost" else text))
    except ValueError:
        raise ValueError("should be an IP address, such as 127.0.0.1 or 0.0.0.0") from None


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_private and not address.is_unspecified


def _origin(text: str) -> str:
    """As a browser writes it in `Origin`."""
    try:
        url = URL(text)
    except ValueError:
        url = URL()
    host = url.raw_host or ""
    named = re.fullmatch(r"[a-z0-9_.:-]{1,200}", host) and url.port
    if url.scheme not in ("http", "https") or not named or url.user or url.password:
        raise ValueError("should be an address such as https://board.example.org")
    if url.path != "/" or url.query_string or url.fragment:
        raise ValueError(
            "cannot have a path, since other pages at that host could then act as a player; give "
            "it a name of its own, such as https://board.example.org"
        )
    if url.scheme == "http" and not _is_local(host):
        raise ValueError(
            "should begin with https://, since anyone on the way could read a sign-in; http:// is "
            "only for localhost or a private IP address"
        )
    return str(url.origin())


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
    "BARPOINT_REVIEW_PERCENT": ("review_percent", _number(0, 100)),
    "BARPOINT_SHARDS": ("shards", _number(0, 1024)),
    "BARPOINT_LOG_LEVEL": ("log_level", _level),
    "BARPOINT_BACKUP_HOURS": ("backup_hours", _number(0, 8760)),
    "BARPOINT_BACKUP_KEEP": ("backup_keep", _number(1, 1000)),
    "BARPOINT_BACKUP_FOLDER": ("backup_folder", _path),
    "BARPOINT_MONITOR_PORT": ("monitor_port", _number(0, 65535)),
    "BARPOINT_MONITOR_HOST": ("monitor_host", _address),
    "BARPOINT_WEB_URL": ("web_url", _origin),
    "BARPOINT_WEB_PORT": ("web_port", _number(1, 65535)),
    "BARPOINT_WEB_HOST": ("web_host", _address),
    "BARPOINT_WEB_SOCKETS": ("web_sockets", _number(1, 100_000)),
}


def _check_spelling(name: str, given: Mapping[str, str], *, in_file: bool) -> None:
    """A misspelt name would leave its default in force, such as a new, empty database."""
    ours = name.startswith(PREFIX)
    if name in VARIABLES or not (ours or in_file):
        return
    # Compared without the prefix, which would make any two of our names look alike.
    known = {each.removeprefix(PREFIX) if ours else each: each for each in VARIABLES}
    close = get_close_matches(name.removeprefix(PREFIX), known, 1, 0.8 if ours else 0.85)
    if close and (ours or known[close[0]] not in given):
        raise SettingError(f"{name} is not a setting. Did you mean {known[close[0]]}?")
    # Other programs add names to the environment: Kubernetes sets BARPOINT_PORT, for one.
    if ours and in_file:
        raise SettingError(f"{name} is not a setting. The settings are {', '.join(VARIABLES)}.")


def load_settings(
    environ: Mapping[str, str] = os.environ,
    env_file: Path = Path(".env"),
    read_file: Callable[[Path], dict[str, str]] = read_env_file,
) -> Settings:
    """The environment wins over the file, and an empty value counts as none."""
    saved = read_file(env_file)
    given = saved | {name: value for name, value in environ.items() if value.strip()}
    for name in given:
        _check_spelling(name, given, in_file=name in saved)
    values = {}
    for variable, (name, read) in VARIABLES.items():
        # `docker run --env-file` keeps quotes, and a word processor curls them.
        if text := given.get(variable, "").strip().strip(QUOTES).strip():
            if len(text) > MAX_VALUE:
                raise SettingError(f"{variable} is over {MAX_VALUE} characters long.")
            try:
                values[name] = read(text)
            except ValueError as error:
                raise SettingError(f"{variable} {error}.") from None
    return Settings(**values)
