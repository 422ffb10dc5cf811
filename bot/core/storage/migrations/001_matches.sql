-- Times are seconds since 1970. Discord's ids end in _id; other references are our own row ids.

-- One row for each person in each server, so that servers share nothing.
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    rating REAL NOT NULL DEFAULT 1500,
    experience INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    UNIQUE (user_id, guild_id)
) STRICT;
CREATE INDEX players_by_rating ON players (guild_id, rating DESC);

-- AUTOINCREMENT here and on matches: a posted button must never come to mean another row.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    challenger INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent_id INTEGER,
    terms TEXT NOT NULL,
    secret BLOB NOT NULL,
    expires_at REAL NOT NULL
) STRICT;
CREATE INDEX challenges_by_challenger ON challenges (challenger);

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    player0 INTEGER NOT NULL REFERENCES players,
    player1 INTEGER NOT NULL REFERENCES players,
    terms TEXT NOT NULL,
    secret BLOB NOT NULL,
    salt INTEGER NOT NULL,
    state TEXT NOT NULL,
    news TEXT NOT NULL,
    revision INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    logged INTEGER NOT NULL,
    rolls INTEGER NOT NULL,
    over INTEGER NOT NULL,
    started_at REAL NOT NULL,
    updated_at REAL NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    shown_revision INTEGER NOT NULL DEFAULT -1,
    shown_turn INTEGER NOT NULL DEFAULT -1
) STRICT;
CREATE INDEX matches_of_player0 ON matches (player0, over);
CREATE INDEX matches_of_player1 ON matches (player1, over);
CREATE INDEX live_matches ON matches (channel_id) WHERE over = 0;
CREATE INDEX unshown_matches ON matches (id) WHERE shown_revision < revision;

CREATE TABLE actions (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (match, number)
) STRICT, WITHOUT ROWID;

-- Rated results, in the order in which they moved the ratings.
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    winner INTEGER NOT NULL REFERENCES players,
    loser INTEGER NOT NULL REFERENCES players,
    length INTEGER NOT NULL,
    points INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    winner_before REAL NOT NULL,
    winner_after REAL NOT NULL,
    loser_before REAL NOT NULL,
    loser_after REAL NOT NULL
) STRICT;

CREATE TABLE timers (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (due_at);
