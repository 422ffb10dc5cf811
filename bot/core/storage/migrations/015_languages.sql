-- `chosen` is a setting, or empty. `seen` is the language that Discord last reported. There is no
-- row where nothing is chosen and Discord says English.
CREATE TABLE person_languages (
    id INTEGER PRIMARY KEY,
    chosen TEXT NOT NULL,
    seen TEXT NOT NULL
) STRICT;
CREATE TABLE server_languages (
    id INTEGER PRIMARY KEY,
    chosen TEXT NOT NULL,
    seen TEXT NOT NULL
) STRICT;
