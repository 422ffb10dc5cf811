-- Finished matches that wait for their automatic review. A higher id finished later.
CREATE TABLE review_backlog (
    id INTEGER PRIMARY KEY,
    match INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    practice INTEGER NOT NULL
) STRICT;
CREATE INDEX review_backlog_in_order ON review_backlog (practice, id DESC);

-- The latest rated matches that nobody asked about, so that the PR table takes them in too.
INSERT INTO review_backlog (match, practice)
SELECT match, 0 FROM (
    SELECT id, match FROM results r
    WHERE NOT voided
      AND NOT EXISTS (SELECT 1 FROM analyses a WHERE a.match = r.match AND review IS NOT NULL)
      AND (SELECT count(*) FROM actions WHERE match = r.match) > 1
    ORDER BY id DESC LIMIT 1000
) ORDER BY id;

-- An upload now stays beside its review, to be replayed. Older ones have neither file nor date.
ALTER TABLE analyses ADD COLUMN uploaded_at REAL;
-- Which player the uploader says that they were.
ALTER TABLE analyses ADD COLUMN seat INTEGER;
CREATE INDEX analyses_by_uploader ON analyses (uploader_id) WHERE uploader_id IS NOT NULL;
