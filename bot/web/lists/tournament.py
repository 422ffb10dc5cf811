"""A tournament's rounds with their live scores, for any member of its server."""

import re
from collections.abc import Mapping
from itertools import groupby

from msgspec import Struct

from bot.competitions.tournaments.round_names import FORMAT_NAMES, awaited, final_score, round_name
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.values import Tournament
from bot.competitions.values import Stage
from bot.core.pages import page_of
from bot.core.person import Person, name_to_show
from bot.core.tasks import Tasks
from bot.matches.finding import Matches
from bot.matches.values import PublicMatch
from bot.members.values import Player
from bot.web.lists.current import ListRoom
from bot.web.visitor import Message
from engine.club.tournament import Pairing, Part
from engine.language import tr, tr_count
from engine.refusals import Refusal
from engine.variants.names import variant_name

PAIRINGS_A_PAGE = 128

_ROUTE = re.compile(r"([0-9]{1,15})(?:/page/([0-9]{1,4})|/after/[0-9]{1,15})?")
"""With `after`, the screen goes on to the live match that follows that one."""


class Entrant(Struct, frozen=True):
    name: str
    score: str = ""
    won: bool = False
    known: bool = True
    """Otherwise the name says who is awaited."""


class Meeting(Struct, frozen=True):
    sides: list[Entrant]
    match: int | None
    live: bool


class Round(Struct, frozen=True):
    name: str
    meetings: list[Meeting]


class Place(Struct, frozen=True):
    name: str
    won: int
    lost: int


class Rounds(Message, tag="tournament"):
    id: int
    name: str
    about: str
    status: str
    live: list[Meeting]
    """By their matches' numbers."""
    table: list[Place]
    rounds: list[Round]
    page: int
    pages: int


def _name(player: Player) -> str:
    return name_to_show(player.name, player.user_id)


def _meeting(tournament: Tournament, pairing: Pairing, live: Mapping[int, PublicMatch]) -> Meeting:
    playing, opened = live.get(pairing.number), tournament.opened.get(pairing.number)

    def entrant(side: int, seed: int | None) -> Entrant:
        if seed is None:
            return Entrant(awaited(tournament, pairing, side), known=False)
        player, score = tournament.entrants[seed], final_score(tournament, pairing, side)
        if playing:
            score = str(playing.match.score[playing.players[1].id == player.id])
        return Entrant(_name(player), score, pairing.winner == seed)

    sides = [entrant(*each) for each in enumerate(pairing.players)]
    return Meeting(sides, opened.match if opened else None, playing is not None)


def _status(tournament: Tournament) -> str:
    if champion := tournament.champion:
        return tr("Champion: {player}", player=_name(champion))
    return {
        Stage.OPEN: tr("That tournament has not started."),
        Stage.RUNNING: "",
        Stage.FINISHED: tr("That tournament is over."),
        Stage.CANCELLED: tr("It was cancelled."),
    }[tournament.stage]


def _table(tournament: Tournament) -> list[Place]:
    if not tournament.slots or tournament.slots[0].part is not Part.TABLE:
        return []
    places = tournament.system.table(tournament.draw)
    return [Place(_name(tournament.entrants[p.seed]), p.wins, p.losses) for p in places]


class TournamentRoom(ListRoom):
    def __init__(self, tournaments: Tournaments, matches: Matches, tasks: Tasks) -> None:
        super().__init__(tasks)
        self._tournaments, self._matches = tournaments, matches

    async def listing(self, member: Person, rest: str) -> Rounds:
        if not (route := _ROUTE.fullmatch(rest)):
            raise Refusal(tr(self._tournaments.kind.no_such))
        tournament = await self._tournaments.meant(member, int(route[1]))
        live = await self._live(tournament)
        pairings = [each for each in tournament.pairings if any(each.sources)]
        earliest = next((at for at, each in enumerate(pairings) if not each.decision), None)
        usual = (len(pairings) if earliest is None else earliest) // PAIRINGS_A_PAGE
        page = page_of(pairings, int(route[2] or usual), PAIRINGS_A_PAGE)
        rounds = [list(each) for _, each in groupby(page.items, lambda p: (p.part, p.round))]
        about = [
            tr(FORMAT_NAMES[tournament.format]),
            variant_name(tournament.terms.rules.variant),
            tr_count("{count} player", "{count} players", len(tournament.entrants)),
        ]
        return Rounds(
            id=tournament.id,
            name=tournament.name,
            about=" · ".join(about),
            status=_status(tournament),
            live=[
                _meeting(tournament, tournament.draw.by_number[number], live)
                for number in sorted(live, key=lambda number: live[number].id)
            ],
            table=_table(tournament),
            rounds=[
                Round(
                    round_name(tournament, each[0]), [_meeting(tournament, p, live) for p in each]
                )
                for each in rounds
            ],
            page=page.number,
            pages=page.count,
        )

    async def _live(self, tournament: Tournament) -> dict[int, PublicMatch]:
        """By their pairings' numbers."""
        found: dict[int, PublicMatch] = {}
        for pairing in tournament.pairings:
            opened = tournament.opened.get(pairing.number)
            match_id = opened.match if opened and opened.live and not pairing.decision else None
            if match_id and (match := await self._matches.get(match_id)):
                found[pairing.number] = match
        return found
