-- What a title was won in, such as 'tournament:3', so that it can be taken back.
ALTER TABLE titles ADD COLUMN source TEXT NOT NULL DEFAULT '';
UPDATE titles SET source = coalesce((
    SELECT iif(count(*) = 1, 'tournament:' || max(t.id), NULL)
    FROM tournaments t JOIN entrants e ON e.tournament = t.id
    WHERE e.player = titles.player AND t.name = titles.name AND t.stage = 'finished'
), '');
