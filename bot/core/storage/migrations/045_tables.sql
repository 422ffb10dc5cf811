-- A chouette from its first Join to its last game, or four people gathering for doubles.
-- `evening` and `seats` hold players' ids, and are emptied when a chouette closes.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    host INTEGER NOT NULL REFERENCES players,
    terms TEXT NOT NULL,
    stage TEXT NOT NULL,
    closing TEXT,
    evening TEXT NOT NULL,
    seats TEXT NOT NULL,
    due_at REAL NOT NULL,
    revision INTEGER NOT NULL,
    seal TEXT NOT NULL,
    -- Of the next game's dice, until that game has them.
    secret BLOB,
    salt INTEGER
) STRICT;
CREATE INDEX tables_by_server ON tables (guild_id, stage);
CREATE INDEX tables_by_host ON tables (host);

CREATE TABLE table_games (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) STRICT;
CREATE INDEX table_games_by_table ON table_games (at_table);

-- Place 0 was the box. A game that was abandoned has no rows.
CREATE TABLE table_scores (
    match INTEGER NOT NULL REFERENCES table_games ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    points INTEGER NOT NULL,
    PRIMARY KEY (match, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX table_scores_by_player ON table_scores (player);
