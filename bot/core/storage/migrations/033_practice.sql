-- What each person last started from the Practise panel.
CREATE TABLE practice_choices (
    user_id INTEGER PRIMARY KEY,
    variant TEXT NOT NULL,
    level TEXT NOT NULL,
    length INTEGER NOT NULL,
    tutor INTEGER NOT NULL
) STRICT;

-- The matches whose result picture has been posted, which happens once.
CREATE TABLE shared_results (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
) STRICT;
