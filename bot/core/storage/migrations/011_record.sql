-- A match is won by its length exactly, after a forfeit too.
INSERT OR REPLACE INTO timers
SELECT DISTINCT 'ratings', guild_id, 0 FROM results WHERE points < length;
UPDATE results SET points = length WHERE length > 0;

ALTER TABLE matches ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET voided = 1 WHERE id IN (SELECT match FROM results WHERE voided);

-- Results move the ratings in the order of `rated_at`, and then of id. It is `finished_at`, except
-- that a live result never comes before one that has been counted already.
ALTER TABLE results ADD COLUMN rated_at REAL NOT NULL DEFAULT 0;
UPDATE results SET rated_at = latest FROM (
    SELECT id, max(finished_at) OVER (PARTITION BY guild_id ORDER BY id) AS latest FROM results
) ordered WHERE ordered.id = results.id;
DROP INDEX results_by_guild;
CREATE INDEX results_by_guild ON results (guild_id, rated_at);

-- A result from elsewhere that waits to be confirmed. `details` is JSON.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    reporter INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent_id INTEGER NOT NULL,
    details TEXT NOT NULL
) STRICT;
CREATE INDEX reports_by_reporter ON reports (reporter);

-- A file's rows wait in import_batches, as JSON, from its preview until they are written.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    stage TEXT NOT NULL,
    made_at REAL NOT NULL,
    ratings INTEGER NOT NULL,
    results INTEGER NOT NULL
) STRICT;
CREATE INDEX imports_by_guild ON imports (guild_id);
CREATE TABLE import_batches (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    number INTEGER NOT NULL,
    rows TEXT NOT NULL,
    PRIMARY KEY (import, number)
) STRICT;
CREATE TABLE imported_matches (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE
) STRICT;
CREATE INDEX matches_by_import ON imported_matches (import);
-- Of several for one player and variant, the latest import's counts.
CREATE TABLE starting_ratings (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rating REAL NOT NULL,
    experience INTEGER NOT NULL,
    variant TEXT NOT NULL,
    PRIMARY KEY (import, player, variant)
) STRICT;
CREATE INDEX starting_ratings_by_player ON starting_ratings (player);
-- A guest is a player whom an import named, with a username but no user yet.
CREATE INDEX players_by_username ON players (guild_id, username);

ALTER TABLE servers ADD COLUMN results_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN champion_role_id INTEGER;
-- Who has been given a champion's role. `given` is 0 until Discord has said so.
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    given INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX live_matches_by_guild ON matches (guild_id) WHERE over = 0;

ALTER TABLE seasons ADD COLUMN won_by TEXT NOT NULL DEFAULT 'wins';

-- The match that an act was about. Its reason goes when anyone concerned deletes their data.
ALTER TABLE acts ADD COLUMN match INTEGER;
UPDATE acts SET match = CAST(substr(act, instr(act, 'match #') + 7) AS INTEGER)
WHERE act LIKE '%match #%';
UPDATE acts SET reason = '' WHERE EXISTS (
    SELECT 1 FROM players p LEFT JOIN matches m ON m.id = acts.match
    WHERE p.user_id IS NULL AND p.id IN (acts.player, acts.manager, m.player0, m.player1)
);
-- The reason for an act that waits for its Confirm, which is too long for a button's id.
CREATE TABLE draft_reasons (
    manager INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    reason TEXT NOT NULL,
    PRIMARY KEY (match, manager)
) STRICT, WITHOUT ROWID;
