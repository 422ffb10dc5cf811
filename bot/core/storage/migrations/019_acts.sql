-- A manager's act becomes a key and its numbers, which are worded in each reader's language.
ALTER TABLE acts ADD COLUMN number INTEGER;
ALTER TABLE acts ADD COLUMN amount INTEGER;
UPDATE acts SET number = CAST(substr(act, instr(act, '#') + 1) AS INTEGER) WHERE act LIKE '%#%';
UPDATE acts SET act = CASE
    WHEN act LIKE 'barred' THEN 'bar'
    WHEN act LIKE 'lifted the bar on' THEN 'unbar'
    WHEN act LIKE 'ended match #%' THEN 'end-match'
    WHEN act LIKE 'voided match #%' THEN 'void-match'
    WHEN act LIKE 'started a season' THEN 'start-season'
    WHEN act LIKE 'ended a season' THEN 'end-season'
    WHEN act LIKE 'took out of tournament #%:' THEN 'tournament-remove'
    WHEN act LIKE 'gave a match of tournament #% to' THEN 'tournament-rule'
    WHEN act LIKE 'cancelled tournament #%' THEN 'tournament-cancel'
END;
