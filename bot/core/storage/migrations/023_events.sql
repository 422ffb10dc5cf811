-- Tournaments, leagues and ladders share their stages.
UPDATE leagues SET stage = CASE stage
    WHEN 'waiting' THEN 'open' WHEN 'closed' THEN 'finished' WHEN 'cut-short' THEN 'cancelled'
    ELSE stage END;
ALTER TABLE ladders ADD COLUMN stage TEXT NOT NULL DEFAULT 'open';
UPDATE ladders SET stage = 'cancelled' WHERE closed;
ALTER TABLE ladders DROP COLUMN closed;

-- A tournament whose champion was still to be announced ends at its next step.
INSERT OR REPLACE INTO timers SELECT 'tournament', id, 0 FROM tournaments WHERE stage = 'decided';
UPDATE tournaments SET stage = 'running' WHERE stage = 'decided';

-- Whatever they had yet to say moves to the outbox.
INSERT INTO outbox (guild_id, recipient, kind, facts)
SELECT guild_id, channel_id, 'announcement', json_object(
    'wording', iif(kind = 'ladder-closed', 'ladder-cancelled', kind),
    'number', json_extract(facts, '$[0]'),
    'name', json_extract(facts, '$[1]'),
    'variant', coalesce(json_extract(facts, '$[4].variant'), 'backgammon'),
    'named', json_extract(facts, '$[2]'),
    'notified', json_extract(facts, '$[3]'),
    'values', json_remove(json_extract(facts, '$[4]'), '$.variant'))
FROM announcements ORDER BY id;

-- A call to check in names its players, sixty to a message. A removal names its remover first.
WITH news AS (
    SELECT n.id, tournament, kind, iif(kind = 'removed',
        json_array(json_extract(players, '$[1]'), json_extract(players, '$[0]')), players) AS named,
        iif(kind IN ('removed', 'barred', 'admitted'),
            json_array(json_extract(players, '$[0]')), '[]') AS notified
    FROM tournament_news n WHERE kind != 'check-in'
    UNION ALL
    SELECT n.id, tournament, kind, json_group_array(player), json_group_array(player)
    FROM tournament_news n JOIN (
        SELECT tournament, player,
            (row_number() OVER (PARTITION BY tournament ORDER BY rowid) - 1) / 60 AS part
        FROM entrants) USING (tournament)
    WHERE kind = 'check-in' GROUP BY n.id, part)
INSERT INTO outbox (guild_id, recipient, kind, facts)
SELECT guild_id, channel_id, 'announcement', json_object(
    'wording', 'tournament-' || CASE
        WHEN kind = 'begun' AND json_array_length(named) THEN 'begun-without'
        WHEN kind = 'not-ready' AND json_array_length(named) = 2 THEN 'neither-ready'
        WHEN kind = 'break' AND coalesce(json_extract(plan, '$.break_until'), 0)
            <= (SELECT alive_at - downtime FROM uptime) THEN 'break-over'
        ELSE kind END,
    'number', t.id,
    'name', name,
    'variant', coalesce(json_extract(terms, '$.rules.variant'), 'backgammon'),
    'named', json(named),
    'notified', json(notified),
    'values', json_object('when', coalesce(json_extract(plan, '$.break_until'), 0),
        'starts_at', coalesce(json_extract(plan, '$.starts_at'), 0)))
FROM news JOIN tournaments t ON t.id = tournament ORDER BY news.id;

-- Pairings that have a secret and were not announced, eight to a message. Every seal begins with ''.
INSERT INTO outbox (guild_id, recipient, kind, facts)
SELECT guild_id, channel_id, 'tournament-pairings', json_object(
    'number', id, 'channel_id', channel_id, 'seals', json_group_object(CAST(number AS TEXT), ''))
FROM tournaments JOIN (
    SELECT tournament, number,
        (row_number() OVER (PARTITION BY tournament ORDER BY number) - 1) / 8 AS part
    FROM pairings WHERE secret IS NOT NULL AND coalesce(match, decision, salt) IS NULL
) ON tournament = id WHERE stage = 'running' GROUP BY id, part ORDER BY id, part;

INSERT OR IGNORE INTO timers SELECT DISTINCT 'outbox', recipient, 0 FROM outbox;
DELETE FROM timers WHERE kind = 'announcement';
DROP TABLE announcements;
DROP TABLE tournament_news;

-- Format 4 kept no slots: a started tournament had the ones that its format starts with.
UPDATE tournaments SET slots = first_slots(
    format, (SELECT count(*) FROM entrants WHERE tournament = tournaments.id)
) WHERE slots IS NULL
    AND id IN (SELECT tournament FROM entrants WHERE seed IS NOT NULL);
