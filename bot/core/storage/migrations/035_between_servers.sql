-- The servers whose members may be paired with those of others, and the members who have agreed.
CREATE TABLE open_servers (guild_id INTEGER PRIMARY KEY) STRICT;

CREATE TABLE agreements (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;

-- Each player of a match between servers: where they came from, and their own board.
CREATE TABLE seats (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    board TEXT NOT NULL,
    rematch_secret BLOB,
    rematch_until REAL,
    PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

-- Apart from `blocks`, whose ids are shown to whoever made them.
CREATE TABLE match_blocks (
    user_id INTEGER NOT NULL,
    match INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, match)
) STRICT, WITHOUT ROWID;
