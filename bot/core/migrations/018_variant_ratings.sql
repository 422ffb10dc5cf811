-- Each variant has its own ratings. In `standings` its periods end in its name, as 'all:tavla'
-- does, and those with no suffix are backgammon's.
ALTER TABLE results ADD COLUMN variant TEXT NOT NULL DEFAULT 'backgammon';
-- The variant whose table gives the season's title.
ALTER TABLE seasons ADD COLUMN variant TEXT NOT NULL DEFAULT 'backgammon';

-- Of several for one player and variant, the latest import's counts.
CREATE TABLE starts (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rating REAL NOT NULL,
    experience INTEGER NOT NULL,
    variant TEXT NOT NULL,
    PRIMARY KEY (import, player, variant)
) STRICT, WITHOUT ROWID;
INSERT INTO starts SELECT *, 'backgammon' FROM starting_ratings;
DROP TABLE starting_ratings;
ALTER TABLE starts RENAME TO starting_ratings;
CREATE INDEX starting_ratings_by_player ON starting_ratings (player);
