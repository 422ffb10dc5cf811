-- Each variant has its own ratings. In `standings` its periods end in its name, as 'all:tavla'
-- does, and those with no suffix are backgammon's.
ALTER TABLE results ADD COLUMN variant TEXT NOT NULL DEFAULT 'backgammon';
-- The variant whose table gives the season's title.
ALTER TABLE seasons ADD COLUMN variant TEXT NOT NULL DEFAULT 'backgammon';
