-- Results and voids that wait for a server's results channel move from timers to the outbox.
INSERT INTO outbox (guild_id, recipient, kind, facts)
SELECT m.guild_id, s.results_channel_id, 'result',
    json_object('match_id', m.id, 'channel_id', s.results_channel_id)
FROM timers t JOIN matches m ON m.id = t.subject JOIN servers s USING (guild_id)
WHERE t.kind IN ('result', 'void') AND s.results_channel_id
ORDER BY t.kind, m.id;
INSERT OR REPLACE INTO timers SELECT 'outbox', recipient, 0 FROM outbox WHERE kind = 'result';
DELETE FROM timers WHERE kind IN ('result', 'void');
