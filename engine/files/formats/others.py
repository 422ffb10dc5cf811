"""Naming the formats that are not read, with what to send instead."""

import re

from engine.files.mat.errors import BadRecord
from engine.language import tr

_ARCHIVES = {b"PK\3\4": "ZIP", b"\x1f\x8b": "gzip", b"Rar!": "RAR", b"7z\xbc\xaf": "7-Zip"}
_BINARY = {
    "BGBlitz (.bgf)": rb'\{[^\n]*"BGF"',
    "GammonView (.gvab, .ogxm)": rb"OGXM",
    "Jellyfish (.pos)": rb"[|}~]\x00[\x00\x01]\x00",
    "Word (.docx)": rb"PK\x03\x04.{26}(?:\[Content_Types\]|_rels/|word/)",
    "Word (.doc)": rb"\xd0\xcf\x11\xe0",
    "RTF": rb"\{\\rtf",
    "HTML": rb"(?:\xef\xbb\xbf)?\s*<(?i:!doctype html|html)",
    "PDF": rb"%PDF",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF.{4}WEBP",
    "HEIC": rb".{4}ftyphei",
}
_TEXT = {
    "HTML": r"(?i)<html",
    "GNU Backgammon (.txt)": r"GNU Backgammon +Position ID",
    "eXtreme Gammon (.txt)": r"XGID=",
    "Snowie (.txt)": r"\A\s*(?:-?[0-9]+;){5}",
    "Jellyfish (.gam)": r"(?m)^ *1\) +[1-6]{2}:",
    "GridGammon (.sgg)": r"(?m)\A.{1,80} vs\. .{1,80}\s+^Game [0-9]+\. ",
    "TrueMoneyGames (.tmg)": r"(?m)^MatchID: ",
    "JSON": r'\A\s*[\[{]\s*["{]',
    "XML": r"\A\s*<\?xml",
}
OPENING_BYTES = 8192


def opening_text(data: bytes) -> str:
    """The ASCII at the start of a file, which is the same in every encoding that is read."""
    return data[:OPENING_BYTES].replace(b"\0", b"").decode("ascii", "ignore")


def refuse_binary(data: bytes) -> None:
    """These can have a match's text inside, so they are looked for before any reader is tried."""
    for name, start in _BINARY.items():
        if re.match(start, data[:OPENING_BYTES], re.DOTALL):
            raise BadRecord(_not_read(name))
    for start, name in _ARCHIVES.items():
        if data.startswith(start):
            raise BadRecord(
                tr("That is a {format} archive. Unpack it, and send one match file.", format=name)
            )


def why_unread(data: bytes) -> str:
    """For a file in which no reader found a match."""
    text = opening_text(data)
    for name, sign in _TEXT.items():
        if re.search(sign, text):
            return _not_read(name)
    unknown = tr(
        "That is not a .mat match file, which has a line such as `7 point match`, nor an .sgf,"
        " .xg or .xgp file."
    )
    return f"{unknown} {_how_to_export()}"


def _not_read(name: str) -> str:
    named = tr("That file's format is {format}, which Barpoint does not read.", format=name)
    return f"{named} {_how_to_export()}"


def _how_to_export() -> str:
    return tr(
        "In the program or site that has the match, choose Export or Download, and the format"
        " called .mat or Jellyfish match. For one position, copy its ID into `/position`."
    )
