"""A form that pops up for answers. Like a control, its whole meaning is in its id."""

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


class Choice(NamedTuple):
    label: str
    options: Mapping[str, str]
    """Up to 25 labels, each under the answer that it gives."""
    chosen: str


class ChannelChoice(NamedTuple):
    """One of the server's text channels. The answer is its id."""

    label: str
    chosen: int


Question = Field | Choice | ChannelChoice


class Form(NamedTuple):
    title: str
    id: str
    fields: Sequence[Question]


def form_of(title: str, submit: Callable[..., str], *fields: Question) -> Form:
    """`submit` makes a verb's id that ends in one argument for each field, of which there are 1-5.

    The verb's handler gets the answers as those arguments.
    """
    return Form(title, submit(*[""] * len(fields)).rsplit(SEPARATOR, len(fields))[0], fields)


def _control(field: Question, id: str) -> discord.ui.Item[Any]:
    if isinstance(field, Choice):
        options = [
            discord.SelectOption(label=label, value=value, default=value == field.chosen)
            for value, label in field.options.items()
        ]
        return discord.ui.Select(custom_id=id, options=options)
    if isinstance(field, ChannelChoice):
        return discord.ui.ChannelSelect(
            custom_id=id,
            channel_types=[discord.ChannelType.text, discord.ChannelType.news],
            default_values=[discord.Object(field.chosen)],
            required=True,
        )
    _, limit, value, required = field
    return discord.ui.TextInput(
        custom_id=id, default=value[:limit] or None, max_length=limit, required=required
    )


def modal_of(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title[:MAX_LABEL], custom_id=form.id)
    for number, field in enumerate(form.fields):
        control = _control(field, str(number))
        modal.add_item(discord.ui.Label(text=field.label[:MAX_LABEL], component=control))
    # discord.py never stores a stopped one. What is submitted is routed by its id instead.
    modal.stop()
    return modal


def answers_in(data: Mapping[str, Any]) -> list[str]:
    """What was typed or chosen, field by field. A click has none."""
    controls = (label["component"] for label in data.get("components", ()))
    return [each.get("value") or "".join(each.get("values", ())) for each in controls]
