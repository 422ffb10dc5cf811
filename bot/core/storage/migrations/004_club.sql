CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL
) STRICT;
CREATE INDEX seasons_by_guild ON seasons (guild_id);

ALTER TABLE results ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN season INTEGER;
ALTER TABLE results ADD COLUMN loser_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN winner_gammons INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN loser_gammons INTEGER NOT NULL DEFAULT 0;
-- From the match's analysis, once there is one.
ALTER TABLE results ADD COLUMN winner_pr REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN winner_decisions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN loser_pr REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN loser_decisions INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX results_by_winner ON results (winner);
CREATE INDEX results_by_loser ON results (loser);

-- Derived from the results that stand: a row for each player in all time ('all'), each season
-- ('s' and its id), this month ('m2026-12') and this week ('w2026-52').
-- Each score_ column is a ranking as shown, so that ties are visible ties; NULL is unranked.
CREATE TABLE standings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    period TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    rating REAL NOT NULL,
    experience INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    points INTEGER NOT NULL DEFAULT 0,
    gammons INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    pr_sum REAL NOT NULL DEFAULT 0,
    decisions INTEGER NOT NULL DEFAULT 0,
    last_played REAL NOT NULL DEFAULT 0,
    listed INTEGER NOT NULL DEFAULT 1, -- 0 once the player has had their data deleted
    score_rating INTEGER,
    score_rate INTEGER,
    score_pr INTEGER,
    PRIMARY KEY (player, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX by_rating ON standings (guild_id, period, listed, score_rating DESC, last_played);
CREATE INDEX by_wins ON standings (guild_id, period, listed, wins DESC, last_played);
CREATE INDEX by_rate ON standings (guild_id, period, listed, score_rate DESC, last_played);
CREATE INDEX by_points ON standings (guild_id, period, listed, points DESC, last_played);
CREATE INDEX by_streak ON standings (guild_id, period, listed, best_streak DESC, last_played);
CREATE INDEX by_pr ON standings (guild_id, period, listed, score_pr DESC, last_played);

CREATE INDEX by_last_played ON standings (guild_id, period, listed, last_played);

-- How many listed players have each score, so that a place or a page is found without counting
-- players. `ranking` names a column of standings. REPLACE fires no delete trigger: upsert instead.
CREATE TABLE score_counts (
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    ranking TEXT NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, ranking, score)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER standing_added AFTER INSERT ON standings BEGIN
    INSERT INTO score_counts SELECT new.guild_id, new.period, ranking, score, 1 FROM (
        SELECT 'score_rating' AS ranking, new.score_rating AS score
        UNION ALL SELECT 'wins', new.wins
        UNION ALL SELECT 'score_rate', new.score_rate
        UNION ALL SELECT 'points', new.points
        UNION ALL SELECT 'best_streak', new.best_streak
        UNION ALL SELECT 'score_pr', new.score_pr
    ) WHERE score IS NOT NULL AND new.listed
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
END;
CREATE TRIGGER standing_changed AFTER UPDATE ON standings BEGIN
    INSERT INTO score_counts SELECT new.guild_id, new.period, ranking, score, 1 FROM (
        SELECT 'score_rating' AS ranking, new.score_rating AS score
        UNION ALL SELECT 'wins', new.wins
        UNION ALL SELECT 'score_rate', new.score_rate
        UNION ALL SELECT 'points', new.points
        UNION ALL SELECT 'best_streak', new.best_streak
        UNION ALL SELECT 'score_pr', new.score_pr
    ) WHERE score IS NOT NULL AND new.listed
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
    INSERT INTO score_counts SELECT old.guild_id, old.period, ranking, score, -1 FROM (
        SELECT 'score_rating' AS ranking, old.score_rating AS score
        UNION ALL SELECT 'wins', old.wins
        UNION ALL SELECT 'score_rate', old.score_rate
        UNION ALL SELECT 'points', old.points
        UNION ALL SELECT 'best_streak', old.best_streak
        UNION ALL SELECT 'score_pr', old.score_pr
    ) WHERE score IS NOT NULL AND old.listed
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
END;
CREATE TRIGGER standing_removed AFTER DELETE ON standings BEGIN
    INSERT INTO score_counts SELECT old.guild_id, old.period, ranking, score, -1 FROM (
        SELECT 'score_rating' AS ranking, old.score_rating AS score
        UNION ALL SELECT 'wins', old.wins
        UNION ALL SELECT 'score_rate', old.score_rate
        UNION ALL SELECT 'points', old.points
        UNION ALL SELECT 'best_streak', old.best_streak
        UNION ALL SELECT 'score_pr', old.score_pr
    ) WHERE score IS NOT NULL AND old.listed
    ON CONFLICT DO UPDATE SET players = players + excluded.players;
END;
CREATE TRIGGER score_vacated AFTER UPDATE ON score_counts WHEN new.players = 0 BEGIN
    DELETE FROM score_counts WHERE guild_id = new.guild_id AND period = new.period
        AND ranking = new.ranking AND score = new.score;
END;

DROP INDEX players_by_rating;
ALTER TABLE players DROP COLUMN rating;
ALTER TABLE players DROP COLUMN experience;
ALTER TABLE players DROP COLUMN wins;
ALTER TABLE players DROP COLUMN losses;
CREATE INDEX players_by_guild ON players (guild_id);

CREATE TABLE titles (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    won_at REAL NOT NULL
) STRICT;
CREATE INDEX titles_by_player ON titles (player);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    organiser INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    terms TEXT NOT NULL,
    stage TEXT NOT NULL,
    created_at REAL NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX tournaments_by_guild ON tournaments (guild_id);

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    seed INTEGER,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament, player)
) STRICT;
CREATE INDEX entrants_by_player ON entrants (player);

-- A row appears when a pairing is opened or decided. Its key is what stops a second opening.
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    secret BLOB,
    match INTEGER UNIQUE REFERENCES matches,
    decision TEXT,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

-- By Discord's id, so that deleting one's data does not lift a bar.
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE acts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    done_at REAL NOT NULL,
    manager INTEGER NOT NULL REFERENCES players,
    act TEXT NOT NULL,
    player INTEGER REFERENCES players,
    reason TEXT NOT NULL
) STRICT;
CREATE INDEX acts_by_guild ON acts (guild_id);
