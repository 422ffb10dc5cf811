-- Rises with every write of a match's state, so that a write from an old reading can be refused.
ALTER TABLE matches ADD COLUMN saves INTEGER NOT NULL DEFAULT 0;
-- The revisions at which the log last grew, and at which the log or the half-made move last changed.
ALTER TABLE matches ADD COLUMN log_revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN move_revision INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET log_revision = revision, move_revision = revision WHERE over = 0;

-- Each kind of timer has its own queue. A board that is behind is found by its revision.
DROP INDEX timers_by_due;
CREATE INDEX timers_by_due ON timers (kind, due_at);
DELETE FROM timers WHERE kind = 'board';
