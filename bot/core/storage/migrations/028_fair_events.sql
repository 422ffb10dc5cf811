-- A Swiss that is over keeps the rules, and so the places and the champion, that it ended with.
UPDATE tournaments SET plan = json_set(plan, '$.plain_swiss', json('true'))
WHERE format = 'swiss' AND stage = 'finished';

ALTER TABLE ladder_places ADD COLUMN gave_up_at REAL;
ALTER TABLE ladder_challenges ADD COLUMN last_chance INTEGER NOT NULL DEFAULT 0;

-- A ladder's match is looked at every day, in case a vacation holds it up.
INSERT OR IGNORE INTO timers
SELECT 'ladder-answer', id, 0 FROM ladder_challenges WHERE match IS NOT NULL AND ended_at IS NULL;
