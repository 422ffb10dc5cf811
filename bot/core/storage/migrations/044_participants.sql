-- Everyone in a match of more than two. Places 0 and 1 are also its player0 and player1.
CREATE TABLE participants (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (match, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX participants_by_player ON participants (player, place);

-- Both stay '[]' in a match for two.
ALTER TABLE matches ADD COLUMN wishes TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN gone TEXT NOT NULL DEFAULT '[]';
