-- A manager's act becomes a key and its numbers, which are worded in each reader's language.
ALTER TABLE acts ADD COLUMN number INTEGER;
ALTER TABLE acts ADD COLUMN amount INTEGER;
UPDATE acts SET number = CAST(substr(act, instr(act, '#') + 1) AS INTEGER) WHERE act LIKE '%#%';
UPDATE acts SET amount = CAST(CASE
    WHEN act LIKE 'started season %' OR act LIKE 'moved to place %' THEN substr(act, 16)
    WHEN act LIKE 'extended league %' THEN substr(act, instr(act, ' to ') + 4)
END AS INTEGER);
UPDATE acts SET act = CASE
    WHEN act LIKE 'barred' THEN 'bar'
    WHEN act LIKE 'lifted the bar on' THEN 'unbar'
    WHEN act LIKE 'ended match #%' THEN 'end-match'
    WHEN act LIKE 'voided match #%' THEN 'void-match'
    WHEN act LIKE 'confirmed the reported result of match #%' THEN 'confirm-report'
    WHEN act LIKE 'started a season' THEN 'start-season'
    WHEN act LIKE 'ended a season' THEN 'end-season'
    WHEN act LIKE 'made import #%' THEN 'import'
    WHEN act LIKE 'undid import #%' THEN 'undo-import'
    WHEN act LIKE 'changed the daily puzzle''s settings' THEN 'set-puzzles'
    WHEN act LIKE 'took out of tournament #%:' THEN 'tournament-remove'
    WHEN act LIKE 'admitted late to tournament #%:' THEN 'tournament-admit'
    WHEN act LIKE 'gave a match of tournament #% to' THEN 'tournament-rule'
    WHEN act LIKE 'corrected a result of tournament #% in favour of' THEN 'tournament-correct'
    WHEN act LIKE 'cancelled tournament #%' THEN 'tournament-cancel'
    WHEN act LIKE 'started season % of league #%' THEN 'league-start'
    WHEN act LIKE 'handed league #% to' THEN 'league-hand-over'
    WHEN act LIKE 'took out of league #%:' THEN 'league-remove'
    WHEN act LIKE 'gave a fixture of league #% to' THEN 'league-rule'
    WHEN act LIKE 'ruled unplayed, in league #%, a fixture of' THEN 'league-unplayed'
    WHEN act LIKE 'reopened, in league #%, a fixture of' THEN 'league-reopen'
    WHEN act LIKE 'cancelled league #%' THEN 'league-cancel'
    WHEN act LIKE 'extended league #% to % days' THEN 'league-extend'
    WHEN act LIKE 'called off, on ladder #%, the challenge of' THEN 'ladder-call-off'
    WHEN act LIKE 'gave a challenge of ladder #% to' THEN 'ladder-rule'
    WHEN act LIKE 'moved to place % of ladder #%:' THEN 'ladder-move'
    WHEN act LIKE 'took off ladder #%:' THEN 'ladder-remove'
    WHEN act LIKE 'handed ladder #% to' THEN 'ladder-hand-over'
    WHEN act LIKE 'closed ladder #%' THEN 'ladder-close'
END;
