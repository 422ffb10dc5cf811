-- {"guild": 1456074443980800032, "play": 1456074443980800035, "gone": 1456074443980800054, "gone-play": 1456074443980800057, "ann": 1456074443980800036, "bob": 1456074443980800037, "cat": 1456074443980800038, "max": 1456074443980800040, "dan": 1456074443980800041, "eve": 1456074443980800042, "fay": 1456074443980800043, "gus": 1456074443980800044, "hal": 1456074443980800045, "ivy": 1456074443980800046, "jon": 1456074443980800047, "kim": 1456074443980800048, "lee": 1456074443980800049, "mia": 1456074443980800050, "ned": 1456074443980800051, "rex": 1456074443980800052, "zed": 1456074443980800053}
BEGIN TRANSACTION;
CREATE TABLE actions (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (match, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'[0,"open",[2,2],[],0]');
INSERT INTO "actions" VALUES(1,1,'[0,"open",[4,1],[],0]');
INSERT INTO "actions" VALUES(1,2,'[0,"move",null,[[24,20,false],[6,5,false]],0]');
INSERT INTO "actions" VALUES(1,3,'[1,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(1,4,'[1,"move",null,[[13,8,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(1,5,'[0,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(1,6,'[0,"move",null,[[13,9,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(1,7,'[1,"roll",[6,4],[],0]');
INSERT INTO "actions" VALUES(1,8,'[1,"move",null,[[8,2,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(1,9,'[0,"roll",[6,1],[],0]');
INSERT INTO "actions" VALUES(1,10,'[0,"move",null,[[20,14,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(1,11,'[1,"roll",[3,3],[],0]');
INSERT INTO "actions" VALUES(1,12,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(2,0,'[0,"open",[1,3],[],0]');
INSERT INTO "actions" VALUES(2,1,'[1,"move",null,[[24,23,false],[24,21,false]],0]');
INSERT INTO "actions" VALUES(2,2,'[0,"roll",[6,5],[],0]');
INSERT INTO "actions" VALUES(2,3,'[0,"move",null,[[13,7,false],[7,2,true]],0]');
INSERT INTO "actions" VALUES(2,4,'[1,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(2,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(3,0,'[0,"open",[1,1],[],0]');
INSERT INTO "actions" VALUES(3,1,'[0,"open",[6,5],[],0]');
INSERT INTO "actions" VALUES(3,2,'[0,"move",null,[[13,8,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(3,3,'[1,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(3,4,'[1,"move",null,[[24,21,false],[24,20,false]],0]');
INSERT INTO "actions" VALUES(3,5,'[0,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(3,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(4,0,'[0,"open",[5,3],[],0]');
INSERT INTO "actions" VALUES(4,1,'[0,"move",null,[[8,3,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(4,2,'[1,"roll",[3,2],[],0]');
INSERT INTO "actions" VALUES(4,3,'[1,"move",null,[[13,10,false],[10,8,false]],0]');
INSERT INTO "actions" VALUES(4,4,'[0,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(4,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(5,0,'[0,"open",[5,3],[],0]');
INSERT INTO "actions" VALUES(5,1,'[0,"move",null,[[13,8,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(5,2,'[1,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(5,3,'[1,"move",null,[[13,8,false],[13,8,false],[13,8,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(5,4,'[0,"abandon",null,[],0]');
INSERT INTO "actions" VALUES(6,0,'[0,"open",[5,4],[],0]');
INSERT INTO "actions" VALUES(6,1,'[0,"abandon",null,[],0]');
INSERT INTO "actions" VALUES(7,0,'[0,"open",[6,4],[],0]');
INSERT INTO "actions" VALUES(7,1,'[0,"move",null,[[24,20,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(7,2,'[1,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(7,3,'[1,"move",null,[[24,22,false],[24,18,true]],0]');
INSERT INTO "actions" VALUES(7,4,'[0,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(7,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(8,0,'[0,"open",[3,6],[],0]');
INSERT INTO "actions" VALUES(8,1,'[1,"move",null,[[24,21,false],[24,18,false]],0]');
INSERT INTO "actions" VALUES(8,2,'[0,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(8,3,'[0,"move",null,[[24,21,false],[24,20,false]],0]');
INSERT INTO "actions" VALUES(8,4,'[1,"roll",[6,2],[],0]');
INSERT INTO "actions" VALUES(8,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(9,0,'[0,"open",[1,2],[],0]');
INSERT INTO "actions" VALUES(10,0,'[0,"open",[3,6],[],0]');
INSERT INTO "actions" VALUES(11,0,'[0,"open",[3,2],[],0]');
INSERT INTO "actions" VALUES(12,0,'[0,"open",[1,5],[],0]');
INSERT INTO "actions" VALUES(12,1,'[1,"move",null,[[24,23,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(12,2,'[0,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(12,3,'[0,"move",null,[[8,4,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(12,4,'[1,"double",null,[],0]');
INSERT INTO "actions" VALUES(13,0,'[0,"open",[5,5],[],0]');
INSERT INTO "actions" VALUES(13,1,'[0,"open",[5,5],[],0]');
INSERT INTO "actions" VALUES(13,2,'[0,"open",[5,4],[],0]');
INSERT INTO "actions" VALUES(13,3,'[0,"move",null,[[13,8,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(13,4,'[1,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(13,5,'[1,"move",null,[[24,21,false],[24,20,false]],0]');
INSERT INTO "actions" VALUES(14,0,'[0,"open",[6,3],[],0]');
INSERT INTO "actions" VALUES(15,0,'[0,"open",[3,4],[],0]');
INSERT INTO "actions" VALUES(15,1,'[1,"move",null,[[6,3,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(15,2,'[0,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(15,3,'[0,"move",null,[[13,9,false],[8,5,false]],0]');
INSERT INTO "actions" VALUES(15,4,'[1,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(15,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(16,0,'[0,"open",[4,4],[],0]');
INSERT INTO "actions" VALUES(16,1,'[0,"open",[6,5],[],0]');
CREATE TABLE acts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    done_at REAL NOT NULL,
    manager INTEGER NOT NULL REFERENCES players,
    act TEXT NOT NULL,
    player INTEGER REFERENCES players,
    reason TEXT NOT NULL
) STRICT;
INSERT INTO "acts" VALUES(1,1456074443980800032,1767225600.0,1,'started a season',NULL,'Autumn');
INSERT INTO "acts" VALUES(2,1456074443980800032,1767225600.0,1,'voided match #3',NULL,'Wrong opponent');
INSERT INTO "acts" VALUES(3,1456074443980800032,1767225600.0,1,'ended a season',NULL,'Autumn');
INSERT INTO "acts" VALUES(4,1456074443980800032,1767225600.0,1,'started a season',NULL,'Winter');
INSERT INTO "acts" VALUES(5,1456074443980800032,1767225600.0,1,'barred',6,'Sandbagging');
INSERT INTO "acts" VALUES(6,1456074443980800032,1767225600.0,1,'barred',7,'');
INSERT INTO "acts" VALUES(7,1456074443980800032,1767225600.0,1,'lifted the bar on',7,'');
INSERT INTO "acts" VALUES(8,1456074443980800032,1767225600.0,1,'ended match #5',NULL,'Stuck');
INSERT INTO "acts" VALUES(9,1456074443980800032,1767225600.0,1,'gave a match of tournament #1 to',9,'No show');
INSERT INTO "acts" VALUES(10,1456074443980800032,1767225600.0,1,'took out of tournament #2:',9,'');
INSERT INTO "acts" VALUES(11,1456074443980800032,1767225600.0,1,'cancelled tournament #2',NULL,'');
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    match INTEGER UNIQUE REFERENCES matches ON DELETE CASCADE,
    uploader_id INTEGER,
    upload BLOB,
    review TEXT
) STRICT;
INSERT INTO "analyses" VALUES(1,1456074443980800032,1,NULL,NULL,'{"version":1,"names":["",""],"skills":[{"pr":172.02203932683915,"checker_pr":286.70339887806523,"cube_pr":0.0,"decisions":5,"luck":-0.013234951533377115},{"pr":187.11751297801447,"checker_pr":280.4795540869236,"cube_pr":0.3934307601962117,"decisions":3,"luck":-0.07944305221624542}],"chances":[0.4949,0.5412,0.4807,0.5534,0.4411,1.0],"game_starts":[0],"blunders":[{"game":1,"player":0,"before":{"position":{"mover":[0,0,0,0,1,4,0,4,1,0,0,0,3,0,0,0,0,0,0,1,0,0,0,1,0],"opponent":[0,2,0,0,0,4,1,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]},"on_roll":0,"dice":[6,1],"cube":1,"cube_owner":null,"doubled":false,"resignation":0,"resigner":null,"length":3,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":64,"over":false},"played":{"player":0,"kind":"move","dice":null,"steps":[[20,14,false],[8,7,false]],"value":0},"best":{"player":0,"kind":"move","dice":null,"steps":[[24,18,true],[6,5,false]],"value":0},"loss":1.2870458960533142,"played_chances":{"win":0.40687334537506104,"gammon":0.10981820523738861,"lose_gammon":0.31308090686798096},"best_chances":{"win":0.6446684002876282,"gammon":0.2094721794128418,"lose_gammon":0.1022009328007698}},{"game":1,"player":1,"before":{"position":{"mover":[0,0,0,0,0,5,1,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],"opponent":[0,0,0,0,1,4,0,4,1,0,0,0,3,0,0,0,0,0,0,1,0,0,0,1,0]},"on_roll":1,"dice":[6,4],"cube":1,"cube_owner":null,"doubled":false,"resignation":0,"resigner":null,"length":3,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":64,"over":false},"played":{"player":1,"kind":"move","dice":null,"steps":[[8,2,false],[6,2,false]],"value":0},"best":{"player":1,"kind":"move","dice":null,"steps":[[13,7,false],[24,20,true]],"value":0},"loss":0.836207240819931,"played_chances":{"win":0.3866232633590698,"gammon":0.1167709156870842,"lose_gammon":0.19471396505832672},"best_chances":{"win":0.5629748702049255,"gammon":0.16550715267658234,"lose_gammon":0.10376284271478653}},{"game":1,"player":0,"before":{"position":{"mover":[0,0,0,0,1,4,0,3,0,0,0,0,5,0,0,0,0,0,0,1,0,0,0,1,0],"opponent":[0,0,0,0,0,5,1,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]},"on_roll":0,"dice":[5,4],"cube":1,"cube_owner":null,"doubled":false,"resignation":0,"resigner":null,"length":3,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":64,"over":false},"played":{"player":0,"kind":"move","dice":null,"steps":[[13,9,false],[13,8,false]],"value":0},"best":{"player":0,"kind":"move","dice":null,"steps":[[13,8,false],[24,20,false]],"value":0},"loss":0.38360802829265594,"played_chances":{"win":0.4656461477279663,"gammon":0.12981711328029633,"lose_gammon":0.18159504234790802},"best_chances":{"win":0.5402185320854187,"gammon":0.12987184524536133,"lose_gammon":0.0856759250164032}},{"game":1,"player":1,"before":{"position":{"mover":[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],"opponent":[0,0,0,0,1,4,0,3,0,0,0,0,5,0,0,0,0,0,0,1,0,0,0,1,0]},"on_roll":1,"dice":[1,5],"cube":1,"cube_owner":null,"doubled":false,"resignation":0,"resigner":null,"length":3,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":64,"over":false},"played":{"player":1,"kind":"move","dice":null,"steps":[[13,8,false],[8,7,false]],"value":0},"best":{"player":1,"kind":"move","dice":null,"steps":[[6,1,true],[6,5,true]],"value":0},"loss":0.28571097552776337,"played_chances":{"win":0.40991485118865967,"gammon":0.09653625637292862,"lose_gammon":0.16511721909046173},"best_chances":{"win":0.4731350541114807,"gammon":0.1340591311454773,"lose_gammon":0.15533125400543213}},{"game":1,"player":0,"before":{"position":{"mover":[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],"opponent":[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]},"on_roll":0,"dice":[4,1],"cube":1,"cube_owner":null,"doubled":false,"resignation":0,"resigner":null,"length":3,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":64,"over":false},"played":{"player":0,"kind":"move","dice":null,"steps":[[24,20,false],[6,5,false]],"value":0},"best":{"player":0,"kind":"move","dice":null,"steps":[[13,9,false],[24,23,false]],"value":0},"loss":0.049566468922421336,"played_chances":{"win":0.49130117893218994,"gammon":0.1278485506772995,"lose_gammon":0.1430986523628235},"best_chances":{"win":0.4972846508026123,"gammon":0.14184556901454926,"lose_gammon":0.134989932179451}}]}');
INSERT INTO "analyses" VALUES(2,1456074443980800032,NULL,1456074443980800036,NULL,'{"version":1,"names":["Eve","Max"],"skills":[{"pr":237.36706748604774,"checker_pr":144.70802433788776,"cube_pr":422.6851537823677,"decisions":3,"luck":0.26461575490732986},{"pr":40.24003989373644,"checker_pr":0.0,"cube_pr":80.48007978747287,"decisions":2,"luck":-0.0007059296800030618}],"chances":[0.491,0.4884,0.4239,0.0],"game_starts":[0],"blunders":[{"game":1,"player":0,"before":{"position":{"mover":[0,0,0,0,0,5,2,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],"opponent":[0,0,0,0,0,5,1,3,1,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0]},"on_roll":1,"dice":null,"cube":1,"cube_owner":null,"doubled":true,"resignation":0,"resigner":null,"length":0,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":1024,"over":false},"played":{"player":0,"kind":"drop","dice":null,"steps":[],"value":0},"best":{"player":0,"kind":"take","dice":null,"steps":[],"value":0},"loss":0.8453703075647354,"played_chances":{"win":0.4238920658826828,"gammon":0.11704962141811848,"lose_gammon":0.17858676074279678},"best_chances":{"win":0.4238920658826828,"gammon":0.11704962141811848,"lose_gammon":0.17858676074279678}},{"game":1,"player":0,"before":{"position":{"mover":[0,0,0,0,0,5,0,3,1,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],"opponent":[0,0,0,0,0,5,2,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]},"on_roll":0,"dice":[4,2],"cube":1,"cube_owner":null,"doubled":false,"resignation":0,"resigner":null,"length":0,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":1024,"over":false},"played":{"player":0,"kind":"move","dice":null,"steps":[[13,9,false],[9,7,false]],"value":0},"best":{"player":0,"kind":"move","dice":null,"steps":[[8,4,false],[6,4,false]],"value":0},"loss":0.33361019380390644,"played_chances":{"win":0.423892080783844,"gammon":0.11704961210489273,"lose_gammon":0.17858675122261047},"best_chances":{"win":0.49699079990386963,"gammon":0.16339018940925598,"lose_gammon":0.14164306223392487}},{"game":1,"player":0,"before":{"position":{"mover":[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],"opponent":[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]},"on_roll":0,"dice":[3,1],"cube":1,"cube_owner":null,"doubled":false,"resignation":0,"resigner":null,"length":0,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":1024,"over":false},"played":{"player":0,"kind":"move","dice":null,"steps":[[13,10,false],[10,9,false]],"value":0},"best":{"player":0,"kind":"move","dice":null,"steps":[[8,5,false],[6,5,false]],"value":0},"loss":0.24522190354764462,"played_chances":{"win":0.49104297161102295,"gammon":0.14340059459209442,"lose_gammon":0.14154957234859467},"best_chances":{"win":0.5518637299537659,"gammon":0.1708817332983017,"lose_gammon":0.1165660098195076}},{"game":1,"player":1,"before":{"position":{"mover":[0,0,0,0,0,5,2,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],"opponent":[0,0,0,0,0,5,1,3,1,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0]},"on_roll":1,"dice":null,"cube":1,"cube_owner":null,"doubled":false,"resignation":0,"resigner":null,"length":0,"score":[0,0],"crawford":false,"jacoby":false,"beavers":false,"cube_limit":1024,"over":false},"played":{"player":1,"kind":"double","dice":null,"steps":[],"value":0},"best":{"player":1,"kind":"roll","dice":null,"steps":[],"value":0},"loss":0.16096015957494575,"played_chances":{"win":0.5761079341173172,"gammon":0.17858676074279678,"lose_gammon":0.11704962141811848},"best_chances":{"win":0.5761079341173172,"gammon":0.17858676074279678,"lose_gammon":0.11704962141811848}}]}');
INSERT INTO "analyses" VALUES(3,1456074443980800032,15,NULL,NULL,NULL);
CREATE TABLE analysis_orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
) STRICT;
INSERT INTO "analysis_orders" VALUES(3,3,1456074443980800037,1456074443980800035);
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "bars" VALUES(1456074443980800032,1456074443980800052);
CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "blocks" VALUES(1456074443980800052,1456074443980800050);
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
INSERT INTO "challenges" VALUES(8,1456074443980800032,1456074443980800035,1456074443980800332,7,1456074443980800049,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'1137EB1BEB9D2B4DB7D91F8D03EB844A7D35E1B44998F31F6A16258C3A232F55',1767312000.0);
CREATE TABLE cool_downs (
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    declined INTEGER NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (challenger_id, opponent_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "cool_downs" VALUES(1456074443980800050,1456074443980800048,1456074443980800032,1,1767229200.0);
INSERT INTO "cool_downs" VALUES(1456074443980800050,1456074443980800049,1456074443980800032,0,1767229200.0);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    seed INTEGER,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament, player)
) STRICT;
INSERT INTO "entrants" VALUES(1,8,0,0);
INSERT INTO "entrants" VALUES(1,9,1,0);
INSERT INTO "entrants" VALUES(1,10,2,0);
INSERT INTO "entrants" VALUES(2,8,NULL,0);
INSERT INTO "entrants" VALUES(3,8,0,0);
INSERT INTO "entrants" VALUES(3,9,3,0);
INSERT INTO "entrants" VALUES(3,10,1,0);
INSERT INTO "entrants" VALUES(3,11,2,0);
INSERT INTO "entrants" VALUES(4,12,0,0);
INSERT INTO "entrants" VALUES(4,13,1,0);
INSERT INTO "entrants" VALUES(4,14,2,0);
INSERT INTO "entrants" VALUES(5,2,NULL,0);
INSERT INTO "entrants" VALUES(5,3,NULL,0);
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
INSERT INTO "matches" VALUES(1,1456074443980800032,2,3,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7',1456074443980800070,'{"sides":[[0,2,0,0,0,4,1,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,1,4,1,3,1,0,0,0,3,1,0,0,0,0,0,0,0,0,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":5,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[3,3],[],0],0,[0,2,1,"conceded"]]]',12,7,13,7,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800104,12,7,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(2,1456074443980800032,4,3,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'62E6E282E5C1657C78C3A967B36711EB3906A7C8603D71D409E7A54D87BDC1F7',1456074443980800108,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,0,1],[0,1,0,0,0,5,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[2,3],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800118,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(3,1456074443980800032,4,2,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'0442027AAF1FA95B7F86589578DF43E413167AE8D9DCEB37762833811A71A723',1456074443980800122,'{"sides":[[0,0,0,0,0,5,1,4,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,1,1,0,0,0,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,4],[],0],0,[0,2,1,"conceded"]]]',4,4,7,4,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800132,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(4,1456074443980800032,3,5,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'738626482F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC',1456074443980800149,'{"sides":[[0,0,2,0,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,4,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[1,2],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800159,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(5,1456074443980800032,4,8,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'6A21E5E81217568835D497FB212B86B49E656ACF0641169A0B59F4E629439F25',1456074443980800173,'{"sides":[[0,0,1,0,0,4,0,4,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,7,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":[null,"abandoned",false]}','[[[0,"abandon",null,[],0],0,null]]',5,4,5,2,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800186,5,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(6,1456074443980800032,9,10,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}',X'D9D4654FEC8D4819FB40D6BAB2C8E0121C441AE614A7B8D92A9219AF1ECE8754',1456074443980800199,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[5,4],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":[null,"abandoned",false]}','[[[0,"abandon",[5,4],[],0],0,null]]',2,2,2,1,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800204,2,2,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(7,1456074443980800032,8,9,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}',X'5758DE781EF34F8FF48DC7198711925AA2E2256F5544F250B916639CBFC9F2A3',1456074443980800207,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,4,0,0,0,0,0,0,1,0,0,0,1,1],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,1,0,0,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[1,2],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800218,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(8,1456074443980800032,8,9,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}',X'BC17BBE948A75834C18373F70431728D06501D7A135A54719EF384DD9A6E7785',1456074443980800247,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,1,0,0,1,0,0,0,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,1,1,0,0,0,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[6,2],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800260,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(9,1456074443980800032,10,11,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}',X'C39FAF42028EF10FBA4D16CEE68320EBA68E778C499D7EEAA83C98033CAAE017',1456074443980800250,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"move","dice":[2,1],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[1,2],[],0],1,null]]',1,1,1,1,0,1767225600.0,1767225600.0,1456074443980800035,1456074443980800251,1,1,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# Opening roll: **gus** starts, 2 against 1');
INSERT INTO "matches" VALUES(10,1456074443980800032,13,14,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}',X'EC903EB8D13710D7B14C1966162BD3B54C0A29D3D0E3F8C881160CABE56B11A0',1456074443980800274,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"move","dice":[6,3],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[3,6],[],0],1,null]]',1,1,1,1,0,1767225600.0,1767225600.0,1456074443980800035,1456074443980800275,1,1,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# Opening roll: **jon** starts, 6 against 3');
INSERT INTO "matches" VALUES(11,1456074443980800054,15,16,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":false,"pace":"none","level":"casual"}',X'45E54A009D49A59C7F1E5B7E7AF4FBD32A371BDE225848556AF1703E7A89F3BA',1456074443980800284,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[3,2],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[3,2],[],0],1,null]]',1,1,1,1,0,1767225600.0,1767225600.0,1456074443980800057,1456074443980800285,1,1,'[]',0,'{"since":1767225600.0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# Opening roll: **mia** starts, 3 against 2');
INSERT INTO "matches" VALUES(12,1456074443980800032,4,17,'{"rules":{"length":7,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"daily","level":null}',X'CA974053EBEA21B4E833D7DECCBC1F10CCC5E9304FC1C1EA4F6248912E96C138',1456074443980800289,'{"sides":[[0,0,0,0,0,5,0,4,0,0,0,0,4,0,0,0,0,0,0,0,0,0,1,1,0],[0,0,1,1,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"doubled","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"double",null,[],0],0,null]]',5,4,5,2,0,1767225600.0,1767225600.0,1456074443980800035,1456074443980800302,5,4,'[]',0,'{"since":1767225600.0,"left":86400,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# **ned** doubles');
INSERT INTO "matches" VALUES(13,1456074443980800032,18,19,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"live","level":null}',X'F7EE153D6C05A8CDD2B7B0F733837A247D2B9DCDC163018B4422AE72C3ED5917',1456074443980800306,'{"sides":[[0,1,0,0,0,4,0,4,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,1,1,0,0,0,0]],"on_roll":0,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[3,4],[[24,21,false],[24,20,false]],0],0,null]]',4,3,6,4,0,1767225600.0,1767225600.0,1456074443980800035,1456074443980800316,4,3,'[]',0,'{"since":1767225600.0,"left":372,"banks":[360,360],"held_until":0,"paused":true,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# **lee** played 4-3: `24/21 24/20`');
INSERT INTO "matches" VALUES(14,1456074443980800032,6,20,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":false,"pace":"none","level":"casual"}',X'D11898149EC443FE2219EF5160B805E0D66508828E117BFF8B32CEEE02E6417D',1456074443980800325,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[6,3],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[6,3],[],0],1,null]]',1,1,1,1,0,1767225600.0,1767225600.0,1456074443980800035,1456074443980800326,1,1,'[]',0,'{"since":1767225600.0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# Opening roll: **rex** starts, 6 against 3');
INSERT INTO "matches" VALUES(15,1456074443980800032,3,2,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}',X'77126E960EE8A34905CDEA716D3375176D41A698217845CCA5E188627CFB2951',1456074443980800338,'{"sides":[[0,1,1,0,0,3,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,1,5,0,2,1,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[6,3],[],0],0,[0,2,1,"conceded"]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800035,1456074443980800348,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'');
INSERT INTO "matches" VALUES(16,1456074443980800032,2,3,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"live","level":null}',X'72DD5D9308BCFA3DCC08534A5405122F26F37B30E4AC4BD2B581CD2F5CE17008',1456074443980800354,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[6,5],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[4,4],[],0],1,null],[[0,"open",[6,5],[],0],1,null]]',2,1,2,2,0,1767225600.0,1767225620.0,1456074443980800035,1456074443980800355,2,1,'[[8,3,false]]',0,'{"since":1767225600.0,"left":372,"banks":[360,360],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null}',NULL,'-# Opening roll: both throw 4, so again · Opening roll: **ann** starts, 6 against 5');
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    secret BLOB,
    match INTEGER UNIQUE REFERENCES matches,
    decision TEXT,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,2,X'D9D4654FEC8D4819FB40D6BAB2C8E0121C441AE614A7B8D92A9219AF1ECE8754',6,'[1,null]');
INSERT INTO "pairings" VALUES(1,3,X'5758DE781EF34F8FF48DC7198711925AA2E2256F5544F250B916639CBFC9F2A3',7,'[0,[1,0]]');
INSERT INTO "pairings" VALUES(3,1,X'BC17BBE948A75834C18373F70431728D06501D7A135A54719EF384DD9A6E7785',8,'[0,[1,0]]');
INSERT INTO "pairings" VALUES(3,2,X'C39FAF42028EF10FBA4D16CEE68320EBA68E778C499D7EEAA83C98033CAAE017',9,NULL);
INSERT INTO "pairings" VALUES(4,1,X'EC903EB8D13710D7B14C1966162BD3B54C0A29D3D0E3F8C881160CABE56B11A0',10,NULL);
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL DEFAULT '{}',
    vacation TEXT NOT NULL DEFAULT '{}'
) STRICT;
INSERT INTO "people" VALUES(1456074443980800036,'{"theme":"dark","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"channel","challenges":true}','{"total":0,"until":0,"year":0,"used":0}');
INSERT INTO "people" VALUES(1456074443980800051,'{"theme":"classic","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"channel","challenges":true}','{"total":432000,"until":1767657600.0,"year":2026,"used":432000}');
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
) STRICT;
INSERT INTO "players" VALUES(1,1456074443980800032,1456074443980800040,'max','max');
INSERT INTO "players" VALUES(2,1456074443980800032,1456074443980800036,'ann','ann');
INSERT INTO "players" VALUES(3,1456074443980800032,1456074443980800037,'bob','bob');
INSERT INTO "players" VALUES(4,1456074443980800032,1456074443980800038,'cat','cat');
INSERT INTO "players" VALUES(5,1456074443980800032,NULL,'Former player','');
INSERT INTO "players" VALUES(6,1456074443980800032,1456074443980800052,'rex','rex');
INSERT INTO "players" VALUES(7,1456074443980800032,1456074443980800050,'mia','mia');
INSERT INTO "players" VALUES(8,1456074443980800032,1456074443980800041,'dan','dan');
INSERT INTO "players" VALUES(9,1456074443980800032,1456074443980800042,'eve','eve');
INSERT INTO "players" VALUES(10,1456074443980800032,1456074443980800043,'fay','fay');
INSERT INTO "players" VALUES(11,1456074443980800032,1456074443980800044,'gus','gus');
INSERT INTO "players" VALUES(12,1456074443980800032,1456074443980800045,'hal','hal');
INSERT INTO "players" VALUES(13,1456074443980800032,1456074443980800046,'ivy','ivy');
INSERT INTO "players" VALUES(14,1456074443980800032,1456074443980800047,'jon','jon');
INSERT INTO "players" VALUES(15,1456074443980800054,1456074443980800050,'mia','mia');
INSERT INTO "players" VALUES(16,1456074443980800054,0,'Computer','Computer');
INSERT INTO "players" VALUES(17,1456074443980800032,1456074443980800051,'ned','ned');
INSERT INTO "players" VALUES(18,1456074443980800032,1456074443980800048,'kim','kim');
INSERT INTO "players" VALUES(19,1456074443980800032,1456074443980800049,'lee','lee');
INSERT INTO "players" VALUES(20,1456074443980800032,0,'Computer','Computer');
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
INSERT INTO "results" VALUES(1,1,1456074443980800032,2,3,3,2,1767225600.0,1500.0,1.51732050807568884915e+03,1500.0,1.48267949192431115084e+03,0,1,0,0,0,1.72022039326839148998e+02,5,1.87117512978014474351e+02,3);
INSERT INTO "results" VALUES(2,2,1456074443980800032,4,3,1,2,1767225600.0,1500.0,1.50990029844452942594e+03,1.48267949192431115084e+03,1.47283859527044887725e+03,0,1,0,0,0,0.0,0,0.0,0);
INSERT INTO "results" VALUES(3,3,1456074443980800032,4,2,1,2,1767225600.0,1.50990029844452942594e+03,1.5199229269171662508e+03,1.51732050807568884915e+03,1.50733805045865369718e+03,1,1,0,0,0,0.0,0,0.0,0);
INSERT INTO "results" VALUES(4,4,1456074443980800032,3,5,1,2,1767225600.0,1.47283859527044887725e+03,1.48291368541781662317e+03,1500.0,1.48984365912563725947e+03,0,2,0,0,0,0.0,0,0.0,0);
INSERT INTO "results" VALUES(5,7,1456074443980800032,8,9,1,2,1767225600.0,1500.0,1510.0,1500.0,1490.0,0,2,0,0,0,0.0,0,0.0,0);
INSERT INTO "results" VALUES(6,8,1456074443980800032,8,9,1,2,1767225600.0,1510.0,1.51986510608011349179e+03,1490.0,1.4801348939198865082e+03,0,2,0,0,0,0.0,0,0.0,0);
INSERT INTO "results" VALUES(7,15,1456074443980800032,3,2,1,2,1767225600.0,1.48291368541781662317e+03,1.49300974075848262145e+03,1.51732050807568884915e+03,1.50718366059223239975e+03,0,2,0,0,0,0.0,0,0.0,0);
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
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','best_streak',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','points',2,3);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','score_rating',1480,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','score_rating',1493,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','score_rating',1507,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','score_rating',1520,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','wins',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'all','wins',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','best_streak',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','best_streak',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','points',2,3);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','score_rating',1480,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','score_rating',1493,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','score_rating',1507,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','score_rating',1520,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','wins',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'m2026-01','wins',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','best_streak',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','score_rating',1473,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','score_rating',1517,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s1','wins',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','best_streak',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','best_streak',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','points',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','points',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','score_rating',1480,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','score_rating',1493,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','score_rating',1507,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','score_rating',1520,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','wins',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'s2','wins',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','best_streak',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','best_streak',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','points',2,3);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','score_rating',1480,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','score_rating',1493,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','score_rating',1507,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','score_rating',1520,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','wins',1,2);
INSERT INTO "score_counts" VALUES(1456074443980800032,'w2026-01','wins',2,2);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL
) STRICT;
INSERT INTO "seasons" VALUES(1,1456074443980800032,'Autumn',1767225600.0,1767225600.0);
INSERT INTO "seasons" VALUES(2,1456074443980800032,'Winter',1767225600.0,NULL);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    threads INTEGER NOT NULL,
    terms TEXT NOT NULL,
    channel_ids TEXT NOT NULL
) STRICT;
INSERT INTO "servers" VALUES(1456074443980800032,0,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false},"rated":true,"pace":"relaxed","level":null}','[]');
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
INSERT INTO "standings" VALUES(2,'all',1456074443980800032,1.50718366059223239975e+03,4,1,1,2,0,0,1,8.60110196634195744991e+02,5,1767225600.0,1,1507,NULL,NULL);
INSERT INTO "standings" VALUES(2,'m2026-01',1456074443980800032,1.50718366059223239975e+03,4,1,1,2,0,0,1,8.60110196634195744991e+02,5,1767225600.0,1,1507,NULL,NULL);
INSERT INTO "standings" VALUES(2,'s1',1456074443980800032,1.51732050807568884915e+03,3,1,0,2,0,1,1,0.0,0,1767225600.0,1,1517,NULL,NULL);
INSERT INTO "standings" VALUES(2,'s2',1456074443980800032,1.50718366059223239975e+03,4,0,1,0,0,0,0,0.0,0,1767225600.0,1,1507,NULL,NULL);
INSERT INTO "standings" VALUES(2,'w2026-01',1456074443980800032,1.50718366059223239975e+03,4,1,1,2,0,0,1,8.60110196634195744991e+02,5,1767225600.0,1,1507,NULL,NULL);
INSERT INTO "standings" VALUES(3,'all',1456074443980800032,1.49300974075848262145e+03,6,2,2,2,0,2,2,5.6135253893404342307e+02,3,1767225600.0,1,1493,NULL,NULL);
INSERT INTO "standings" VALUES(3,'m2026-01',1456074443980800032,1.49300974075848262145e+03,6,2,2,2,0,2,2,5.6135253893404342307e+02,3,1767225600.0,1,1493,NULL,NULL);
INSERT INTO "standings" VALUES(3,'s1',1456074443980800032,1.47283859527044887725e+03,4,0,2,0,0,0,0,0.0,0,1767225600.0,1,1473,NULL,NULL);
INSERT INTO "standings" VALUES(3,'s2',1456074443980800032,1.49300974075848262145e+03,6,2,0,2,0,2,2,0.0,0,1767225600.0,1,1493,NULL,NULL);
INSERT INTO "standings" VALUES(3,'w2026-01',1456074443980800032,1.49300974075848262145e+03,6,2,2,2,0,2,2,5.6135253893404342307e+02,3,1767225600.0,1,1493,NULL,NULL);
INSERT INTO "standings" VALUES(4,'all',1456074443980800032,1.50990029844452942594e+03,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(4,'m2026-01',1456074443980800032,1.50990029844452942594e+03,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(4,'s1',1456074443980800032,1.50990029844452942594e+03,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(4,'w2026-01',1456074443980800032,1.50990029844452942594e+03,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'all',1456074443980800032,1.48984365912563725947e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(5,'m2026-01',1456074443980800032,1.48984365912563725947e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(5,'s2',1456074443980800032,1.48984365912563725947e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(5,'w2026-01',1456074443980800032,1.48984365912563725947e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(8,'all',1456074443980800032,1.51986510608011349179e+03,2,2,0,2,0,2,2,0.0,0,1767225600.0,1,1520,NULL,NULL);
INSERT INTO "standings" VALUES(8,'m2026-01',1456074443980800032,1.51986510608011349179e+03,2,2,0,2,0,2,2,0.0,0,1767225600.0,1,1520,NULL,NULL);
INSERT INTO "standings" VALUES(8,'s2',1456074443980800032,1.51986510608011349179e+03,2,2,0,2,0,2,2,0.0,0,1767225600.0,1,1520,NULL,NULL);
INSERT INTO "standings" VALUES(8,'w2026-01',1456074443980800032,1.51986510608011349179e+03,2,2,0,2,0,2,2,0.0,0,1767225600.0,1,1520,NULL,NULL);
INSERT INTO "standings" VALUES(9,'all',1456074443980800032,1.4801348939198865082e+03,2,0,2,0,0,0,0,0.0,0,1767225600.0,1,1480,NULL,NULL);
INSERT INTO "standings" VALUES(9,'m2026-01',1456074443980800032,1.4801348939198865082e+03,2,0,2,0,0,0,0,0.0,0,1767225600.0,1,1480,NULL,NULL);
INSERT INTO "standings" VALUES(9,'s2',1456074443980800032,1.4801348939198865082e+03,2,0,2,0,0,0,0,0.0,0,1767225600.0,1,1480,NULL,NULL);
INSERT INTO "standings" VALUES(9,'w2026-01',1456074443980800032,1.4801348939198865082e+03,2,0,2,0,0,0,0,0.0,0,1767225600.0,1,1480,NULL,NULL);
CREATE TABLE timers (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO "timers" VALUES('match',16,1767225942.0);
INSERT INTO "timers" VALUES('match',12,1767297600.0);
INSERT INTO "timers" VALUES('challenge',8,1767312000.0);
INSERT INTO "timers" VALUES('match',9,1767441600.0);
INSERT INTO "timers" VALUES('match',10,1767441600.0);
INSERT INTO "timers" VALUES('match',11,1769817600.0);
INSERT INTO "timers" VALUES('match',13,1769817600.0);
INSERT INTO "timers" VALUES('match',14,1769817600.0);
INSERT INTO "timers" VALUES('server',1456074443980800054,1769817600.0);
INSERT INTO "timers" VALUES('tournament',5,1769817600.0);
INSERT INTO "timers" VALUES('upload',2,1769817600.0);
CREATE TABLE titles (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    won_at REAL NOT NULL
) STRICT;
INSERT INTO "titles" VALUES(2,'Autumn',1767225600.0);
INSERT INTO "titles" VALUES(4,'Autumn',1767225600.0);
INSERT INTO "titles" VALUES(8,'Old Cup',1767225600.0);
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
INSERT INTO "tournaments" VALUES(1,1456074443980800032,1456074443980800035,1456074443980800189,1,'Old Cup','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}','finished',1767225600.0,10);
INSERT INTO "tournaments" VALUES(2,1456074443980800032,1456074443980800035,1456074443980800225,1,'Dropped Cup','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}','cancelled',1767225600.0,5);
INSERT INTO "tournaments" VALUES(3,1456074443980800032,1456074443980800035,1456074443980800235,1,'Knockout','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}','running',1767225600.0,7);
INSERT INTO "tournaments" VALUES(4,1456074443980800032,1456074443980800035,1456074443980800264,1,'Round-Robin','round-robin','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}','running',1767225600.0,5);
INSERT INTO "tournaments" VALUES(5,1456074443980800032,1456074443980800035,1456074443980800278,2,'Open Cup','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true},"rated":true,"pace":"relaxed","level":null}','open',1767225600.0,3);
CREATE TABLE uptime (alive_at REAL, downtime REAL NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(1767225620.0,0.0);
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
INSERT INTO "sqlite_sequence" VALUES('seasons',2);
INSERT INTO "sqlite_sequence" VALUES('challenges',11);
INSERT INTO "sqlite_sequence" VALUES('matches',16);
INSERT INTO "sqlite_sequence" VALUES('results',7);
INSERT INTO "sqlite_sequence" VALUES('analyses',3);
INSERT INTO "sqlite_sequence" VALUES('analysis_orders',3);
INSERT INTO "sqlite_sequence" VALUES('tournaments',5);
COMMIT;
PRAGMA user_version = 4;
