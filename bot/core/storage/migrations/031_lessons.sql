-- Those who have begun the course, which switches the simple board on only the first time.
CREATE TABLE learners (user_id INTEGER PRIMARY KEY) STRICT;

CREATE TABLE lessons_passed (
    user_id INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user_id, lesson)
) STRICT, WITHOUT ROWID;
