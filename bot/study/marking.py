"""An answer is marked only once it has been ranked."""

from bot.coach import AnalysisError, Coach, Judged
from bot.core.person import Person
from engine.language import tr
from engine.play.actions import Action
from engine.refusals import Refusal


async def ranked(coach: Coach, person: Person, judged: Judged, action: Action) -> Judged:
    """With the action among its candidates, or else a Refusal, which leaves the question open."""
    try:
        return await coach.ranking(person, judged, action)
    except AnalysisError:
        raise Refusal(
            tr(
                "That play was not ranked, and the engine cannot judge it now. It counts as "
                "neither right nor wrong, and you can answer again."
            )
        ) from None
