"""What a tournament has yet to announce. A row goes once Discord has it."""

from bot.competitions.tournaments.values import News, NewsKind
from bot.core.database import Sql, Transaction
from bot.core.json_columns import dump
from bot.members.store import players
from bot.members.values import Player


async def add(tx: Transaction, tournament_id: int, kind: NewsKind, *about: Player) -> None:
    query = "INSERT INTO tournament_news VALUES (NULL, ?, ?, ?)"
    await tx.run(query, tournament_id, kind, dump([player.id for player in about]))


async def untold(sql: Sql, tournament_id: int) -> list[News]:
    query = "SELECT * FROM tournament_news WHERE tournament = ? ORDER BY id"
    about = f"""SELECT {players.columns("p")} FROM json_each(?) j
                JOIN players p ON p.id = j.value ORDER BY j.key"""
    return [
        News(
            row["id"],
            NewsKind(row["kind"]),
            [players.player_from(each, "p") for each in await sql.all(about, row["players"])],
        )
        for row in await sql.all(query, tournament_id)
    ]


async def remove(tx: Transaction, news_id: int) -> None:
    await tx.run("DELETE FROM tournament_news WHERE id = ?", news_id)
