"""Reads a .env file as editors and shells really save it."""

import io
import re
from pathlib import Path

from dotenv.parser import parse_stream

from engine.files.decoding import Decoded, decode

MAX_BYTES = 64 * 1024
QUOTES = "\"'“”„‘’‚«»`"
_OTHER_SHELLS = re.compile(r"^(?:set\s+|\$env:)", re.IGNORECASE)
# cmd.exe's `echo "A=b" > .env` keeps the quotes.
_QUOTED_LINE = re.compile(r"""^(["'])(\w+\s*=.*)\1$""")


class SettingError(Exception):
    """A setting is wrong. The message names it and never holds the token."""


def _decoded(path: Path) -> Decoded:
    try:
        return decode(_bytes(path))
    except UnicodeError:
        raise SettingError(f"{path} is not text in a known encoding. Save it as UTF-8.") from None


def _bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            for wrong in (f"{path.name}.txt", f"{path.name}.rtf", "env.txt"):
                if path.with_name(wrong).is_file():
                    raise SettingError(
                        f"There is a file named {wrong} but no {path.name}. Save it as plain text "
                        f"named {path.name}; Windows and macOS may be hiding its ending."
                    )
            return b""
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SettingError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise SettingError(f"{path} is over {MAX_BYTES // 1024} KB, too big for settings.")
    if data.startswith((b"{\\rtf", b"PK\3\4")):
        raise SettingError(f"{path} is a word processor's document. Save it as plain text.")
    return data


def read_env_file(path: Path) -> dict[str, str]:
    """Names come back in capitals. Of two values for one name, the later wins unless empty."""
    values = {}
    text, code_page = _decoded(path)
    for number, line in enumerate(re.split(r"\r\n?|\n", text.replace("\xa0", " ")), 1):
        line = _QUOTED_LINE.sub(r"\2", _OTHER_SHELLS.sub("", line.strip()))
        for name, value, _, failed in parse_stream(io.StringIO(line)):
            if failed or (name and (value is None or not re.fullmatch(r"(?a)\w{1,64}", name))):
                # The line is not shown: it may well be the token.
                raise SettingError(
                    f"Line {number} of {path} cannot be read. Write it as NAME=value on one line, "
                    "with any quotes closed, or start it with # to make it a comment."
                )
            if name and value:
                values[name.upper()] = value
                ours = name.upper().startswith("BARPOINT_")
                if code_page and ours and not value.strip(QUOTES).isascii():
                    raise SettingError(
                        f"Line {number} of {path} has letters that cannot be read for certain, "
                        f"since the file's encoding is not Unicode (it may be {code_page}). "
                        "Save it as UTF-8."
                    )
    return values
