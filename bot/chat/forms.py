"""A form that pops up for typed answers. Like a control, its whole meaning is in its id."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import discord

from bot.chat.verbs import SEPARATOR

MAX_LABEL = 45
"""Of a field, and of the title."""


class Field(NamedTuple):
    label: str
    limit: int
    value: str = ""
    """What it holds at first."""
    required: bool = True


class Form(NamedTuple):
    title: str
    id: str
    fields: Sequence[Field]


def form_of(title: str, submit: Callable[..., str], *fields: Field) -> Form:
    """`submit` makes a verb's id that ends in one argument for each field, of which there are 1-5.

    The verb's handler gets what was typed as those arguments.
    """
    return Form(title, submit(*[""] * len(fields)).rsplit(SEPARATOR, len(fields))[0], fields)


def modal_of(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title[:MAX_LABEL], custom_id=form.id)
    for number, (label, limit, value, required) in enumerate(form.fields):
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=str(number),
            default=value[:limit] or None,
            max_length=limit,
            required=required,
        )
        modal.add_item(discord.ui.Label(text=label[:MAX_LABEL], component=box))
    # discord.py never stores a stopped one. What is submitted is routed by its id instead.
    modal.stop()
    return modal


def answers_in(data: Mapping[str, Any]) -> list[str]:
    """What was typed, field by field. A click has none."""
    return [label["component"].get("value") or "" for label in data.get("components", ())]
