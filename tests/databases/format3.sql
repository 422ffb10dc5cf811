BEGIN TRANSACTION;
CREATE TABLE actions (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (match, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'[0,"open",[4,6],[],0]');
INSERT INTO "actions" VALUES(1,1,'[1,"move",null,[[24,18,false],[13,9,false]],0]');
INSERT INTO "actions" VALUES(1,2,'[0,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(1,3,'[0,"move",null,[[24,22,false],[8,7,true]],0]');
INSERT INTO "actions" VALUES(1,4,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(2,0,'[0,"open",[4,6],[],0]');
INSERT INTO "actions" VALUES(2,1,'[1,"move",null,[[24,18,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(2,2,'[0,"roll",[6,4],[],0]');
INSERT INTO "actions" VALUES(2,3,'[0,"move",null,[[24,18,false],[18,14,false]],0]');
INSERT INTO "actions" VALUES(2,4,'[1,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(2,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(3,0,'[0,"open",[1,4],[],0]');
INSERT INTO "actions" VALUES(3,1,'[1,"move",null,[[24,23,false],[8,4,false]],0]');
INSERT INTO "actions" VALUES(3,2,'[0,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,3,'[0,"move",null,[[8,3,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(3,4,'[1,"roll",[5,1],[],0]');
INSERT INTO "actions" VALUES(3,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(4,0,'[0,"open",[3,5],[],0]');
INSERT INTO "actions" VALUES(4,1,'[1,"move",null,[[8,3,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(4,2,'[0,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(4,3,'[0,"move",null,[[13,8,false],[8,3,false],[13,8,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(4,4,'[1,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(4,5,'[1,"move",null,[[24,21,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(4,6,'[0,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(4,7,'[0,"move",null,[[8,4,true],[8,3,false]],0]');
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    match INTEGER UNIQUE REFERENCES matches ON DELETE CASCADE,
    uploader_id INTEGER,
    upload BLOB,
    review TEXT
) STRICT;
INSERT INTO "analyses" VALUES(1,1456074443980800027,1,NULL,NULL,'{"version":1,"names":["",""],"skills":[{"pr":0.0,"checker_pr":0.0,"cube_pr":null,"decisions":1,"luck":-0.10433615719537354},{"pr":0.0,"checker_pr":0.0,"cube_pr":null,"decisions":1,"luck":0.028486128896474838}],"chances":[0.4984,0.487,1.0],"game_starts":[0],"blunders":[]}');
CREATE TABLE analysis_orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
) STRICT;
CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "blocks" VALUES(1456074443980800031,1456074443980800033);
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
INSERT INTO "challenges" VALUES(5,1456074443980800027,1456074443980800030,1456074443980800112,3,1456074443980800032,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'6A21E5E81217568835D497FB212B86B49E656ACF0641169A0B59F4E629439F25',1767312000.0);
CREATE TABLE cool_downs (
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    declined INTEGER NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (challenger_id, opponent_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "cool_downs" VALUES(1456074443980800033,1456074443980800032,1456074443980800027,0,1767229200.0);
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
, taps TEXT NOT NULL DEFAULT '[]', auto_race INTEGER NOT NULL DEFAULT 0, clock TEXT NOT NULL DEFAULT '{}', parent_id INTEGER, shown_line TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "matches" VALUES(1,1456074443980800027,1,2,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7',1456074443980800036,'{"sides":[[0,0,0,0,0,5,0,3,1,0,0,0,4,0,0,0,0,0,0,0,0,0,0,1,1],[0,0,0,0,0,5,1,2,0,0,0,0,5,0,0,0,0,0,0,0,0,1,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",null,[],0],0,[0,2,1,"conceded"]]]',5,4,5,2,1,1767225600.0,1767225600.0,1456074443980800030,1456074443980800049,5,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0}',NULL,'');
INSERT INTO "matches" VALUES(2,1456074443980800027,3,1,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'62E6E282E5C1657C78C3A967B36711EB3906A7C8603D71D409E7A54D87BDC1F7',1456074443980800053,'{"sides":[[0,1,0,0,0,4,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,0,1,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,1,0,0,0,0,0,0,0,0,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,4],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800030,1456074443980800063,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0}',NULL,'');
INSERT INTO "matches" VALUES(3,1456074443980800027,1,2,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":false,"pace":"relaxed","level":null}',X'0442027AAF1FA95B7F86589578DF43E413167AE8D9DCEB37762833811A71A723',1456074443980800067,'{"sides":[[0,0,0,1,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,1,1,0],[0,0,1,1,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,1],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800030,1456074443980800077,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0}',NULL,'');
INSERT INTO "matches" VALUES(4,1456074443980800027,1,2,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'738626482F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC',1456074443980800084,'{"sides":[[0,0,2,0,0,4,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,1,1],[0,0,2,1,0,5,0,3,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":4,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[4,5],[[8,4,true],[8,3,false]],0],0,null]]',8,5,8,4,0,1767225600.0,1767225600.0,1456074443980800030,1456074443980800106,8,5,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0}',NULL,'-# **ann** played 5-4: `8/4* 8/3`');
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL DEFAULT '{}',
    vacation TEXT NOT NULL DEFAULT '{}'
) STRICT;
INSERT INTO "people" VALUES(1456074443980800031,'{"theme":"dark","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"channel","challenges":true}','{"total":0,"until":0,"year":0,"used":0}');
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
INSERT INTO "players" VALUES(1,1456074443980800027,1456074443980800031,'ann','ann',1.50728140472955124094e+03,4,1,1);
INSERT INTO "players" VALUES(2,1456074443980800027,1456074443980800032,'bob','bob',1.48267949192431115084e+03,3,0,1);
INSERT INTO "players" VALUES(3,1456074443980800027,1456074443980800033,'cat','cat',1.51009970155547057404e+03,1,1,0);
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
INSERT INTO "results" VALUES(1,1,1456074443980800027,1,2,3,2,1767225600.0,1500.0,1.51732050807568884915e+03,1500.0,1.48267949192431115084e+03);
INSERT INTO "results" VALUES(2,2,1456074443980800027,3,1,1,2,1767225600.0,1500.0,1.51009970155547057404e+03,1.51732050807568884915e+03,1.50728140472955124094e+03);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    threads INTEGER NOT NULL,
    terms TEXT NOT NULL,
    channel_ids TEXT NOT NULL
) STRICT;
CREATE TABLE timers (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO "timers" VALUES('challenge',5,1767312000.0);
INSERT INTO "timers" VALUES('match',4,1767441600.0);
CREATE TABLE uptime (alive_at REAL, downtime REAL NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(1767225600.0,0.0);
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
INSERT INTO "sqlite_sequence" VALUES('analyses',1);
INSERT INTO "sqlite_sequence" VALUES('analysis_orders',1);
COMMIT;
PRAGMA user_version = 3;
