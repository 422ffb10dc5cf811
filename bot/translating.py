"""Updates the catalogs from the source, and checks them: `python -m bot.translating [CODE]`."""

import argparse
import ast
import gettext
import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from string import Formatter
from typing import IO, Any

from babel import localedata
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po
from discord import app_commands

from bot.app import create_bot
from bot.chat.options import CHOICE
from bot.chat.sending.payload import MAX_DESCRIPTION, MAX_LABEL, MAX_TEXT
from bot.core import catalogs
from bot.settings import Settings
from bot.study.lessons import syllabus

ROOT = Path(__file__).parent.parent
KEYWORDS = {"tr": None, "translatable": None, "tr_count": (1, 2), "tr_as": ((1, "c"), 2)}
SCRIPT_KEYWORDS = {"tr": None, "trAs": ((1, "c"), 2)}
DESCRIPTION = "Describes a command or an option: at most 100 characters."
_Extracted = tuple[int, str, tuple[str | None, ...], list[str]]
_COMMAND = re.compile(r"`(/[a-z-]+)")


def _descriptions() -> Iterator[tuple[str, str]]:
    """Each with the command that it belongs to."""
    for command in create_bot(Settings(database=Path("unopened"))).tree.walk_commands():
        place = f"/{command.qualified_name}".replace(" ", "-")
        yield command.description, place
        if isinstance(command, app_commands.Command):
            yield from ((option.description, place) for option in command.parameters)


def _choices() -> Iterator[tuple[str, str]]:
    """Those that are words. A language is named in itself."""
    for command in create_bot(Settings(database=Path("unopened"))).tree.walk_commands():
        for option in command.parameters if isinstance(command, app_commands.Command) else ():
            for choice in option.choices:
                if choice.name == choice.value and not choice.name.isdigit():
                    yield choice.name, f"/{command.qualified_name}".replace(" ", "-")


def calls(file: IO[bytes], keywords: Container[str], *_: Any, **__: Any) -> Iterator[_Extracted]:
    """An extractor for Babel, whose own misses a call inside an f-string before Python 3.12."""
    source = file.read().decode()
    lines = ["", *map(str.strip, source.splitlines())]
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in keywords:
            above = takewhile(lambda line: line.startswith("#"), reversed(lines[: call.lineno]))
            note = " ".join(line.lstrip("# ") for line in reversed(list(above)))
            texts = tuple(getattr(each, "value", None) for each in call.args)
            if isinstance(call.args[0], ast.Constant):
                yield call.lineno, name, texts, [note] if note.startswith("Translators:") else []


def template() -> Catalog:
    """Every text that a player can read."""
    found = Catalog()
    for package in ("engine", "bot"):
        for file in sorted((ROOT / package).rglob("*.py")):
            place = (file.relative_to(ROOT).as_posix(), 0)
            texts = extract_from_file("bot.translating:calls", file, KEYWORDS)
            for _, text, comments, context in sorted(texts, key=lambda each: each[0]):
                found.add(text, locations=[place], auto_comments=comments, context=context)
    for file in sorted((ROOT / catalogs.SCRIPTS).rglob("*.js")):
        place = (file.relative_to(ROOT).as_posix(), 0)
        for _, text, _, context in extract_from_file(
            "javascript", file, SCRIPT_KEYWORDS, options={"parse_template_string": True}
        ):
            found.add(text, locations=[place], context=context)
    for text, asset, note in syllabus.texts():
        found.add(text, locations=[(f"assets/{asset}", 0)], auto_comments=[note])
    for description, command in _descriptions():
        found.add(description, locations=[(command, 0)], auto_comments=[DESCRIPTION])
    for choice, command in _choices():
        found.add(choice, locations=[(command, 0)], context=CHOICE)
    for message in found:
        # Babel takes a percent sign for the start of a placeholder. Ours are all in braces.
        message.flags.discard("python-format")
    return found


def read(code: str) -> Catalog:
    with catalogs.path_of(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(code: str, texts: Catalog) -> None:
    """Add what is new and drop what is gone."""
    path = catalogs.path_of(code)
    catalog = read(code) if path.exists() else Catalog(code, project="Barpoint", fuzzy=False)
    catalog.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        message.flags.discard("python-format")
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text


def _placeholders(text: str) -> set[str]:
    """Each with its format, as in `rating:.0f`."""
    fields = Formatter().parse(text)
    return {f"{name}:{form}".rstrip(":") for _, name, form, _ in fields if name is not None}


def _limit(source: Message) -> int:
    english = _forms(source.id)[-1]
    if DESCRIPTION in source.auto_comments:
        return MAX_DESCRIPTION
    # What is short and is not a sentence may be on a button.
    is_label = len(english) <= MAX_LABEL and not re.search(r"[.?!:\n*`]", english)
    return MAX_LABEL if is_label else MAX_TEXT


def _fault(source: Message, text: str, *, stands_for_one_number: bool) -> str | None:
    english = _forms(source.id)[-1]
    if not text:
        return "it has no translation"
    try:
        used, given = _placeholders(text), _placeholders(english)
    except ValueError:
        return "a brace is not closed"
    spare = {"count"} if source.pluralizable else set()
    if used - given - spare or given - used - (spare if stands_for_one_number else set()):
        return f"its placeholders are {sorted(used)}, not {sorted(given)}"
    if set(_COMMAND.findall(text)) != set(_COMMAND.findall(english)):
        return "it names other commands, though their names stay English"
    if text.count("**") % 2 or text.count("`") % 2:
        return "a `**` or a backtick is not closed"
    if len(text) > _limit(source):
        return f"it has {len(text)} characters, and Discord allows {_limit(source)}"
    return None


def faults(catalog: Catalog, texts: Catalog) -> Iterator[str]:
    """Everything that keeps a catalog from being complete and safe to send."""
    form_of = gettext.c2py(catalog.plural_expr)
    numbers_served = Counter(map(form_of, range(200)))
    for source in filter(lambda message: message.id, texts):
        own = catalog.get(_forms(source.id)[0], source.context)
        if own is None or _forms(own.id) != _forms(source.id):
            yield f"{source.id!r}: it is not in the catalog"
        elif own.fuzzy:
            yield f"{source.id!r}: it is marked as fuzzy"
        else:
            for form, text in enumerate(_forms(own.string)):
                if fault := _fault(source, text, stands_for_one_number=numbers_served[form] == 1):
                    yield f"{source.id!r}: {fault}"
    for own in catalog:
        if own.id and texts.get(_forms(own.id)[0], own.context) is None:
            yield f"{own.id!r}: it is no longer used"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only these, which may be new")
    texts, failed = template(), False
    for code in parser.parse_args().codes or catalogs.codes()[1:]:
        if not localedata.exists(code):
            parser.error(f"{code} is not the code of a language. German is de, for example.")
        update(code, texts)
        found = list(faults(read(code), texts))
        failed |= bool(found)
        print(
            *found, f"{catalogs.path_of(code)}: {len(texts)} texts, {len(found)} to fix", sep="\n"
        )
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
