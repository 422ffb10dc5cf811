-- As released, format 19 has this table WITHOUT ROWID. SQLite 3.40's integrity check misreads such
-- a table if a key column follows others.
CREATE TABLE starts (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rating REAL NOT NULL,
    experience INTEGER NOT NULL,
    variant TEXT NOT NULL,
    PRIMARY KEY (import, player, variant)
) STRICT;
INSERT INTO starts SELECT * FROM starting_ratings;
DROP TABLE starting_ratings;
ALTER TABLE starts RENAME TO starting_ratings;
CREATE INDEX starting_ratings_by_player ON starting_ratings (player);
