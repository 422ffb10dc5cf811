-- The board went up without a ping, because its player was at the page.
ALTER TABLE matches ADD COLUMN ping_owed INTEGER NOT NULL DEFAULT 0;
