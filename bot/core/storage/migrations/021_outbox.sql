-- Messages that have yet to be sent. `facts` and `ping` are JSON.
-- The nonce is random, since ids are used again after a restore.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    recipient INTEGER NOT NULL,
    direct INTEGER NOT NULL DEFAULT 0,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL,
    nonce INTEGER NOT NULL DEFAULT (random() & 0xFFFFFFFFFFFFFF),
    ping TEXT NOT NULL DEFAULT 'null'
) STRICT;
CREATE INDEX outbox_by_recipient ON outbox (recipient);
