"""Finding a ladder, or a place on one, for whoever asks."""

from bot.competitions.finding import CompetitionKind
from bot.competitions.ladders.store import ladders
from bot.competitions.ladders.values import Ladder, Place
from bot.competitions.values import Stage
from bot.core.storage.database import Sql
from engine.language import tr, tr_count, translatable
from engine.refusals import Refusal

LADDER = CompetitionKind(
    ladders.TABLES,
    ladders.get,
    none_yet=translatable("This server has no ladder. A manager can use `/ladder create`."),
    no_such=translatable("There is no such ladder in this server."),
    wrong_stage=dict.fromkeys(Stage, translatable("That ladder is closed.")),
    too_many=lambda most: tr_count(
        "This server has {count} ladder, which is the limit.",
        "This server has {count} ladders, which is the limit.",
        most,
    ),
    full=lambda most: tr_count(
        "That ladder is full, at {count} player.", "That ladder is full, at {count} players.", most
    ),
    already_in=translatable("You are already on it. To leave, press **Events** in `/backgammon`."),
    not_in=translatable("{player} is not on this ladder. Players enter with `/ladder join`."),
)


async def place_on(sql: Sql, ladder: Ladder, user_id: int) -> Place:
    place = await ladders.place_of_user(sql, ladder, user_id)
    if place is None:
        raise Refusal(tr(LADDER.not_in, player=f"<@{user_id}>"))
    return place
