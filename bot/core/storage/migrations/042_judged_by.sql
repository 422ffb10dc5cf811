-- Which evaluator a PR came from: 'bgsage', as all have so far, or 'networks'.
ALTER TABLE results ADD COLUMN judged_by TEXT NOT NULL DEFAULT 'bgsage';
ALTER TABLE standings ADD COLUMN judged_by TEXT NOT NULL DEFAULT 'bgsage';
ALTER TABLE studied ADD COLUMN judged_by TEXT NOT NULL DEFAULT 'bgsage';
UPDATE analyses SET review = json_insert(review, '$.judged_by', 'bgsage') WHERE review IS NOT NULL;

-- One row: what judged backgammon on the machine where the standings were last counted.
CREATE TABLE standings_judge (judged_by TEXT NOT NULL) STRICT;
INSERT INTO standings_judge VALUES ('bgsage');
