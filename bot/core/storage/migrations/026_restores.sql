-- The dice that restores have given a match, as JSON.
ALTER TABLE matches ADD COLUMN reseals TEXT NOT NULL DEFAULT '[]';

-- The deletions that have been carried out in this database. `day` counts from 1970.
CREATE TABLE deletions (
    token TEXT PRIMARY KEY,
    day INTEGER NOT NULL,
    fingerprint TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Nothing says who deleted their data before now, but the older copies that hold it must go.
INSERT INTO deletions
SELECT '0000000000000000', strftime('%s') / 86400, printf('%064d', 0)
WHERE EXISTS (SELECT 1 FROM players WHERE user_id IS NULL AND name = 'Former player');
