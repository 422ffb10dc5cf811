"""Finding a tournament, and who is impartial in it."""

from bot.competitions.finding import CompetitionKind
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import Tournament
from bot.competitions.values import Caller, Stage
from engine.language import tr, tr_count, translatable
from engine.refusals import Refusal

TOURNAMENT = CompetitionKind(
    tournaments.TABLES,
    tournaments.get,
    none_yet=translatable("This server has no tournament. Make one with `/tournament create`."),
    no_such=translatable("There is no such tournament in this server."),
    wrong_stage={
        **dict.fromkeys(Stage, translatable("That tournament is over.")),
        Stage.OPEN: translatable("That tournament has not started."),
        Stage.RUNNING: translatable("That tournament has already started."),
    },
    too_many=lambda most: tr_count(
        "This server has {count} tournament under way, which is the limit.",
        "This server has {count} tournaments under way, which is the limit.",
        most,
    ),
    full=lambda most: tr_count(
        "That tournament is full, at {count} player.",
        "That tournament is full, at {count} players.",
        most,
    ),
    already_in=translatable("You are already in. `/tournament withdraw` takes you out."),
    not_in=translatable("That player is not in a tournament that is under way."),
)


def check_impartial(tournament: Tournament, caller: Caller) -> None:
    """Someone decides nothing while what happens to others can still change their place."""
    tournament.check_in_charge(caller)
    seed = tournament.seed_of(caller.person.user_id)
    if seed is not None and not tournament.draw.is_out(seed):
        raise Refusal(
            tr(
                "You play in this tournament, and that could change your own place. Ask a "
                "manager who does not play in it."
            )
        )
