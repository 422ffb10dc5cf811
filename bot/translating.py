"""Brings the catalogs up to date with the source: `python -m bot.translating [NEW_LANGUAGE]`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from discord import app_commands

from bot.app import create_bot
from bot.core import catalogs
from bot.settings import Settings

ROOT = Path(__file__).parent.parent
KEYWORDS = {"tr": None, "translatable": None, "tr_count": (1, 2), "tr_as": ((1, "c"), 2)}
DESCRIPTION = "Describes a command or an option: at most 100 characters."


def _descriptions() -> Iterator[tuple[str, str]]:
    """Each with the command that it belongs to."""
    for command in create_bot(Settings(database=Path("unopened"))).tree.walk_commands():
        place = f"/{command.qualified_name}".replace(" ", "-")
        yield command.description, place
        if isinstance(command, app_commands.Command):
            yield from ((option.description, place) for option in command.parameters)


def template() -> Catalog:
    """Every text that a player can read."""
    found = Catalog()
    for package in ("engine", "bot"):
        for file, _, text, comments, context in extract_from_dir(
            ROOT / package, keywords=KEYWORDS, comment_tags=["Translators:"]
        ):
            place = (f"{package}/{file}", 0)
            found.add(text, locations=[place], auto_comments=comments, context=context)
    for description, command in _descriptions():
        found.add(description, locations=[(command, 0)], auto_comments=[DESCRIPTION])
    for message in found:
        # Babel takes a percent sign for the start of a placeholder. Ours are all in braces.
        message.flags.discard("python-format")
    return found


def update(code: str, texts: Catalog) -> int:
    """Add what is new and drop what is gone. Returns how many texts lack a translation."""
    path = catalogs.path_of(code)
    if path.exists():
        with path.open("rb") as file:
            catalog = read_po(file)
    else:
        path.parent.mkdir(parents=True)
        catalog = Catalog(code, project="Barpoint", fuzzy=False)
    catalog.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    return sum(
        not (all(message.string or [""]) if message.pluralizable else message.string)
        for message in catalog
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", help="the code of a language to add, such as de")
    wanted = dict.fromkeys([*catalogs.codes()[1:], *parser.parse_args().new])
    texts = template()
    for code in wanted:
        print(f"{catalogs.path_of(code)}: {update(code, texts)} of {len(texts)} to translate")


if __name__ == "__main__":
    main()
