-- Of one of our matches, or of an uploaded file, which is kept only until it has been analysed.
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    match INTEGER UNIQUE REFERENCES matches ON DELETE CASCADE,
    uploader_id INTEGER,
    upload BLOB,
    review TEXT
) STRICT;

-- Someone who is still owed an analysis.
CREATE TABLE analysis_orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
) STRICT;
