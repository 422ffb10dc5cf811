-- Any display can show a player the news, so this is no longer a fact of the channel's board.
ALTER TABLE matches ADD COLUMN news_told INTEGER NOT NULL DEFAULT -1;
UPDATE matches SET news_told = shown_turn;

-- Format 4 kept the finished line that a board shrinks to, in place of the news that it tells.
UPDATE matches SET shown_line = iif(shown_turn = turn, news, '')
WHERE shown_line != '' AND shown_line NOT LIKE '[%';

-- In news, an action becomes an object.
UPDATE matches SET news = (
    SELECT json_group_array(json_set(value, '$[0]', json_object(
        'player', json_extract(value, '$[0][0]'), 'kind', json_extract(value, '$[0][1]'),
        'dice', json_extract(value, '$[0][2]'), 'steps', json_extract(value, '$[0][3]'),
        'value', json_extract(value, '$[0][4]'))))
    FROM json_each(news)
);
UPDATE matches SET shown_line = (
    SELECT json_group_array(json_set(value, '$[0]', json_object(
        'player', json_extract(value, '$[0][0]'), 'kind', json_extract(value, '$[0][1]'),
        'dice', json_extract(value, '$[0][2]'), 'steps', json_extract(value, '$[0][3]'),
        'value', json_extract(value, '$[0][4]'))))
    FROM json_each(shown_line)
) WHERE shown_line != '';

-- Reminders that were still to be sent go through the outbox.
INSERT INTO outbox (guild_id, recipient, kind, facts)
SELECT guild_id, channel_id, 'lateness',
       json_object('match_id', id, 'news_count', turn, 'stage', json_extract(clock, '$.stage'))
FROM timers JOIN matches ON id = subject
WHERE kind = 'notice' AND json_extract(clock, '$.stage') > 0 ORDER BY due_at;
INSERT OR REPLACE INTO timers SELECT 'outbox', recipient, 0 FROM outbox WHERE kind = 'lateness';
DELETE FROM timers WHERE kind = 'notice';
