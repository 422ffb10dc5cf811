-- Reviews that were stored before there were drills are counted once, by a timer for each user.
-- The computer is user 0.
INSERT OR IGNORE INTO timers
SELECT DISTINCT 'count-reviews', p.user_id, 0
FROM analyses a JOIN matches m ON m.id = a.match JOIN players p ON p.id IN (m.player0, m.player1)
WHERE a.review IS NOT NULL AND p.user_id > 0
AND NOT EXISTS (SELECT 1 FROM studied WHERE user_id = p.user_id AND analysis = a.id);
