"""The managers' log in its reader's language."""

from bot.admin.acts import Did
from bot.admin.store.audit_log import AuditEntry
from bot.chat import words
from engine.language import tr, tr_count, translatable

_SENTENCES = {
    # Translators: a bar keeps someone from rated play.
    Did.BAR: translatable("{manager} barred {player}"),
    Did.UNBAR: translatable("{manager} lifted the bar on {player}"),
    Did.END_MATCH: translatable("{manager} ended match #{number}"),
    Did.VOID_MATCH: translatable("{manager} voided match #{number}"),
    Did.CONFIRM_REPORT: translatable("{manager} confirmed the reported result of match #{number}"),
    Did.START_SEASON: translatable("{manager} started a season"),
    Did.END_SEASON: translatable("{manager} ended a season"),
    Did.IMPORT: translatable("{manager} made import #{number}"),
    Did.UNDO_IMPORT: translatable("{manager} undid import #{number}"),
    Did.SET_PUZZLES: translatable("{manager} changed the daily puzzle's settings"),
    Did.TOURNAMENT_REMOVE: translatable("{manager} took {player} out of tournament #{number}"),
    Did.TOURNAMENT_ADMIT: translatable("{manager} admitted {player} late to tournament #{number}"),
    Did.TOURNAMENT_RULE: translatable("{manager} gave a match of tournament #{number} to {player}"),
    Did.TOURNAMENT_CORRECT: translatable(
        "{manager} corrected a result of tournament #{number} in favour of {player}"
    ),
    Did.TOURNAMENT_CANCEL: translatable("{manager} cancelled tournament #{number}"),
    Did.LEAGUE_START: translatable("{manager} started season {amount} of league #{number}"),
    Did.LEAGUE_HAND_OVER: translatable("{manager} handed league #{number} to {player}"),
    Did.LEAGUE_REMOVE: translatable("{manager} took {player} out of league #{number}"),
    Did.LEAGUE_RULE: translatable("{manager} gave a fixture of league #{number} to {player}"),
    Did.LEAGUE_UNPLAYED: translatable(
        "{manager} ruled a fixture of {player} unplayed, in league #{number}"
    ),
    Did.LEAGUE_REOPEN: translatable(
        "{manager} reopened a fixture of {player}, in league #{number}"
    ),
    Did.LEAGUE_CANCEL: translatable("{manager} cancelled league #{number}"),
    Did.LADDER_CALL_OFF: translatable(
        "{manager} called off the challenge of {player}, on ladder #{number}"
    ),
    Did.LADDER_RULE: translatable("{manager} gave a challenge of ladder #{number} to {player}"),
    Did.LADDER_MOVE: translatable("{manager} moved {player} to place {amount} of ladder #{number}"),
    Did.LADDER_REMOVE: translatable("{manager} took {player} off ladder #{number}"),
    Did.LADDER_HAND_OVER: translatable("{manager} handed ladder #{number} to {player}"),
    Did.LADDER_CLOSE: translatable("{manager} closed ladder #{number}"),
}


def what_was_done(entry: AuditEntry) -> str:
    did, number, amount = entry.act
    manager, player = words.name(entry.manager), words.name(entry.player) if entry.player else ""
    if did is Did.LEAGUE_EXTEND:
        return tr_count(
            "{manager} extended league #{number} to {count} day",
            "{manager} extended league #{number} to {count} days",
            amount or 0,
            manager=manager,
            number=number,
        )
    return tr(_SENTENCES[did], manager=manager, player=player, number=number, amount=amount)
