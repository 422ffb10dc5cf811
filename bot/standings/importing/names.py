"""Finding the player whom a name means."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from bot.members.values import Player
from bot.standings.store.guests import NAMESAKE
from engine.language import folded, undirected

MAX_NAME = 64

_AS_IN_CAPITALS = str.maketrans("ıάέήίόύώΐΰϊϋё", "iαεηιουωιυιυе")


def lower(name: str) -> str:
    """Also a guest's username, where the file gave only a name."""
    return unicodedata.normalize("NFC", " ".join(undirected(name).split()).casefold())


def caseless(name: str) -> str:
    """Capitals lose what tells Turkish's two i's apart, and Greek's accents."""
    return lower(name).replace("i\N{COMBINING DOT ABOVE}", "i").translate(_AS_IN_CAPITALS)


class Names:
    """The closest spelling wins. Only a name in capitals may lack other accents."""

    def __init__(self, players: list[Player], former: Iterable[tuple[int, str]]) -> None:
        by_id = {player.id: player for player in players}
        names = {
            "username": [(player, player.username) for player in players],
            "name": [(player, name) for player in players for name in player[2:]],
            "former": [(by_id[player], name) for player, name in former if player in by_id],
        }
        names["former"] += [(p, p.username + NAMESAKE) for p in players if p.user_id is None]
        self._found: defaultdict[object, set[Player]] = defaultdict(set)
        for kind, named in names.items():
            for player, name in named:
                for fold in lower, caseless, folded:
                    self._found[kind, fold, fold(name)].add(player)

    def find(self, name: str, *, is_username: bool = False) -> set[Player]:
        for fold in (lower, caseless, folded) if name.isupper() else (lower, caseless):
            for kind in "username" if is_username else "name", "former":
                if found := self._found.get((kind, fold, fold(name))):
                    return found
        return set()
