ALTER TABLE servers ADD COLUMN time_zone TEXT NOT NULL DEFAULT '';

-- The organiser's choices, and how far the run-up to the start has got.
ALTER TABLE tournaments ADD COLUMN plan TEXT NOT NULL DEFAULT '{}';
-- Discord's scheduled event, and the start time that it was made for.
ALTER TABLE tournaments ADD COLUMN event_id INTEGER;
ALTER TABLE tournaments ADD COLUMN event_for REAL;
ALTER TABLE entrants ADD COLUMN checked_in INTEGER NOT NULL DEFAULT 0;

-- While a pairing waits for its players to be ready: the id of its announcement, the play time at
-- which the wait ends, and a bit for each player who is.
ALTER TABLE pairings ADD COLUMN salt INTEGER;
ALTER TABLE pairings ADD COLUMN ready_by REAL;
ALTER TABLE pairings ADD COLUMN ready INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN ruled INTEGER NOT NULL DEFAULT 0;

-- Who was taken out before the start, and may not join again, and by whom.
CREATE TABLE removals (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    remover INTEGER NOT NULL REFERENCES players
) STRICT;
CREATE INDEX removals_by_tournament ON removals (tournament);

-- What has yet to be announced in a tournament's channel. `players` is a JSON list.
CREATE TABLE tournament_news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    kind TEXT NOT NULL,
    players TEXT NOT NULL
) STRICT;
CREATE INDEX news_by_tournament ON tournament_news (tournament);
