"""Gives Discord each language's descriptions and choices. Commands' and options' names stay."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from bot.chat.options import CHOICE
from bot.core import catalogs
from engine.language import CATALOGS, ENGLISH

_DESCRIPTIONS = (Place.command_description, Place.group_description, Place.parameter_description)


class Translator(app_commands.Translator):
    def __init__(self) -> None:
        codes = {locale: catalogs.for_locale(locale.value) for locale in discord.Locale}
        self._catalogs = {key: CATALOGS[code] for key, code in codes.items() if code != ENGLISH}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale in self._catalogs and context.location in _DESCRIPTIONS:
            return self._catalogs[locale].gettext(string.message)
        if locale in self._catalogs and context.location is Place.choice_name:
            # The English stays beside it, since descriptions, refusals and the docs name it.
            own = self._catalogs[locale].pgettext(CHOICE, string.message)
            return None if own == string.message else f"{own} ({string.message})"
        return None
