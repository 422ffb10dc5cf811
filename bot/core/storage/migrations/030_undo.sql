-- For each tap of a half-made move, how many of its steps came before that tap.
ALTER TABLE matches ADD COLUMN undo_to TEXT NOT NULL DEFAULT '[]';
UPDATE matches SET undo_to = (SELECT json_group_array(key) FROM json_each(taps)) WHERE taps != '[]';
