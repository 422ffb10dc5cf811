ALTER TABLE servers ADD COLUMN game_chosen INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET game_chosen = 1 WHERE json_extract(terms, '$.rules.variant') != 'backgammon';
