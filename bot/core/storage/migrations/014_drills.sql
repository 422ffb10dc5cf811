-- One user's side of a reviewed match. `analysis` is no reference, since an upload's is dropped
-- long before its drills are learnt. `digest` tells when a file holds a match that already counts.
CREATE TABLE studied (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    analysis INTEGER NOT NULL,
    match INTEGER REFERENCES matches ON DELETE CASCADE,
    digest TEXT NOT NULL,
    seat INTEGER NOT NULL,
    played_at REAL NOT NULL,
    checker_decisions INTEGER NOT NULL,
    checker_loss REAL NOT NULL,
    cube_decisions INTEGER NOT NULL,
    cube_loss REAL NOT NULL,
    UNIQUE (user_id, analysis)
) STRICT;
CREATE INDEX studied_by_match ON studied (match);
CREATE INDEX studied_by_server ON studied (guild_id);

CREATE TABLE phase_losses (
    studied INTEGER NOT NULL REFERENCES studied ON DELETE CASCADE,
    phase INTEGER NOT NULL,
    is_cube INTEGER NOT NULL,
    loss REAL NOT NULL,
    PRIMARY KEY (studied, phase, is_cube)
) STRICT, WITHOUT ROWID;

-- `answers` is a JSON object of each known answer's loss, best first. An answer, like `played`, is
-- a play in notation or the kind of a cube action. The last six columns are an FSRS card.
CREATE TABLE drills (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    studied INTEGER NOT NULL REFERENCES studied ON DELETE CASCADE,
    game INTEGER NOT NULL,
    xgid TEXT NOT NULL,
    is_cube INTEGER NOT NULL,
    played TEXT NOT NULL,
    loss REAL NOT NULL,
    answers TEXT NOT NULL,
    asked INTEGER NOT NULL DEFAULT 0,
    state INTEGER,
    step INTEGER,
    stability REAL,
    difficulty REAL,
    answered_at REAL,
    due_at REAL NOT NULL,
    UNIQUE (user_id, xgid)
) STRICT;
CREATE INDEX drills_by_source ON drills (studied);
