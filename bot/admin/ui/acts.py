"""The managers' log in its reader's language.

An act is stored as its English sentence, less the manager before it and the player after it. That
phrase is its key, so the English here never changes.
"""

import re

from bot.admin.store.audit_log import AuditEntry
from bot.chat import words
from engine.language import tr, translatable

_SENTENCES = (
    translatable("{manager} barred {player}"),
    translatable("{manager} lifted the bar on {player}"),
    translatable("{manager} ended match #{number}"),
    translatable("{manager} voided match #{number}"),
    translatable("{manager} confirmed the reported result of match #{number}"),
    translatable("{manager} started a season"),
    translatable("{manager} ended a season"),
    translatable("{manager} made import #{number}"),
    translatable("{manager} undid import #{number}"),
    translatable("{manager} changed the daily puzzle's settings"),
    translatable("{manager} took out of tournament #{number}: {player}"),
    translatable("{manager} admitted late to tournament #{number}: {player}"),
    translatable("{manager} gave a match of tournament #{number} to {player}"),
    translatable("{manager} corrected a result of tournament #{number} in favour of {player}"),
    translatable("{manager} cancelled tournament #{number}"),
    translatable("{manager} started season {season} of league #{number}"),
    translatable("{manager} handed league #{number} to {player}"),
    translatable("{manager} took out of league #{number}: {player}"),
    translatable("{manager} gave a fixture of league #{number} to {player}"),
    translatable("{manager} ruled unplayed, in league #{number}, a fixture of {player}"),
    translatable("{manager} reopened, in league #{number}, a fixture of {player}"),
    translatable("{manager} cancelled league #{number}"),
    # Translators: {days} may be any number, so abbreviate the unit.
    translatable("{manager} extended league #{number} to {days} days"),
    translatable("{manager} called off, on ladder #{number}, the challenge of {player}"),
    translatable("{manager} gave a challenge of ladder #{number} to {player}"),
    translatable("{manager} moved to place {place} of ladder #{number}: {player}"),
    translatable("{manager} took off ladder #{number}: {player}"),
    translatable("{manager} handed ladder #{number} to {player}"),
    translatable("{manager} closed ladder #{number}"),
)


def _pattern(sentence: str) -> str:
    stored = sentence.removeprefix("{manager} ").removesuffix(" {player}")
    return stored.replace("{", "(?P<").replace("}", r">\d+)")


def sentence_for(act: str) -> tuple[str, dict[str, str]] | None:
    """The sentence of a stored act, and the numbers in it."""
    for sentence in _SENTENCES:
        if found := re.fullmatch(_pattern(sentence), act):
            return sentence, found.groupdict()
    return None


def what_was_done(entry: AuditEntry) -> str:
    manager = f"**{words.safe(entry.manager)}**"
    player = f"**{words.safe(entry.player)}**" if entry.player else ""
    if known := sentence_for(entry.act):
        sentence, numbers = known
        return tr(sentence, manager=manager, player=player, **numbers)
    return f"{manager} {entry.act} {player}".rstrip()
