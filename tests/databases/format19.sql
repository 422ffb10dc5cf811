-- {"guild": 1456074443980800038, "play": 1456074443980800041, "results": 1456074443980800065, "Champion": 1456074443980800066, "dm": 1456074443980800067, "gone": 1456074443980800068, "gone-play": 1456074443980800071, "ann": 1456074443980800042, "bob": 1456074443980800043, "cat": 1456074443980800044, "max": 1456074443980800046, "dan": 1456074443980800047, "eve": 1456074443980800048, "fay": 1456074443980800049, "gus": 1456074443980800050, "hal": 1456074443980800051, "ivy": 1456074443980800052, "jon": 1456074443980800053, "kim": 1456074443980800054, "lee": 1456074443980800055, "mia": 1456074443980800056, "ned": 1456074443980800057, "oli": 1456074443980800058, "pam": 1456074443980800059, "quin": 1456074443980800060, "rex": 1456074443980800061, "sue": 1456074443980800062, "tom": 1456074443980800063, "zed": 1456074443980800064}
BEGIN TRANSACTION;
CREATE TABLE actions (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (match, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "actions" VALUES(1,0,'[0,"report",null,[],3]');
INSERT INTO "actions" VALUES(2,0,'[0,"report",null,[],4]');
INSERT INTO "actions" VALUES(3,0,'[0,"open",[6,5],[],0]');
INSERT INTO "actions" VALUES(3,1,'[0,"move",null,[[24,18,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(3,2,'[1,"roll",[6,2],[],0]');
INSERT INTO "actions" VALUES(3,3,'[1,"move",null,[[13,7,true],[6,4,false]],0]');
INSERT INTO "actions" VALUES(3,4,'[0,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(3,5,'[0,"move",null,[[25,20,false],[24,18,true]],0]');
INSERT INTO "actions" VALUES(3,6,'[1,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(3,7,'[1,"move",null,[[25,21,false],[4,2,false]],0]');
INSERT INTO "actions" VALUES(3,8,'[0,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(3,9,'[0,"move",null,[[20,18,false],[6,5,false]],0]');
INSERT INTO "actions" VALUES(3,10,'[1,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(3,11,'[1,"move",null,[[21,20,true],[6,4,false]],0]');
INSERT INTO "actions" VALUES(3,12,'[0,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(3,13,'[0,"move",null,[[25,23,true],[13,10,false]],0]');
INSERT INTO "actions" VALUES(3,14,'[1,"roll",[4,1],[],0]');
INSERT INTO "actions" VALUES(3,15,'[1,"move",null,[[25,24,false],[6,2,true]],0]');
INSERT INTO "actions" VALUES(3,16,'[0,"roll",[4,4],[],0]');
INSERT INTO "actions" VALUES(3,17,'[0,"move",null,[[25,21,true],[13,9,false],[9,5,true],[10,6,false]],0]');
INSERT INTO "actions" VALUES(3,18,'[1,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(3,19,'[1,"move",null,[[25,20,true],[25,22,false]],0]');
INSERT INTO "actions" VALUES(3,20,'[0,"roll",[2,2],[],0]');
INSERT INTO "actions" VALUES(3,21,'[0,"move",null,[[25,23,true],[18,16,false],[16,14,false],[18,16,false]],0]');
INSERT INTO "actions" VALUES(3,22,'[1,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(3,23,'[1,"move",null,[[25,20,false],[22,21,false]],0]');
INSERT INTO "actions" VALUES(3,24,'[0,"roll",[2,2],[],0]');
INSERT INTO "actions" VALUES(3,25,'[0,"move",null,[[8,6,false],[6,4,true],[8,6,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(3,26,'[1,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(3,27,'[1,"move",null,[[25,20,false],[24,20,false]],0]');
INSERT INTO "actions" VALUES(3,28,'[0,"roll",[6,1],[],0]');
INSERT INTO "actions" VALUES(3,29,'[0,"move",null,[[8,2,false],[4,3,false]],0]');
INSERT INTO "actions" VALUES(3,30,'[1,"roll",[1,6],[],0]');
INSERT INTO "actions" VALUES(3,31,'[1,"move",null,[[24,23,true],[8,2,true]],0]');
INSERT INTO "actions" VALUES(3,32,'[0,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(3,33,'[0,"move",null,[[25,20,false]],0]');
INSERT INTO "actions" VALUES(3,34,'[1,"roll",[4,2],[],0]');
INSERT INTO "actions" VALUES(3,35,'[1,"move",null,[[23,21,true],[6,2,false]],0]');
INSERT INTO "actions" VALUES(3,36,'[0,"roll",[4,1],[],0]');
INSERT INTO "actions" VALUES(3,37,'[0,"move",null,[[25,21,false],[25,24,false]],0]');
INSERT INTO "actions" VALUES(3,38,'[1,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(3,39,'[1,"move",null,[[21,16,false],[20,15,false],[20,15,false],[20,15,false]],0]');
INSERT INTO "actions" VALUES(3,40,'[0,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(3,41,'[0,"move",null,[[8,5,true],[6,1,true]],0]');
INSERT INTO "actions" VALUES(3,42,'[1,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,43,'[1,"move",null,[[25,22,true],[25,24,true]],0]');
INSERT INTO "actions" VALUES(3,44,'[0,"roll",[6,6],[],0]');
INSERT INTO "actions" VALUES(3,45,'[0,"move",null,[[25,19,true],[25,19,false],[19,13,false],[19,13,false]],0]');
INSERT INTO "actions" VALUES(3,46,'[1,"roll",[2,5],[],0]');
INSERT INTO "actions" VALUES(3,47,'[1,"move",null,[[25,20,true],[15,13,false]],0]');
INSERT INTO "actions" VALUES(3,48,'[0,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(3,49,'[0,"move",null,[[25,20,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(3,50,'[1,"roll",[1,4],[],0]');
INSERT INTO "actions" VALUES(3,51,'[1,"move",null,[[22,18,false],[18,17,false]],0]');
INSERT INTO "actions" VALUES(3,52,'[0,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(3,53,'[0,"move",null,[[20,19,false],[16,14,false]],0]');
INSERT INTO "actions" VALUES(3,54,'[1,"roll",[6,5],[],0]');
INSERT INTO "actions" VALUES(3,55,'[1,"move",null,[[24,18,false],[20,15,false]],0]');
INSERT INTO "actions" VALUES(3,56,'[0,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(3,57,'[0,"move",null,[[24,19,false],[19,15,false]],0]');
INSERT INTO "actions" VALUES(3,58,'[1,"roll",[2,2],[],0]');
INSERT INTO "actions" VALUES(3,59,'[1,"move",null,[[18,16,false],[16,14,false],[17,15,false],[16,14,false]],0]');
INSERT INTO "actions" VALUES(3,60,'[0,"roll",[1,4],[],0]');
INSERT INTO "actions" VALUES(3,61,'[0,"move",null,[[21,20,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(3,62,'[1,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(3,63,'[1,"move",null,[[13,9,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(3,64,'[0,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(3,65,'[0,"move",null,[[21,19,false],[20,16,true]],0]');
INSERT INTO "actions" VALUES(3,66,'[1,"roll",[4,6],[],0]');
INSERT INTO "actions" VALUES(3,67,'[1,"move",null,[[25,21,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(3,68,'[0,"roll",[3,2],[],0]');
INSERT INTO "actions" VALUES(3,69,'[0,"move",null,[[6,4,true],[6,3,false]],0]');
INSERT INTO "actions" VALUES(3,70,'[1,"roll",[3,3],[],0]');
INSERT INTO "actions" VALUES(3,71,'[1,"move",null,[[25,22,true],[22,19,false],[13,10,true],[8,5,true]],0]');
INSERT INTO "actions" VALUES(3,72,'[0,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,73,'[0,"move",null,[[25,20,true]],0]');
INSERT INTO "actions" VALUES(3,74,'[1,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(3,75,'[1,"move",null,[[25,21,true],[21,16,false]],0]');
INSERT INTO "actions" VALUES(3,76,'[0,"roll",[1,4],[],0]');
INSERT INTO "actions" VALUES(3,77,'[0,"move",null,[[25,21,false],[25,24,false]],0]');
INSERT INTO "actions" VALUES(3,78,'[1,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,79,'[1,"move",null,[[19,16,false],[15,14,false]],0]');
INSERT INTO "actions" VALUES(3,80,'[0,"roll",[6,2],[],0]');
INSERT INTO "actions" VALUES(3,81,'[0,"move",null,[[25,19,false],[14,12,true]],0]');
INSERT INTO "actions" VALUES(3,82,'[1,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(3,83,'[1,"move",null,[[25,22,false],[16,14,false]],0]');
INSERT INTO "actions" VALUES(3,84,'[0,"roll",[3,3],[],0]');
INSERT INTO "actions" VALUES(3,85,'[0,"move",null,[[21,18,true],[19,16,false],[16,13,false],[16,13,false]],0]');
INSERT INTO "actions" VALUES(3,86,'[1,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(3,87,'[1,"move",null,[[25,24,false],[15,13,true]],0]');
INSERT INTO "actions" VALUES(3,88,'[0,"roll",[6,5],[],0]');
INSERT INTO "actions" VALUES(3,89,'[0,"move",null,[[25,20,false],[18,12,true]],0]');
INSERT INTO "actions" VALUES(3,90,'[1,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(3,91,'[1,"move",null,[[25,24,false],[22,20,false]],0]');
INSERT INTO "actions" VALUES(3,92,'[0,"roll",[3,5],[],0]');
INSERT INTO "actions" VALUES(3,93,'[0,"move",null,[[14,9,true],[12,9,false]],0]');
INSERT INTO "actions" VALUES(3,94,'[1,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,95,'[1,"move",null,[[25,20,false],[20,18,false]],0]');
INSERT INTO "actions" VALUES(3,96,'[0,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(3,97,'[0,"move",null,[[19,16,false],[19,14,false]],0]');
INSERT INTO "actions" VALUES(3,98,'[1,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(3,99,'[1,"move",null,[[10,4,false],[4,1,true]],0]');
INSERT INTO "actions" VALUES(3,100,'[0,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(3,101,'[0,"move",null,[[25,22,false],[20,16,false]],0]');
INSERT INTO "actions" VALUES(3,102,'[1,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(3,103,'[1,"move",null,[[24,19,false],[18,13,false],[8,3,true],[8,3,false]],0]');
INSERT INTO "actions" VALUES(3,104,'[0,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,105,'[0,"move",null,[[25,20,false],[20,18,false]],0]');
INSERT INTO "actions" VALUES(3,106,'[1,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(3,107,'[1,"move",null,[[14,13,false],[13,11,true]],0]');
INSERT INTO "actions" VALUES(3,108,'[0,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(3,109,'[0,"move",null,[[25,19,false],[9,7,false]],0]');
INSERT INTO "actions" VALUES(3,110,'[1,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(3,111,'[1,"move",null,[[20,15,false],[19,16,true]],0]');
INSERT INTO "actions" VALUES(3,112,'[0,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(3,113,'[0,"move",null,[[25,20,false],[19,16,false]],0]');
INSERT INTO "actions" VALUES(3,114,'[1,"roll",[1,6],[],0]');
INSERT INTO "actions" VALUES(3,115,'[1,"move",null,[[15,14,false],[13,7,true]],0]');
INSERT INTO "actions" VALUES(3,116,'[0,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(3,117,'[0,"move",null,[[25,21,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(3,118,'[1,"roll",[1,1],[],0]');
INSERT INTO "actions" VALUES(3,119,'[1,"move",null,[[16,15,false],[7,6,false],[3,2,false],[3,2,false]],0]');
INSERT INTO "actions" VALUES(3,120,'[0,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(3,121,'[0,"move",null,[[21,15,false],[8,6,false]],0]');
INSERT INTO "actions" VALUES(3,122,'[1,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(3,123,'[1,"move",null,[[15,13,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(3,124,'[0,"roll",[1,1],[],0]');
INSERT INTO "actions" VALUES(3,125,'[0,"move",null,[[20,19,false],[15,14,true],[7,6,false],[2,1,true]],0]');
INSERT INTO "actions" VALUES(3,126,'[1,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(3,127,'[1,"move",null,[[25,22,false]],0]');
INSERT INTO "actions" VALUES(3,128,'[0,"roll",[1,1],[],0]');
INSERT INTO "actions" VALUES(3,129,'[0,"move",null,[[6,5,false],[5,4,false],[6,5,false],[2,1,false]],0]');
INSERT INTO "actions" VALUES(3,130,'[1,"roll",[1,4],[],0]');
INSERT INTO "actions" VALUES(3,131,'[1,"move",null,[[25,21,true],[2,1,false]],0]');
INSERT INTO "actions" VALUES(3,132,'[0,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(3,133,'[0,"move",null,[[25,21,false],[14,12,true]],0]');
INSERT INTO "actions" VALUES(3,134,'[1,"roll",[2,5],[],0]');
INSERT INTO "actions" VALUES(3,135,'[1,"move",null,[[25,23,false],[22,17,false]],0]');
INSERT INTO "actions" VALUES(3,136,'[0,"roll",[3,5],[],0]');
INSERT INTO "actions" VALUES(3,137,'[0,"move",null,[[21,18,false],[13,8,true]],0]');
INSERT INTO "actions" VALUES(3,138,'[1,"roll",[3,2],[],0]');
INSERT INTO "actions" VALUES(3,139,'[1,"move",null,[[25,23,false],[14,11,false]],0]');
INSERT INTO "actions" VALUES(3,140,'[0,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(3,141,'[0,"move",null,[[12,6,false],[5,3,false]],0]');
INSERT INTO "actions" VALUES(3,142,'[1,"roll",[4,6],[],0]');
INSERT INTO "actions" VALUES(3,143,'[1,"move",null,[[23,19,true],[19,13,false]],0]');
INSERT INTO "actions" VALUES(3,144,'[0,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(3,145,'[0,"move",null,[[25,20,false],[19,18,false]],0]');
INSERT INTO "actions" VALUES(3,146,'[1,"roll",[6,6],[],0]');
INSERT INTO "actions" VALUES(3,147,'[1,"move",null,[[23,17,true],[17,11,false],[14,8,false],[8,2,false]],0]');
INSERT INTO "actions" VALUES(3,148,'[0,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(3,149,'[0,"move",null,[[25,21,false],[18,16,false]],0]');
INSERT INTO "actions" VALUES(3,150,'[1,"roll",[1,6],[],0]');
INSERT INTO "actions" VALUES(3,151,'[1,"move",null,[[11,10,false],[10,4,true]],0]');
INSERT INTO "actions" VALUES(3,152,'[0,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(3,153,'[0,"move",null,[[25,22,true],[16,12,true]],0]');
INSERT INTO "actions" VALUES(3,154,'[1,"roll",[1,6],[],0]');
INSERT INTO "actions" VALUES(3,155,'[1,"move",null,[[25,19,false]],0]');
INSERT INTO "actions" VALUES(3,156,'[0,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(3,157,'[0,"move",null,[[13,12,false],[3,1,false]],0]');
INSERT INTO "actions" VALUES(3,158,'[1,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(3,159,'[1,"move",null,[[25,23,false],[11,10,false]],0]');
INSERT INTO "actions" VALUES(3,160,'[0,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(3,161,'[0,"move",null,[[20,16,false],[18,13,false]],0]');
INSERT INTO "actions" VALUES(3,162,'[1,"roll",[1,6],[],0]');
INSERT INTO "actions" VALUES(3,163,'[1,"move",null,[[23,22,false],[10,4,false]],0]');
INSERT INTO "actions" VALUES(3,164,'[0,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,165,'[0,"move",null,[[16,14,false],[14,9,false]],0]');
INSERT INTO "actions" VALUES(3,166,'[1,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,167,'[1,"move",null,[[22,17,false],[19,17,false]],0]');
INSERT INTO "actions" VALUES(3,168,'[0,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(3,169,'[0,"move",null,[[20,19,false],[12,7,false]],0]');
INSERT INTO "actions" VALUES(3,170,'[1,"roll",[3,5],[],0]');
INSERT INTO "actions" VALUES(3,171,'[1,"move",null,[[21,16,true],[4,1,false]],0]');
INSERT INTO "actions" VALUES(3,172,'[0,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(3,173,'[0,"move",null,[[25,20,false],[20,15,false],[19,14,false],[12,7,false]],0]');
INSERT INTO "actions" VALUES(3,174,'[1,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(3,175,'[1,"move",null,[[15,10,true],[14,8,false]],0]');
INSERT INTO "actions" VALUES(3,176,'[0,"roll",[6,6],[],0]');
INSERT INTO "actions" VALUES(3,177,'[0,"move",null,[[25,19,false],[16,10,true],[13,7,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(3,178,'[1,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(3,179,'[1,"move",null,[[25,21,false],[16,14,false]],0]');
INSERT INTO "actions" VALUES(3,180,'[0,"roll",[6,5],[],0]');
INSERT INTO "actions" VALUES(3,181,'[0,"move",null,[[16,10,false],[10,5,false]],0]');
INSERT INTO "actions" VALUES(3,182,'[1,"roll",[3,6],[],0]');
INSERT INTO "actions" VALUES(3,183,'[1,"move",null,[[14,11,true],[10,4,false]],0]');
INSERT INTO "actions" VALUES(3,184,'[0,"roll",[4,6],[],0]');
INSERT INTO "actions" VALUES(3,185,'[0,"move",null,[[25,19,false],[7,3,false]],0]');
INSERT INTO "actions" VALUES(3,186,'[1,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(3,187,'[1,"move",null,[[8,4,false],[4,1,false]],0]');
INSERT INTO "actions" VALUES(3,188,'[0,"roll",[1,1],[],0]');
INSERT INTO "actions" VALUES(3,189,'[0,"move",null,[[13,12,false],[13,12,false],[7,6,false],[5,4,true]],0]');
INSERT INTO "actions" VALUES(3,190,'[1,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(3,191,'[1,"move",null,[[25,20,false],[11,7,false]],0]');
INSERT INTO "actions" VALUES(3,192,'[0,"roll",[3,2],[],0]');
INSERT INTO "actions" VALUES(3,193,'[0,"move",null,[[22,19,false],[4,2,false]],0]');
INSERT INTO "actions" VALUES(3,194,'[1,"roll",[2,2],[],0]');
INSERT INTO "actions" VALUES(3,195,'[1,"move",null,[[17,15,true],[7,5,false],[4,2,false],[4,2,false]],0]');
INSERT INTO "actions" VALUES(3,196,'[0,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(3,197,'[0,"move",null,[[25,22,false],[7,1,false]],0]');
INSERT INTO "actions" VALUES(3,198,'[1,"roll",[3,2],[],0]');
INSERT INTO "actions" VALUES(3,199,'[1,"move",null,[[20,18,true],[17,14,false]],0]');
INSERT INTO "actions" VALUES(3,200,'[0,"roll",[6,6],[],0]');
INSERT INTO "actions" VALUES(3,201,'[0,"move",null,[[25,19,false],[22,16,false],[16,10,true],[12,6,false]],0]');
INSERT INTO "actions" VALUES(3,202,'[1,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(3,203,'[1,"move",null,[[25,22,true],[14,8,false]],0]');
INSERT INTO "actions" VALUES(3,204,'[0,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(3,205,'[0,"move",null,[[25,20,true],[19,14,false],[19,14,false],[6,1,false]],0]');
INSERT INTO "actions" VALUES(3,206,'[1,"roll",[2,5],[],0]');
INSERT INTO "actions" VALUES(3,207,'[1,"move",null,[[25,23,true],[22,17,false]],0]');
INSERT INTO "actions" VALUES(3,208,'[0,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(3,209,'[0,"move",null,[[25,21,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(3,210,'[1,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(3,211,'[1,"move",null,[[17,13,true],[13,8,false]],0]');
INSERT INTO "actions" VALUES(3,212,'[0,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(3,213,'[0,"move",null,[[25,20,false],[20,16,false]],0]');
INSERT INTO "actions" VALUES(3,214,'[1,"roll",[3,2],[],0]');
INSERT INTO "actions" VALUES(3,215,'[1,"move",null,[[18,16,false],[8,5,true]],0]');
INSERT INTO "actions" VALUES(3,216,'[0,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,217,'[0,"move",null,[[25,22,false],[22,21,false]],0]');
INSERT INTO "actions" VALUES(3,218,'[1,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(3,219,'[1,"move",null,[[23,20,false],[16,12,false]],0]');
INSERT INTO "actions" VALUES(3,220,'[0,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(3,221,'[0,"move",null,[[14,9,false],[3,2,false]],0]');
INSERT INTO "actions" VALUES(3,222,'[1,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(3,223,'[1,"move",null,[[20,15,true],[14,8,false]],0]');
INSERT INTO "actions" VALUES(3,224,'[0,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,225,'[0,"move",null,[[25,20,true],[20,18,false]],0]');
INSERT INTO "actions" VALUES(3,226,'[1,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(3,227,'[1,"move",null,[[25,23,true],[15,12,false]],0]');
INSERT INTO "actions" VALUES(3,228,'[0,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(3,229,'[0,"move",null,[],0]');
INSERT INTO "actions" VALUES(3,230,'[1,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,231,'[1,"move",null,[[23,20,false],[2,1,false]],0]');
INSERT INTO "actions" VALUES(3,232,'[0,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,233,'[0,"move",null,[[25,22,false],[22,21,false]],0]');
INSERT INTO "actions" VALUES(3,234,'[1,"roll",[3,5],[],0]');
INSERT INTO "actions" VALUES(3,235,'[1,"move",null,[[20,15,false],[8,5,false]],0]');
INSERT INTO "actions" VALUES(3,236,'[0,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,237,'[0,"move",null,[[16,15,false],[14,11,false]],0]');
INSERT INTO "actions" VALUES(3,238,'[1,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(3,239,'[1,"move",null,[[12,7,true],[7,1,false]],0]');
INSERT INTO "actions" VALUES(3,240,'[0,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(3,241,'[0,"move",null,[[25,20,true],[20,19,false]],0]');
INSERT INTO "actions" VALUES(3,242,'[1,"roll",[6,4],[],0]');
INSERT INTO "actions" VALUES(3,243,'[1,"move",null,[[25,21,false],[15,9,true]],0]');
INSERT INTO "actions" VALUES(3,244,'[0,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(3,245,'[0,"move",null,[[25,22,false],[15,10,false]],0]');
INSERT INTO "actions" VALUES(3,246,'[1,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(3,247,'[1,"move",null,[[21,20,false],[12,10,false]],0]');
INSERT INTO "actions" VALUES(3,248,'[0,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,249,'[0,"move",null,[[11,8,false],[9,8,false]],0]');
INSERT INTO "actions" VALUES(3,250,'[1,"roll",[4,4],[],0]');
INSERT INTO "actions" VALUES(3,251,'[1,"move",null,[[20,16,false],[16,12,false],[9,5,false],[5,1,false]],0]');
INSERT INTO "actions" VALUES(3,252,'[0,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,253,'[0,"move",null,[[21,18,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(3,254,'[1,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,255,'[1,"move",null,[[8,3,true],[3,1,false]],0]');
INSERT INTO "actions" VALUES(3,256,'[0,"roll",[3,2],[],0]');
INSERT INTO "actions" VALUES(3,257,'[0,"move",null,[[25,22,false],[10,8,false]],0]');
INSERT INTO "actions" VALUES(3,258,'[1,"roll",[3,3],[],0]');
INSERT INTO "actions" VALUES(3,259,'[1,"move",null,[[12,9,false],[10,7,true]],0]');
INSERT INTO "actions" VALUES(3,260,'[0,"roll",[5,1],[],0]');
INSERT INTO "actions" VALUES(3,261,'[0,"move",null,[[25,20,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(3,262,'[1,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(3,263,'[1,"move",null,[[7,5,true],[2,1,false]],0]');
INSERT INTO "actions" VALUES(3,264,'[0,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(3,265,'[0,"move",null,[[25,21,false],[22,19,false]],0]');
INSERT INTO "actions" VALUES(3,266,'[1,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(3,267,'[1,"move",null,[[9,5,false],[5,2,false]],0]');
INSERT INTO "actions" VALUES(3,268,'[0,"roll",[1,1],[],0]');
INSERT INTO "actions" VALUES(3,269,'[0,"move",null,[[21,20,true],[19,18,false],[19,18,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(3,270,'[1,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(3,271,'[1,"move",null,[[25,23,false],[23,22,false]],0]');
INSERT INTO "actions" VALUES(3,272,'[0,"roll",[6,1],[],0]');
INSERT INTO "actions" VALUES(3,273,'[0,"move",null,[[20,19,false],[18,12,false]],0]');
INSERT INTO "actions" VALUES(3,274,'[1,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(3,275,'[1,"move",null,[[22,20,false],[20,19,false]],0]');
INSERT INTO "actions" VALUES(3,276,'[0,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(3,277,'[0,"move",null,[[18,16,false],[12,11,false]],0]');
INSERT INTO "actions" VALUES(3,278,'[1,"roll",[2,2],[],0]');
INSERT INTO "actions" VALUES(3,279,'[1,"move",null,[[19,17,false],[17,15,false],[15,13,false],[13,11,false]],0]');
INSERT INTO "actions" VALUES(3,280,'[0,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(3,281,'[0,"move",null,[[21,18,false],[19,17,false]],0]');
INSERT INTO "actions" VALUES(3,282,'[1,"roll",[5,1],[],0]');
INSERT INTO "actions" VALUES(3,283,'[1,"move",null,[[11,10,false],[10,5,false]],0]');
INSERT INTO "actions" VALUES(3,284,'[0,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(3,285,'[0,"move",null,[[16,10,false],[10,8,false]],0]');
INSERT INTO "actions" VALUES(3,286,'[1,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(3,287,'[1,"move",null,[[5,2,false],[2,0,false]],0]');
INSERT INTO "actions" VALUES(3,288,'[0,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(3,289,'[0,"move",null,[[19,14,false],[17,11,false]],0]');
INSERT INTO "actions" VALUES(3,290,'[1,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(3,291,'[1,"move",null,[[2,0,false],[2,0,false]],0]');
INSERT INTO "actions" VALUES(3,292,'[0,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(3,293,'[0,"move",null,[[8,4,false],[7,4,false]],0]');
INSERT INTO "actions" VALUES(3,294,'[1,"roll",[3,6],[],0]');
INSERT INTO "actions" VALUES(3,295,'[1,"move",null,[[2,0,false],[2,0,false]],0]');
INSERT INTO "actions" VALUES(3,296,'[0,"roll",[4,6],[],0]');
INSERT INTO "actions" VALUES(3,297,'[0,"move",null,[[21,17,false],[18,12,false]],0]');
INSERT INTO "actions" VALUES(3,298,'[1,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(3,299,'[1,"move",null,[[2,0,false],[1,0,false]],0]');
INSERT INTO "actions" VALUES(3,300,'[0,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(3,301,'[0,"move",null,[[17,15,false],[7,2,false]],0]');
INSERT INTO "actions" VALUES(3,302,'[1,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(3,303,'[1,"move",null,[[1,0,false],[1,0,false]],0]');
INSERT INTO "actions" VALUES(3,304,'[0,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(3,305,'[0,"move",null,[[12,6,false],[4,2,false]],0]');
INSERT INTO "actions" VALUES(3,306,'[1,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(3,307,'[1,"move",null,[[1,0,false],[1,0,false]],0]');
INSERT INTO "actions" VALUES(3,308,'[0,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(3,309,'[0,"move",null,[[11,8,false],[7,1,false]],0]');
INSERT INTO "actions" VALUES(3,310,'[1,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(3,311,'[1,"move",null,[[1,0,false],[1,0,false]],0]');
INSERT INTO "actions" VALUES(3,312,'[0,"roll",[3,1],[],0]');
INSERT INTO "actions" VALUES(3,313,'[0,"move",null,[[19,18,false],[11,8,false]],0]');
INSERT INTO "actions" VALUES(3,314,'[1,"roll",[6,1],[],0]');
INSERT INTO "actions" VALUES(3,315,'[1,"move",null,[[1,0,false],[1,0,false]],0]');
INSERT INTO "actions" VALUES(4,0,'[0,"open",[6,6],[],0]');
INSERT INTO "actions" VALUES(4,1,'[0,"open",[4,1],[],0]');
INSERT INTO "actions" VALUES(4,2,'[0,"move",null,[[13,9,false],[6,5,false]],0]');
INSERT INTO "actions" VALUES(4,3,'[1,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(4,4,'[1,"move",null,[[13,10,false],[8,4,false]],0]');
INSERT INTO "actions" VALUES(4,5,'[0,"roll",[3,5],[],0]');
INSERT INTO "actions" VALUES(4,6,'[0,"move",null,[[24,21,true],[13,8,false]],0]');
INSERT INTO "actions" VALUES(4,7,'[1,"roll",[4,2],[],0]');
INSERT INTO "actions" VALUES(4,8,'[1,"move",null,[[25,21,false],[10,8,false]],0]');
INSERT INTO "actions" VALUES(4,9,'[0,"roll",[4,1],[],0]');
INSERT INTO "actions" VALUES(4,10,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(5,0,'[0,"open",[3,4],[],0]');
INSERT INTO "actions" VALUES(5,1,'[1,"move",null,[[13,10,false],[13,9,false]],0]');
INSERT INTO "actions" VALUES(5,2,'[0,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(5,3,'[0,"move",null,[[13,9,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(5,4,'[1,"roll",[1,4],[],0]');
INSERT INTO "actions" VALUES(5,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(6,0,'[0,"open",[6,5],[],0]');
INSERT INTO "actions" VALUES(6,1,'[0,"roll",[6,2],[],0]');
INSERT INTO "actions" VALUES(6,2,'[0,"move",null,[[8,6,false],[8,2,false]],0]');
INSERT INTO "actions" VALUES(6,3,'[1,"roll",[6,4],[],0]');
INSERT INTO "actions" VALUES(6,4,'[1,"move",null,[[13,7,false],[7,3,false]],0]');
INSERT INTO "actions" VALUES(6,5,'[0,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(6,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(7,0,'[0,"report",null,[],2]');
INSERT INTO "actions" VALUES(8,0,'[0,"open",[1,5],[],0]');
INSERT INTO "actions" VALUES(8,1,'[1,"move",null,[[8,7,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(8,2,'[0,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(8,3,'[0,"move",null,[[24,20,false],[20,18,true]],0]');
INSERT INTO "actions" VALUES(8,4,'[1,"roll",[4,4],[],0]');
INSERT INTO "actions" VALUES(8,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(9,0,'[0,"open",[4,2],[],0]');
INSERT INTO "actions" VALUES(9,1,'[0,"move",null,[[24,20,false],[13,11,false]],0]');
INSERT INTO "actions" VALUES(9,2,'[1,"roll",[1,6],[],0]');
INSERT INTO "actions" VALUES(9,3,'[1,"move",null,[[24,23,false],[24,18,false]],0]');
INSERT INTO "actions" VALUES(9,4,'[0,"abandon",null,[],0]');
INSERT INTO "actions" VALUES(10,0,'[0,"open",[5,5],[],0]');
INSERT INTO "actions" VALUES(10,1,'[0,"open",[5,6],[],0]');
INSERT INTO "actions" VALUES(10,2,'[1,"move",null,[[13,8,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(10,3,'[0,"roll",[6,1],[],0]');
INSERT INTO "actions" VALUES(10,4,'[0,"move",null,[[24,23,false],[24,18,true]],0]');
INSERT INTO "actions" VALUES(10,5,'[1,"roll",[6,6],[],0]');
INSERT INTO "actions" VALUES(10,6,'[1,"move",null,[],0]');
INSERT INTO "actions" VALUES(10,7,'[0,"roll",[6,6],[],0]');
INSERT INTO "actions" VALUES(10,8,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(11,0,'[0,"open",[3,5],[],0]');
INSERT INTO "actions" VALUES(11,1,'[1,"move",null,[[24,21,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(11,2,'[0,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(11,3,'[0,"move",null,[[13,9,false],[9,7,false]],0]');
INSERT INTO "actions" VALUES(11,4,'[1,"roll",[1,2],[],0]');
INSERT INTO "actions" VALUES(11,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(12,0,'[0,"open",[1,1],[],0]');
INSERT INTO "actions" VALUES(12,1,'[0,"open",[6,1],[],0]');
INSERT INTO "actions" VALUES(12,2,'[0,"move",null,[[13,7,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(12,3,'[1,"roll",[1,6],[],0]');
INSERT INTO "actions" VALUES(12,4,'[1,"move",null,[[24,23,false],[8,2,false]],0]');
INSERT INTO "actions" VALUES(12,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(13,0,'[0,"open",[5,5],[],0]');
INSERT INTO "actions" VALUES(13,1,'[0,"open",[3,4],[],0]');
INSERT INTO "actions" VALUES(13,2,'[1,"move",null,[[13,10,false],[13,9,false]],0]');
INSERT INTO "actions" VALUES(13,3,'[0,"roll",[6,2],[],0]');
INSERT INTO "actions" VALUES(13,4,'[0,"move",null,[[24,22,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(13,5,'[1,"roll",[6,1],[],0]');
INSERT INTO "actions" VALUES(13,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(14,0,'[0,"open",[6,3],[],0]');
INSERT INTO "actions" VALUES(15,0,'[0,"open",[1,5],[],0]');
INSERT INTO "actions" VALUES(15,1,'[1,"move",null,[[8,7,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(15,2,'[0,"roll",[6,4],[],0]');
INSERT INTO "actions" VALUES(15,3,'[0,"move",null,[[24,18,true],[13,9,false]],0]');
INSERT INTO "actions" VALUES(16,0,'[0,"open",[6,6],[],0]');
INSERT INTO "actions" VALUES(16,1,'[0,"open",[4,3],[],0]');
INSERT INTO "actions" VALUES(16,2,'[0,"move",null,[[13,9,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(16,3,'[1,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(16,4,'[1,"move",null,[[13,8,false],[8,3,false],[13,8,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(16,5,'[0,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(16,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(17,0,'[0,"open",[6,1],[],0]');
INSERT INTO "actions" VALUES(17,1,'[0,"move",null,[[13,7,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(17,2,'[1,"roll",[4,2],[],0]');
INSERT INTO "actions" VALUES(17,3,'[1,"move",null,[[24,22,false],[8,4,false]],0]');
INSERT INTO "actions" VALUES(17,4,'[0,"roll",[4,1],[],0]');
INSERT INTO "actions" VALUES(17,5,'[0,"ruling",null,[],0]');
INSERT INTO "actions" VALUES(18,0,'[0,"open",[5,2],[],0]');
INSERT INTO "actions" VALUES(18,1,'[0,"move",null,[[8,3,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(18,2,'[1,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(18,3,'[1,"move",null,[[8,5,false],[6,2,false]],0]');
INSERT INTO "actions" VALUES(19,0,'[0,"open",[5,6],[],0]');
INSERT INTO "actions" VALUES(19,1,'[1,"move",null,[[13,8,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(19,2,'[0,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(19,3,'[0,"move",null,[[13,8,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(19,4,'[1,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(20,0,'[0,"open",[5,1],[],0]');
INSERT INTO "actions" VALUES(20,1,'[0,"move",null,[[24,23,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(20,2,'[1,"roll",[5,1],[],0]');
INSERT INTO "actions" VALUES(20,3,'[1,"move",null,[[8,3,false],[6,5,false]],0]');
INSERT INTO "actions" VALUES(20,4,'[0,"double",null,[],0]');
INSERT INTO "actions" VALUES(21,0,'[0,"open",[5,6],[],0]');
INSERT INTO "actions" VALUES(21,1,'[1,"move",null,[[13,8,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(21,2,'[0,"roll",[1,6],[],0]');
INSERT INTO "actions" VALUES(21,3,'[0,"move",null,[[13,7,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(22,0,'[0,"open",[6,3],[],0]');
INSERT INTO "actions" VALUES(22,1,'[0,"roll",[5,4],[],0]');
INSERT INTO "actions" VALUES(22,2,'[0,"move",null,[[13,9,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(22,3,'[1,"roll",[6,5],[],0]');
INSERT INTO "actions" VALUES(22,4,'[1,"move",null,[[24,18,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(22,5,'[0,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(23,0,'[0,"open",null,[],1]');
INSERT INTO "actions" VALUES(23,1,'[0,"move",null,[[8,5,false],[6,5,false]],0]');
INSERT INTO "actions" VALUES(23,2,'[1,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(23,3,'[1,"move",null,[[13,7,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(24,0,'[0,"open",[3,5],[],0]');
INSERT INTO "actions" VALUES(24,1,'[1,"move",null,[[13,8,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(24,2,'[0,"roll",[4,5],[],0]');
INSERT INTO "actions" VALUES(25,0,'[0,"open",[5,6],[],0]');
INSERT INTO "actions" VALUES(25,1,'[1,"move",null,[[24,18,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(25,2,'[0,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(25,3,'[0,"move",null,[[24,22,false],[24,18,false]],0]');
INSERT INTO "actions" VALUES(25,4,'[1,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(26,0,'[0,"open",[5,3],[],0]');
INSERT INTO "actions" VALUES(26,1,'[0,"move",null,[[8,5,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(26,2,'[1,"roll",[2,2],[],0]');
INSERT INTO "actions" VALUES(27,0,'[0,"open",[2,1],[],0]');
INSERT INTO "actions" VALUES(27,1,'[0,"move",null,[[24,23,false],[8,6,false]],0]');
INSERT INTO "actions" VALUES(27,2,'[1,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(27,3,'[1,"move",null,[[8,7,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(27,4,'[0,"roll",[1,1],[],0]');
INSERT INTO "actions" VALUES(28,0,'[0,"report",null,[],0]');
CREATE TABLE acts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    done_at REAL NOT NULL,
    manager INTEGER NOT NULL REFERENCES players,
    act TEXT NOT NULL,
    player INTEGER REFERENCES players,
    reason TEXT NOT NULL
, match INTEGER, number INTEGER, amount INTEGER) STRICT;
INSERT INTO "acts" VALUES(1,1456074443980800038,1767225600.0,1,'import',NULL,'',NULL,1,NULL);
INSERT INTO "acts" VALUES(2,1456074443980800038,1767225600.0,1,'import',NULL,'',NULL,2,NULL);
INSERT INTO "acts" VALUES(3,1456074443980800038,1767225600.0,1,'start-season',NULL,'Autumn',NULL,NULL,NULL);
INSERT INTO "acts" VALUES(4,1456074443980800038,1767225600.0,1,'void-match',NULL,'Wrong opponent',5,5,NULL);
INSERT INTO "acts" VALUES(5,1456074443980800038,1767225600.0,1,'end-season',NULL,'Autumn',NULL,NULL,NULL);
INSERT INTO "acts" VALUES(6,1456074443980800038,1767225600.0,1,'start-season',NULL,'Winter',NULL,NULL,NULL);
INSERT INTO "acts" VALUES(7,1456074443980800038,1767225600.0,1,'bar',8,'Sandbagging',NULL,NULL,NULL);
INSERT INTO "acts" VALUES(8,1456074443980800038,1767225600.0,1,'bar',9,'',NULL,NULL,NULL);
INSERT INTO "acts" VALUES(9,1456074443980800038,1767225600.0,1,'unbar',9,'',NULL,NULL,NULL);
INSERT INTO "acts" VALUES(10,1456074443980800038,1767225600.0,1,'end-match',NULL,'Stuck',9,9,NULL);
INSERT INTO "acts" VALUES(11,1456074443980800038,1767225600.0,1,'league-start',NULL,'',NULL,1,1);
INSERT INTO "acts" VALUES(12,1456074443980800038,1767225600.0,1,'set-puzzles',NULL,'',NULL,NULL,NULL);
INSERT INTO "acts" VALUES(13,1456074443980800038,1767441540.0,1,'tournament-remove',10,'',NULL,3,NULL);
INSERT INTO "acts" VALUES(14,1456074443980800038,1767441600.001,1,'tournament-rule',23,'No show',17,2,NULL);
INSERT INTO "acts" VALUES(15,1456074443980800038,1767441601.001,1,'tournament-remove',6,'',NULL,3,NULL);
INSERT INTO "acts" VALUES(16,1456074443980800038,1767441601.001,1,'league-rule',11,'',NULL,1,NULL);
INSERT INTO "acts" VALUES(17,1456074443980800038,1767441601.001,1,'league-extend',NULL,'',NULL,1,40);
INSERT INTO "acts" VALUES(18,1456074443980800038,1767441601.001,1,'ladder-move',17,'',NULL,1,7);
INSERT INTO "acts" VALUES(19,1456074443980800038,1767441601.001,1,'ladder-remove',16,'',NULL,1,NULL);
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    match INTEGER UNIQUE REFERENCES matches ON DELETE CASCADE,
    uploader_id INTEGER,
    upload BLOB,
    review TEXT
, uploaded_at REAL, seat INTEGER) STRICT;
INSERT INTO "analyses" VALUES(1,1456074443980800038,4,NULL,NULL,'{"version":2,"names":["",""],"skills":[{"pr":17.5155,"checker_pr":35.031,"cube_pr":0.0,"decisions":4,"luck":-0.1011},{"pr":277.1193,"checker_pr":277.1193,"cube_pr":null,"decisions":2,"luck":0.2151}],"chances":[0.4971,0.5401,0.518,0.5625,1.0],"game_starts":[0],"blunders":[{"game":1,"player":1,"before":{"position":"0HPhATDgc/ABMA","on_roll":1,"dice":[4,3],"length":3,"cube_limit":64},"played":{"player":1,"kind":"move","steps":[[13,10,0],[8,4,0]]},"best":{"player":1,"kind":"move","steps":[[24,20,1],[24,21,0]]},"loss":0.6231,"played_chances":[0.4199,0.1218,0.2007],"best_chances":[0.5433,0.167,0.1135],"alternatives":[[[[24,20,1],[24,21,0]],0.2199,[0.5433,0.167,0.1135]],[[[24,20,1],[13,10,0]],0.2004,[0.5349,0.182,0.1209]],[[[24,20,1],[8,5,0]],0.0352,[0.5046,0.1509,0.1351]]],"at":4},{"game":1,"player":1,"before":{"position":"0PPCASLgM/EAWA","on_roll":1,"dice":[4,2],"length":3,"cube_limit":64},"played":{"player":1,"kind":"move","steps":[[25,21,0],[10,8,0]]},"best":{"player":1,"kind":"move","steps":[[25,23,0],[24,20,1]]},"loss":0.4854,"played_chances":[0.3774,0.0872,0.2203],"best_chances":[0.4722,0.1276,0.1592],"alternatives":[[[[25,23,0],[24,20,1]],-0.143,[0.4722,0.1276,0.1592]],[[[25,21,0],[6,4,1]],-0.3454,[0.4418,0.1199,0.2203]],[[[25,23,0],[8,4,1]],-0.5641,[0.4025,0.1099,0.2526]]],"at":8},{"game":1,"player":0,"before":{"position":"yGfiATDQc+EBMA","dice":[3,5],"length":3,"cube_limit":64},"played":{"player":0,"kind":"move","steps":[[24,21,1],[13,8,0]]},"best":{"player":0,"kind":"move","steps":[[13,8,0],[8,5,0]]},"loss":0.1132,"played_chances":[0.535,0.1752,0.1321],"best_chances":[0.5607,0.1964,0.1346],"alternatives":[[[[13,8,0],[8,5,0]],0.2937,[0.5607,0.1964,0.1346]],[[[13,8,0],[24,21,1]],0.1805,[0.535,0.1752,0.1321]],[[[9,4,0],[8,5,0]],0.1733,[0.5364,0.1828,0.1477]]],"at":6},{"game":1,"player":0,"before":{"dice":[4,1],"length":3,"cube_limit":64},"played":{"player":0,"kind":"move","steps":[[13,9,0],[6,5,0]]},"best":{"player":0,"kind":"move","steps":[[13,9,0],[24,23,0]]},"loss":0.0269,"played_chances":[0.4946,0.1398,0.1454],"best_chances":[0.4973,0.1418,0.135],"alternatives":[[[[13,9,0],[24,23,0]],-0.0021,[0.4973,0.1418,0.135]],[[[13,9,0],[6,5,0]],-0.029,[0.4946,0.1398,0.1454]],[[[24,20,0],[24,23,0]],-0.0412,[0.4923,0.1255,0.1362]]],"at":2}],"decisions":[[1,2,0,0,1,0,-0.0021,0.0269],[1,4,1,0,1,0,0.2199,0.6231],[1,5,0,1,1,0,0.3802,0.0],[1,6,0,0,1,0,0.2937,0.1132],[1,8,1,0,1,0,-0.143,0.4854],[1,9,0,1,1,0,0.6284,0.0]]}',NULL,NULL);
INSERT INTO "analyses" VALUES(3,1456074443980800038,3,NULL,NULL,'{"version":2,"names":["",""],"skills":[{"pr":71.2109,"checker_pr":71.2109,"cube_pr":null,"decisions":74,"luck":1.4968},{"pr":57.0281,"checker_pr":57.0281,"cube_pr":null,"decisions":63,"luck":-0.4334}],"chances":[0.5119,0.5361,0.5462,0.6021,0.5684,0.5767,0.571,0.6058,0.6217,0.5777,0.5237,0.5231,0.5228,0.5429,0.4235,0.4309,0.3917,0.4883,0.4923,0.5174,0.5159,0.4718,0.5228,0.5086,0.4926,0.5087,0.4893,0.4926,0.4791,0.4688,0.455,0.482,0.4834,0.5098,0.4174,0.3693,0.4234,0.3862,0.3879,0.3993,0.423,0.4288,0.4702,0.4558,0.4483,0.4828,0.5502,0.4896,0.5065,0.5139,0.5483,0.5097,0.5063,0.5005,0.4743,0.454,0.4242,0.4824,0.4913,0.5364,0.5548,0.5795,0.6265,0.6756,0.581,0.5595,0.5547,0.5504,0.5437,0.589,0.4808,0.4561,0.4003,0.4264,0.4601,0.4664,0.5669,0.5954,0.5076,0.4425,0.4773,0.3703,0.4213,0.4038,0.3238,0.4591,0.4875,0.5484,0.555,0.5795,0.3493,0.3526,0.2914,0.5114,0.3168,0.5391,0.2899,0.5243,0.3311,0.3722,0.4805,0.4885,0.3288,0.4038,0.2339,0.2526,0.2461,0.3845,0.2649,0.4567,0.2021,0.2173,0.2071,0.1932,0.152,0.1923,0.1833,0.2835,0.143,0.2973,0.245,0.2462,0.2006,0.4085,0.2321,0.3319,0.1729,0.1517,0.12,0.1762,0.086,0.1738,0.0369,0.0384,0.1334,0.1328,0.1091,0.13,0.0873,0.1115,0.0313,0.0472,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"game_starts":[0],"blunders":[{"game":1,"player":0,"before":{"position":"70cEQggvDAnxQA","dice":[5,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,20,1],[19,14,0],[19,14,0],[6,1,0]]},"best":{"player":0,"kind":"move","steps":[[25,20,1],[16,11,1],[12,7,1],[7,2,0]]},"loss":1.0253,"played_chances":[0.3288,0.0509,0.2952],"best_chances":[0.8415,0.332,0.0208],"alternatives":[[[[25,20,1],[16,11,1],[12,7,1],[7,2,0]],0.6829,[0.8415,0.332,0.0208]],[[[25,20,1],[20,15,0],[12,7,1],[7,2,0]],0.5971,[0.7985,0.272,0.0338]],[[[25,20,1],[16,11,1],[12,7,1],[11,6,0]],0.5247,[0.7624,0.2591,0.0426]]],"at":205},{"game":1,"player":0,"before":{"position":"7xkQMQQnOWLECA","dice":[1,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[13,12,0],[13,12,0],[7,6,0],[5,4,1]]},"best":{"player":0,"kind":"move","steps":[[16,15,0],[15,14,1],[5,4,1],[4,3,0]]},"loss":0.6251,"played_chances":[0.3168,0.0621,0.4413],"best_chances":[0.6294,0.1707,0.0876],"alternatives":[[[[16,15,0],[15,14,1],[5,4,1],[4,3,0]],0.2587,[0.6294,0.1707,0.0876]],[[[13,12,0],[12,11,1],[5,4,1],[4,3,0]],0.2226,[0.6113,0.1772,0.1097]],[[[7,6,0],[7,6,0],[5,4,1],[4,3,0]],0.2162,[0.6081,0.203,0.1339]]],"at":189},{"game":1,"player":0,"before":{"position":"94SEMQQHHrGMCA","dice":[6,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[16,10,0],[10,5,0]]},"best":{"player":0,"kind":"move","steps":[[10,4,1],[22,17,1]]},"loss":0.579,"played_chances":[0.3493,0.0749,0.3531],"best_chances":[0.6388,0.175,0.0993],"alternatives":[[[[10,4,1],[22,17,1]],0.2775,[0.6388,0.175,0.0993]],[[[16,10,0],[22,17,1]],0.2312,[0.6156,0.1545,0.1034]],[[[16,10,0],[19,14,0]],0.0514,[0.5257,0.1084,0.1299]]],"at":181},{"game":1,"player":1,"before":{"position":"pzQyxAjvGRAxQA","on_roll":1,"dice":[5,4],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,20,0],[11,7,0]]},"best":{"player":1,"kind":"move","steps":[[25,21,1],[14,9,1]]},"loss":0.4735,"played_chances":[0.4609,0.1772,0.1645],"best_chances":[0.6976,0.4627,0.0538],"alternatives":[[[[25,21,1],[14,9,1]],0.3953,[0.6976,0.4627,0.0538]],[[[25,21,1],[17,12,0]],0.2282,[0.6141,0.3674,0.09]],[[[25,21,1],[21,16,0]],0.2157,[0.6079,0.3275,0.0822]]],"at":191},{"game":1,"player":0,"before":{"position":"30eEEQAfIMg0Bw","dice":[3,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[16,15,0],[14,11,0]]},"best":{"player":0,"kind":"move","steps":[[21,20,1],[20,17,1]]},"loss":0.4668,"played_chances":[0.143,0.0141,0.5598],"best_chances":[0.3764,0.0542,0.1874],"alternatives":[[[[21,20,1],[20,17,1]],-0.2473,[0.3764,0.0542,0.1874]],[[[18,17,1],[17,14,0]],-0.3954,[0.3023,0.0402,0.2569]],[[[21,18,0],[18,17,1]],-0.402,[0.299,0.0391,0.2679]]],"at":237},{"game":1,"player":1,"before":{"position":"VzQyxAHvGQExAg","on_roll":1,"dice":[2,2],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[17,15,1],[7,5,0],[4,2,0],[4,2,0]]},"best":{"player":1,"kind":"move","steps":[[17,15,1],[17,15,0],[14,12,0],[12,10,0]]},"loss":0.462,"played_chances":[0.4757,0.207,0.1265],"best_chances":[0.7067,0.4305,0.0439],"alternatives":[[[[17,15,1],[17,15,0],[14,12,0],[12,10,0]],0.4134,[0.7067,0.4305,0.0439]],[[[17,15,1],[14,12,0],[12,10,0],[10,8,0]],0.3769,[0.6884,0.4057,0.0557]],[[[17,15,1],[17,15,0],[14,12,0],[7,5,0]],0.313,[0.6565,0.3753,0.0617]]],"at":195},{"game":1,"player":0,"before":{"position":"70eEBAKfgDBjBg","dice":[1,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[14,9,0],[3,2,0]]},"best":{"player":0,"kind":"move","steps":[[16,11,1],[21,20,1]]},"loss":0.4548,"played_chances":[0.2021,0.0215,0.402],"best_chances":[0.4295,0.0775,0.1771],"alternatives":[[[[16,11,1],[21,20,1]],-0.141,[0.4295,0.0775,0.1771]],[[[10,5,1],[14,13,1]],-0.2478,[0.3761,0.061,0.222]],[[[21,16,0],[21,20,1]],-0.2766,[0.3617,0.051,0.2071]]],"at":221},{"game":1,"player":1,"before":{"position":"BxI9jgh7BmAzBA","on_roll":1,"dice":[3,5],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[21,16,1],[4,1,0]]},"best":{"player":1,"kind":"move","steps":[[21,18,1],[18,13,1]]},"loss":0.4113,"played_chances":[0.5409,0.1984,0.1],"best_chances":[0.7466,0.413,0.0427],"alternatives":[[[[21,18,1],[18,13,1]],0.4932,[0.7466,0.413,0.0427]],[[[14,11,0],[11,6,1]],0.3752,[0.6876,0.3597,0.0635]],[[[21,16,1],[17,14,0]],0.3557,[0.6779,0.3085,0.0535]]],"at":171},{"game":1,"player":1,"before":{"position":"n4AwYwbvRwQSEA","on_roll":1,"dice":[4,3],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[23,20,0],[16,12,0]]},"best":{"player":1,"kind":"move","steps":[[14,10,0],[8,5,0]]},"loss":0.3951,"played_chances":[0.5433,0.157,0.0802],"best_chances":[0.7409,0.3035,0.0308],"alternatives":[[[[14,10,0],[8,5,0]],0.4817,[0.7409,0.3035,0.0308]],[[[23,19,0],[8,5,0]],0.4675,[0.7337,0.3022,0.0352]],[[[16,12,0],[8,5,0]],0.4284,[0.7142,0.2742,0.0386]]],"at":219},{"game":1,"player":0,"before":{"position":"7wcCURAfhGRiQQ","dice":[4,3],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,21,0],[6,3,0]]},"best":{"player":0,"kind":"move","steps":[[25,22,0],[10,6,0]]},"loss":0.391,"played_chances":[0.2339,0.0297,0.3953],"best_chances":[0.4294,0.0724,0.1576],"alternatives":[[[[25,22,0],[10,6,0]],-0.1412,[0.4294,0.0724,0.1576]],[[[25,22,0],[16,12,0]],-0.2618,[0.3691,0.0582,0.214]],[[[25,21,0],[19,16,0]],-0.3937,[0.3031,0.0449,0.2889]]],"at":209},{"game":1,"player":1,"before":{"position":"H6ACnAu/DxQBBA","on_roll":1,"dice":[2,1],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[21,20,0],[12,10,0]]},"best":{"player":1,"kind":"move","steps":[[9,7,0],[8,7,0]]},"loss":0.3878,"played_chances":[0.5915,0.2098,0.0636],"best_chances":[0.7855,0.3771,0.0227],"alternatives":[[[[9,7,0],[8,7,0]],0.5709,[0.7855,0.3771,0.0227]],[[[21,19,0],[9,8,0]],0.5088,[0.7544,0.3352,0.0247]],[[[12,10,0],[9,8,0]],0.5064,[0.7532,0.3275,0.0238]]],"at":247},{"game":1,"player":0,"before":{"position":"vw9UAAIfoAKcCw","dice":[3,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[11,8,0],[9,8,0]]},"best":{"player":0,"kind":"move","steps":[[19,16,1],[16,15,1]]},"loss":0.3652,"played_chances":[0.2321,0.024,0.3679],"best_chances":[0.4147,0.0619,0.196],"alternatives":[[[[19,16,1],[16,15,1]],-0.1706,[0.4147,0.0619,0.196]],[[[19,16,1],[10,9,0]],-0.3506,[0.3247,0.0435,0.2649]],[[[19,16,1],[11,10,0]],-0.3744,[0.3128,0.0434,0.2765]]],"at":249},{"game":1,"player":1,"before":{"position":"BwZeHQj3BGBrAA","on_roll":1,"dice":[5,6],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[15,10,1],[14,8,0]]},"best":{"player":1,"kind":"move","steps":[[15,10,1],[10,4,0]]},"loss":0.3482,"played_chances":[0.4516,0.168,0.1844],"best_chances":[0.6257,0.2691,0.0688],"alternatives":[[[[15,10,1],[10,4,0]],0.2513,[0.6257,0.2691,0.0688]],[[[17,11,1],[16,11,0]],0.1717,[0.5858,0.2211,0.0795]],[[[17,11,1],[15,10,1]],0.1707,[0.5853,0.2619,0.0907]]],"at":175},{"game":1,"player":0,"before":{"position":"fx9IAgAfMAGcCw","dice":[3,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[21,18,0],[8,7,0]]},"best":{"player":0,"kind":"move","steps":[[21,18,0],[18,17,1]]},"loss":0.346,"played_chances":[0.1729,0.0161,0.512],"best_chances":[0.3459,0.0438,0.2415],"alternatives":[[[[21,18,0],[18,17,1]],-0.3083,[0.3459,0.0438,0.2415]],[[[19,16,0],[16,15,1]],-0.4148,[0.2926,0.0381,0.2996]],[[[21,18,0],[19,18,0]],-0.5029,[0.2485,0.0284,0.359]]],"at":253},{"game":1,"player":0,"before":{"position":"7xkBMQKnNDLECA","dice":[3,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[22,19,0],[4,2,0]]},"best":{"player":0,"kind":"move","steps":[[10,7,0],[6,4,0]]},"loss":0.3388,"played_chances":[0.2899,0.057,0.4122],"best_chances":[0.4593,0.1096,0.187],"alternatives":[[[[10,7,0],[6,4,0]],-0.0813,[0.4593,0.1096,0.187]],[[[19,16,0],[6,4,0]],-0.0897,[0.4552,0.1078,0.2246]],[[[6,3,0],[12,10,0]],-0.1747,[0.4126,0.0974,0.2615]]],"at":193},{"game":1,"player":0,"before":{"position":"70cAJQJXNBjiQA","dice":[6,3],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,22,0],[7,1,0]]},"best":{"player":0,"kind":"move","steps":[[25,19,0],[6,3,0]]},"loss":0.3309,"played_chances":[0.3311,0.0602,0.334],"best_chances":[0.4966,0.129,0.1789],"alternatives":[[[[25,19,0],[6,3,0]],-0.0068,[0.4966,0.129,0.1789]],[[[25,22,0],[12,6,0]],-0.0504,[0.4748,0.1224,0.2446]],[[[25,22,0],[16,10,1]],-0.0662,[0.4669,0.1122,0.2671]]],"at":197},{"game":1,"player":1,"before":{"position":"n4AwYwXvBwZCEA","on_roll":1,"dice":[3,2],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[18,16,0],[8,5,1]]},"best":{"player":1,"kind":"move","steps":[[18,15,1],[15,13,0]]},"loss":0.3266,"played_chances":[0.6155,0.2102,0.0543],"best_chances":[0.7788,0.3306,0.0205],"alternatives":[[[[18,15,1],[15,13,0]],0.5576,[0.7788,0.3306,0.0205]],[[[18,15,1],[23,21,0]],0.5306,[0.7653,0.3248,0.0237]],[[[18,15,1],[14,12,0]],0.5162,[0.7581,0.3225,0.0258]]],"at":215},{"game":1,"player":0,"before":{"position":"/z5IAAAfaACcRQ","dice":[5,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,20,0],[8,7,0]]},"best":{"player":0,"kind":"move","steps":[[25,20,0],[19,18,1]]},"loss":0.3188,"played_chances":[0.086,0.0053,0.719],"best_chances":[0.2454,0.0255,0.3765],"alternatives":[[[[25,20,0],[19,18,1]],-0.5092,[0.2454,0.0255,0.3765]],[[[25,20,0],[7,6,0]],-0.8133,[0.0934,0.0057,0.7149]],[[[25,20,0],[8,7,0]],-0.8281,[0.086,0.0053,0.719]]],"at":261},{"game":1,"player":0,"before":{"position":"v48IEQAfIKGYQw","dice":[1,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,20,1],[20,19,0]]},"best":{"player":0,"kind":"move","steps":[[25,20,1],[11,10,1]]},"loss":0.3039,"played_chances":[0.245,0.025,0.3755],"best_chances":[0.397,0.0561,0.2008],"alternatives":[[[[25,20,1],[11,10,1]],-0.2061,[0.397,0.0561,0.2008]],[[[25,20,1],[16,15,0]],-0.4112,[0.2944,0.0341,0.3097]],[[[25,20,1],[21,20,0]],-0.4459,[0.277,0.0334,0.3415]]],"at":241},{"game":1,"player":1,"before":{"position":"HyChNAffR4QRAA","on_roll":1,"dice":[5,6],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[12,7,1],[7,1,0]]},"best":{"player":1,"kind":"move","steps":[[15,9,1],[12,7,1]]},"loss":0.2784,"played_chances":[0.7027,0.332,0.043],"best_chances":[0.8419,0.5315,0.021],"alternatives":[[[[15,9,1],[12,7,1]],0.6837,[0.8419,0.5315,0.021]],[[[8,2,0],[15,10,1]],0.5298,[0.7649,0.3651,0.0284]],[[[15,9,1],[8,3,0]],0.5077,[0.7538,0.3559,0.0343]]],"at":239},{"game":1,"player":0,"before":{"position":"Bh1sDwSGAW/FAg","dice":[3,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[6,4,1],[6,3,0]]},"best":{"player":0,"kind":"move","steps":[[19,16,0],[20,18,1]]},"loss":0.2699,"played_chances":[0.4174,0.1052,0.2261],"best_chances":[0.5523,0.176,0.12],"alternatives":[[[[19,16,0],[20,18,1]],0.1046,[0.5523,0.176,0.12]],[[[20,18,1],[18,15,0]],0.1019,[0.551,0.1519,0.1021]],[[[16,13,0],[20,18,1]],0.0966,[0.5483,0.1536,0.1053]]],"at":69},{"game":1,"player":0,"before":{"position":"/z1CAAAfWACcRQ","dice":[3,4],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,21,0],[22,19,0]]},"best":{"player":0,"kind":"move","steps":[[25,21,0],[19,16,1]]},"loss":0.263,"played_chances":[0.0369,0.0017,0.8708],"best_chances":[0.1684,0.0127,0.4896],"alternatives":[[[[25,21,0],[19,16,1]],-0.6632,[0.1684,0.0127,0.4896]],[[[25,22,0],[8,4,0]],-0.7664,[0.1168,0.0078,0.6537]],[[[25,22,0],[19,15,0]],-0.7684,[0.1158,0.0085,0.6382]]],"at":265},{"game":1,"player":0,"before":{"position":"uwBxAxlDhB6nAg","dice":[2,6],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[12,6,0],[5,3,0]]},"best":{"player":0,"kind":"move","steps":[[16,14,1],[14,8,0]]},"loss":0.2602,"played_chances":[0.4808,0.1476,0.2491],"best_chances":[0.6109,0.2085,0.1326],"alternatives":[[[[16,14,1],[14,8,0]],0.2218,[0.6109,0.2085,0.1326]],[[[12,6,0],[8,6,0]],0.1355,[0.5678,0.1812,0.1516]],[[[18,12,0],[16,14,1]],0.1317,[0.5658,0.1795,0.1647]]],"at":141},{"game":1,"player":1,"before":{"position":"XwjJxALvBwIhRA","on_roll":1,"dice":[2,5],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,23,1],[22,17,0]]},"best":{"player":1,"kind":"move","steps":[[25,23,1],[14,9,1]]},"loss":0.2449,"played_chances":[0.5962,0.1998,0.0668],"best_chances":[0.7186,0.3468,0.0352],"alternatives":[[[[25,23,1],[14,9,1]],0.4373,[0.7186,0.3468,0.0352]],[[[25,23,1],[18,13,1]],0.4277,[0.7138,0.3175,0.0369]],[[[25,23,1],[22,17,0]],0.1923,[0.5962,0.1998,0.0668]]],"at":207},{"game":1,"player":0,"before":{"position":"YA4e8DCYz2AJEg","dice":[6,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[8,2,0],[4,3,0]]},"best":{"player":0,"kind":"move","steps":[[23,22,0],[22,16,0]]},"loss":0.2438,"played_chances":[0.4235,0.1365,0.2248],"best_chances":[0.5454,0.2438,0.0919],"alternatives":[[[[23,22,0],[22,16,0]],0.0908,[0.5454,0.2438,0.0919]],[[[21,15,0],[16,15,0]],0.0795,[0.5397,0.2465,0.0928]],[[[21,15,0],[15,14,0]],0.0719,[0.536,0.2405,0.0929]]],"at":29},{"game":1,"player":0,"before":{"position":"ewZgMwQHiD0OCQ","dice":[1,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[20,19,0],[12,7,0]]},"best":{"player":0,"kind":"move","steps":[[20,15,0],[16,15,0]]},"loss":0.2388,"played_chances":[0.3238,0.0561,0.3392],"best_chances":[0.4432,0.0823,0.1841],"alternatives":[[[[20,15,0],[16,15,0]],-0.1136,[0.4432,0.0823,0.1841]],[[[9,4,1],[13,12,0]],-0.1339,[0.4331,0.0806,0.1965]],[[[20,15,0],[13,12,0]],-0.2118,[0.3941,0.0695,0.2455]]],"at":169},{"game":1,"player":1,"before":{"position":"H1gAXAv/PkgAAA","on_roll":1,"dice":[1,2],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[7,5,1],[2,1,0]]},"best":{"player":1,"kind":"move","steps":[[9,7,0],[2,1,0]]},"loss":0.2117,"played_chances":[0.8262,0.464,0.0186],"best_chances":[0.9321,0.745,0.0046],"alternatives":[[[[9,7,0],[2,1,0]],0.8641,[0.9321,0.745,0.0046]],[[[7,5,1],[9,8,0]],0.6856,[0.8428,0.5083,0.0159]],[[[7,5,1],[2,1,0]],0.6524,[0.8262,0.464,0.0186]]],"at":263},{"game":1,"player":0,"before":{"position":"vw8UAQQfICGcQw","dice":[5,3],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,22,0],[15,10,0]]},"best":{"player":0,"kind":"move","steps":[[25,22,0],[21,16,1]]},"loss":0.2089,"played_chances":[0.2006,0.0213,0.4499],"best_chances":[0.3051,0.0355,0.3039],"alternatives":[[[[25,22,0],[21,16,1]],-0.3899,[0.3051,0.0355,0.3039]],[[[25,20,0],[19,16,1]],-0.4041,[0.2979,0.0364,0.3071]],[[[25,20,0],[20,17,1]],-0.4221,[0.289,0.0334,0.3276]]],"at":245},{"game":1,"player":1,"before":{"position":"lE+whELCDB7wKA","on_roll":1,"dice":[4,2],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[23,21,1],[6,2,0]]},"best":{"player":1,"kind":"move","steps":[[8,4,1],[4,2,0]]},"loss":0.1994,"played_chances":[0.5117,0.1716,0.1639],"best_chances":[0.6114,0.2777,0.1088],"alternatives":[[[[8,4,1],[4,2,0]],0.2229,[0.6114,0.2777,0.1088]],[[[8,4,1],[24,22,1]],0.176,[0.588,0.2474,0.1613]],[[[23,21,1],[21,17,1]],0.1654,[0.5827,0.199,0.1307]]],"at":35},{"game":1,"player":1,"before":{"position":"JzlixAj3DBExBA","on_roll":1,"dice":[4,3],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[8,4,0],[4,1,0]]},"best":{"player":1,"kind":"move","steps":[[14,10,0],[11,8,0]]},"loss":0.1947,"played_chances":[0.4886,0.1703,0.1398],"best_chances":[0.5859,0.208,0.0939],"alternatives":[[[[14,10,0],[11,8,0]],0.1719,[0.5859,0.208,0.0939]],[[[8,4,0],[14,11,0]],0.1592,[0.5796,0.2218,0.0921]],[[[17,13,0],[11,8,0]],0.1424,[0.5712,0.2332,0.1152]]],"at":187},{"game":1,"player":1,"before":{"position":"HyDINAffB4YBAg","on_roll":1,"dice":[3,5],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[20,15,0],[8,5,0]]},"best":{"player":1,"kind":"move","steps":[[12,7,1],[20,17,0]]},"loss":0.191,"played_chances":[0.7165,0.2733,0.04],"best_chances":[0.812,0.411,0.018],"alternatives":[[[[12,7,1],[20,17,0]],0.624,[0.812,0.411,0.018]],[[[20,15,0],[15,12,0]],0.6112,[0.8056,0.3709,0.0176]],[[[8,3,0],[8,5,0]],0.5393,[0.7696,0.3337,0.0284]]],"at":235},{"game":1,"player":1,"before":{"position":"BgUfhwVtCPEWIA","on_roll":1,"dice":[1,1],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[16,15,0],[7,6,0],[3,2,0],[3,2,0]]},"best":{"player":1,"kind":"move","steps":[[16,15,0],[15,14,0],[15,14,0],[15,14,0]]},"loss":0.1861,"played_chances":[0.4636,0.1951,0.1744],"best_chances":[0.5566,0.2318,0.1201],"alternatives":[[[[16,15,0],[15,14,0],[15,14,0],[15,14,0]],0.1132,[0.5566,0.2318,0.1201]],[[[16,15,0],[15,14,0],[11,10,0],[7,6,0]],0.0833,[0.5416,0.2105,0.1423]],[[[16,15,0],[15,14,0],[11,10,0],[2,1,0]],0.0536,[0.5268,0.213,0.1407]]],"at":119},{"game":1,"player":0,"before":{"position":"9wRgawAHgh5HRA","dice":[5,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,20,0],[20,15,0],[19,14,0],[12,7,0]]},"best":{"player":0,"kind":"move","steps":[[25,20,0],[19,14,0],[14,9,1],[12,7,0]]},"loss":0.1831,"played_chances":[0.4875,0.0992,0.1888],"best_chances":[0.5791,0.1219,0.1063],"alternatives":[[[[25,20,0],[19,14,0],[14,9,1],[12,7,0]],0.1582,[0.5791,0.1219,0.1063]],[[[25,20,0],[12,7,0],[7,2,0],[7,2,0]],0.0838,[0.5419,0.1159,0.1294]],[[[25,20,0],[20,15,0],[19,14,0],[12,7,0]],-0.0249,[0.4875,0.0992,0.1888]]],"at":173},{"game":1,"player":1,"before":{"position":"Bgy/hCEGJryRMA","on_roll":1,"dice":[6,3],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[10,4,0],[4,1,1]]},"best":{"player":1,"kind":"move","steps":[[15,9,1],[14,11,1]]},"loss":0.183,"played_chances":[0.4861,0.1445,0.1695],"best_chances":[0.5776,0.205,0.1407],"alternatives":[[[[15,9,1],[14,11,1]],0.1553,[0.5776,0.205,0.1407]],[[[15,9,1],[18,15,0]],0.0453,[0.5226,0.162,0.1546]],[[[14,8,0],[18,15,0]],-0.0084,[0.4958,0.1413,0.1596]]],"at":99},{"game":1,"player":0,"before":{"position":"/30AAQAfOARxBg","dice":[2,3],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[21,18,0],[19,17,0]]},"best":{"player":0,"kind":"move","steps":[[19,16,0],[16,14,1]]},"loss":0.1793,"played_chances":[0.0313,0.0011,0.8533],"best_chances":[0.1209,0.0053,0.4907],"alternatives":[[[[19,16,0],[16,14,1]],-0.7581,[0.1209,0.0053,0.4907]],[[[21,18,0],[16,14,1]],-0.7617,[0.1191,0.0048,0.4702]],[[[16,14,1],[14,11,0]],-0.7665,[0.1167,0.0044,0.4972]]],"at":281},{"game":1,"player":1,"before":{"position":"Bgk/pgJtgHRDIQ","on_roll":1,"dice":[5,3],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[20,15,0],[19,16,1]]},"best":{"player":1,"kind":"move","steps":[[19,16,1],[16,11,0]]},"loss":0.1769,"played_chances":[0.546,0.2264,0.1349],"best_chances":[0.6344,0.3067,0.1098],"alternatives":[[[[19,16,1],[16,11,0]],0.2688,[0.6344,0.3067,0.1098]],[[[24,19,0],[14,11,0]],0.1473,[0.5737,0.2258,0.1278]],[[[19,14,0],[14,11,0]],0.1449,[0.5725,0.221,0.1297]]],"at":111},{"game":1,"player":0,"before":{"position":"ewJiQ0ITQI+TCQ","dice":[1,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[13,12,0],[3,1,0]]},"best":{"player":0,"kind":"move","steps":[[18,16,0],[22,21,1]]},"loss":0.1749,"played_chances":[0.5076,0.1127,0.1619],"best_chances":[0.5951,0.1766,0.1491],"alternatives":[[[[18,16,0],[22,21,1]],0.1902,[0.5951,0.1766,0.1491]],[[[16,14,1],[14,13,0]],0.169,[0.5845,0.182,0.1654]],[[[16,14,1],[18,17,0]],0.1663,[0.5831,0.1831,0.1695]]],"at":157},{"game":1,"player":1,"before":{"position":"xCdYQiOGDB7wIg","on_roll":1,"dice":[5,5],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[21,16,0],[20,15,0],[20,15,0],[20,15,0]]},"best":{"player":1,"kind":"move","steps":[[21,16,0],[20,15,0],[16,11,1],[11,6,0]]},"loss":0.1715,"played_chances":[0.4826,0.1417,0.1975],"best_chances":[0.5683,0.207,0.1014],"alternatives":[[[[21,16,0],[20,15,0],[16,11,1],[11,6,0]],0.1366,[0.5683,0.207,0.1014]],[[[21,16,0],[16,11,1],[13,8,0],[11,6,0]],0.1325,[0.5662,0.207,0.102]],[[[20,15,0],[20,15,0],[15,10,0],[15,10,0]],0.0149,[0.5074,0.1511,0.1543]]],"at":39},{"game":1,"player":0,"before":{"position":"70cEEhCfgDBjQg","dice":[3,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,22,0],[22,21,0]]},"best":{"player":0,"kind":"move","steps":[[25,22,0],[21,20,1]]},"loss":0.1714,"played_chances":[0.2649,0.0333,0.2995],"best_chances":[0.3506,0.0499,0.228],"alternatives":[[[[25,22,0],[21,20,1]],-0.2989,[0.3506,0.0499,0.228]],[[[25,22,0],[10,9,1]],-0.3427,[0.3286,0.0446,0.2569]],[[[25,22,0],[3,2,1]],-0.4378,[0.2811,0.0364,0.3021]]],"at":217},{"game":1,"player":0,"before":{"position":"ewJhQxIHwI6TCQ","dice":[5,4],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[20,16,0],[18,13,0]]},"best":{"player":0,"kind":"move","steps":[[20,15,1],[18,14,0]]},"loss":0.1704,"played_chances":[0.4773,0.0987,0.1735],"best_chances":[0.5625,0.1538,0.1199],"alternatives":[[[[20,15,1],[18,14,0]],0.125,[0.5625,0.1538,0.1199]],[[[20,15,1],[20,16,0]],0.071,[0.5355,0.1418,0.1439]],[[[13,8,0],[12,8,0]],-0.0199,[0.49,0.1165,0.1793]]],"at":161},{"game":1,"player":0,"before":{"position":"bYB0QyEGDD8mQQ","dice":[2,6],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,19,0],[9,7,0]]},"best":{"player":0,"kind":"move","steps":[[25,19,0],[16,14,1]]},"loss":0.1671,"played_chances":[0.4743,0.1365,0.2257],"best_chances":[0.5578,0.1643,0.1573],"alternatives":[[[[25,19,0],[16,14,1]],0.1157,[0.5578,0.1643,0.1573]],[[[25,19,0],[18,16,0]],0.0026,[0.5013,0.1322,0.1764]],[[[25,19,0],[20,18,0]],-0.0329,[0.4835,0.1326,0.2008]]],"at":109},{"game":1,"player":0,"before":{"position":"vQD0BkSFAV+OAg","dice":[1,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[6,5,0],[5,4,0],[6,5,0],[2,1,0]]},"best":{"player":0,"kind":"move","steps":[[19,18,0],[16,15,0],[16,15,0],[2,1,0]]},"loss":0.1657,"played_chances":[0.581,0.1694,0.1375],"best_chances":[0.6638,0.2439,0.0894],"alternatives":[[[[19,18,0],[16,15,0],[16,15,0],[2,1,0]],0.3276,[0.6638,0.2439,0.0894]],[[[19,18,0],[18,17,0],[16,15,0],[2,1,0]],0.3167,[0.6584,0.2461,0.0928]],[[[20,19,0],[19,18,0],[16,15,0],[15,14,0]],0.2647,[0.6324,0.1965,0.1318]]],"at":129},{"game":1,"player":1,"before":{"position":"HzABnAu/D1QAAg","on_roll":1,"dice":[4,4],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[20,16,0],[16,12,0],[9,5,0],[5,1,0]]},"best":{"player":1,"kind":"move","steps":[[20,16,0],[16,12,0],[12,8,0],[9,5,0]]},"loss":0.1611,"played_chances":[0.6681,0.2503,0.0499],"best_chances":[0.7487,0.3003,0.024],"alternatives":[[[[20,16,0],[16,12,0],[12,8,0],[9,5,0]],0.4974,[0.7487,0.3003,0.024]],[[[20,16,0],[16,12,0],[9,5,0],[5,1,0]],0.3363,[0.6681,0.2503,0.0499]]],"at":251},{"game":1,"player":0,"before":{"position":"uwB4ExJDQB9HBQ","dice":[3,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[21,18,0],[13,8,1]]},"best":{"player":0,"kind":"move","steps":[[13,8,1],[8,5,0]]},"loss":0.159,"played_chances":[0.5437,0.1554,0.1735],"best_chances":[0.6232,0.191,0.1008],"alternatives":[[[[13,8,1],[8,5,0]],0.2464,[0.6232,0.191,0.1008]],[[[20,15,0],[15,12,0]],0.0977,[0.5488,0.145,0.1556]],[[[13,8,1],[12,9,0]],0.0955,[0.5477,0.1516,0.1617]]],"at":137},{"game":1,"player":0,"before":{"position":"bQB6QyEGDL8MQQ","dice":[5,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,20,0],[20,18,0]]},"best":{"player":0,"kind":"move","steps":[[25,20,0],[14,12,1]]},"loss":0.1529,"played_chances":[0.5063,0.131,0.1871],"best_chances":[0.5828,0.1705,0.1154],"alternatives":[[[[25,20,0],[14,12,1]],0.1656,[0.5828,0.1705,0.1154]],[[[25,20,0],[16,14,0]],0.0479,[0.5239,0.1466,0.1558]],[[[25,20,0],[9,7,0]],0.0211,[0.5106,0.1519,0.1752]]],"at":105},{"game":1,"player":0,"before":{"position":"hgyeCyHEJ1hCIw","dice":[5,3],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[8,5,1],[6,1,1]]},"best":{"player":0,"kind":"move","steps":[[24,19,1],[6,3,0]]},"loss":0.1502,"played_chances":[0.5159,0.1828,0.1863],"best_chances":[0.591,0.2273,0.108],"alternatives":[[[[24,19,1],[6,3,0]],0.182,[0.591,0.2273,0.108]],[[[14,9,1],[8,5,1]],0.1385,[0.5693,0.2252,0.1371]],[[[21,16,0],[6,3,0]],0.0777,[0.5389,0.1815,0.1374]]],"at":41},{"game":1,"player":0,"before":{"position":"PQTxDiAGBR+HBQ","dice":[2,6],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[21,15,0],[8,6,0]]},"best":{"player":0,"kind":"move","steps":[[16,14,1],[14,8,0]]},"loss":0.1427,"played_chances":[0.5548,0.1732,0.1695],"best_chances":[0.6261,0.1999,0.0949],"alternatives":[[[[16,14,1],[14,8,0]],0.2522,[0.6261,0.1999,0.0949]],[[[20,14,1],[16,14,0]],0.2273,[0.6137,0.18,0.11]],[[[20,14,1],[7,5,0]],0.1808,[0.5904,0.1701,0.1255]]],"at":121},{"game":1,"player":0,"before":{"position":"Bk14FwgGoJe4Ig","dice":[3,3],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[21,18,1],[19,16,0],[16,13,0],[16,13,0]]},"best":{"player":0,"kind":"move","steps":[[21,18,1],[19,16,0],[18,15,1],[12,9,1]]},"loss":0.1406,"played_chances":[0.4702,0.1281,0.1874],"best_chances":[0.5405,0.1675,0.1382],"alternatives":[[[[21,18,1],[19,16,0],[18,15,1],[12,9,1]],0.081,[0.5405,0.1675,0.1382]],[[[21,18,1],[19,16,0],[18,15,1],[15,12,0]],0.0535,[0.5268,0.155,0.1438]],[[[21,18,1],[19,16,0],[18,15,1],[16,13,0]],0.0321,[0.516,0.1539,0.1565]]],"at":85},{"game":1,"player":1,"before":{"position":"hgKfDgM9BPEOIA","on_roll":1,"dice":[2,3],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[15,13,0],[6,3,0]]},"best":{"player":1,"kind":"move","steps":[[14,11,0],[24,22,0]]},"loss":0.1385,"played_chances":[0.4205,0.1564,0.2107],"best_chances":[0.4897,0.2008,0.1731],"alternatives":[[[[14,11,0],[24,22,0]],-0.0206,[0.4897,0.2008,0.1731]],[[[14,11,0],[15,13,0]],-0.032,[0.484,0.198,0.1864]],[[[15,13,0],[13,10,1]],-0.0806,[0.4597,0.215,0.2015]]],"at":123},{"game":1,"player":1,"before":{"position":"E4DHkwV7AaYNBA","on_roll":1,"dice":[1,6],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[11,10,0],[10,4,1]]},"best":{"player":1,"kind":"move","steps":[[13,7,1],[21,20,0]]},"loss":0.1376,"played_chances":[0.5336,0.2697,0.1223],"best_chances":[0.6024,0.3158,0.1026],"alternatives":[[[[13,7,1],[21,20,0]],0.2048,[0.6024,0.3158,0.1026]],[[[13,7,1],[2,1,0]],0.1971,[0.5986,0.313,0.1032]],[[[13,7,1],[7,6,0]],0.1561,[0.5781,0.2965,0.1111]]],"at":151},{"game":1,"player":0,"before":{"position":"vQDpDSCGAp8OAw","dice":[1,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[20,19,0],[15,14,1],[7,6,0],[2,1,1]]},"best":{"player":0,"kind":"move","steps":[[20,19,0],[19,18,0],[15,14,1],[7,6,0]]},"loss":0.1228,"played_chances":[0.6265,0.1908,0.1245],"best_chances":[0.6879,0.2546,0.0805],"alternatives":[[[[20,19,0],[19,18,0],[15,14,1],[7,6,0]],0.3759,[0.6879,0.2546,0.0805]],[[[15,14,1],[7,6,0],[2,1,1],[2,1,0]],0.3628,[0.6814,0.2505,0.071]],[[[20,19,0],[15,14,1],[7,6,0],[2,1,1]],0.2531,[0.6265,0.1908,0.1245]]],"at":125},{"game":1,"player":1,"before":{"position":"hgFvxQIGDm4PQA","on_roll":1,"dice":[4,6],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,21,0],[13,7,0]]},"best":{"player":1,"kind":"move","steps":[[25,21,0],[15,9,1]]},"loss":0.1183,"played_chances":[0.4902,0.127,0.1509],"best_chances":[0.5493,0.1324,0.1186],"alternatives":[[[[25,21,0],[15,9,1]],0.0986,[0.5493,0.1324,0.1186]],[[[25,21,0],[21,15,0]],0.0232,[0.5116,0.1301,0.1379]],[[[25,21,0],[13,7,0]],-0.0197,[0.4902,0.127,0.1509]]],"at":67},{"game":1,"player":1,"before":{"position":"hgFvoQUGBt8eAA","on_roll":1,"dice":[4,5],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[13,9,0],[13,8,0]]},"best":{"player":1,"kind":"move","steps":[[15,10,1],[14,10,0]]},"loss":0.1168,"played_chances":[0.518,0.1118,0.1369],"best_chances":[0.5764,0.1353,0.1186],"alternatives":[[[[15,10,1],[14,10,0]],0.1528,[0.5764,0.1353,0.1186]],[[[15,10,1],[13,9,0]],0.1249,[0.5624,0.1283,0.1177]],[[[14,9,0],[13,9,0]],0.0836,[0.5418,0.1148,0.1297]]],"at":63},{"game":1,"player":1,"before":{"position":"4PPgQQLIc/AAWA","on_roll":1,"dice":[2,4],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,21,0],[4,2,0]]},"best":{"player":1,"kind":"move","steps":[[25,21,0],[6,4,0]]},"loss":0.1139,"played_chances":[0.3979,0.1012,0.1672],"best_chances":[0.4548,0.1276,0.1422],"alternatives":[[[[25,21,0],[6,4,0]],-0.0904,[0.4548,0.1276,0.1422]],[[[25,23,0],[8,4,0]],-0.1113,[0.4443,0.1283,0.1438]],[[[25,21,0],[24,22,0]],-0.1565,[0.4217,0.1079,0.1663]]],"at":7},{"game":1,"player":1,"before":{"position":"Bgy/DAkNDLyRMA","on_roll":1,"dice":[5,5],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[24,19,0],[18,13,0],[8,3,1],[8,3,0]]},"best":{"player":1,"kind":"move","steps":[[15,10,0],[15,10,0],[10,5,1],[10,5,0]]},"loss":0.1129,"played_chances":[0.4903,0.1556,0.1434],"best_chances":[0.5467,0.1911,0.1303],"alternatives":[[[[15,10,0],[15,10,0],[10,5,1],[10,5,0]],0.0935,[0.5467,0.1911,0.1303]],[[[18,13,0],[15,10,0],[15,10,0],[13,8,0]],0.0742,[0.5371,0.1801,0.1306]],[[[24,19,0],[24,19,0],[18,13,0],[13,8,0]],0.0272,[0.5136,0.1485,0.1203]]],"at":103},{"game":1,"player":0,"before":{"position":"Bia8kTAGDD+wIQ","dice":[5,3],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[19,16,0],[19,14,0]]},"best":{"player":0,"kind":"move","steps":[[20,15,1],[24,21,0]]},"loss":0.1119,"played_chances":[0.5065,0.1689,0.1451],"best_chances":[0.5624,0.186,0.11],"alternatives":[[[[20,15,1],[24,21,0]],0.1248,[0.5624,0.186,0.11]],[[[24,19,0],[19,16,0]],0.0802,[0.5401,0.1726,0.1158]],[[[13,8,0],[8,5,1]],0.0721,[0.536,0.1746,0.1242]]],"at":97},{"game":1,"player":1,"before":{"position":"rxgS4gHvRwBDQA","on_roll":1,"dice":[6,3],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,22,1],[14,8,0]]},"best":{"player":1,"kind":"move","steps":[[25,22,1],[22,16,0]]},"loss":0.1008,"played_chances":[0.5115,0.1824,0.0999],"best_chances":[0.5619,0.1772,0.0708],"alternatives":[[[[25,22,1],[22,16,0]],0.1238,[0.5619,0.1772,0.0708]],[[[25,22,1],[18,12,0]],0.1123,[0.5561,0.1777,0.0691]],[[[25,22,1],[14,8,0]],0.0231,[0.5115,0.1824,0.0999]]],"at":203},{"game":1,"player":1,"before":{"position":"VgBvxQIGHWwPQA","on_roll":1,"dice":[3,3],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,22,1],[22,19,0],[13,10,1],[8,5,1]]},"best":{"player":1,"kind":"move","steps":[[25,22,1],[13,10,1],[13,10,0],[8,5,1]]},"loss":0.1002,"played_chances":[0.6307,0.3573,0.1058],"best_chances":[0.6808,0.4521,0.0946],"alternatives":[[[[25,22,1],[13,10,1],[13,10,0],[8,5,1]],0.3616,[0.6808,0.4521,0.0946]],[[[25,22,1],[13,10,1],[13,10,0],[10,7,0]],0.3204,[0.6602,0.3765,0.0909]],[[[25,22,1],[13,10,1],[13,10,0],[7,4,0]],0.2925,[0.6462,0.334,0.0978]]],"at":71},{"game":1,"player":1,"before":{"position":"B4g9Dgl7BmBDCg","on_roll":1,"dice":[5,2],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[22,17,0],[19,17,0]]},"best":{"player":1,"kind":"move","steps":[[21,16,1],[22,20,0]]},"loss":0.0999,"played_chances":[0.5962,0.1921,0.0742],"best_chances":[0.6461,0.2494,0.0566],"alternatives":[[[[21,16,1],[22,20,0]],0.2923,[0.6461,0.2494,0.0566]],[[[21,16,1],[16,14,0]],0.2921,[0.6461,0.2433,0.0528]],[[[21,16,1],[19,17,0]],0.2762,[0.6381,0.2535,0.0603]]],"at":167},{"game":1,"player":0,"before":{"position":"whw8IDng82AwQg","dice":[2,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,23,1],[18,16,0],[16,14,0],[18,16,0]]},"best":{"player":0,"kind":"move","steps":[[25,23,1],[23,21,0],[6,4,0],[6,4,0]]},"loss":0.0991,"played_chances":[0.5237,0.2427,0.1067],"best_chances":[0.5732,0.2837,0.0804],"alternatives":[[[[25,23,1],[23,21,0],[6,4,0],[6,4,0]],0.1464,[0.5732,0.2837,0.0804]],[[[25,23,1],[8,6,0],[6,4,0],[6,4,0]],0.1287,[0.5643,0.2819,0.0828]],[[[25,23,1],[18,16,0],[6,4,0],[6,4,0]],0.1178,[0.5589,0.2743,0.0858]]],"at":21},{"game":1,"player":1,"before":{"position":"EwkepwK7AHEDGQ","on_roll":1,"dice":[4,6],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[23,19,1],[19,13,0]]},"best":{"player":1,"kind":"move","steps":[[21,17,1],[17,11,0]]},"loss":0.0963,"played_chances":[0.5439,0.224,0.1373],"best_chances":[0.592,0.2652,0.1224],"alternatives":[[[[21,17,1],[17,11,0]],0.1841,[0.592,0.2652,0.1224]],[[[23,17,1],[15,11,0]],0.1632,[0.5816,0.2527,0.1352]],[[[23,19,1],[19,13,0]],0.0878,[0.5439,0.224,0.1373]]],"at":143},{"game":1,"player":1,"before":{"position":"Bx6xjAj3hIQ0QA","on_roll":1,"dice":[2,4],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,21,0],[16,14,0]]},"best":{"player":1,"kind":"move","steps":[[25,23,0],[8,4,0]]},"loss":0.0939,"played_chances":[0.4205,0.1024,0.1552],"best_chances":[0.4674,0.1229,0.1349],"alternatives":[[[[25,23,0],[8,4,0]],-0.0652,[0.4674,0.1229,0.1349]],[[[25,23,0],[14,10,0]],-0.1015,[0.4493,0.1036,0.1418]],[[[25,21,0],[16,14,0]],-0.1591,[0.4205,0.1024,0.1552]]],"at":179},{"game":1,"player":0,"before":{"position":"hgyeCyTQA5bQaA","dice":[6,6],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,19,1],[25,19,0],[19,13,0],[19,13,0]]},"best":{"player":0,"kind":"move","steps":[[25,19,1],[25,19,0],[21,15,0],[15,9,1]]},"loss":0.0864,"played_chances":[0.5228,0.16,0.1615],"best_chances":[0.566,0.1953,0.1309],"alternatives":[[[[25,19,1],[25,19,0],[21,15,0],[15,9,1]],0.132,[0.566,0.1953,0.1309]],[[[25,19,1],[25,19,0],[24,18,0],[20,14,0]],0.0811,[0.5405,0.1561,0.1345]],[[[25,19,1],[25,19,0],[19,13,0],[19,13,0]],0.0456,[0.5228,0.16,0.1615]]],"at":45},{"game":1,"player":0,"before":{"position":"BgafqwDCAW9QIw","dice":[4,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[24,19,0],[19,15,0]]},"best":{"player":0,"kind":"move","steps":[[13,8,1],[6,2,0]]},"loss":0.084,"played_chances":[0.4791,0.1351,0.1501],"best_chances":[0.5211,0.1758,0.1233],"alternatives":[[[[13,8,1],[6,2,0]],0.0423,[0.5211,0.1758,0.1233]],[[[13,9,1],[9,4,0]],0.0234,[0.5117,0.1644,0.1614]],[[[13,8,1],[8,4,0]],0.0113,[0.5056,0.1598,0.159]]],"at":57},{"game":1,"player":1,"before":{"position":"4HniYBDIOXhAWA","on_roll":1,"dice":[4,1],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,24,0],[6,2,1]]},"best":{"player":1,"kind":"move","steps":[[25,21,0],[21,20,0]]},"loss":0.0838,"played_chances":[0.3942,0.0887,0.273],"best_chances":[0.4361,0.1052,0.164],"alternatives":[[[[25,21,0],[21,20,0]],-0.1277,[0.4361,0.1052,0.164]],[[[25,24,0],[8,4,0]],-0.1704,[0.4148,0.1057,0.1925]],[[[25,21,0],[24,23,0]],-0.1775,[0.4113,0.0947,0.2408]]],"at":15},{"game":1,"player":1,"before":{"position":"EwSPMwO7AOkGEg","on_roll":1,"dice":[6,6],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[23,17,1],[17,11,0],[14,8,0],[8,2,0]]},"best":{"player":1,"kind":"move","steps":[[23,17,1],[17,11,0],[14,8,0],[14,8,0]]},"loss":0.0831,"played_chances":[0.5736,0.2805,0.1076],"best_chances":[0.6151,0.317,0.0999],"alternatives":[[[[23,17,1],[17,11,0],[14,8,0],[14,8,0]],0.2302,[0.6151,0.317,0.0999]],[[[23,17,1],[14,8,0],[14,8,0],[14,8,0]],0.1845,[0.5922,0.3141,0.108]],[[[23,17,1],[17,11,0],[14,8,0],[8,2,0]],0.1471,[0.5736,0.2805,0.1076]]],"at":147},{"game":1,"player":0,"before":{"position":"Bi7cHgCGAW+hBQ","dice":[2,4],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[21,19,0],[20,16,1]]},"best":{"player":0,"kind":"move","steps":[[20,16,1],[16,14,0]]},"loss":0.083,"played_chances":[0.4834,0.1228,0.1328],"best_chances":[0.5249,0.1422,0.1186],"alternatives":[[[[20,16,1],[16,14,0]],0.0497,[0.5249,0.1422,0.1186]],[[[20,16,1],[15,13,0]],-0.0045,[0.4977,0.1311,0.127]],[[[20,16,1],[21,19,0]],-0.0333,[0.4834,0.1228,0.1328]]],"at":65},{"game":1,"player":0,"before":{"position":"94SEagAHBl4ORA","dice":[6,6],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,19,0],[16,10,1],[13,7,0],[13,7,0]]},"best":{"player":0,"kind":"move","steps":[[25,19,0],[16,10,1],[16,10,0],[16,10,0]]},"loss":0.0804,"played_chances":[0.555,0.135,0.1501],"best_chances":[0.5952,0.1582,0.1232],"alternatives":[[[[25,19,0],[16,10,1],[16,10,0],[16,10,0]],0.1904,[0.5952,0.1582,0.1232]],[[[25,19,0],[16,10,1],[16,10,0],[13,7,0]],0.1716,[0.5858,0.1574,0.1329]],[[[25,19,0],[16,10,1],[13,7,0],[13,7,0]],0.11,[0.555,0.135,0.1501]]],"at":177},{"game":1,"player":0,"before":{"position":"BgbfHgDCAW+hBg","dice":[1,4],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[21,20,0],[6,2,0]]},"best":{"player":0,"kind":"move","steps":[[20,16,0],[16,15,0]]},"loss":0.0801,"played_chances":[0.455,0.1226,0.1366],"best_chances":[0.495,0.1373,0.1454],"alternatives":[[[[20,16,0],[16,15,0]],-0.0099,[0.495,0.1373,0.1454]],[[[19,15,0],[21,20,0]],-0.0229,[0.4885,0.1317,0.1434]],[[[6,2,0],[15,14,0]],-0.036,[0.482,0.1369,0.1273]]],"at":61},{"game":1,"player":1,"before":{"position":"HyDINEPvB4YBEA","on_roll":1,"dice":[3,1],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[23,20,0],[2,1,0]]},"best":{"player":1,"kind":"move","steps":[[12,11,1],[11,8,0]]},"loss":0.0776,"played_chances":[0.8077,0.4019,0.02],"best_chances":[0.8465,0.4901,0.0129],"alternatives":[[[[12,11,1],[11,8,0]],0.6929,[0.8465,0.4901,0.0129]],[[[23,20,0],[12,11,1]],0.6635,[0.8318,0.4721,0.0172]],[[[23,20,0],[8,7,1]],0.656,[0.828,0.4485,0.0184]]],"at":231},{"game":1,"player":1,"before":{"position":"wgEvYSMGBp+FJA","on_roll":1,"dice":[1,4],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[22,18,0],[18,17,0]]},"best":{"player":1,"kind":"move","steps":[[15,11,1],[16,15,0]]},"loss":0.0709,"played_chances":[0.4913,0.1619,0.1657],"best_chances":[0.5268,0.192,0.1394],"alternatives":[[[[15,11,1],[16,15,0]],0.0535,[0.5268,0.192,0.1394]],[[[13,9,1],[9,8,0]],0.0385,[0.5193,0.1965,0.1362]],[[[24,20,0],[16,15,0]],0.0288,[0.5144,0.1516,0.1569]]],"at":51},{"game":1,"player":0,"before":{"position":"/30AAAEfOAh0Bg","dice":[1,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[18,16,0],[12,11,0]]},"best":{"player":0,"kind":"move","steps":[[19,17,0],[7,6,1]]},"loss":0.0701,"played_chances":[0.0873,0.0037,0.6382],"best_chances":[0.1224,0.0049,0.5512],"alternatives":[[[[19,17,0],[7,6,1]],-0.7553,[0.1224,0.0049,0.5512]],[[[7,5,0],[19,18,0]],-0.7575,[0.1213,0.0058,0.5709]],[[[7,6,1],[6,4,0]],-0.7733,[0.1134,0.0048,0.5899]]],"at":277},{"game":1,"player":0,"before":{"position":"/30AAAgfOAC2Bg","dice":[6,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[20,19,0],[18,12,0]]},"best":{"player":0,"kind":"move","steps":[[19,13,0],[19,18,0]]},"loss":0.0698,"played_chances":[0.1091,0.0045,0.5611],"best_chances":[0.144,0.0053,0.4534],"alternatives":[[[[19,13,0],[19,18,0]],-0.712,[0.144,0.0053,0.4534]],[[[21,15,0],[21,20,0]],-0.7185,[0.1408,0.0071,0.4806]],[[[18,12,0],[21,20,0]],-0.7395,[0.1302,0.0059,0.527]]],"at":273},{"game":1,"player":1,"before":{"position":"BqCXuCIGTbgbQA","on_roll":1,"dice":[2,3],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,22,0],[16,14,0]]},"best":{"player":1,"kind":"move","steps":[[25,22,0],[7,5,1]]},"loss":0.0684,"played_chances":[0.5712,0.233,0.1229],"best_chances":[0.6054,0.2728,0.1083],"alternatives":[[[[25,22,0],[7,5,1]],0.2108,[0.6054,0.2728,0.1083]],[[[25,22,0],[10,8,0]],0.2018,[0.6009,0.2688,0.1068]],[[[25,22,0],[22,20,0]],0.1517,[0.5759,0.2375,0.1182]]],"at":83},{"game":1,"player":0,"before":{"position":"70cAiwCvCAxxRA","dice":[6,6],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,19,0],[22,16,0],[16,10,1],[12,6,0]]},"best":{"player":0,"kind":"move","steps":[[25,19,0],[16,10,1],[12,6,0],[12,6,0]]},"loss":0.0681,"played_chances":[0.4805,0.1049,0.1823],"best_chances":[0.5145,0.1145,0.1472],"alternatives":[[[[25,19,0],[16,10,1],[12,6,0],[12,6,0]],0.029,[0.5145,0.1145,0.1472]],[[[25,19,0],[22,16,0],[16,10,1],[12,6,0]],-0.0391,[0.4805,0.1049,0.1823]],[[[25,19,0],[19,13,0],[16,10,1],[12,6,0]],-0.0817,[0.4592,0.1015,0.2187]]],"at":201},{"game":1,"player":1,"before":{"position":"Kp9gCRJgDh7wMA","on_roll":1,"dice":[1,6],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[24,23,1],[8,2,1]]},"best":{"player":1,"kind":"move","steps":[[24,23,1],[23,17,1]]},"loss":0.0679,"played_chances":[0.5691,0.2231,0.166],"best_chances":[0.6031,0.211,0.1186],"alternatives":[[[[24,23,1],[23,17,1]],0.2061,[0.6031,0.211,0.1186]],[[[13,7,0],[24,23,1]],0.1431,[0.5715,0.1934,0.1517]],[[[8,2,1],[24,23,1]],0.1382,[0.5691,0.2231,0.166]]],"at":31},{"game":1,"player":0,"before":{"position":"ewGmDQQTgMeZQQ","dice":[2,4],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,21,0],[18,16,0]]},"best":{"player":0,"kind":"move","steps":[[25,21,0],[21,19,0]]},"loss":0.0678,"played_chances":[0.4601,0.1136,0.2694],"best_chances":[0.494,0.1265,0.2493],"alternatives":[[[[25,21,0],[21,19,0]],-0.012,[0.494,0.1265,0.2493]],[[[25,21,0],[20,18,0]],-0.0504,[0.4748,0.13,0.2713]],[[[25,21,0],[18,16,0]],-0.0798,[0.4601,0.1136,0.2694]]],"at":149},{"game":1,"player":0,"before":{"position":"70cMEQBfQJAxQw","dice":[5,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,20,1],[20,18,0]]},"best":{"player":0,"kind":"move","steps":[[25,20,1],[14,12,0]]},"loss":0.0625,"played_chances":[0.2071,0.0204,0.3799],"best_chances":[0.2383,0.0259,0.3308],"alternatives":[[[[25,20,1],[14,12,0]],-0.5233,[0.2383,0.0259,0.3308]],[[[25,20,1],[16,14,0]],-0.5337,[0.2332,0.0256,0.356]],[[[25,20,1],[9,7,0]],-0.5614,[0.2193,0.0233,0.3565]]],"at":225},{"game":1,"player":0,"before":{"position":"YA4esDjg82AJEg","dice":[2,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[8,6,0],[6,4,1],[8,6,0],[6,4,0]]},"best":{"player":0,"kind":"move","steps":[[23,21,0],[16,14,0],[6,4,1],[6,4,0]]},"loss":0.0617,"played_chances":[0.5228,0.2533,0.0943],"best_chances":[0.5536,0.2592,0.0853],"alternatives":[[[[23,21,0],[16,14,0],[6,4,1],[6,4,0]],0.1072,[0.5536,0.2592,0.0853]],[[[16,14,0],[8,6,0],[6,4,1],[6,4,0]],0.0893,[0.5446,0.2627,0.0864]],[[[23,21,0],[8,6,0],[6,4,1],[6,4,0]],0.0807,[0.5404,0.2548,0.0897]]],"at":25},{"game":1,"player":0,"before":{"position":"kjl4QDjgeeJgQA","dice":[4,4],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,21,1],[13,9,0],[9,5,1],[10,6,0]]},"best":{"player":0,"kind":"move","steps":[[25,21,1],[13,9,0],[8,4,0],[8,4,0]]},"loss":0.0602,"played_chances":[0.6217,0.302,0.0748],"best_chances":[0.6519,0.3317,0.0608],"alternatives":[[[[25,21,1],[13,9,0],[8,4,0],[8,4,0]],0.3037,[0.6519,0.3317,0.0608]],[[[25,21,1],[18,14,0],[8,4,0],[8,4,0]],0.2671,[0.6336,0.3143,0.0695]],[[[25,21,1],[18,14,0],[13,9,0],[9,5,1]],0.2593,[0.6296,0.3299,0.074]]],"at":17},{"game":1,"player":1,"before":{"position":"4PPgQSDgc/ABMA","on_roll":1,"dice":[6,2],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[13,7,1],[6,4,0]]},"best":{"player":1,"kind":"move","steps":[[13,7,1],[13,11,0]]},"loss":0.0553,"played_chances":[0.4639,0.1232,0.168],"best_chances":[0.4916,0.1448,0.1441],"alternatives":[[[[13,7,1],[13,11,0]],-0.0169,[0.4916,0.1448,0.1441]],[[[13,7,1],[24,22,0]],-0.0188,[0.4906,0.133,0.1361]],[[[13,7,1],[7,5,0]],-0.0471,[0.4765,0.1327,0.1494]]],"at":3},{"game":1,"player":1,"before":{"position":"0PPgwQDCc/AAMQ","on_roll":1,"dice":[2,1],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[21,20,1],[6,4,0]]},"best":{"player":1,"kind":"move","steps":[[24,22,0],[21,20,1]]},"loss":0.0552,"played_chances":[0.4233,0.1038,0.182],"best_chances":[0.4509,0.1104,0.1401],"alternatives":[[[[24,22,0],[21,20,1]],-0.0982,[0.4509,0.1104,0.1401]],[[[13,11,0],[21,20,1]],-0.1333,[0.4333,0.1125,0.1726]],[[[8,6,0],[21,20,1]],-0.1352,[0.4324,0.1106,0.1624]]],"at":11},{"game":1,"player":0,"before":{"position":"9wwRMQSHPGJERA","dice":[4,6],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,19,0],[7,3,0]]},"best":{"player":0,"kind":"move","steps":[[25,19,0],[10,6,0]]},"loss":0.0548,"played_chances":[0.2914,0.0537,0.4191],"best_chances":[0.3188,0.0578,0.3595],"alternatives":[[[[25,19,0],[10,6,0]],-0.3625,[0.3188,0.0578,0.3595]],[[[25,19,0],[7,3,0]],-0.4173,[0.2914,0.0537,0.4191]],[[[25,19,0],[16,12,0]],-0.4183,[0.2908,0.0522,0.4176]]],"at":185},{"game":1,"player":0,"before":{"position":"/30EAAAfWAA8Bw","dice":[1,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[21,20,1],[19,18,0],[19,18,0],[8,7,0]]},"best":{"player":0,"kind":"move","steps":[[21,20,1],[21,20,0],[7,6,0],[7,6,0]]},"loss":0.053,"played_chances":[0.1334,0.0055,0.4828],"best_chances":[0.1599,0.0068,0.4979],"alternatives":[[[[21,20,1],[21,20,0],[7,6,0],[7,6,0]],-0.6801,[0.1599,0.0068,0.4979]],[[[21,20,1],[19,18,0],[7,6,0],[7,6,0]],-0.6895,[0.1553,0.0059,0.4813]],[[[21,20,1],[8,7,0],[7,6,0],[7,6,0]],-0.7074,[0.1463,0.0055,0.5117]]],"at":269},{"game":1,"player":0,"before":{"position":"BgafhSTgAS+hUQ","dice":[4,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,20,0],[6,2,0]]},"best":{"player":0,"kind":"move","steps":[[25,20,0],[13,9,1]]},"loss":0.051,"played_chances":[0.4926,0.1493,0.191],"best_chances":[0.5181,0.1502,0.1651],"alternatives":[[[[25,20,0],[13,9,1]],0.0362,[0.5181,0.1502,0.1651]],[[[25,20,0],[24,20,0]],-0.0005,[0.4997,0.14,0.1518]],[[[25,20,0],[6,2,0]],-0.0147,[0.4926,0.1493,0.191]]],"at":49},{"game":1,"player":1,"before":{"position":"JoA3sWAGTbSHQA","on_roll":1,"dice":[5,4],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,21,1],[21,16,0]]},"best":{"player":1,"kind":"move","steps":[[25,20,0],[14,10,0]]},"loss":0.0503,"played_chances":[0.6138,0.3194,0.1108],"best_chances":[0.639,0.3198,0.1068],"alternatives":[[[[25,20,0],[14,10,0]],0.2779,[0.639,0.3198,0.1068]],[[[25,21,1],[13,8,0]],0.2709,[0.6355,0.3669,0.1087]],[[[25,21,1],[21,16,0]],0.2276,[0.6138,0.3194,0.1108]]],"at":75},{"game":1,"player":0,"before":{"position":"bQjxFiAGgR+HQQ","dice":[5,4],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,21,0],[13,8,0]]},"best":{"player":0,"kind":"move","steps":[[25,20,0],[13,9,1]]},"loss":0.0491,"played_chances":[0.4913,0.1465,0.1885],"best_chances":[0.5159,0.1614,0.1718],"alternatives":[[[[25,20,0],[13,9,1]],0.0318,[0.5159,0.1614,0.1718]],[[[25,21,0],[13,8,0]],-0.0174,[0.4913,0.1465,0.1885]],[[[25,20,0],[20,16,0]],-0.0938,[0.4531,0.1245,0.2107]]],"at":117},{"game":1,"player":1,"before":{"position":"mM9gCRJgDh4wXA","on_roll":1,"dice":[5,4],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,20,0],[24,20,0]]},"best":{"player":1,"kind":"move","steps":[[25,20,0],[13,9,1]]},"loss":0.046,"played_chances":[0.4571,0.0913,0.2615],"best_chances":[0.4801,0.1009,0.2462],"alternatives":[[[[25,20,0],[13,9,1]],-0.0397,[0.4801,0.1009,0.2462]],[[[25,20,0],[8,4,1]],-0.0594,[0.4703,0.0921,0.2709]],[[[25,20,0],[20,16,0]],-0.0767,[0.4617,0.0898,0.2609]]],"at":27},{"game":1,"player":1,"before":{"position":"BqBfsCEGJrwFUg","on_roll":1,"dice":[2,1],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,24,0],[22,20,0]]},"best":{"player":1,"kind":"move","steps":[[25,24,0],[15,13,1]]},"loss":0.0437,"played_chances":[0.5172,0.1522,0.1591],"best_chances":[0.539,0.1713,0.1544],"alternatives":[[[[25,24,0],[15,13,1]],0.078,[0.539,0.1713,0.1544]],[[[25,24,0],[10,8,0]],0.0647,[0.5323,0.1522,0.1439]],[[[25,24,0],[16,14,0]],0.0538,[0.5269,0.1584,0.1534]]],"at":91},{"game":1,"player":1,"before":{"position":"HzgIdAb/fQAACA","on_roll":1,"dice":[2,1],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[22,20,0],[20,19,0]]},"best":{"player":1,"kind":"move","steps":[[22,20,0],[2,1,0]]},"loss":0.0416,"played_chances":[0.87,0.4771,0.0036],"best_chances":[0.8907,0.4998,0.0024],"alternatives":[[[[22,20,0],[2,1,0]],0.7815,[0.8907,0.4998,0.0024]],[[[22,20,0],[20,19,0]],0.7399,[0.87,0.4771,0.0036]]],"at":275},{"game":1,"player":1,"before":{"position":"HygBOgt/H0gCAA","on_roll":1,"dice":[5,2],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[8,3,1],[3,1,0]]},"best":{"player":1,"kind":"move","steps":[[12,7,1],[10,8,0]]},"loss":0.0373,"played_chances":[0.8483,0.507,0.0146],"best_chances":[0.867,0.5484,0.0107],"alternatives":[[[[12,7,1],[10,8,0]],0.734,[0.867,0.5484,0.0107]],[[[8,3,1],[3,1,0]],0.6966,[0.8483,0.507,0.0146]],[[[8,3,1],[12,10,0]],0.69,[0.845,0.4784,0.0125]]],"at":255},{"game":1,"player":0,"before":{"position":"knPwgDDgefBgQA","dice":[2,3],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[25,23,1],[13,10,0]]},"best":{"player":0,"kind":"move","steps":[[25,23,1],[8,5,1]]},"loss":0.0371,"played_chances":[0.571,0.1798,0.105],"best_chances":[0.5896,0.2211,0.0957],"alternatives":[[[[25,23,1],[8,5,1]],0.1792,[0.5896,0.2211,0.0957]],[[[25,23,1],[13,10,0]],0.1421,[0.571,0.1798,0.105]],[[[25,23,1],[23,20,0]],0.1288,[0.5644,0.1683,0.1059]]],"at":13},{"game":1,"player":1,"before":{"position":"n4BkYgXvBwJREA","on_roll":1,"dice":[4,5],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[17,13,1],[13,8,0]]},"best":{"player":1,"kind":"move","steps":[[14,9,1],[17,13,1]]},"loss":0.037,"played_chances":[0.7474,0.3245,0.027],"best_chances":[0.7659,0.3814,0.0293],"alternatives":[[[[14,9,1],[17,13,1]],0.5317,[0.7659,0.3814,0.0293]],[[[18,13,1],[13,9,1]],0.5193,[0.7596,0.3781,0.0306]],[[[17,13,1],[13,8,0]],0.4948,[0.7474,0.3245,0.027]]],"at":211},{"game":1,"player":0,"before":{"dice":[6,5],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[24,18,0],[13,8,0]]},"best":{"player":0,"kind":"move","steps":[[24,18,0],[18,13,0]]},"loss":0.0357,"played_chances":[0.5119,0.1298,0.1325],"best_chances":[0.5298,0.1191,0.1209],"alternatives":[[[[24,18,0],[18,13,0]],0.0596,[0.5298,0.1191,0.1209]],[[[24,18,0],[13,8,0]],0.0239,[0.5119,0.1298,0.1325]],[[[13,7,0],[13,8,0]],-0.0358,[0.4821,0.1408,0.1419]]],"at":1},{"game":1,"player":1,"before":{"position":"Bgy/TAJtAHpDIQ","on_roll":1,"dice":[2,1],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[14,13,0],[13,11,1]]},"best":{"player":1,"kind":"move","steps":[[13,11,1],[20,19,0]]},"loss":0.028,"played_chances":[0.4995,0.1652,0.1575],"best_chances":[0.5135,0.1634,0.1326],"alternatives":[[[[13,11,1],[20,19,0]],0.027,[0.5135,0.1634,0.1326]],[[[24,22,0],[14,13,0]],0.0075,[0.5037,0.1659,0.139]],[[[13,11,1],[14,13,0]],-0.001,[0.4995,0.1652,0.1575]]],"at":107},{"game":1,"player":1,"before":{"position":"Q0AfRwW7AHgDRQ","on_roll":1,"dice":[2,5],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,23,0],[22,17,0]]},"best":{"player":1,"kind":"move","steps":[[25,20,1],[22,20,0]]},"loss":0.0259,"played_chances":[0.4496,0.158,0.1522],"best_chances":[0.4625,0.1881,0.1436],"alternatives":[[[[25,20,1],[22,20,0]],-0.0749,[0.4625,0.1881,0.1436]],[[[25,23,0],[21,16,0]],-0.0772,[0.4614,0.1659,0.1488]],[[[25,23,0],[22,17,0]],-0.1008,[0.4496,0.158,0.1522]]],"at":135},{"game":1,"player":1,"before":{"position":"HyChOAe/D4QIQA","on_roll":1,"dice":[6,4],"length":1,"cube_limit":1},"played":{"player":1,"kind":"move","steps":[[25,21,0],[15,9,1]]},"best":{"player":1,"kind":"move","steps":[[25,19,0],[12,8,0]]},"loss":0.0251,"played_chances":[0.7538,0.3613,0.0327],"best_chances":[0.7663,0.3225,0.0184],"alternatives":[[[[25,19,0],[12,8,0]],0.5326,[0.7663,0.3225,0.0184]],[[[25,21,0],[15,9,1]],0.5075,[0.7538,0.3613,0.0327]],[[[25,19,0],[19,15,0]],0.4084,[0.7042,0.2631,0.0333]]],"at":243}],"decisions":[[1,1,0,0,1,0,0.0596,0.0357],[1,3,1,0,1,0,-0.0169,0.0553],[1,5,0,0,1,0,0.0925,0.0],[1,7,1,0,1,0,-0.0904,0.1139],[1,9,0,0,1,0,0.1368,0.0],[1,11,1,0,1,0,-0.0982,0.0552],[1,13,0,0,1,0,0.1792,0.0371],[1,15,1,0,1,0,-0.1277,0.0838],[1,17,0,0,1,0,0.3037,0.0602],[1,19,1,0,0,0,-0.1554,0.0],[1,21,0,0,1,0,0.1464,0.0991],[1,23,1,0,1,0,-0.0292,0.0169],[1,25,0,0,1,0,0.1072,0.0617],[1,27,1,0,1,0,-0.0397,0.046],[1,29,0,0,1,0,0.0908,0.2438],[1,31,1,0,1,0,0.2061,0.0679],[1,33,0,0,0,0,-0.2165,0.0],[1,35,1,0,1,0,0.2229,0.1994],[1,37,0,0,0,0,-0.0154,0.0],[1,39,1,0,1,0,0.1366,0.1715],[1,41,0,0,1,0,0.182,0.1502],[1,43,1,0,0,0,0.0565,0.0],[1,45,0,0,1,0,0.132,0.0864],[1,47,1,0,1,0,-0.0173,0.0],[1,49,0,0,1,0,0.0362,0.051],[1,51,1,0,1,0,0.0535,0.0709],[1,53,0,0,1,0,-0.0018,0.0196],[1,55,1,0,1,0,0.0291,0.0143],[1,57,0,0,1,0,0.0423,0.084],[1,59,1,0,1,0,0.0631,0.0008],[1,61,0,0,1,0,-0.0099,0.0801],[1,63,1,0,1,0,0.1528,0.1168],[1,65,0,0,1,0,0.0497,0.083],[1,67,1,0,1,0,0.0986,0.1183],[1,69,0,0,1,0,0.1046,0.2699],[1,71,1,0,1,0,0.3616,0.1002],[1,73,0,0,0,0,-0.1532,0.0],[1,75,1,0,1,0,0.2779,0.0503],[1,77,0,0,0,0,-0.2241,0.0],[1,79,1,0,1,0,0.2021,0.0008],[1,81,0,0,1,0,-0.154,0.0],[1,83,1,0,1,0,0.2108,0.0684],[1,85,0,0,1,0,0.081,0.1406],[1,87,1,0,1,0,0.0884,0.0],[1,89,0,0,1,0,-0.1034,0.0],[1,91,1,0,1,0,0.078,0.0437],[1,93,0,0,1,0,0.1003,0.0],[1,95,1,0,1,0,0.025,0.0042],[1,97,0,0,1,0,0.1248,0.1119],[1,99,1,0,1,0,0.1553,0.183],[1,101,0,0,1,0,0.0966,0.0],[1,103,1,0,1,0,0.0935,0.1129],[1,105,0,0,1,0,0.1656,0.1529],[1,107,1,0,1,0,0.027,0.028],[1,109,0,0,1,0,0.1157,0.1671],[1,111,1,0,1,0,0.2688,0.1769],[1,113,0,0,1,0,-0.1515,0.0],[1,115,1,0,1,0,0.0352,0.0],[1,117,0,0,1,0,0.0318,0.0491],[1,119,1,0,1,0,0.1132,0.1861],[1,121,0,0,1,0,0.2522,0.1427],[1,123,1,0,1,0,-0.0206,0.1385],[1,125,0,0,1,0,0.3759,0.1228],[1,127,1,0,0,0,-0.3513,0.0],[1,129,0,0,1,0,0.3276,0.1657],[1,131,1,0,1,0,-0.1189,0.0],[1,133,0,0,1,0,0.1094,0.0],[1,135,1,0,1,0,-0.0749,0.0259],[1,137,0,0,1,0,0.2464,0.159],[1,139,1,0,1,0,-0.178,0.0],[1,141,0,0,1,0,0.2218,0.2602],[1,143,1,0,1,0,0.1841,0.0963],[1,145,0,0,1,0,-0.1993,0.0],[1,147,1,0,1,0,0.2302,0.0831],[1,149,0,0,1,1,-0.012,0.0678],[1,151,1,0,1,1,0.2048,0.1376],[1,153,0,0,1,1,0.1467,0.0129],[1,155,1,0,0,0,-0.1909,0.0],[1,157,0,0,1,0,0.1902,0.1749],[1,159,1,0,1,0,0.115,0.0],[1,161,0,0,1,0,0.125,0.1704],[1,163,1,0,1,0,0.2787,0.0194],[1,165,0,0,1,1,-0.1575,0.0],[1,167,1,0,1,1,0.2923,0.0999],[1,169,0,0,1,1,-0.1136,0.2388],[1,171,1,0,1,1,0.4932,0.4113],[1,173,0,0,1,1,0.1582,0.1831],[1,175,1,0,1,1,0.2513,0.3482],[1,177,0,0,1,1,0.1904,0.0804],[1,179,1,0,1,1,-0.0652,0.0939],[1,181,0,0,1,1,0.2775,0.579],[1,183,1,0,1,1,0.2947,0.0],[1,185,0,0,1,1,-0.3625,0.0548],[1,187,1,0,1,1,0.1719,0.1947],[1,189,0,0,1,1,0.2587,0.6251],[1,191,1,0,1,1,0.3953,0.4735],[1,193,0,0,1,1,-0.0813,0.3388],[1,195,1,0,1,1,0.4134,0.462],[1,197,0,0,1,1,-0.0068,0.3309],[1,199,1,0,1,1,0.2556,0.0],[1,201,0,0,1,1,0.029,0.0681],[1,203,1,0,1,1,0.1238,0.1008],[1,205,0,0,1,1,0.6829,1.0253],[1,207,1,0,1,1,0.4373,0.2449],[1,209,0,0,1,1,-0.1412,0.391],[1,211,1,0,1,1,0.5317,0.037],[1,213,0,0,1,1,-0.4886,0.0192],[1,215,1,0,1,1,0.5576,0.3266],[1,217,0,0,1,1,-0.2989,0.1714],[1,219,1,0,1,1,0.4817,0.3951],[1,221,0,0,1,1,-0.141,0.4548],[1,223,1,0,1,1,0.5653,0.0],[1,225,0,0,1,1,-0.5233,0.0625],[1,227,1,0,1,1,0.6136,0.0],[1,229,0,0,0,1,-0.6959,0.0],[1,231,1,0,1,1,0.6929,0.0776],[1,233,0,0,1,1,-0.6222,0.0113],[1,235,1,0,1,1,0.624,0.191],[1,237,0,0,1,1,-0.2473,0.4668],[1,239,1,0,1,1,0.6837,0.2784],[1,241,0,0,1,1,-0.2061,0.3039],[1,243,1,0,1,1,0.5326,0.0251],[1,245,0,0,1,1,-0.3899,0.2089],[1,247,1,0,1,1,0.5709,0.3878],[1,249,0,0,1,1,-0.1706,0.3652],[1,251,1,0,1,1,0.4974,0.1611],[1,253,0,0,1,1,-0.3083,0.346],[1,255,1,0,1,1,0.734,0.0373],[1,257,0,0,1,1,-0.7599,0.0],[1,259,1,0,0,1,0.6476,0.0],[1,261,0,0,1,1,-0.5092,0.3188],[1,263,1,0,1,1,0.8641,0.2117],[1,265,0,0,1,1,-0.6632,0.263],[1,267,1,0,0,1,0.9233,0.0],[1,269,0,0,1,1,-0.6801,0.053],[1,271,1,0,1,1,0.7344,0.0],[1,273,0,0,1,1,-0.712,0.0698],[1,275,1,0,1,1,0.7815,0.0416],[1,277,0,0,1,1,-0.7553,0.0701],[1,279,1,0,0,1,0.777,0.0],[1,281,0,0,1,1,-0.7581,0.1793],[1,283,1,0,0,1,0.9057,0.0],[1,285,0,0,1,1,-0.9999,0.0],[1,287,1,0,0,3,1.0,0.0],[1,289,0,0,1,2,-1.0,0.0],[1,291,1,0,0,3,1.0,0.0],[1,293,0,0,1,2,-1.0,0.0],[1,295,1,0,0,3,1.0,0.0],[1,297,0,0,1,2,-1.0,0.0],[1,299,1,0,0,3,1.0,0.0],[1,301,0,0,1,2,-1.0,0.0],[1,303,1,0,0,3,1.0,0.0],[1,305,0,0,1,2,-1.0,0.0],[1,307,1,0,0,3,1.0,0.0],[1,309,0,0,1,2,-1.0,0.0],[1,311,1,0,0,3,1.0,0.0],[1,313,0,0,1,2,-1.0,0.0],[1,315,1,0,0,3,1.0,0.0]]}',NULL,NULL);
INSERT INTO "analyses" VALUES(5,1456074443980800038,NULL,1456074443980800042,X'203020706F696E74206D617463680A0A2047616D6520310A20457665203A20302020202020202020202020202020202020202020202020204D6178203A20300A202031292033313A2031332F39202020202020202020202020202020202020202036313A2031332F3720382F370A202032292034323A2031332F37202020202020202020202020202020202020202020446F75626C6573203D3E20320A20203329202044726F7073202020202020202020202020202020202020202020202057696E73203120706F696E740A','{"version":2,"names":["Eve","Max"],"skills":[{"pr":237.3671,"checker_pr":144.708,"cube_pr":422.6852,"decisions":3,"luck":0.2646},{"pr":40.24,"checker_pr":0.0,"cube_pr":80.4801,"decisions":2,"luck":-0.0007}],"chances":[0.491,0.4884,0.4239,0.0],"game_starts":[0],"blunders":[{"game":1,"player":0,"before":{"position":"4OvCATDg2+ABMA","on_roll":1,"doubled":true},"played":{"player":0,"kind":"drop"},"best":{"player":0,"kind":"take"},"loss":0.8454,"played_chances":[0.4239,0.117,0.1786],"best_chances":[0.4239,0.117,0.1786],"cube":{"no_double":0.3156,"take":0.1546,"drop":1.0,"chances":[0.5761,0.1786,0.117],"should_double":false,"should_take":true,"take_point":0.2768,"gammonless_take_point":0.2137},"at":7},{"game":1,"player":0,"before":{"position":"4NvgATDgc+EBMA","dice":[4,2]},"played":{"player":0,"kind":"move","steps":[[13,9,0],[9,7,0]]},"best":{"player":0,"kind":"move","steps":[[8,4,0],[6,4,0]]},"loss":0.3336,"played_chances":[0.4239,0.117,0.1786],"best_chances":[0.497,0.1634,0.1416],"alternatives":[[[[8,4,0],[6,4,0]],0.018,[0.497,0.1634,0.1416]],[[[13,9,0],[24,22,0]],-0.0311,[0.4922,0.1362,0.1427]],[[[13,9,0],[6,4,0]],-0.1324,[0.4665,0.1318,0.1558]]],"at":5},{"game":1,"player":0,"before":{"dice":[3,1]},"played":{"player":0,"kind":"move","steps":[[13,10,0],[10,9,0]]},"best":{"player":0,"kind":"move","steps":[[8,5,0],[6,5,0]]},"loss":0.2452,"played_chances":[0.491,0.1434,0.1415],"best_chances":[0.5519,0.1709,0.1166],"alternatives":[[[[8,5,0],[6,5,0]],0.2206,[0.5519,0.1709,0.1166]],[[[13,10,0],[24,23,0]],-0.0073,[0.4965,0.1413,0.1385]],[[[13,10,0],[10,9,0]],-0.0246,[0.491,0.1434,0.1415]]],"at":1},{"game":1,"player":1,"before":{"position":"4OvCATDg2+ABMA","on_roll":1},"played":{"player":1,"kind":"double"},"best":{"player":1,"kind":"roll"},"loss":0.161,"played_chances":[0.5761,0.1786,0.117],"best_chances":[0.5761,0.1786,0.117],"cube":{"no_double":0.3156,"take":0.1546,"drop":1.0,"chances":[0.5761,0.1786,0.117],"should_double":false,"should_take":true,"take_point":0.2768,"gammonless_take_point":0.2137},"at":6}],"decisions":[[1,1,0,0,1,0,0.2206,0.2452],[1,3,1,0,1,0,0.0327,0.0],[1,5,0,0,1,0,0.018,0.3336],[1,6,1,1,1,0,0.3156,0.161],[1,7,0,1,1,0,-0.1546,0.8454]]}',1767225600.0,0);
CREATE TABLE analysis_orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
) STRICT;
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL
) STRICT;
INSERT INTO "announcements" VALUES(6,1456074443980800038,1456074443980800041,'league-ruled-win','[1,"Winter League",[11,13,1],[11,13],{"when":1769817600.0,"variant":"backgammon"}]');
INSERT INTO "announcements" VALUES(7,1456074443980800038,1456074443980800041,'league-extended','[1,"Winter League",[1],[],{"when":1770681600.0,"variant":"backgammon"}]');
INSERT INTO "announcements" VALUES(8,1456074443980800038,1456074443980800041,'ladder-moved','[1,"Rungs",[1,17],[17],{"place":7,"variant":"backgammon"}]');
INSERT INTO "announcements" VALUES(9,1456074443980800038,1456074443980800041,'ladder-challenge','[1,"Rungs",[11,12],[12],{"challenge":4,"seal":"b02a3bfc45fca14cc2ec8e08e09b4295d57aca0627e78d92f2f0b1baa3b454a0","place":1,"when":1767700801.001,"variant":"backgammon"}]');
INSERT INTO "announcements" VALUES(10,1456074443980800038,1456074443980800041,'ladder-removed','[1,"Rungs",[1,16],[16],{"variant":"backgammon"}]');
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "bars" VALUES(1456074443980800038,1456074443980800061);
CREATE TABLE blocks (
    user_id INTEGER NOT NULL,
    blocked_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "blocks" VALUES(1456074443980800061,1456074443980800060);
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
, thread INTEGER) STRICT;
INSERT INTO "challenges" VALUES(12,1456074443980800038,1456074443980800041,1456980161986560168,24,1456074443980800058,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'811A5873C5A91E7E50D705A99A7925A4F1C00AFFCDFA41B3D0A8BCEA0D8682FB',1767527940.0,NULL);
CREATE TABLE cool_downs (
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    declined INTEGER NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (challenger_id, opponent_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "cool_downs" VALUES(1456074443980800047,1456074443980800043,1456074443980800038,0,1767445200.001);
INSERT INTO "cool_downs" VALUES(1456074443980800056,1456074443980800054,1456074443980800038,1,1767445140.0);
INSERT INTO "cool_downs" VALUES(1456074443980800057,1456074443980800058,1456074443980800038,0,1767445140.0);
INSERT INTO "cool_downs" VALUES(1456074443980800059,1456074443980800055,1456074443980800038,0,1767445140.0);
CREATE TABLE draft_reasons (
    manager INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    reason TEXT NOT NULL,
    PRIMARY KEY (match, manager)
) STRICT, WITHOUT ROWID;
INSERT INTO "draft_reasons" VALUES(1,7,'Second thoughts');
CREATE TABLE drills (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    studied INTEGER NOT NULL REFERENCES studied ON DELETE CASCADE,
    game INTEGER NOT NULL,
    xgid TEXT NOT NULL,
    is_cube INTEGER NOT NULL,
    played TEXT NOT NULL,
    loss REAL NOT NULL,
    answers TEXT NOT NULL,
    asked INTEGER NOT NULL DEFAULT 0,
    state INTEGER,
    step INTEGER,
    stability REAL,
    difficulty REAL,
    answered_at REAL,
    due_at REAL NOT NULL,
    UNIQUE (user_id, xgid)
) STRICT;
INSERT INTO "drills" VALUES(1,1456074443980800042,1,1,'XGID=-b--A-E-B-A-dD--ac-da---B-:0:0:-1:53:0:0:0:3:6',0,'24/21* 13/8',0.1132,'{"13/5":0.0,"24/21* 13/8":0.1132,"9/4 8/5":0.1204}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(2,1456074443980800044,2,1,'XGID=-b---AD-CA--eD---c-e----B-:0:0:-1:43:0:0:0:3:6',0,'13/10 8/4',0.6231,'{"24/21 24/20*":0.0,"24/20* 13/10":0.0195,"24/20* 8/5":0.1847,"13/10 8/4":0.6231}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(3,1456074443980800044,2,1,'XGID=ab---AD-DA--dC-a-b-e-A--A-:0:0:-1:42:0:0:0:3:6',0,'bar/21 10/8',0.4854,'{"bar/23 24/20*":0.0,"bar/21 6/4*":0.2024,"bar/23 8/4*":0.4211,"bar/21 10/8":0.4854}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(4,1456074443980800042,3,1,'XGID=aDF--Ad-Aa---aAa--Ab--Aad-:0:0:-1:55:0:0:0:1:00',0,'bar/20* 19/14(2) 6/1',1.0253,'{"bar/20* 16/11* 12/7*/2":0.0,"bar/20*/15 12/7*/2":0.0858,"bar/20* 16/11*/6 12/7*":0.1582,"bar/20* 19/14(2) 6/1":1.0253}',1,1,0,0.212,6.4133,1767225600.0,1767226200.0);
INSERT INTO "drills" VALUES(5,1456074443980800042,3,1,'XGID=-DDaB-b--a-Ab-Aa-Bc-aAa-c-:0:0:-1:11:0:0:0:1:00',0,'13/12(2) 7/6 5/4*',0.6251,'{"16/14* 5/4*/3":0.0,"13/11* 5/4*/3":0.0361,"7/6(2) 5/4*/3":0.0425,"13/12(2) 7/6 5/4*":0.6251}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(6,1456074443980800042,3,1,'XGID=-CDaA-a-AbAab-Ba-Bd--A--c-:0:0:-1:65:0:0:0:1:00',0,'16/5',0.579,'{"22/17* 10/4*":0.0,"22/17* 16/10":0.0463,"19/14 16/10":0.2261,"16/5":0.579}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(7,1456074443980800042,3,1,'XGID=-EE-cAbaAb-aB--Aa-------e-:0:0:-1:31:0:0:0:1:00',0,'16/15 14/11',0.4668,'{"21/20*/17*":0.0,"18/17*/14":0.1481,"21/17*":0.1547,"16/15 14/11":0.4668}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(8,1456074443980800042,3,1,'XGID=-DF-bAb-Ab-bA-Aa----A-a-e-:0:0:-1:51:0:0:0:1:00',0,'14/9 3/2',0.4548,'{"21/20* 16/11*":0.0,"14/13* 10/5*":0.1068,"21/20* 21/16":0.1356,"14/9 3/2":0.4548}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(9,1456074443980800042,3,1,'XGID=aDF--ab-Aa-b-aAa-AAa---Ae-:0:0:-1:43:0:0:0:1:00',0,'bar/21 6/3',0.391,'{"bar/22 10/6":0.0,"bar/22 16/12":0.1206,"bar/21 19/16":0.2525,"bar/21 6/3":0.391}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(10,1456074443980800042,3,1,'XGID=-FEac-c-AAA---aaa---A---e-:0:0:-1:31:0:0:0:1:00',0,'11/8 9/8',0.3652,'{"19/16*/15*":0.0,"19/16* 10/9":0.18,"19/16* 11/10":0.2038,"11/8 9/8":0.3652}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(11,1456074443980800042,3,1,'XGID=-GEac-c-A-A-A--a-b------e-:0:0:-1:31:0:0:0:1:00',0,'21/18 8/7',0.346,'{"21/17*":0.0,"19/15*":0.1065,"21/18 19/18":0.1946,"21/18 8/7":0.346}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(12,1456074443980800042,3,1,'XGID=-DDaB-bA-a---bAa-BbaAaa-c-:0:0:-1:32:0:0:0:1:00',0,'22/19 4/2',0.3388,'{"10/7 6/4":0.0,"19/16 6/4":0.0084,"12/10 6/3":0.0934,"22/19 4/2":0.3388}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(13,1456074443980800042,3,1,'XGID=aDF--Ac--a---bAA-AbaA-aac-:0:0:-1:63:0:0:0:1:00',0,'bar/22 7/1',0.3309,'{"bar/19 6/3":0.0,"bar/22 12/6":0.0436,"bar/22 16/10*":0.0594,"bar/22 7/1":0.3309}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(14,1456074443980800042,3,1,'XGID=aHEab-cA-A-------ba-----e-:0:0:-1:51:0:0:0:1:00',0,'bar/20 8/7',0.3188,'{"bar/20 19/18*":0.0,"bar/20 7/6":0.3041,"bar/20 8/7":0.3188}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(15,1456074443980800042,3,1,'XGID=aFE-cAb-Aaa-A-aAa-------e-:0:0:-1:51:0:0:0:1:00',0,'bar/20*/19',0.3039,'{"bar/20* 11/10*":0.0,"bar/20* 16/15":0.2051,"bar/20* 21/20":0.2398,"bar/20*/19":0.3039}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(16,1456074443980800042,3,1,'XGID=--B--abACaabdBBD---b-A-b--:0:0:-1:32:0:0:0:1:00',0,'6/4* 6/3',0.2699,'{"20/18* 19/16":0.0,"20/18*/15":0.0027,"20/18* 16/13":0.008,"6/4* 6/3":0.2699}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(17,1456074443980800042,3,1,'XGID=aIDabAc--A-------ab-----e-:0:0:-1:43:0:0:0:1:00',0,'bar/21 22/19',0.263,'{"bar/21 19/16*":0.0,"bar/22 8/4":0.1032,"bar/22 19/15":0.1052,"bar/21 22/19":0.263}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(18,1456074443980800042,3,1,'XGID=-BCA-aaa-c-AdaCB-a--aA-Bb-:0:0:-1:62:0:0:0:1:00',0,'12/6 5/3',0.2602,'{"16/14*/8":0.0,"12/6 8/6":0.0863,"18/12 16/14*":0.0901,"12/6 5/3":0.2602}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(19,1456074443980800042,3,1,'XGID=--a-a-B-Ca-abD---b-eDb--B-:0:0:-1:61:0:0:0:1:00',0,'8/2 4/3',0.2438,'{"23/16":0.0,"21/15 16/15":0.0113,"21/14":0.0189,"8/2 4/3":0.2438}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(20,1456074443980800042,3,1,'XGID=-BDaBa---c--dbBBaB---A--c-:0:0:-1:51:0:0:0:1:00',0,'20/19 12/7',0.2388,'{"20/15 16/15":0.0,"13/12 9/4*":0.0203,"20/15 13/12":0.0982,"20/19 12/7":0.2388}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(21,1456074443980800042,3,1,'XGID=aFE-c-c-AAa-A-a-a----A--e-:0:0:-1:53:0:0:0:1:00',0,'bar/22 15/10',0.2089,'{"bar/22 21/16*":0.0,"bar/20 19/16*":0.0142,"bar/17*":0.0322,"bar/22 15/10":0.2089}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(22,1456074443980800042,3,1,'XGID=aCDaA-a--c--daBBABa-----c-:0:0:-1:55:0:0:0:1:00',0,'bar/15 19/14 12/7',0.1831,'{"bar/20 19/9* 12/7":0.0,"bar/20 12/2 7/2":0.0744,"bar/15 19/14 12/7":0.1831}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(23,1456074443980800042,3,1,'XGID=-IE-b-c--a-A--a---c-----e-:0:0:-1:32:0:0:0:1:00',0,'21/18 19/17',0.1793,'{"19/14*":0.0,"21/18 16/14*":0.0036,"16/14*/11":0.0084,"21/18 19/17":0.1793}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(24,1456074443980800043,4,1,'XGID=aC-AA-ABb-AaB-a-A--B-bAdd-:0:0:-1:54:0:0:0:1:00',0,'bar/20 11/7',0.4735,'{"bar/21* 14/9*":0.0,"bar/21* 17/12":0.1671,"bar/21*/16":0.1796,"bar/20 11/7":0.4735}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(25,1456074443980800043,4,1,'XGID=-CAA-aABb-AaB---A-aC-b-dd-:0:0:-1:22:0:0:0:1:00',0,'17/15* 7/5 4/2(2)',0.462,'{"17/15*(2) 14/10":0.0,"17/15* 14/8":0.0365,"17/15*(2) 14/12 7/5":0.1004,"17/15* 7/5 4/2(2)":0.462}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(26,1456074443980800043,4,1,'XGID=-C--a--AbAbbAD--C--A-bAdb-:0:0:-1:53:0:0:0:1:00',0,'21/16* 4/1',0.4113,'{"21/18*/13*":0.0,"14/6*":0.118,"21/16* 17/14":0.1375,"21/16* 4/1":0.4113}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(27,1456074443980800043,4,1,'XGID=-EaA-----aAa--B-Ba-BaB-fd-:0:0:-1:43:0:0:0:1:00',0,'23/20 16/12',0.3951,'{"14/10 8/5":0.0,"23/19 8/5":0.0142,"16/12 8/5":0.0533,"23/20 16/12":0.3951}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(28,1456074443980800043,4,1,'XGID=-E--a----AAA-a--aa-C-CAef-:0:0:-1:21:0:0:0:1:00',0,'21/20 12/10',0.3878,'{"9/7 8/7":0.0,"21/19 9/8":0.0621,"12/10 9/8":0.0645,"21/20 12/10":0.3878}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(29,1456074443980800043,4,1,'XGID=-C-----Bbabb-DAAC----aAdc-:0:0:-1:65:0:0:0:1:00',0,'15/10* 14/8',0.3482,'{"15/10*/4":0.0,"17/11* 16/11":0.0796,"17/11* 15/10*":0.0806,"15/10* 14/8":0.3482}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(30,1456074443980800043,4,1,'XGID=-EaA---a--Aa--B-Bb-BAA-fd-:0:0:-1:32:0:0:0:1:00',0,'18/16 8/5*',0.3266,'{"18/15*/13":0.0,"23/21 18/15*":0.027,"18/15* 14/12":0.0414,"18/16 8/5*":0.3266}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(31,1456074443980800043,4,1,'XGID=-E-------AaA-b-AAaABaC-ee-:0:0:-1:65:0:0:0:1:00',0,'12/7*/1',0.2784,'{"15/9* 12/7*":0.0,"15/10* 8/2":0.1539,"15/9* 8/3":0.176,"12/7*/1":0.2784}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(32,1456074443980800043,4,1,'XGID=aEAa--Aa--AaA-B-Aa-BA--fd-:0:0:-1:52:0:0:0:1:00',0,'bar/23* 22/17',0.2449,'{"bar/23* 14/9*":0.0,"bar/23* 18/13*":0.0096,"bar/23* 22/17":0.2449}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(33,1456074443980800043,4,1,'XGID=-E-----BA-------a-aCABAeh-:0:0:-1:21:0:0:0:1:00',0,'7/5* 2/1',0.2117,'{"9/7 2/1":0.0,"9/8 7/5*":0.1785,"7/5* 2/1":0.2117}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(34,1456074443980800043,4,1,'XGID=-aaAAdE-A---dBA-Ab-bAA-a-A:0:0:-1:42:0:0:0:1:00',0,'23/21* 6/2',0.1994,'{"8/4*/2":0.0,"24/22* 8/4*":0.0469,"23/21*/17*":0.0575,"23/21* 6/2":0.1994}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(35,1456074443980800043,4,1,'XGID=-C-AaA-Cb-Aa-Ba-Aa-B-bAdc-:0:0:-1:43:0:0:0:1:00',0,'8/1',0.1947,'{"14/10 11/8":0.0,"14/11 8/4":0.0127,"17/13 11/8":0.0295,"8/1":0.1947}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(36,1456074443980800043,4,1,'XGID=-E---a---A---bA-BbAB-C-ee-:0:0:-1:53:0:0:0:1:00',0,'20/15 8/5',0.191,'{"20/17 12/7*":0.0,"20/12":0.0128,"8/5 8/3":0.0847,"20/15 8/5":0.191}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(37,1456074443980800043,4,1,'XGID=-aB----AAabd-Ea-C-a-BAbba-:0:0:-1:11:0:0:0:1:00',0,'16/15 7/6 3/2(2)',0.1861,'{"16/14 15/14(2)":0.0,"16/14 11/10 7/6":0.0299,"16/14 11/10 2/1":0.0596,"16/15 7/6 3/2(2)":0.1861}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(38,1456074443980800043,4,1,'XGID=-bB--a-a-Bbd-FAaAb--B--bA-:0:0:-1:63:0:0:0:1:00',0,'10/1*',0.183,'{"15/9* 14/11*":0.0,"18/9*":0.11,"18/15 14/8":0.1637,"10/1*":0.183}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(39,1456074443980800043,4,1,'XGID=-aB--aaA-AbcaFa-B-AAA-bba-:0:0:-1:53:0:0:0:1:00',0,'20/15 19/16*',0.1769,'{"19/16*/11":0.0,"24/19 14/11":0.1215,"19/11":0.1239,"20/15 19/16*":0.1769}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(40,1456074443980800043,4,1,'XGID=-a-AadE-A---dBA-Ab-aAB-bA-:0:0:-1:55:0:0:0:1:00',0,'21/16 20/15(3)',0.1715,'{"21/11*/6 20/15":0.0,"21/11*/6 13/8":0.0041,"20/10(2)":0.1217,"21/16 20/15(3)":0.1715}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(41,1456074443980800043,4,1,'XGID=-E---a--B-A----aaa-C-CAef-:0:0:-1:44:0:0:0:1:00',0,'20/12 9/1',0.1611,'{"20/8 9/5":0.0,"20/12 9/1":0.1611}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(42,1456074443980800043,4,1,'XGID=-aB---AA--cd-EaAC--aB--da-:0:0:-1:32:0:0:0:1:00',0,'15/13 6/3',0.1385,'{"24/22 14/11":0.0,"15/13 14/11":0.0114,"15/10*":0.06,"15/13 6/3":0.1385}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(43,1456074443980800043,4,1,'XGID=-B-Aa-----bbaDb-D-A-BAadb-:0:0:-1:61:0:0:0:1:00',0,'11/4*',0.1376,'{"21/20 13/7*":0.0,"13/7* 2/1":0.0077,"13/7*/6":0.0487,"11/4*":0.1376}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(44,1456074443980800042,5,1,'XGID=-b----EBB---cD--acae----B-:0:0:1:D:0:0:0:0:10',1,'drop',0.8454,'{"take":0.0,"drop":0.8454}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(45,1456074443980800042,5,1,'XGID=-b----EBB---dD--ac-e----B-:0:0:-1:42:0:0:0:0:10',0,'13/7',0.3336,'{"8/4 6/4":0.0,"24/22 13/9":0.0491,"13/9 6/4":0.1504,"13/7":0.3336}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(46,1456074443980800042,5,1,'XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:10',0,'13/9',0.2452,'{"8/5 6/5":0.0,"24/23 13/10":0.2279,"13/9":0.2452}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    seed INTEGER,
    withdrawn INTEGER NOT NULL DEFAULT 0, checked_in INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament, player)
) STRICT;
INSERT INTO "entrants" VALUES(1,10,0,0,0);
INSERT INTO "entrants" VALUES(1,11,1,0,0);
INSERT INTO "entrants" VALUES(1,12,2,0,0);
INSERT INTO "entrants" VALUES(2,22,0,0,0);
INSERT INTO "entrants" VALUES(2,23,1,0,0);
INSERT INTO "entrants" VALUES(2,24,2,0,0);
INSERT INTO "entrants" VALUES(2,9,3,0,0);
INSERT INTO "entrants" VALUES(3,3,NULL,0,0);
INSERT INTO "entrants" VALUES(3,5,NULL,0,0);
INSERT INTO "entrants" VALUES(4,14,0,0,0);
INSERT INTO "entrants" VALUES(4,15,1,0,0);
INSERT INTO "entrants" VALUES(4,17,2,0,0);
INSERT INTO "entrants" VALUES(4,25,3,0,0);
CREATE TABLE import_batches (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    number INTEGER NOT NULL,
    rows TEXT NOT NULL,
    PRIMARY KEY (import, number)
) STRICT;
INSERT INTO "import_batches" VALUES(3,0,'[[[5,"bob","bob"],1550.0,0,"backgammon"]]');
CREATE TABLE imported_matches (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE
) STRICT;
INSERT INTO "imported_matches" VALUES(1,2);
INSERT INTO "imported_matches" VALUES(2,2);
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    stage TEXT NOT NULL,
    made_at REAL NOT NULL,
    ratings INTEGER NOT NULL,
    results INTEGER NOT NULL
) STRICT;
INSERT INTO "imports" VALUES(1,1456074443980800038,'done',1767225600.0,2,0);
INSERT INTO "imports" VALUES(2,1456074443980800038,'done',1767225600.0,0,2);
INSERT INTO "imports" VALUES(3,1456074443980800038,'preview',1767441540.0,1,0);
CREATE TABLE ladder_challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ladder INTEGER NOT NULL REFERENCES ladders ON DELETE CASCADE,
    challenger INTEGER NOT NULL REFERENCES players,
    defender INTEGER NOT NULL REFERENCES players,
    secret BLOB NOT NULL,
    due_at REAL NOT NULL,
    away REAL NOT NULL,
    posted INTEGER NOT NULL DEFAULT 0,
    reminded INTEGER NOT NULL DEFAULT 0,
    match INTEGER UNIQUE REFERENCES matches ON DELETE SET NULL,
    ended_at REAL,
    winner INTEGER,
    climbed_from INTEGER -- The place that a winning challenger left, for a void to restore.
) STRICT;
INSERT INTO "ladder_challenges" VALUES(1,1,12,10,X'EC903EB8D13710D7B14C1966162BD3B54C0A29D3D0E3F8C881160CABE56B11A0',1767484800.0,0.0,1,0,13,1767225600.0,12,3);
INSERT INTO "ladder_challenges" VALUES(2,1,15,14,X'77126E960EE8A34905CDEA716D3375176D41A698217845CCA5E188627CFB2951',1767700740.0,0.0,1,0,19,NULL,NULL,NULL);
INSERT INTO "ladder_challenges" VALUES(3,1,13,10,X'72DD5D9308BCFA3DCC08534A5405122F26F37B30E4AC4BD2B581CD2F5CE17008',1767700740.0,0.0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "ladder_challenges" VALUES(4,1,11,12,X'13FD50094452029B77F8890564B6D031412506F6FD437FF82A525A2F7B46D6B7',1767700801.001,0.0,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE ladder_places (
    ladder INTEGER NOT NULL REFERENCES ladders ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    place INTEGER NOT NULL,
    sinks_at REAL NOT NULL,
    away REAL NOT NULL,
    idle INTEGER NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (ladder, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "ladder_places" VALUES(1,10,2,1769817600.0,0.0,0,0,1);
INSERT INTO "ladder_places" VALUES(1,11,3,1769817600.0,0.0,0,0,0);
INSERT INTO "ladder_places" VALUES(1,12,1,1769817600.0,0.0,0,1,0);
INSERT INTO "ladder_places" VALUES(1,13,4,1769817600.0,0.0,0,0,0);
INSERT INTO "ladder_places" VALUES(1,14,5,1769817600.0,0.0,0,0,0);
INSERT INTO "ladder_places" VALUES(1,15,6,1769817600.0,0.0,0,0,0);
INSERT INTO "ladder_places" VALUES(1,17,7,1769817600.0,0.0,0,0,0);
CREATE TABLE ladders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    organiser INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    terms TEXT NOT NULL,
    plan TEXT NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "ladders" VALUES(1,1456074443980800038,1456074443980800041,1,'Rungs','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','{"reach":3,"answer_days":3,"idle_days":30}',0);
CREATE TABLE league_entries (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    UNIQUE (league, player)
) STRICT;
INSERT INTO "league_entries" VALUES(1,10);
INSERT INTO "league_entries" VALUES(1,11);
INSERT INTO "league_entries" VALUES(1,12);
INSERT INTO "league_entries" VALUES(1,13);
INSERT INTO "league_entries" VALUES(1,14);
CREATE TABLE league_fixtures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    season INTEGER NOT NULL,
    division INTEGER NOT NULL,
    first INTEGER NOT NULL REFERENCES players,
    second INTEGER NOT NULL REFERENCES players,
    due_at REAL NOT NULL,
    remind_at REAL,
    state TEXT NOT NULL DEFAULT 'open',
    result TEXT,
    match INTEGER UNIQUE REFERENCES matches ON DELETE SET NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    secret BLOB,
    offered_by INTEGER,
    offered_at REAL NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "league_fixtures" VALUES(1,1,1,0,10,12,1770681600.0,1770076800.0,'open',NULL,NULL,0,X'6EE680D0FB8E18ECC106508A5C090534721FBEF64741A7CC925F6A9AA745178C',10,1767441540.0);
INSERT INTO "league_fixtures" VALUES(2,1,1,0,13,11,1770681600.0,1770076800.0,'awarded','[11,13,null]',NULL,1,NULL,NULL,0.0);
INSERT INTO "league_fixtures" VALUES(3,1,1,0,10,11,1770681600.0,1770076800.0,'ended','[10,11,[3,0]]',12,2,NULL,10,1767225600.0);
INSERT INTO "league_fixtures" VALUES(4,1,1,0,12,13,1770681600.0,1770076800.0,'playing',NULL,18,1,NULL,12,1767441540.0);
INSERT INTO "league_fixtures" VALUES(5,1,1,0,10,13,1770681600.0,1770076800.0,'open',NULL,NULL,0,NULL,NULL,0.0);
INSERT INTO "league_fixtures" VALUES(6,1,1,0,11,12,1770681600.0,1770076800.0,'open',NULL,NULL,0,NULL,NULL,0.0);
CREATE TABLE league_places (
    league INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    season INTEGER NOT NULL,
    division INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    gone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (league, season, division, seed)
) STRICT, WITHOUT ROWID;
INSERT INTO "league_places" VALUES(1,1,0,0,10,0);
INSERT INTO "league_places" VALUES(1,1,0,1,13,0);
INSERT INTO "league_places" VALUES(1,1,0,2,11,0);
INSERT INTO "league_places" VALUES(1,1,0,3,12,0);
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    organiser INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    terms TEXT NOT NULL,
    plan TEXT NOT NULL,
    stage TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 0,
    ends_at REAL NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "leagues" VALUES(1,1456074443980800038,1456074443980800041,1,'Winter League','{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','{"size":6,"meetings":1,"moves":1,"days":40,"spread":false}','running',1,1770681600.0);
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
, taps TEXT NOT NULL DEFAULT '[]', auto_race INTEGER NOT NULL DEFAULT 0, clock TEXT NOT NULL DEFAULT '{}', parent_id INTEGER, shown_line TEXT NOT NULL DEFAULT '', saves INTEGER NOT NULL DEFAULT 0, log_revision INTEGER NOT NULL DEFAULT 0, move_revision INTEGER NOT NULL DEFAULT 0, auto_roll INTEGER NOT NULL DEFAULT 0, first_match INTEGER NOT NULL DEFAULT 0, shown_privately INTEGER NOT NULL DEFAULT 0, keeps_lines INTEGER NOT NULL DEFAULT 0, notice_id INTEGER, voided INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "matches" VALUES(1,1456074443980800038,2,3,'{"rules":{"length":7,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'',0,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"opening","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[7,3],"wins":[],"outcome":[0,"reported",true]}','[]',0,0,1,0,1,1741953600.0,1741953600.0,0,NULL,0,0,'[]',0,'{"since":0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',0,0,0,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(2,1456074443980800038,3,4,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'',0,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"opening","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[5,4],"wins":[],"outcome":[0,"reported",true]}','[]',0,0,1,0,1,1742040000.0,1742040000.0,0,NULL,0,0,'[]',0,'{"since":0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',0,0,0,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(3,1456074443980800038,3,5,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7',1456074443980800106,'{"sides":[[6,2,0,1,0,1,0,2,0,0,0,0,0,1,1,0,0,1,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":158,"offer":null,"refused":[0,0],"win":[1,2,1,"borne-off"],"score":[0,2],"wins":[[1,2,1,"borne-off"]],"outcome":[1,"borne-off",true]}','[[[0,"move",[3,1],[[19,18,false],[11,8,false]],0],0,null,null,"backgammon",[]],[[1,"move",[6,1],[[1,0,false],[1,0,false]],0],1,[1,2,1,"borne-off"],null,"backgammon",[]]]',138,138,316,158,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800519,138,138,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',276,138,138,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(4,1456074443980800038,3,6,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'62E6E282E5C1657C78C3A967B36711EB3906A7C8603D71D409E7A54D87BDC1F7',1456074443980800523,'{"sides":[[0,0,0,0,1,4,0,4,1,0,0,0,3,0,0,0,0,0,0,0,1,0,0,1,0],[0,0,0,0,0,5,0,3,0,0,0,0,4,0,0,0,0,0,0,0,1,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":4,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[4,1],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',10,6,11,6,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800552,10,6,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',16,10,10,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(5,1456074443980800038,6,5,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'0442027AAF1FA95B7F86589578DF43E413167AE8D9DCEB37762833811A71A723',1456074443980800556,'{"sides":[[0,0,0,0,0,5,0,3,1,1,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,4,1,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[1,4],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800567,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,1);
INSERT INTO "matches" VALUES(6,1456074443980800038,5,6,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"tavla","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'738626482F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC',1456074443980800577,'{"id":"tavla:0100060100005000000000020:0010050300004000000000020::","on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[6,3],[],0],0,[0,2,1,"conceded"],null,"tavla",[]]]',4,4,7,4,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800587,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(7,1456074443980800038,3,6,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'',0,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"opening","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[5,2],"wins":[],"outcome":[0,"reported",true]}','[]',0,0,1,0,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800596,0,0,'[]',0,'{"since":0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',0,0,0,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(8,1456074443980800038,5,7,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'6A21E5E81217568835D497FB212B86B49E656ACF0641169A0B59F4E629439F25',1456074443980800627,'{"sides":[[0,0,1,0,0,5,0,1,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,1],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[4,4],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800638,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(9,1456074443980800038,6,10,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'D9D4654FEC8D4819FB40D6BAB2C8E0121C441AE614A7B8D92A9219AF1ECE8754',1456074443980800656,'{"sides":[[0,0,0,0,0,5,0,3,0,0,1,0,4,0,0,0,0,0,0,1,0,0,0,1,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,1,0,0]],"on_roll":0,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":[null,"abandoned",false]}','[[[0,"abandon",null,[],0],0,null,null,"backgammon",[]]]',5,4,5,2,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800671,5,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',9,5,5,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(10,1456074443980800038,11,12,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'5758DE781EF34F8FF48DC7198711925AA2E2256F5544F250B916639CBFC9F2A3',1456074443980800683,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,1,0,0],[0,0,0,0,0,5,0,4,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,1]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":3,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[6,6],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,9,5,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800698,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(11,1456074443980800038,10,11,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'BC17BBE948A75834C18373F70431728D06501D7A135A54719EF384DD9A6E7785',1456074443980800700,'{"sides":[[0,0,1,0,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,1,0],[0,0,0,0,0,5,1,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[1,2],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800714,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(12,1456074443980800038,10,11,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'C39FAF42028EF10FBA4D16CEE68320EBA68E778C499D7EEAA83C98033CAAE017',1456074443980800740,'{"sides":[[0,0,0,0,0,5,2,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,1,0,0,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,1,1,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",null,[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',5,4,6,3,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800755,5,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',9,5,5,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(13,1456074443980800038,12,10,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'EC903EB8D13710D7B14C1966162BD3B54C0A29D3D0E3F8C881160CABE56B11A0',1456074443980800781,'{"sides":[[0,0,0,0,0,5,0,3,1,1,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,1,3,0,0,0,0,4,0,0,0,0,0,0,0,0,1,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[6,1],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,7,4,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800792,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(14,1456074443980800068,18,19,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":false,"pace":"none","level":"casual","vacations":true,"tutor":false}',X'45E54A009D49A59C7F1E5B7E7AF4FBD32A371BDE225848556AF1703E7A89F3BA',1456074443980800796,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[6,3],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[6,3],[],0],1,null,null,"backgammon",[]]]',1,1,1,1,0,1767225600.0,1767225600.0,1456074443980800071,1456074443980800797,1,1,'[]',0,'{"since":1767225600.0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"open",[6,3],[],0],1,null,null,"backgammon",[]]]',1,1,1,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(15,1456074443980800038,20,21,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'CA974053EBEA21B4E833D7DECCBC1F10CCC5E9304FC1C1EA4F6248912E96C138',1456074443980800801,'{"sides":[[0,0,1,0,0,5,0,1,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,1],[0,0,0,0,0,5,0,3,1,0,0,0,4,0,0,0,0,1,0,0,0,0,0,1,0]],"on_roll":1,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[6,4],[[24,18,true],[13,9,false]],0],0,null,null,"backgammon",[]]]',5,3,4,2,0,1767225600.0,1767225600.0,1456074443980800041,1456074443980800811,5,3,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":1,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"move",[6,4],[[24,18,true],[13,9,false]],0],0,null,null,"backgammon",[]]]',8,4,4,0,3,0,0,1456980413648994309,0);
INSERT INTO "matches" VALUES(16,1456074443980800038,22,9,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"daily","level":null,"vacations":true,"tutor":false}',X'F7EE153D6C05A8CDD2B7B0F733837A247D2B9DCDC163018B4422AE72C3ED5917',1456980161986560021,'{"sides":[[0,0,1,0,0,4,0,3,1,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,1,0,0,5,0,5,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[1,5],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,7,4,1,1767441540.0,1767441540.0,1456074443980800041,1456980161986560035,4,4,'[]',0,'{"since":1767441540.0,"left":86400,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(17,1456074443980800038,23,24,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"daily","level":null,"vacations":true,"tutor":false}',X'D11898149EC443FE2219EF5160B805E0D66508828E117BFF8B32CEEE02E6417D',1456980161986560021,'{"sides":[[0,0,0,0,0,5,2,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,1,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,1,0,1,0]],"on_roll":0,"phase":"move","dice":[4,1],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":[0,"ruled",false]}','[[[0,"ruling",[4,1],[],0],0,null,null,"backgammon",[]]]',4,4,6,3,1,1767441540.0,1767441600.001,1456074443980800041,1456980161986560042,3,3,'[]',0,'{"since":1767441600.001,"left":86400,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":1767441600.001,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[4,2],[[24,22,false],[8,4,false]],0],0,null,null,"backgammon",[]]]',7,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(18,1456074443980800038,12,13,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'1137EB1BEB9D2B4DB7D91F8D03EB844A7D35E1B44998F31F6A16258C3A232F55',1456980161986560062,'{"sides":[[0,0,1,1,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,1,0,0,1,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[3,4],[[8,5,false],[6,2,false]],0],0,null,null,"backgammon",[]]]',4,3,4,2,0,1767441540.0,1767441540.0,1456074443980800041,1456980161986560072,4,3,'[]',0,'{"since":1767441540.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[3,4],[[8,5,false],[6,2,false]],0],0,null,null,"backgammon",[]]]',7,4,4,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(19,1456074443980800038,15,14,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'77126E960EE8A34905CDEA716D3375176D41A698217845CCA5E188627CFB2951',1456980161986560079,'{"sides":[[0,0,0,0,0,5,1,4,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,1,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"move","dice":[5,6],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[1,5],[[13,8,false],[8,7,false]],0],0,null,null,"backgammon",[]]]',3,3,5,3,0,1767441540.0,1767441540.0,1456074443980800041,1456980161986560086,3,3,'[]',0,'{"since":1767441540.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"move",[1,5],[[13,8,false],[8,7,false]],0],0,null,null,"backgammon",[]]]',6,3,3,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(20,1456074443980800038,6,16,'{"rules":{"length":7,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"daily","level":null,"vacations":true,"tutor":false}',X'E6B3DE9CB87536FB77D41AA8330B93427CEFFD793D92AF11A0BAFE167ADAC0AD',1456980161986560093,'{"sides":[[0,0,0,0,0,5,0,4,0,0,0,0,4,0,0,0,0,0,0,0,0,0,1,1,0],[0,0,1,0,1,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"doubled","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"double",null,[],0],0,null,null,"backgammon",[]]]',5,4,5,2,0,1767441540.0,1767441540.0,1456074443980800041,1456980161986560108,5,4,'[]',0,'{"since":1767441540.0,"left":86400,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"double",null,[],0],0,null,null,"backgammon",[]]]',9,5,5,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(21,1456074443980800038,17,25,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"live","level":null,"vacations":true,"tutor":false}',X'B854F2C1AB635621EB0574E038EE4826C8B262ECE669E4092879ABD758278B14',1456980161986560112,'{"sides":[[0,0,0,0,0,5,1,4,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,2,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[1,6],[[13,7,false],[8,7,false]],0],0,null,null,"backgammon",[]]]',6,3,4,2,0,1767441540.0,1767441540.0,1456074443980800041,1456980161986560122,6,3,'[]',0,'{"since":1767441540.0,"left":132,"banks":[120,120],"held_until":0,"paused":true,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"move",[1,6],[[13,7,false],[8,7,false]],0],0,null,null,"backgammon",[]]]',10,4,4,0,3,0,0,1456980161986560128,0);
INSERT INTO "matches" VALUES(22,1456074443980800038,26,9,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"tavli","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'76ACEEE5A8D106B37B214FEC4AFE50D4B9C1648A0BC0F9AE42FA2B64FD557ED6',1456980161986560132,'{"id":"portes:0000050410003000000000020:0010050200005000010000010::","on_roll":0,"phase":"move","dice":[2,6],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[6,5],[[24,18,false],[8,3,false]],0],0,null,null,"portes",[]]]',3,3,6,4,0,1767441540.0,1767441540.0,1456074443980800041,1456980161986560139,3,3,'[]',0,'{"since":1767441540.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[6,5],[[24,18,false],[8,3,false]],0],0,null,null,"portes",[]]]',6,3,3,0,1,0,0,NULL,0);
INSERT INTO "matches" VALUES(23,1456074443980800038,8,27,'{"rules":{"length":0,"cube_limit":1024,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":"XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:10"},"rated":false,"pace":"none","level":"casual","vacations":true,"tutor":true}',X'F1738DB4507A4A863DF58F462709948525E6C6CF6FD7493C93E977D9846E1737',1456980161986560142,'{"sides":[[0,0,0,0,2,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,1,4,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[3,1],[[8,5,false],[6,5,false]],0],0,null,null,"backgammon",[]],[[1,"move",[5,6],[[13,7,false],[13,8,false]],0],0,null,null,"backgammon",[]]]',4,3,4,2,0,1767441540.0,1767441540.0,1456074443980800041,1456980161986560146,4,3,'[]',0,'{"since":1767441540.0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"move",[3,1],[[8,5,false],[6,5,false]],0],0,null,null,"backgammon",[]],[[1,"move",[5,6],[[13,7,false],[13,8,false]],0],0,null,null,"backgammon",[]]]',4,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(24,-1456074443980800067,28,29,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":false,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'064621E50608F2ADD035FD96907444D374CA23F341525F6B72E4669441377446',1456980161986560150,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,1,0,0,4,0,4,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[4,5],"cube":1,"cube_owner":null,"crawford":false,"moves":1,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[5,3],[[13,8,false],[6,3,false]],0],0,null,null,"backgammon",[]]]',6,2,3,2,0,1767441540.0,1767441540.0,1456074443980800067,1456980161986560158,6,2,'[[24,20,false]]',0,'{"since":1767441540.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,5,6,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(25,1456074443980800038,5,6,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'075651A13649D455020157D80EABBC302D95373E5E462604B2E042BB7FBE6245',1456980161986560196,'{"sides":[[0,0,0,0,0,5,0,4,0,0,0,0,4,0,0,0,0,1,0,0,0,0,0,1,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,1,0,0,0]],"on_roll":1,"phase":"move","dice":[6,3],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[2,6],[[24,22,false],[24,18,false]],0],0,null,null,"backgammon",[]]]',3,3,5,3,0,1767441540.0,1767441540.0,1456074443980800041,1456980161986560203,3,3,'[]',0,'{"since":1767441540.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"move",[2,6],[[24,22,false],[24,18,false]],0],0,null,null,"backgammon",[]]]',6,3,3,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(26,1456074443980800038,3,6,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'5283FC1D08B690B4141A703838563F5F38CA69CB80B1A42BDD16215518EE166D',1456980161986560207,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,1,0,1,5,0,1,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"move","dice":[2,2],"cube":1,"cube_owner":null,"crawford":false,"moves":1,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[5,3],[[8,5,false],[8,3,false]],0],0,null,null,"backgammon",[]]]',2,2,3,2,0,1767441540.0,1767441540.0,1456074443980800041,1456980161986560211,2,2,'[]',0,'{"since":1767441540.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"move",[5,3],[[8,5,false],[8,3,false]],0],0,null,null,"backgammon",[]]]',4,2,2,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(27,1456074443980800038,3,5,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"live","level":null,"vacations":true,"tutor":false}',X'43AEDFD045D8EB0F0D6AC11963747AC8FABF77255F6CF6DA068B9AB2478B0138',1456980413648994312,'{"sides":[[0,0,0,0,0,6,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,1,1,0],[0,0,1,0,0,5,1,1,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[1,1],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[1,5],[[8,7,false],[8,3,false]],0],0,null,null,"backgammon",[]]]',6,3,5,3,0,1767441600.001,1767441600.001,1456074443980800041,1456980413648994322,6,3,'[[23,22,true]]',0,'{"since":1767441600.001,"left":612,"banks":[600,600],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":2,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[1,5],[[8,7,false],[8,3,false]],0],0,null,null,"backgammon",[]]]',12,5,6,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(28,1456074443980800038,10,5,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'',0,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"opening","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[1,0],"wins":[],"outcome":[0,"reported",true]}','[]',0,0,1,0,1,1767441600.001,1767441600.001,1456074443980800041,1456980413648994334,0,0,'[]',0,'{"since":0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',0,0,0,0,0,0,0,NULL,0);
CREATE TABLE memberships (guild_id INTEGER PRIMARY KEY) STRICT;
INSERT INTO "memberships" VALUES(1456074443980800038);
INSERT INTO "memberships" VALUES(1456074443980800068);
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    secret BLOB,
    match INTEGER UNIQUE REFERENCES matches,
    decision TEXT, salt INTEGER, ready_by REAL, ready INTEGER NOT NULL DEFAULT 0, ruled INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,2,X'5758DE781EF34F8FF48DC7198711925AA2E2256F5544F250B916639CBFC9F2A3',10,'[1,[1,0]]',NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(1,3,X'BC17BBE948A75834C18373F70431728D06501D7A135A54719EF384DD9A6E7785',11,'[0,[1,0]]',NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(2,1,X'F7EE153D6C05A8CDD2B7B0F733837A247D2B9DCDC163018B4422AE72C3ED5917',16,'[0,[1,0]]',NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(2,2,X'D11898149EC443FE2219EF5160B805E0D66508828E117BFF8B32CEEE02E6417D',17,'[1,null]',NULL,NULL,0,1);
INSERT INTO "pairings" VALUES(2,3,X'1FA77193D65CA41ED54C2664B1A16E17BE7DC15E15D476D5A12303FB3433B51D',NULL,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(4,1,X'B175940BC4CB2ED169E2E892FD595BA232CFF6E89EC1BFEFAD32C18858D8279A',NULL,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(4,2,X'EC163BAEFF75F112E899D506328BDB1FB05A8FA225E3423080FE389B5F8680D4',NULL,NULL,NULL,NULL,0,0);
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL DEFAULT '{}',
    vacation TEXT NOT NULL DEFAULT '{}'
) STRICT;
INSERT INTO "people" VALUES(1456074443980800042,'{"theme":"dark","mirrored":false,"pips":false,"auto_roll":true,"auto_forced":true,"pings":"channel","challenges":true,"labels":true,"confirm":true}','{"total":0,"until":0,"year":0,"used":0}');
INSERT INTO "people" VALUES(1456074443980800048,'{"theme":"classic","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"dm","challenges":true,"labels":true,"confirm":true}','{"total":0,"until":0,"year":0,"used":0}');
INSERT INTO "people" VALUES(1456074443980800050,'{"theme":"classic","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"none","challenges":true,"labels":true,"confirm":true}','{"total":0,"until":0,"year":0,"used":0}');
INSERT INTO "people" VALUES(1456074443980800053,'{"theme":"classic","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"channel","challenges":true,"labels":true,"confirm":true}','{"total":432000,"until":1767873540.0,"year":2026,"used":432000}');
CREATE TABLE person_languages (
    id INTEGER PRIMARY KEY,
    chosen TEXT NOT NULL,
    seen TEXT NOT NULL
) STRICT;
INSERT INTO "person_languages" VALUES(1456074443980800060,'el','en');
INSERT INTO "person_languages" VALUES(1456074443980800061,'ru','en');
CREATE TABLE phase_losses (
    studied INTEGER NOT NULL REFERENCES studied ON DELETE CASCADE,
    phase INTEGER NOT NULL,
    is_cube INTEGER NOT NULL,
    loss REAL NOT NULL,
    PRIMARY KEY (studied, phase, is_cube)
) STRICT, WITHOUT ROWID;
INSERT INTO "phase_losses" VALUES(1,0,0,0.1401);
INSERT INTO "phase_losses" VALUES(2,0,0,1.1085);
INSERT INTO "phase_losses" VALUES(3,0,0,3.1791);
INSERT INTO "phase_losses" VALUES(3,1,0,7.35999999999999943156e+00);
INSERT INTO "phase_losses" VALUES(4,0,0,2.4487);
INSERT INTO "phase_losses" VALUES(4,1,0,4.73710000000000075459e+00);
INSERT INTO "phase_losses" VALUES(5,0,0,0.5788);
INSERT INTO "phase_losses" VALUES(5,0,1,0.8454);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
) STRICT;
INSERT INTO "players" VALUES(1,1456074443980800038,1456074443980800046,'max','max');
INSERT INTO "players" VALUES(2,1456074443980800038,NULL,'veteran','veteran');
INSERT INTO "players" VALUES(3,1456074443980800038,1456074443980800042,'ann','ann');
INSERT INTO "players" VALUES(4,1456074443980800038,NULL,'visitor','visitor');
INSERT INTO "players" VALUES(5,1456074443980800038,1456074443980800043,'bob','bob');
INSERT INTO "players" VALUES(6,1456074443980800038,1456074443980800044,'cat','cat');
INSERT INTO "players" VALUES(7,1456074443980800038,NULL,'Former player','');
INSERT INTO "players" VALUES(8,1456074443980800038,1456074443980800061,'rex','rex');
INSERT INTO "players" VALUES(9,1456074443980800038,1456074443980800060,'quin','quin');
INSERT INTO "players" VALUES(10,1456074443980800038,1456074443980800047,'dan','dan');
INSERT INTO "players" VALUES(11,1456074443980800038,1456074443980800048,'eve','eve');
INSERT INTO "players" VALUES(12,1456074443980800038,1456074443980800049,'fay','fay');
INSERT INTO "players" VALUES(13,1456074443980800038,1456074443980800050,'gus','gus');
INSERT INTO "players" VALUES(14,1456074443980800038,1456074443980800051,'hal','hal');
INSERT INTO "players" VALUES(15,1456074443980800038,1456074443980800052,'ivy','ivy');
INSERT INTO "players" VALUES(16,1456074443980800038,1456074443980800053,'jon','jon');
INSERT INTO "players" VALUES(17,1456074443980800038,1456074443980800054,'kim','kim');
INSERT INTO "players" VALUES(18,1456074443980800068,1456074443980800060,'quin','quin');
INSERT INTO "players" VALUES(19,1456074443980800068,0,'Computer','Computer');
INSERT INTO "players" VALUES(20,1456074443980800038,1456074443980800058,'oli','oli');
INSERT INTO "players" VALUES(21,1456074443980800038,1456074443980800059,'pam','pam');
INSERT INTO "players" VALUES(22,1456074443980800038,1456074443980800055,'lee','lee');
INSERT INTO "players" VALUES(23,1456074443980800038,1456074443980800056,'mia','mia');
INSERT INTO "players" VALUES(24,1456074443980800038,1456074443980800057,'ned','ned');
INSERT INTO "players" VALUES(25,1456074443980800038,1456074443980800063,'tom','tom');
INSERT INTO "players" VALUES(26,1456074443980800038,1456074443980800062,'sue','sue');
INSERT INTO "players" VALUES(27,1456074443980800038,0,'Computer','Computer');
INSERT INTO "players" VALUES(28,-1456074443980800067,1456074443980800062,'sue','sue');
INSERT INTO "players" VALUES(29,-1456074443980800067,1456074443980800063,'tom','tom');
CREATE TABLE puzzle_answers (
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    answer TEXT NOT NULL,
    PRIMARY KEY (puzzle, player)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_answers" VALUES(1,3,'24/15');
INSERT INTO "puzzle_answers" VALUES(1,5,'13/4');
INSERT INTO "puzzle_answers" VALUES(3,3,'bar/23 24/21');
INSERT INTO "puzzle_answers" VALUES(3,5,'bar/23 24/21');
INSERT INTO "puzzle_answers" VALUES(4,5,'double');
CREATE TABLE puzzle_searches (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
) STRICT;
INSERT INTO "puzzle_searches" VALUES(3);
INSERT INTO "puzzle_searches" VALUES(4);
CREATE TABLE puzzle_servers (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    hour INTEGER NOT NULL DEFAULT 0,
    stock_used INTEGER NOT NULL DEFAULT 0,
    searches INTEGER NOT NULL DEFAULT 0, -- How many of its matches may still be searched today.
    next_problem TEXT -- From one of its matches, confirmed and not yet used.
) STRICT;
INSERT INTO "puzzle_servers" VALUES(1456074443980800038,1456074443980800041,12,3,0,NULL);
CREATE TABLE puzzle_streaks (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL, -- The last that they answered, on which `streak` stood.
    streak INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    answered INTEGER NOT NULL
) STRICT;
INSERT INTO "puzzle_streaks" VALUES(3,3,1,1,2,2);
INSERT INTO "puzzle_streaks" VALUES(5,3,1,1,1,2);
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    source TEXT NOT NULL,
    problem TEXT NOT NULL,
    day INTEGER, -- A daily puzzle's number in its server.
    poser INTEGER REFERENCES players,
    closes_at REAL NOT NULL,
    downtime REAL NOT NULL, -- All the bot's downtime when it opened.
    channel_id INTEGER,
    closed INTEGER NOT NULL DEFAULT 0,
    posted INTEGER NOT NULL DEFAULT 0, -- 1 once the question has been posted, 2 once the answer.
    to_deepen INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, day)
) STRICT;
INSERT INTO "puzzles" VALUES(1,1456074443980800038,'stock','{"id":"XGID=----CbB-D--BcCa-a--dbb--A-:0:0:1:63:0:0:0:5:6","choices":[["24/15",-0.354,0.441,0.045,0.175],["13/4",-0.507,0.395,0.061,0.197],["8/2 4/1",-0.615,0.378,0.071,0.245],["13/7 4/1",-0.696,0.364,0.075,0.26],["13/10 8/2",-0.765,0.347,0.076,0.254]]}',1,NULL,1767268800.0,0.0,1456074443980800041,1,2,0);
INSERT INTO "puzzles" VALUES(2,1456074443980800038,'match','{"id":"XGID=aDF--Ad-Aa---aAa--Ab--Aad-:0:0:-1:55:0:0:0:1:00","choices":[["bar/20* 16/11* 12/7*/2",0.637,0.818,0.326,0.025],["bar/20* 19/14 12/7*/2",0.573,0.787,0.309,0.034],["bar/20*/15 12/7*/2",0.566,0.783,0.288,0.034],["bar/20* 16/11*/6 12/7*",0.504,0.752,0.249,0.043],["bar/20*/15 16/11* 12/7*",0.461,0.73,0.221,0.053]]}',2,NULL,1767355200.0,0.0,1456074443980800041,1,2,0);
INSERT INTO "puzzles" VALUES(3,1456074443980800038,'stock','{"id":"XGID=-BB-bBC-Ca-aa--a--acb-c-BA:1:1:1:23:6:3:0:7:6","choices":[["bar/23 24/21",-0.732,0.374,0.18,0.229],["bar/23 8/5",-0.915,0.289,0.096,0.235],["bar/23 6/3",-0.948,0.282,0.093,0.244],["bar/23 5/2",-1.218,0.208,0.057,0.302]]}',3,NULL,1767441600.0,0.0,1456074443980800041,1,2,0);
INSERT INTO "puzzles" VALUES(4,1456074443980800038,'posed','{"id":"XGID=-A----A-----------------a-:0:0:1:00:0:0:0:0:10","choices":[["roll",-0.167,0.417,0.0,0.0],["double",-0.333,0.417,0.0,0.0]]}',NULL,6,1767484740.0,0.0,1456074443980800041,0,1,0);
INSERT INTO "puzzles" VALUES(5,1456074443980800038,'stock','{"id":"XGID=--ACBBD--------a---acbbcc-:1:-1:-1:61:0:4:0:7:6","choices":[["10/4 1/off",-0.051,0.447,0.0,0.0],["10/4 5/4",-0.226,0.364,0.0,0.0],["10/3",-0.246,0.355,0.0,0.0],["10/4 2/1",-0.266,0.346,0.0,0.0],["10/4 6/5",-0.269,0.344,0.0,0.0]]}',4,NULL,1767528000.0,0.0,1456074443980800041,0,1,0);
CREATE TABLE removals (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    remover INTEGER NOT NULL REFERENCES players
) STRICT;
INSERT INTO "removals" VALUES(3,10,1);
INSERT INTO "removals" VALUES(3,6,1);
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    reporter INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent_id INTEGER NOT NULL,
    details TEXT NOT NULL
) STRICT;
INSERT INTO "reports" VALUES(2,1456074443980800038,1456074443980800041,1456980161986560175,21,1456074443980800055,'{"length":3,"won":true,"points":1,"fixture":"","event":"","variant":"backgammon"}');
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
, voided INTEGER NOT NULL DEFAULT 0, season INTEGER, loser_points INTEGER NOT NULL DEFAULT 0, winner_gammons INTEGER NOT NULL DEFAULT 0, loser_gammons INTEGER NOT NULL DEFAULT 0, winner_pr REAL NOT NULL DEFAULT 0, winner_decisions INTEGER NOT NULL DEFAULT 0, loser_pr REAL NOT NULL DEFAULT 0, loser_decisions INTEGER NOT NULL DEFAULT 0, rated_at REAL NOT NULL DEFAULT 0, variant TEXT NOT NULL DEFAULT 'backgammon') STRICT;
INSERT INTO "results" VALUES(1,1,1456074443980800038,2,3,7,7,1741953600.0,1650.0,1.67444663664381255324e+03,1600.0,1.57555336335618744675e+03,0,NULL,3,0,0,0.0,0,0.0,0,1741953600.0,'backgammon');
INSERT INTO "results" VALUES(2,2,1456074443980800038,3,4,5,5,1742040000.0,1.57555336335618744675e+03,1.59546357159477156534e+03,1500.0,1.47980709103591880192e+03,0,NULL,4,0,0,0.0,0,0.0,0,1742040000.0,'backgammon');
INSERT INTO "results" VALUES(3,3,1456074443980800038,5,3,1,1,1767225600.0,1500.0,1.5105489799892541214e+03,1.59546357159477156534e+03,1.58516776712525938814e+03,0,1,0,1,0,57.0281,63,71.2109,74,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(4,4,1456074443980800038,3,6,3,3,1767225600.0,1.58516776712525938814e+03,1.6006088208179241974e+03,1500.0,1.48414676212252061304e+03,0,1,0,0,0,17.5155,4,277.1193,2,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(5,5,1456074443980800038,6,5,1,1,1767225600.0,1.48414676212252061304e+03,1.49423782197452601396e+03,1.5105489799892541214e+03,1.50041731225052035365e+03,1,1,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(6,6,1456074443980800038,5,6,1,1,1767225600.0,1500.0,1510.0,1500.0,1490.0,0,1,0,0,0,0.0,0,0.0,0,1767225600.0,'tavla');
INSERT INTO "results" VALUES(7,7,1456074443980800038,3,6,5,5,1767225600.0,1.6006088208179241974e+03,1.61903326640131763267e+03,1.48414676212252061304e+03,1.4652274450668460304e+03,0,1,2,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(8,8,1456074443980800038,5,7,1,1,1767225600.0,1.5105489799892541214e+03,1.5204683773736064722e+03,1500.0,1.49006072406377529666e+03,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(9,10,1456074443980800038,11,12,1,1,1767225600.0,1500.0,1510.0,1500.0,1490.0,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(10,11,1456074443980800038,10,11,1,1,1767225600.0,1500.0,1.51005756399149618121e+03,1510.0,1.49996255113648680888e+03,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(11,12,1456074443980800038,10,11,3,3,1767225600.0,1.51005756399149618121e+03,1.52716945089976388768e+03,1.49996255113648680888e+03,1.48288495658675265075e+03,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(12,13,1456074443980800038,12,10,1,1,1767225600.0,1490.0,1.5001935040494577152e+03,1.52716945089976388768e+03,1.51703723044178605053e+03,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(13,16,1456074443980800038,22,9,1,1,1767441540.0,1500.0,1510.0,1500.0,1490.0,0,2,0,0,0,0.0,0,0.0,0,1767441540.0,'backgammon');
INSERT INTO "results" VALUES(14,28,1456074443980800038,10,5,1,1,1767441600.001,1.51703723044178605053e+03,1.52695678417310705303e+03,1.5204683773736064722e+03,1.51048870513482279415e+03,0,2,0,0,0,0.0,0,0.0,0,1767441600.001,'backgammon');
CREATE TABLE review_backlog (
    id INTEGER PRIMARY KEY,
    match INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    practice INTEGER NOT NULL
) STRICT;
INSERT INTO "review_backlog" VALUES(1,17,0);
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    given INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "role_holders" VALUES(1456074443980800038,1456074443980800066,1456074443980800047,1);
CREATE TABLE score_counts (
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    ranking TEXT NOT NULL,
    score INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, ranking, score)
) STRICT, WITHOUT ROWID;
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','best_streak',0,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','best_streak',1,4);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','best_streak',2,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',4,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',5,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',7,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',16,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rate',60,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1465,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1480,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1500,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1510,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1527,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1619,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1674,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','wins',0,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','wins',1,4);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','wins',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','wins',3,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all:tavla','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all:tavla','best_streak',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all:tavla','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all:tavla','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all:tavla','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all:tavla','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all:tavla','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all:tavla','wins',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','best_streak',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','best_streak',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','best_streak',2,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',5,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',8,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1465,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1500,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1510,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1527,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1619,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','wins',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','wins',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','wins',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','wins',3,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01:tavla','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01:tavla','best_streak',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01:tavla','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01:tavla','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01:tavla','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01:tavla','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01:tavla','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01:tavla','wins',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','best_streak',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','best_streak',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','points',8,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','score_rating',1465,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','score_rating',1511,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','score_rating',1619,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','wins',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1','wins',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1:tavla','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1:tavla','best_streak',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1:tavla','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1:tavla','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1:tavla','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1:tavla','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1:tavla','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s1:tavla','wins',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','best_streak',1,4);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','best_streak',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','points',1,4);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','points',5,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1500,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1510,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1527,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','wins',1,4);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','wins',3,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','best_streak',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','best_streak',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','best_streak',2,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',5,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',8,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1465,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1500,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1510,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1527,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1619,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','wins',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','wins',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','wins',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','wins',3,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01:tavla','best_streak',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01:tavla','best_streak',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01:tavla','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01:tavla','points',1,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01:tavla','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01:tavla','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01:tavla','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01:tavla','wins',1,1);
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL
, won_by TEXT NOT NULL DEFAULT 'wins', variant TEXT NOT NULL DEFAULT 'backgammon') STRICT;
INSERT INTO "seasons" VALUES(1,1456074443980800038,'Autumn',1767225600.0,1767225600.0,'wins','backgammon');
INSERT INTO "seasons" VALUES(2,1456074443980800038,'Winter',1767225600.0,NULL,'points','backgammon');
CREATE TABLE server_languages (
    id INTEGER PRIMARY KEY,
    chosen TEXT NOT NULL,
    seen TEXT NOT NULL
) STRICT;
INSERT INTO "server_languages" VALUES(1456074443980800038,'en','en');
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    threads INTEGER NOT NULL,
    terms TEXT NOT NULL,
    channel_ids TEXT NOT NULL
, keeps_lines INTEGER NOT NULL DEFAULT 0, time_zone TEXT NOT NULL DEFAULT '', results_channel_id INTEGER, champion_role_id INTEGER) STRICT;
INSERT INTO "servers" VALUES(1456074443980800038,0,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','[]',0,'UTC',1456074443980800065,1456074443980800066);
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
INSERT INTO "standings" VALUES(2,'all',1456074443980800038,1.67444663664381255324e+03,7,1,0,7,0,1,1,0.0,0,1767225600.0,1,1674,NULL,NULL);
INSERT INTO "standings" VALUES(3,'all',1456074443980800038,1.61903326640131763267e+03,21,3,2,16,0,2,2,5339.6686,78,1767225600.0,1,1619,60,NULL);
INSERT INTO "standings" VALUES(3,'m2026-01',1456074443980800038,1.61903326640131763267e+03,21,2,1,8,0,2,2,5339.6686,78,1767225600.0,1,1619,NULL,NULL);
INSERT INTO "standings" VALUES(3,'s1',1456074443980800038,1.61903326640131763267e+03,21,2,1,8,0,2,2,0.0,0,1767225600.0,1,1619,NULL,NULL);
INSERT INTO "standings" VALUES(3,'w2026-01',1456074443980800038,1.61903326640131763267e+03,21,2,1,8,0,2,2,5339.6686,78,1767225600.0,1,1619,NULL,NULL);
INSERT INTO "standings" VALUES(4,'all',1456074443980800038,1.47980709103591880192e+03,5,0,1,4,0,0,0,0.0,0,1742040000.0,1,1480,NULL,NULL);
INSERT INTO "standings" VALUES(5,'all',1456074443980800038,1.51048870513482279415e+03,3,2,1,2,1,0,2,3592.7703,63,1767441600.001,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'all:tavla',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'m2026-01',1456074443980800038,1.51048870513482279415e+03,3,2,1,2,1,0,2,3592.7703,63,1767441600.001,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'m2026-01:tavla',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'s1',1456074443980800038,1.5105489799892541214e+03,1,1,0,1,1,1,1,0.0,0,1767225600.0,1,1511,NULL,NULL);
INSERT INTO "standings" VALUES(5,'s1:tavla',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'s2',1456074443980800038,1.51048870513482279415e+03,3,1,1,1,0,0,1,0.0,0,1767441600.001,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'w2026-01',1456074443980800038,1.51048870513482279415e+03,3,2,1,2,1,0,2,3592.7703,63,1767441600.001,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'w2026-01:tavla',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(6,'all',1456074443980800038,1.4652274450668460304e+03,8,0,2,2,0,0,0,554.2386,2,1767225600.0,1,1465,NULL,NULL);
INSERT INTO "standings" VALUES(6,'all:tavla',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767225600.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(6,'m2026-01',1456074443980800038,1.4652274450668460304e+03,8,0,2,2,0,0,0,554.2386,2,1767225600.0,1,1465,NULL,NULL);
INSERT INTO "standings" VALUES(6,'m2026-01:tavla',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767225600.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(6,'s1',1456074443980800038,1.4652274450668460304e+03,8,0,2,2,0,0,0,0.0,0,1767225600.0,1,1465,NULL,NULL);
INSERT INTO "standings" VALUES(6,'s1:tavla',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767225600.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(6,'w2026-01',1456074443980800038,1.4652274450668460304e+03,8,0,2,2,0,0,0,554.2386,2,1767225600.0,1,1465,NULL,NULL);
INSERT INTO "standings" VALUES(6,'w2026-01:tavla',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767225600.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(7,'all',1456074443980800038,1.49006072406377529666e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(7,'m2026-01',1456074443980800038,1.49006072406377529666e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(7,'s2',1456074443980800038,1.49006072406377529666e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(7,'w2026-01',1456074443980800038,1.49006072406377529666e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(9,'all',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767441540.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(9,'m2026-01',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767441540.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(9,'s2',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767441540.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(9,'w2026-01',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767441540.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(10,'all',1456074443980800038,1.52695678417310705303e+03,6,3,1,5,0,1,2,0.0,0,1767441600.001,1,1527,NULL,NULL);
INSERT INTO "standings" VALUES(10,'m2026-01',1456074443980800038,1.52695678417310705303e+03,6,3,1,5,0,1,2,0.0,0,1767441600.001,1,1527,NULL,NULL);
INSERT INTO "standings" VALUES(10,'s2',1456074443980800038,1.52695678417310705303e+03,6,3,1,5,0,1,2,0.0,0,1767441600.001,1,1527,NULL,NULL);
INSERT INTO "standings" VALUES(10,'w2026-01',1456074443980800038,1.52695678417310705303e+03,6,3,1,5,0,1,2,0.0,0,1767441600.001,1,1527,NULL,NULL);
INSERT INTO "standings" VALUES(11,'all',1456074443980800038,1.48288495658675265075e+03,5,1,2,1,0,0,1,0.0,0,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(11,'m2026-01',1456074443980800038,1.48288495658675265075e+03,5,1,2,1,0,0,1,0.0,0,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(11,'s2',1456074443980800038,1.48288495658675265075e+03,5,1,2,1,0,0,1,0.0,0,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(11,'w2026-01',1456074443980800038,1.48288495658675265075e+03,5,1,2,1,0,0,1,0.0,0,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(12,'all',1456074443980800038,1.5001935040494577152e+03,2,1,1,1,0,1,1,0.0,0,1767225600.0,1,1500,NULL,NULL);
INSERT INTO "standings" VALUES(12,'m2026-01',1456074443980800038,1.5001935040494577152e+03,2,1,1,1,0,1,1,0.0,0,1767225600.0,1,1500,NULL,NULL);
INSERT INTO "standings" VALUES(12,'s2',1456074443980800038,1.5001935040494577152e+03,2,1,1,1,0,1,1,0.0,0,1767225600.0,1,1500,NULL,NULL);
INSERT INTO "standings" VALUES(12,'w2026-01',1456074443980800038,1.5001935040494577152e+03,2,1,1,1,0,1,1,0.0,0,1767225600.0,1,1500,NULL,NULL);
INSERT INTO "standings" VALUES(22,'all',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767441540.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(22,'m2026-01',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767441540.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(22,'s2',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767441540.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(22,'w2026-01',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767441540.0,1,1510,NULL,NULL);
CREATE TABLE "starting_ratings" (
    import INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rating REAL NOT NULL,
    experience INTEGER NOT NULL,
    variant TEXT NOT NULL,
    PRIMARY KEY (import, player, variant)
) STRICT, WITHOUT ROWID;
INSERT INTO "starting_ratings" VALUES(1,2,1650.0,0,'backgammon');
INSERT INTO "starting_ratings" VALUES(1,3,1600.0,0,'backgammon');
CREATE TABLE studied (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    analysis INTEGER NOT NULL,
    match INTEGER REFERENCES matches ON DELETE CASCADE,
    digest TEXT NOT NULL,
    seat INTEGER NOT NULL,
    played_at REAL NOT NULL,
    checker_decisions INTEGER NOT NULL,
    checker_loss REAL NOT NULL,
    cube_decisions INTEGER NOT NULL,
    cube_loss REAL NOT NULL,
    UNIQUE (user_id, analysis)
) STRICT;
INSERT INTO "studied" VALUES(1,1456074443980800042,1456074443980800038,1,4,'998ad12cbbc0aa33',0,1767225600.0,2,0.1401,2,0.0);
INSERT INTO "studied" VALUES(2,1456074443980800044,1456074443980800038,1,4,'998ad12cbbc0aa33',1,1767225600.0,2,1.1085,0,0.0);
INSERT INTO "studied" VALUES(3,1456074443980800042,1456074443980800038,3,3,'24da658476237abc',0,1767225600.0,74,1.05391000000000012448e+01,0,0.0);
INSERT INTO "studied" VALUES(4,1456074443980800043,1456074443980800038,3,3,'24da658476237abc',1,1767225600.0,63,7.18580000000000129745e+00,0,0.0);
INSERT INTO "studied" VALUES(5,1456074443980800042,1456074443980800038,5,NULL,'f5be820e21f42652',0,1767225600.0,2,0.5788,1,0.8454);
CREATE TABLE timers (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO "timers" VALUES('announcement',1456074443980800041,1767441681.004);
INSERT INTO "timers" VALUES('challenge',12,1767527940.0);
INSERT INTO "timers" VALUES('import',3,1767445140.0);
INSERT INTO "timers" VALUES('ladder-answer',3,1767614340.0);
INSERT INTO "timers" VALUES('ladder-answer',4,1767614401.001);
INSERT INTO "timers" VALUES('ladder-idle',1,1769817600.0);
INSERT INTO "timers" VALUES('league',1,1770076800.0);
INSERT INTO "timers" VALUES('match',27,1767442182.001);
INSERT INTO "timers" VALUES('match',15,1767484800.5);
INSERT INTO "timers" VALUES('match',18,1767657540.0);
INSERT INTO "timers" VALUES('match',19,1767657540.0);
INSERT INTO "timers" VALUES('match',22,1767657540.0);
INSERT INTO "timers" VALUES('match',24,1767657540.0);
INSERT INTO "timers" VALUES('match',25,1767657540.0);
INSERT INTO "timers" VALUES('match',26,1767657540.0);
INSERT INTO "timers" VALUES('match',20,1767945540.0);
INSERT INTO "timers" VALUES('match',14,1769817600.0);
INSERT INTO "timers" VALUES('match',21,1770033540.0);
INSERT INTO "timers" VALUES('match',23,1770033540.0);
INSERT INTO "timers" VALUES('puzzle',1456074443980800038,1767484740.0);
INSERT INTO "timers" VALUES('report',2,1767700740.0);
INSERT INTO "timers" VALUES('result',17,0.0);
INSERT INTO "timers" VALUES('result',28,0.0);
INSERT INTO "timers" VALUES('server',-1456074443980800067,1798977540.0);
INSERT INTO "timers" VALUES('tournament',2,1767441680.004);
INSERT INTO "timers" VALUES('tournament',4,1767441680.004);
INSERT INTO "timers" VALUES('tournament',3,1767441681.004);
INSERT INTO "timers" VALUES('wait',2,1769817600.0);
INSERT INTO "timers" VALUES('wait',3,1770033601.001);
INSERT INTO "timers" VALUES('wait',1,1798761600.0);
CREATE TABLE titles (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    won_at REAL NOT NULL
, source TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "titles" VALUES(3,'Autumn',1767225600.0,'season:1');
INSERT INTO "titles" VALUES(10,'Old Cup',1767225600.0,'tournament:1');
CREATE TABLE tournament_news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    kind TEXT NOT NULL,
    players TEXT NOT NULL
) STRICT;
INSERT INTO "tournament_news" VALUES(2,2,'ruled','[23,24,1]');
INSERT INTO "tournament_news" VALUES(3,3,'removed','[6,1]');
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
, plan TEXT NOT NULL DEFAULT '{}', event_id INTEGER, event_for REAL, slots TEXT) STRICT;
INSERT INTO "tournaments" VALUES(1,1456074443980800038,1456074443980800041,1456074443980800674,1,'Old Cup','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','finished',1767225600.0,10,'{"starts_at":null,"weekly":false,"weekly_at":null,"role_id":null,"final_length":null,"grace":10,"checking_in":false,"break_until":0,"weeks_unplayed":0,"title_void":false,"ended_at":1767225600.0,"played":false}',NULL,NULL,'[[1,"main",1,[["seed",0],null]],[2,"main",1,[["seed",1],["seed",2]]],[3,"main",2,[["winner",1],["winner",2]]]]');
INSERT INTO "tournaments" VALUES(2,1456074443980800038,1456074443980800041,1456980161986560010,1,'Running Cup','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"daily","level":null,"vacations":true,"tutor":false}','running',1767441540.0,10,'{"starts_at":null,"weekly":false,"weekly_at":null,"role_id":null,"final_length":null,"grace":10,"checking_in":false,"break_until":0,"weeks_unplayed":0,"title_void":false,"ended_at":null,"played":false}',NULL,NULL,'[[1,"main",1,[["seed",0],["seed",3]]],[2,"main",1,[["seed",1],["seed",2]]],[3,"main",2,[["winner",1],["winner",2]]]]');
INSERT INTO "tournaments" VALUES(3,1456074443980800038,1456074443980800041,1456980161986560045,3,'Friday Cup','swiss','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','open',1767441540.0,10,'{"starts_at":1767985200.0,"weekly":true,"weekly_at":null,"role_id":null,"final_length":null,"grace":10,"checking_in":false,"break_until":0,"weeks_unplayed":0,"title_void":false,"ended_at":null,"played":false}',1456980161986560046,1767985200.0,NULL);
INSERT INTO "tournaments" VALUES(4,1456074443980800038,1456074443980800041,1456980161986560185,1,'Late Cup','round-robin','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','running',1767441540.0,7,'{"starts_at":null,"weekly":false,"weekly_at":null,"role_id":null,"final_length":null,"grace":10,"checking_in":false,"break_until":0,"weeks_unplayed":0,"title_void":false,"ended_at":null,"played":false}',NULL,NULL,'[[1,"table",1,[["seed",0],["seed",3]]],[2,"table",1,[["seed",1],["seed",2]]],[3,"table",2,[["seed",0],["seed",2]]],[4,"table",2,[["seed",1],["seed",3]]],[5,"table",3,[["seed",0],["seed",1]]],[6,"table",3,[["seed",2],["seed",3]]]]');
CREATE TABLE uptime (alive_at REAL, downtime REAL NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(1767441666.001,0.0);
CREATE TABLE waits (
    id INTEGER PRIMARY KEY,
    fingerprint BLOB NOT NULL,
    what TEXT NOT NULL,
    until REAL NOT NULL
) STRICT;
INSERT INTO "waits" VALUES(1,X'79B163C94D38BF50AA907A4E8455B896D91D6904158B3FDCA349E508FA6BC7A2','vacation',1798761600.0);
INSERT INTO "waits" VALUES(2,X'79B163C94D38BF50AA907A4E8455B896D91D6904158B3FDCA349E508FA6BC7A2','rated',1769817600.0);
INSERT INTO "waits" VALUES(3,X'C47A97542B0FFBBD60BB244438C0A910280FF286CF9A77DD7F773DB37634280B','ladder:1',1770033601.001);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX matches_of_player0 ON matches (player0, over);
CREATE INDEX matches_of_player1 ON matches (player1, over);
CREATE INDEX live_matches ON matches (channel_id) WHERE over = 0;
CREATE INDEX unshown_matches ON matches (id) WHERE shown_revision < revision;
CREATE INDEX seasons_by_guild ON seasons (guild_id);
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
CREATE INDEX timers_by_due ON timers (kind, due_at);
CREATE INDEX waits_by_fingerprint ON waits (fingerprint);
CREATE INDEX removals_by_tournament ON removals (tournament);
CREATE INDEX news_by_tournament ON tournament_news (tournament);
CREATE INDEX results_by_guild ON results (guild_id, rated_at);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX imports_by_guild ON imports (guild_id);
CREATE INDEX matches_by_import ON imported_matches (import);
CREATE INDEX players_by_username ON players (guild_id, username);
CREATE INDEX live_matches_by_guild ON matches (guild_id) WHERE over = 0;
CREATE INDEX announcements_by_channel ON announcements (channel_id);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX league_entries_by_player ON league_entries (player);
CREATE UNIQUE INDEX league_places_by_player ON league_places (player, league, season);
CREATE INDEX league_fixtures_by_division ON league_fixtures (league, season, division);
CREATE INDEX league_fixtures_by_state ON league_fixtures (league, state, due_at);
CREATE INDEX league_fixtures_by_first ON league_fixtures (first);
CREATE INDEX league_fixtures_by_second ON league_fixtures (second);
CREATE INDEX ladders_by_guild ON ladders (guild_id);
CREATE INDEX ladder_places_in_order ON ladder_places (ladder, place);
CREATE INDEX ladder_places_by_player ON ladder_places (player);
CREATE INDEX ladder_challenges_by_ladder ON ladder_challenges (ladder, ended_at);
CREATE INDEX ladder_challenges_by_challenger ON ladder_challenges (challenger, ladder, ended_at);
CREATE INDEX ladder_challenges_by_defender ON ladder_challenges (defender, ladder, ended_at);
CREATE INDEX studied_by_match ON studied (match);
CREATE INDEX studied_by_server ON studied (guild_id);
CREATE INDEX drills_by_source ON drills (studied);
CREATE INDEX puzzles_by_poser ON puzzles (poser) WHERE poser IS NOT NULL;
CREATE INDEX puzzles_to_deepen ON puzzles (id) WHERE to_deepen;
CREATE INDEX puzzle_answers_by_player ON puzzle_answers (player);
CREATE INDEX review_backlog_in_order ON review_backlog (practice, id DESC);
CREATE INDEX analyses_by_uploader ON analyses (uploader_id) WHERE uploader_id IS NOT NULL;
CREATE INDEX starting_ratings_by_player ON starting_ratings (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('imports',3);
INSERT INTO "sqlite_sequence" VALUES('matches',28);
INSERT INTO "sqlite_sequence" VALUES('results',14);
INSERT INTO "sqlite_sequence" VALUES('seasons',2);
INSERT INTO "sqlite_sequence" VALUES('challenges',16);
INSERT INTO "sqlite_sequence" VALUES('reports',3);
INSERT INTO "sqlite_sequence" VALUES('analyses',5);
INSERT INTO "sqlite_sequence" VALUES('analysis_orders',3);
INSERT INTO "sqlite_sequence" VALUES('drills',46);
INSERT INTO "sqlite_sequence" VALUES('tournaments',4);
INSERT INTO "sqlite_sequence" VALUES('leagues',1);
INSERT INTO "sqlite_sequence" VALUES('league_fixtures',6);
INSERT INTO "sqlite_sequence" VALUES('announcements',10);
INSERT INTO "sqlite_sequence" VALUES('ladders',1);
INSERT INTO "sqlite_sequence" VALUES('ladder_challenges',4);
INSERT INTO "sqlite_sequence" VALUES('puzzles',5);
INSERT INTO "sqlite_sequence" VALUES('tournament_news',3);
COMMIT;
PRAGMA user_version = 19;
