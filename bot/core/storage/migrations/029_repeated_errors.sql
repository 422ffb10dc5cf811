-- The other matches in which a drill's error was made. It passes to one of them if its own goes.
CREATE TABLE drill_repeats (
    drill INTEGER NOT NULL REFERENCES drills ON DELETE CASCADE,
    studied INTEGER NOT NULL REFERENCES studied ON DELETE CASCADE,
    game INTEGER NOT NULL,
    PRIMARY KEY (drill, studied)
) STRICT, WITHOUT ROWID;
CREATE INDEX drill_repeats_by_source ON drill_repeats (studied);
