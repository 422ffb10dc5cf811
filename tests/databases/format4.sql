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
INSERT INTO "actions" VALUES(5,0,'[0,"open",[1,4],[],0]');
INSERT INTO "actions" VALUES(6,0,'[0,"open",[5,4],[],0]');
INSERT INTO "actions" VALUES(6,1,'[0,"move",null,[[13,8,false],[8,4,false]],0]');
INSERT INTO "actions" VALUES(6,2,'[1,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(6,3,'[1,"move",null,[[13,7,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(6,4,'[0,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(6,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(7,0,'[0,"open",[2,2],[],0]');
INSERT INTO "actions" VALUES(7,1,'[0,"open",[3,2],[],0]');
INSERT INTO "actions" VALUES(7,2,'[0,"move",null,[[24,21,false],[8,6,false]],0]');
INSERT INTO "actions" VALUES(7,3,'[1,"roll",[1,3],[],0]');
INSERT INTO "actions" VALUES(7,4,'[1,"move",null,[[24,23,false],[8,5,false]],0]');
INSERT INTO "actions" VALUES(7,5,'[0,"roll",[1,1],[],0]');
INSERT INTO "actions" VALUES(7,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(8,0,'[0,"open",[1,4],[],0]');
INSERT INTO "actions" VALUES(9,0,'[0,"open",[5,5],[],0]');
INSERT INTO "actions" VALUES(9,1,'[0,"open",[1,1],[],0]');
INSERT INTO "actions" VALUES(9,2,'[0,"open",[2,1],[],0]');
INSERT INTO "actions" VALUES(9,3,'[0,"move",null,[[24,22,false],[22,21,false]],0]');
INSERT INTO "actions" VALUES(9,4,'[1,"roll",[2,5],[],0]');
INSERT INTO "actions" VALUES(9,5,'[1,"move",null,[[8,3,false],[6,4,true]],0]');
INSERT INTO "actions" VALUES(9,6,'[0,"roll",[1,2],[],0]');
CREATE TABLE acts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    done_at REAL NOT NULL,
    manager INTEGER NOT NULL REFERENCES players,
    act TEXT NOT NULL,
    player INTEGER REFERENCES players,
    reason TEXT NOT NULL
) STRICT;
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    match INTEGER UNIQUE REFERENCES matches ON DELETE CASCADE,
    uploader_id INTEGER,
    upload BLOB,
    review TEXT
) STRICT;
INSERT INTO "analyses" VALUES(1,1456074443980800032,1,NULL,NULL,'{"version":1,"names":["",""],"skills":[{"pr":0.0,"checker_pr":0.0,"cube_pr":null,"decisions":1,"luck":-0.10433615719537354},{"pr":0.0,"checker_pr":0.0,"cube_pr":null,"decisions":1,"luck":0.028486128896474838}],"chances":[0.4984,0.487,1.0],"game_starts":[0],"blunders":[]}');
CREATE TABLE analysis_orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
) STRICT;
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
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
INSERT INTO "challenges" VALUES(5,1456074443980800032,1456074443980800030,1456074443980800112,3,1456074443980800032,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'6A21E5E81217568835D497FB212B86B49E656ACF0641169A0B59F4E629439F25',1767312000.0);
CREATE TABLE cool_downs (
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    declined INTEGER NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (challenger_id, opponent_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "cool_downs" VALUES(1456074443980800033,1456074443980800032,1456074443980800032,0,1767229200.0);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    seed INTEGER,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament, player)
) STRICT;
INSERT INTO "entrants" VALUES(1,4,0,0);
INSERT INTO "entrants" VALUES(1,5,1,0);
INSERT INTO "entrants" VALUES(1,6,2,0);
INSERT INTO "entrants" VALUES(1,7,3,0);
INSERT INTO "entrants" VALUES(2,8,0,0);
INSERT INTO "entrants" VALUES(2,9,1,0);
INSERT INTO "entrants" VALUES(2,10,2,0);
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
INSERT INTO "matches" VALUES(1,1456074443980800032,1,2,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7',1456074443980800036,'{"sides":[[0,0,0,0,0,5,0,3,1,0,0,0,4,0,0,0,0,0,0,0,0,0,0,1,1],[0,0,0,0,0,5,1,2,0,0,0,0,5,0,0,0,0,0,0,0,0,1,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",null,[],0],0,[0,2,1,"conceded"]]]',5,4,5,2,1,1767225600.0,1767225600.0,1456074443980800035,1,5,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0}',NULL,'');
INSERT INTO "matches" VALUES(2,1456074443980800032,3,1,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'62E6E282E5C1657C78C3A967B36711EB3906A7C8603D71D409E7A54D87BDC1F7',1456074443980800053,'{"sides":[[0,1,0,0,0,4,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,0,1,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,1,0,0,0,0,0,0,0,0,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,4],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800035,1,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0}',NULL,'');
INSERT INTO "matches" VALUES(3,1456074443980800032,1,2,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":false,"pace":"relaxed","level":null}',X'0442027AAF1FA95B7F86589578DF43E413167AE8D9DCEB37762833811A71A723',1456074443980800067,'{"sides":[[0,0,0,1,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,1,1,0],[0,0,1,1,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,1],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800035,1,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0}',NULL,'');
INSERT INTO "matches" VALUES(4,1456074443980800032,1,2,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'738626482F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC',1456074443980800084,'{"sides":[[0,0,2,0,0,4,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,1,1],[0,0,2,1,0,5,0,3,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":4,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[4,5],[[8,4,true],[8,3,false]],0],0,null]]',8,5,8,4,0,1767225600.0,1767225600.0,1456074443980800035,1,8,5,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0}',NULL,'-# **ann** played 5-4: `8/4* 8/3`');
INSERT INTO "matches" VALUES(5,1456074443980800032,4,7,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":false,"pace":"relaxed","level":null}',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7',1456074695639040022,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"move","dice":[4,1],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[1,4],[],0],1,null]]',1,1,1,1,0,1767225660.0,1767225660.0,1456074443980800035,1456074695639040023,1,1,'[]',0,'{"since":1767225660.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# Opening roll: **gus** starts, 4 against 1');
INSERT INTO "matches" VALUES(6,1456074443980800032,5,6,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":false,"pace":"relaxed","level":null}',X'62E6E282E5C1657C78C3A967B36711EB3906A7C8603D71D409E7A54D87BDC1F7',1456074695639040025,'{"sides":[[0,0,0,1,0,5,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,1,0,4,1,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[2,3],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225660.0,1767225660.0,1456074443980800035,1456074695639040035,4,4,'[]',0,'{"since":1767225660.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(7,1456074443980800032,9,10,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":false,"pace":"relaxed","level":null}',X'0442027AAF1FA95B7F86589578DF43E413167AE8D9DCEB37762833811A71A723',1456074695639040049,'{"sides":[[0,0,0,0,0,6,0,2,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,1,0],[0,0,0,0,1,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,1,1,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[1,1],[],0],0,[0,2,1,"conceded"]]]',4,4,7,4,1,1767225660.0,1767225660.0,1456074443980800035,1456074695639040059,4,4,'[]',0,'{"since":1767225660.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(8,1456074443980800032,8,10,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":false,"pace":"relaxed","level":null}',X'738626482F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC',1456074695639040062,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"move","dice":[4,1],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[1,4],[],0],1,null]]',1,1,1,1,0,1767225660.0,1767225660.0,1456074443980800035,1456074695639040063,1,1,'[]',0,'{"since":1767225660.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# Opening roll: **jon** starts, 4 against 1');
INSERT INTO "matches" VALUES(9,1456074443980800032,11,12,'{"rules":{"length":3,"cube_limit":1,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"live","level":null}',X'6A21E5E81217568835D497FB212B86B49E656ACF0641169A0B59F4E629439F25',1456074695639040067,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,1,1],[0,0,1,1,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[1,2],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[2,5],[[8,3,false],[6,4,true]],0],0,null]]',4,3,7,5,0,1767225660.0,1767225680.0,1456074443980800035,1456074779525120004,4,3,'[[25,23,false]]',0,'{"since":1767225680.0,"left":364.0,"banks":[352.0,360],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# **lee** played 5-2: `8/3 6/4*`');
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    secret BLOB,
    match INTEGER UNIQUE REFERENCES matches,
    decision TEXT,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,1,X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7',5,NULL);
INSERT INTO "pairings" VALUES(1,2,X'62E6E282E5C1657C78C3A967B36711EB3906A7C8603D71D409E7A54D87BDC1F7',6,'[1,[1,0]]');
INSERT INTO "pairings" VALUES(2,1,X'0442027AAF1FA95B7F86589578DF43E413167AE8D9DCEB37762833811A71A723',7,'[1,[1,0]]');
INSERT INTO "pairings" VALUES(2,2,X'738626482F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC',8,NULL);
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
    UNIQUE (user_id, guild_id)
) STRICT;
INSERT INTO "players" VALUES(1,1456074443980800032,1456074443980800036,'ann','ann');
INSERT INTO "players" VALUES(2,1456074443980800032,1456074443980800037,'bob','bob');
INSERT INTO "players" VALUES(3,1456074443980800032,1456074443980800038,'cat','cat');
INSERT INTO "players" VALUES(4,1456074443980800032,1456074695639040000,'dan','dan');
INSERT INTO "players" VALUES(5,1456074443980800032,1456074695639040001,'eve','eve');
INSERT INTO "players" VALUES(6,1456074443980800032,1456074695639040002,'fay','fay');
INSERT INTO "players" VALUES(7,1456074443980800032,1456074695639040003,'gus','gus');
INSERT INTO "players" VALUES(8,1456074443980800032,1456074695639040004,'hal','hal');
INSERT INTO "players" VALUES(9,1456074443980800032,1456074695639040005,'ivy','ivy');
INSERT INTO "players" VALUES(10,1456074443980800032,1456074695639040006,'jon','jon');
INSERT INTO "players" VALUES(11,1456074443980800032,1456074695639040007,'kim','kim');
INSERT INTO "players" VALUES(12,1456074443980800032,1456074695639040008,'lee','lee');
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
, voided INTEGER NOT NULL DEFAULT 0, season INTEGER, loser_points INTEGER NOT NULL DEFAULT 0, winner_gammons INTEGER NOT NULL DEFAULT 0, loser_gammons INTEGER NOT NULL DEFAULT 0, winner_pr REAL NOT NULL DEFAULT 0, winner_decisions INTEGER NOT NULL DEFAULT 0, loser_pr REAL NOT NULL DEFAULT 0, loser_decisions INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "results" VALUES(1,1,1456074443980800032,1,2,3,2,1767225600.0,1500.0,1.51732050807568884915e+03,1500.0,1.48267949192431115084e+03,0,NULL,0,0,0,0.0,1,0.0,1);
INSERT INTO "results" VALUES(2,2,1456074443980800032,3,1,1,2,1767225600.0,1500.0,1.51009970155547057404e+03,1.51732050807568884915e+03,1.50728140472955124094e+03,0,NULL,0,0,0,0.0,0,0.0,0);
CREATE TABLE score_counts (
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    ranking TEXT NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, ranking, score)
) STRICT, WITHOUT ROWID;
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','best_streak',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','score_rating',1507,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','wins',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','best_streak',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','score_rating',1507,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','wins',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','best_streak',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','score_rating',1507,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','wins',1,2);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL
) STRICT;
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    threads INTEGER NOT NULL,
    terms TEXT NOT NULL,
    channel_ids TEXT NOT NULL
) STRICT;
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
INSERT INTO "standings" VALUES(1,'all',1456074443980800032,1.50728140472955124094e+03,4,1,1,2,0,0,1,0.0,1,1767225600.0,1,1507,NULL,NULL);
INSERT INTO "standings" VALUES(1,'m2026-01',1456074443980800032,1.50728140472955124094e+03,4,1,1,2,0,0,1,0.0,1,1767225600.0,1,1507,NULL,NULL);
INSERT INTO "standings" VALUES(1,'w2026-01',1456074443980800032,1.50728140472955124094e+03,4,1,1,2,0,0,1,0.0,1,1767225600.0,1,1507,NULL,NULL);
INSERT INTO "standings" VALUES(2,'all',1456074443980800032,1.48267949192431115084e+03,3,0,1,0,0,0,0,0.0,1,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(2,'m2026-01',1456074443980800032,1.48267949192431115084e+03,3,0,1,0,0,0,0,0.0,1,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(2,'w2026-01',1456074443980800032,1.48267949192431115084e+03,3,0,1,0,0,0,0,0.0,1,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(3,'all',1456074443980800032,1.51009970155547057404e+03,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(3,'m2026-01',1456074443980800032,1.51009970155547057404e+03,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(3,'w2026-01',1456074443980800032,1.51009970155547057404e+03,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
CREATE TABLE timers (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO "timers" VALUES('match',9,1767226014.0);
INSERT INTO "timers" VALUES('challenge',5,1767312000.0);
INSERT INTO "timers" VALUES('match',4,1767441600.0);
INSERT INTO "timers" VALUES('match',5,1767441660.0);
INSERT INTO "timers" VALUES('match',8,1767441660.0);
INSERT INTO "timers" VALUES('server',1456074443980800027,1769817600.0);
CREATE TABLE titles (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    won_at REAL NOT NULL
) STRICT;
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
INSERT INTO "tournaments" VALUES(1,1456074443980800032,1456074443980800035,1456074695639040010,4,'Knockout','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":false,"pace":"relaxed","level":null}','running',1767225660.0,7);
INSERT INTO "tournaments" VALUES(2,1456074443980800032,1456074443980800035,1456074695639040039,8,'Round-Robin','round-robin','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":false,"pace":"relaxed","level":null}','running',1767225660.0,6);
CREATE TABLE uptime (alive_at REAL, downtime REAL NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(1767225680.0,0.0);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX matches_of_player0 ON matches (player0, over);
CREATE INDEX matches_of_player1 ON matches (player1, over);
CREATE INDEX live_matches ON matches (channel_id) WHERE over = 0;
CREATE INDEX unshown_matches ON matches (id) WHERE shown_revision < revision;
CREATE INDEX timers_by_due ON timers (due_at);
CREATE INDEX seasons_by_guild ON seasons (guild_id);
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX results_by_winner ON results (winner);
CREATE INDEX results_by_loser ON results (loser);
CREATE INDEX by_rating ON standings (guild_id, period, listed, score_rating DESC, last_played);
CREATE INDEX by_wins ON standings (guild_id, period, listed, wins DESC, last_played);
CREATE INDEX by_rate ON standings (guild_id, period, listed, score_rate DESC, last_played);
CREATE INDEX by_points ON standings (guild_id, period, listed, points DESC, last_played);
CREATE INDEX by_streak ON standings (guild_id, period, listed, best_streak DESC, last_played);
CREATE INDEX by_pr ON standings (guild_id, period, listed, score_pr DESC, last_played);
CREATE INDEX by_last_played ON standings (guild_id, period, listed, last_played);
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
CREATE INDEX players_by_guild ON players (guild_id);
CREATE INDEX titles_by_player ON titles (player);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id);
CREATE INDEX entrants_by_player ON entrants (player);
CREATE INDEX acts_by_guild ON acts (guild_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('challenges',6);
INSERT INTO "sqlite_sequence" VALUES('matches',9);
INSERT INTO "sqlite_sequence" VALUES('results',2);
INSERT INTO "sqlite_sequence" VALUES('analyses',1);
INSERT INTO "sqlite_sequence" VALUES('analysis_orders',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
COMMIT;
PRAGMA user_version = 4;
