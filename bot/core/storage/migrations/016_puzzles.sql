-- Times here are times of day, since a daily puzzle keeps to the calendar through an outage.
CREATE TABLE puzzle_servers (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    hour INTEGER NOT NULL DEFAULT 0,
    stock_used INTEGER NOT NULL DEFAULT 0,
    searches INTEGER NOT NULL DEFAULT 0, -- How many of its matches may still be searched today.
    next_problem TEXT -- From one of its matches, confirmed and not yet used.
) STRICT;

CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    source TEXT NOT NULL,
    problem TEXT NOT NULL,
    day INTEGER, -- A daily puzzle's number in its server.
    poser INTEGER REFERENCES players,
    closes_at REAL NOT NULL,
    downtime REAL NOT NULL, -- All the bot's downtime when it opened.
    channel_id INTEGER,
    closed INTEGER NOT NULL DEFAULT 0,
    posted INTEGER NOT NULL DEFAULT 0, -- 1 once the question has been posted, 2 once the answer.
    to_deepen INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, day)
) STRICT;
CREATE INDEX puzzles_by_poser ON puzzles (poser) WHERE poser IS NOT NULL;
CREATE INDEX puzzles_to_deepen ON puzzles (id) WHERE to_deepen;

CREATE TABLE puzzle_answers (
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    answer TEXT NOT NULL,
    PRIMARY KEY (puzzle, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX puzzle_answers_by_player ON puzzle_answers (player);

CREATE TABLE puzzle_streaks (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL, -- The last that they answered, on which `streak` stood.
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    answered INTEGER NOT NULL
) STRICT;

-- The matches that have been searched for a puzzle.
CREATE TABLE puzzle_searches (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
) STRICT;
