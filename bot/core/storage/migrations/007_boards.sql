-- A bit for each seat: who has Auto-roll on, and who had never finished a match before this one.
ALTER TABLE matches ADD COLUMN auto_roll INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN first_match INTEGER NOT NULL DEFAULT 0;
-- 1 while the players are shown the match on their own boards, and the channel's may lag.
ALTER TABLE matches ADD COLUMN shown_privately INTEGER NOT NULL DEFAULT 0;
-- 1 where an old board shrinks to a line, and 0 where it is deleted.
ALTER TABLE matches ADD COLUMN keeps_lines INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN keeps_lines INTEGER NOT NULL DEFAULT 0;
-- The match's latest reminder or other notice, which the next one replaces.
ALTER TABLE matches ADD COLUMN notice_id INTEGER;
-- NULL leaves it to the server's setting.
ALTER TABLE challenges ADD COLUMN thread INTEGER;
