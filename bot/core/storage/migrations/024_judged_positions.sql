-- Reviews, drills and puzzles all hold a position's answers in one shape.
-- The functions are in conversions.py.
UPDATE analyses SET review = judged_review(review) WHERE review IS NOT NULL;

ALTER TABLE drills RENAME COLUMN answers TO judged;
UPDATE drills SET judged = judged_drill(judged, xgid), played = respelt(played, xgid);

ALTER TABLE puzzles RENAME COLUMN problem TO judged;
UPDATE puzzles SET judged = judged_puzzle(judged);
ALTER TABLE puzzle_servers RENAME COLUMN next_problem TO next_judged;
UPDATE puzzle_servers SET next_judged = judged_puzzle(next_judged);

-- A puzzle's question or answer that had yet to be posted now waits in the outbox.
INSERT INTO outbox (guild_id, recipient, kind, facts)
SELECT guild_id, channel_id, 'puzzle', json_object(
    'puzzle_id', id, 'channel_id', channel_id, 'reveal', json(iif(closed, 'true', 'false'))
) FROM puzzles WHERE channel_id IS NOT NULL AND posted < 1 + closed ORDER BY id;
INSERT OR REPLACE INTO timers SELECT 'outbox', recipient, 0 FROM outbox WHERE kind = 'puzzle';
ALTER TABLE puzzles DROP COLUMN posted;
