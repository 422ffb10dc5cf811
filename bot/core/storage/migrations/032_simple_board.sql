-- Whether the simple board's player has asked to play the smaller die first.
ALTER TABLE matches ADD COLUMN smaller_first INTEGER NOT NULL DEFAULT 0;
