BEGIN TRANSACTION;
CREATE TABLE actions (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (match, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'[0,"open",[3,6],[],0]');
INSERT INTO "actions" VALUES(1,1,'[1,"move",null,[[24,18,false],[13,10,false]],0]');
INSERT INTO "actions" VALUES(1,2,'[0,"roll",[2,2],[],0]');
INSERT INTO "actions" VALUES(1,3,'[0,"move",null,[[24,22,false],[24,22,false],[13,11,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(1,4,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(2,0,'[0,"open",[6,2],[],0]');
INSERT INTO "actions" VALUES(2,1,'[0,"move",null,[[24,18,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(2,2,'[1,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(2,3,'[1,"move",null,[[13,8,false],[8,3,false],[13,8,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(2,4,'[0,"roll",[2,5],[],0]');
INSERT INTO "actions" VALUES(2,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(3,0,'[0,"open",[4,4],[],0]');
INSERT INTO "actions" VALUES(3,1,'[0,"open",[1,6],[],0]');
INSERT INTO "actions" VALUES(3,2,'[1,"move",null,[[24,23,false],[8,2,false]],0]');
INSERT INTO "actions" VALUES(3,3,'[0,"roll",[4,2],[],0]');
INSERT INTO "actions" VALUES(3,4,'[0,"move",null,[[8,4,false],[4,2,true]],0]');
INSERT INTO "actions" VALUES(3,5,'[1,"roll",[4,1],[],0]');
INSERT INTO "actions" VALUES(3,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(4,0,'[0,"open",[5,4],[],0]');
INSERT INTO "actions" VALUES(4,1,'[0,"move",null,[[8,3,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(4,2,'[1,"roll",[4,1],[],0]');
INSERT INTO "actions" VALUES(4,3,'[1,"move",null,[[8,7,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(4,4,'[0,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(4,5,'[0,"move",null,[[13,8,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(4,6,'[1,"double",null,[],0]');
INSERT INTO "actions" VALUES(4,7,'[0,"take",null,[],0]');
INSERT INTO "actions" VALUES(4,8,'[1,"roll",[2,4],[],0]');
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    challenger INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent_id INTEGER,
    terms TEXT NOT NULL,
    secret BLOB NOT NULL,
    expires_at REAL NOT NULL
) STRICT;
INSERT INTO "challenges" VALUES(5,1456074443980800014,1456074443980800017,1456074443980800093,3,1456074443980800019,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true}',X'6A21E5E81217568835D497FB212B86B49E656ACF0641169A0B59F4E629439F25',1767312000.0);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    player0 INTEGER NOT NULL REFERENCES players,
    player1 INTEGER NOT NULL REFERENCES players,
    terms TEXT NOT NULL,
    secret BLOB NOT NULL,
    salt INTEGER NOT NULL,
    state TEXT NOT NULL,
    news TEXT NOT NULL,
    revision INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    logged INTEGER NOT NULL,
    rolls INTEGER NOT NULL,
    over INTEGER NOT NULL,
    started_at REAL NOT NULL,
    updated_at REAL NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    shown_revision INTEGER NOT NULL DEFAULT -1,
    shown_turn INTEGER NOT NULL DEFAULT -1
) STRICT;
INSERT INTO "matches" VALUES(1,1456074443980800014,1,2,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true}',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7',1456074443980800023,'{"sides":[[0,0,0,0,0,5,0,3,0,1,0,0,4,0,0,0,0,1,0,0,0,0,0,1,0],[0,0,0,1,0,4,0,3,0,0,1,0,4,0,0,0,0,0,0,0,0,2,0,0,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",null,[],0],false,[0,2,1,"conceded"]]]',5,4,5,2,1,1767225600.0,1767225600.0,1456074443980800017,1456074443980800036,5,4);
INSERT INTO "matches" VALUES(2,1456074443980800014,3,1,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true}',X'62E6E282E5C1657C78C3A967B36711EB3906A7C8603D71D409E7A54D87BDC1F7',1456074443980800040,'{"sides":[[0,0,0,1,0,4,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,0,1,0],[0,0,1,0,0,5,0,5,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[2,5],[],0],false,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800017,1456074443980800050,4,4);
INSERT INTO "matches" VALUES(3,1456074443980800014,1,2,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":false}',X'0442027AAF1FA95B7F86589578DF43E413167AE8D9DCEB37762833811A71A723',1456074443980800054,'{"sides":[[0,1,0,0,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,1,1],[0,1,0,0,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[4,1],[],0],false,[0,2,1,"conceded"]]]',4,4,7,4,1,1767225600.0,1767225600.0,1456074443980800017,1456074443980800064,4,4);
INSERT INTO "matches" VALUES(4,1456074443980800014,1,2,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true}',X'738626482F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC',1456074443980800068,'{"sides":[[0,1,0,0,0,4,1,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,1,1,0,0,4,1,3,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"move","dice":[2,4],"cube":2,"cube_owner":0,"crawford":false,"moves":3,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"take",null,[],0],false,null]]',8,6,9,4,0,1767225600.0,1767225600.0,1456074443980800017,1456074443980800090,8,6);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    rating REAL NOT NULL DEFAULT 1500,
    experience INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    UNIQUE (user_id, guild_id)
) STRICT;
INSERT INTO "players" VALUES(1,1456074443980800014,1456074443980800018,'ann','ann',1.50728140472955124094e+03,4,1,1);
INSERT INTO "players" VALUES(2,1456074443980800014,1456074443980800019,'bob','bob',1.48267949192431115084e+03,3,0,1);
INSERT INTO "players" VALUES(3,1456074443980800014,1456074443980800020,'cat','cat',1.51009970155547057404e+03,1,1,0);
CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    winner INTEGER NOT NULL REFERENCES players,
    loser INTEGER NOT NULL REFERENCES players,
    length INTEGER NOT NULL,
    points INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    winner_before REAL NOT NULL,
    winner_after REAL NOT NULL,
    loser_before REAL NOT NULL,
    loser_after REAL NOT NULL
) STRICT;
INSERT INTO "results" VALUES(1,1,1456074443980800014,1,2,3,2,1767225600.0,1500.0,1.51732050807568884915e+03,1500.0,1.48267949192431115084e+03);
INSERT INTO "results" VALUES(2,2,1456074443980800014,3,1,1,2,1767225600.0,1500.0,1.51009970155547057404e+03,1.51732050807568884915e+03,1.50728140472955124094e+03);
CREATE TABLE timers (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO "timers" VALUES('challenge',5,1767312000.0);
CREATE INDEX players_by_rating ON players (guild_id, rating DESC);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX matches_of_player0 ON matches (player0, over);
CREATE INDEX matches_of_player1 ON matches (player1, over);
CREATE INDEX live_matches ON matches (channel_id) WHERE over = 0;
CREATE INDEX unshown_matches ON matches (id) WHERE shown_revision < revision;
CREATE INDEX timers_by_due ON timers (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',5);
INSERT INTO "sqlite_sequence" VALUES('matches',4);
INSERT INTO "sqlite_sequence" VALUES('results',2);
COMMIT;
PRAGMA user_version = 1;
