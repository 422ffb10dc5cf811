ALTER TABLE servers ADD COLUMN game_chosen INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET game_chosen = 1 WHERE json_extract(terms, '$.rules.variant') != 'backgammon';

ALTER TABLE challenges ADD COLUMN here_until REAL NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN asked_by INTEGER;
CREATE INDEX challenges_to_anyone ON challenges (guild_id) WHERE opponent_id IS NULL;

-- Who is told when someone is looking for a match in a channel.
CREATE TABLE alerts (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    quiet_until REAL NOT NULL DEFAULT 0,
    UNIQUE (player, channel_id)
) STRICT;
CREATE INDEX alerts_by_channel ON alerts (channel_id, quiet_until);
