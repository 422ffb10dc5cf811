ALTER TABLE matches ADD COLUMN taps TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN auto_race INTEGER NOT NULL DEFAULT 0; -- a bit for each seat
ALTER TABLE matches ADD COLUMN clock TEXT NOT NULL DEFAULT '{}';
ALTER TABLE matches ADD COLUMN parent_id INTEGER; -- the channel that holds the match's thread
ALTER TABLE matches ADD COLUMN shown_line TEXT NOT NULL DEFAULT '';

-- Clocks, timers and vacations run on play time: the time of day less `downtime`.
CREATE TABLE uptime (alive_at REAL, downtime REAL NOT NULL) STRICT;
INSERT INTO uptime VALUES (NULL, 0);

-- A person's own choices follow them from server to server.
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL DEFAULT '{}',
    vacation TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) STRICT, WITHOUT ROWID;

-- What a challenger may not do to an opponent again yet.
CREATE TABLE cool_downs (
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    declined INTEGER NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (challenger_id, opponent_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    threads INTEGER NOT NULL,
    terms TEXT NOT NULL,
    channel_ids TEXT NOT NULL
) STRICT;
