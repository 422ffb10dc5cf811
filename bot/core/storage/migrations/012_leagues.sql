-- What a league or a ladder has yet to say in its channel. A row goes once it has been posted.
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL
) STRICT;
CREATE INDEX announcements_by_channel ON announcements (channel_id);

CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    organiser INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    terms TEXT NOT NULL,
    plan TEXT NOT NULL,
    stage TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 0,
    ends_at REAL NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX leagues_by_guild ON leagues (guild_id);

-- Who will play in the next season to start.
CREATE TABLE league_entries (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    UNIQUE (league, player)
) STRICT;
CREATE INDEX league_entries_by_player ON league_entries (player);

CREATE TABLE league_places (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    season INTEGER NOT NULL,
    division INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    gone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league, season, division, seed)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX league_places_by_player ON league_places (player, league, season);

-- Times are play time. `secret` belongs to the offer to play that stands, if there is one.
CREATE TABLE league_fixtures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    season INTEGER NOT NULL,
    division INTEGER NOT NULL,
    first INTEGER NOT NULL REFERENCES players,
    second INTEGER NOT NULL REFERENCES players,
    due_at REAL NOT NULL,
    remind_at REAL,
    state TEXT NOT NULL DEFAULT 'open',
    result TEXT,
    match INTEGER UNIQUE REFERENCES matches ON DELETE SET NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    secret BLOB,
    offered_by INTEGER,
    offered_at REAL NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX league_fixtures_by_division ON league_fixtures (league, season, division);
CREATE INDEX league_fixtures_by_state ON league_fixtures (league, state, due_at);
CREATE INDEX league_fixtures_by_first ON league_fixtures (first);
CREATE INDEX league_fixtures_by_second ON league_fixtures (second);
