-- The share of its rating change that a result got. Results from before this count in full.
ALTER TABLE results ADD COLUMN rating_weight REAL NOT NULL DEFAULT 1;
-- 1 if it was reported, or ended after very little play.
ALTER TABLE results ADD COLUMN unplayed INTEGER NOT NULL DEFAULT 0;

-- What imports called a guest who has since been renamed, merged or linked to a member.
CREATE TABLE former_names (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- Seasons whose results have changed, so that the next recount takes them in even if ended.
CREATE TABLE changed_seasons (
    season INTEGER PRIMARY KEY REFERENCES seasons ON DELETE CASCADE
) STRICT;
INSERT INTO changed_seasons
SELECT s.id FROM seasons s
WHERE s.ended_at IS NOT NULL AND s.id IN (SELECT season FROM results WHERE voided);
INSERT OR IGNORE INTO timers
SELECT 'ratings', guild_id, 0 FROM seasons WHERE id IN (SELECT season FROM changed_seasons);

UPDATE titles SET source = coalesce((
    SELECT 'season:' || s.id FROM seasons s JOIN players p USING (guild_id)
    WHERE p.id = titles.player AND s.name = titles.name AND s.ended_at = titles.won_at
), '') WHERE source = '';
