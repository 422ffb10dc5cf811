-- One person in one place, for the page. The id is in its address, and is no secret.
CREATE TABLE web_people (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    member_at REAL NOT NULL,
    UNIQUE (user_id, guild_id)
) STRICT;

-- A link that has yet to be used, or a browser's cookie.
CREATE TABLE web_tokens (
    hash BLOB PRIMARY KEY,
    owner TEXT NOT NULL REFERENCES web_people ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('link', 'cookie')),
    expires_at REAL NOT NULL,
    channel_id INTEGER NOT NULL
) STRICT;
CREATE INDEX web_tokens_by_owner ON web_tokens (owner, kind, expires_at);
CREATE INDEX web_tokens_by_expiry ON web_tokens (expires_at);
