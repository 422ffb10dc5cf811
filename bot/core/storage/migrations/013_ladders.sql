CREATE TABLE ladders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    organiser INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    terms TEXT NOT NULL,
    plan TEXT NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX ladders_by_guild ON ladders (guild_id);

-- Times are play time. `away` is how much vacation the time beside it already allows for.
CREATE TABLE ladder_places (
    ladder INTEGER NOT NULL REFERENCES ladders ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    place INTEGER NOT NULL,
    sinks_at REAL NOT NULL,
    away REAL NOT NULL,
    idle INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (ladder, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX ladder_places_in_order ON ladder_places (ladder, place);
CREATE INDEX ladder_places_by_player ON ladder_places (player);

CREATE TABLE ladder_challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ladder INTEGER NOT NULL REFERENCES ladders ON DELETE CASCADE,
    challenger INTEGER NOT NULL REFERENCES players,
    defender INTEGER NOT NULL REFERENCES players,
    secret BLOB NOT NULL,
    due_at REAL NOT NULL,
    away REAL NOT NULL,
    posted INTEGER NOT NULL DEFAULT 0,
    reminded INTEGER NOT NULL DEFAULT 0,
    match INTEGER UNIQUE REFERENCES matches ON DELETE SET NULL,
    ended_at REAL,
    winner INTEGER,
    climbed_from INTEGER -- The place that a winning challenger left, for a void to restore.
) STRICT;
CREATE INDEX ladder_challenges_by_ladder ON ladder_challenges (ladder, ended_at);
CREATE INDEX ladder_challenges_by_challenger ON ladder_challenges (challenger, ladder, ended_at);
CREATE INDEX ladder_challenges_by_defender ON ladder_challenges (defender, ladder, ended_at);
