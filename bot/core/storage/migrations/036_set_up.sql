-- The servers that have had their welcome. Those that the bot is already in need none.
CREATE TABLE welcomed (guild_id INTEGER PRIMARY KEY) STRICT;
INSERT INTO welcomed
SELECT guild_id FROM memberships
UNION SELECT guild_id FROM players WHERE guild_id > 0
UNION SELECT guild_id FROM servers;

ALTER TABLE servers ADD COLUMN club_channel_id INTEGER;

-- By SQLite's own clock, for the host's metrics.
ALTER TABLE outbox ADD COLUMN added_at INTEGER;
UPDATE outbox SET added_at = strftime('%s');
