-- What someone who has deleted their data may not do yet. `until` is a time of day, for showing;
-- a timer removes the row.
CREATE TABLE waits (
    id INTEGER PRIMARY KEY,
    fingerprint BLOB NOT NULL,
    what TEXT NOT NULL,
    until REAL NOT NULL
) STRICT;
CREATE INDEX waits_by_fingerprint ON waits (fingerprint);

-- The servers that the bot user is in, which tells a removal from a server that has only commands.
CREATE TABLE memberships (guild_id INTEGER PRIMARY KEY) STRICT;

-- A server where people have played since its deletion was set had not removed the bot.
UPDATE timers SET due_at = due_at + 365 * 86400 WHERE kind = 'server' AND EXISTS (
    SELECT 1 FROM players p JOIN matches m ON m.player0 = p.id
    WHERE p.guild_id = subject AND m.updated_at > due_at - 30 * 86400
);
