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
INSERT INTO "actions" VALUES(4,10,'[0,"move",null,[[24,23,false],[13,9,false]],0]');
INSERT INTO "actions" VALUES(4,11,'[1,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(4,12,'[1,"move",null,[[6,5,false],[6,1,false]],0]');
INSERT INTO "actions" VALUES(4,13,'[0,"roll",[1,5],[],0]');
INSERT INTO "actions" VALUES(4,14,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(5,0,'[0,"open",[5,6],[],0]');
INSERT INTO "actions" VALUES(5,1,'[1,"move",null,[[8,3,false],[8,2,false]],0]');
INSERT INTO "actions" VALUES(5,2,'[0,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(5,3,'[0,"move",null,[[8,3,false],[8,2,false]],0]');
INSERT INTO "actions" VALUES(5,4,'[1,"roll",[3,5],[],0]');
INSERT INTO "actions" VALUES(5,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(6,0,'[0,"open",[3,6],[],0]');
INSERT INTO "actions" VALUES(6,1,'[1,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(6,2,'[1,"move",null,[[6,4,false],[4,3,false]],0]');
INSERT INTO "actions" VALUES(6,3,'[0,"roll",[5,1],[],0]');
INSERT INTO "actions" VALUES(6,4,'[0,"move",null,[[8,7,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(6,5,'[1,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(6,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(7,0,'[0,"report",null,[],2]');
INSERT INTO "actions" VALUES(8,0,'[0,"open",[1,6],[],0]');
INSERT INTO "actions" VALUES(8,1,'[1,"move",null,[[24,23,false],[24,18,false]],0]');
INSERT INTO "actions" VALUES(8,2,'[0,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(8,3,'[0,"move",null,[[8,2,true],[6,1,false]],0]');
INSERT INTO "actions" VALUES(8,4,'[1,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(8,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(9,0,'[0,"open",[1,5],[],0]');
INSERT INTO "actions" VALUES(9,1,'[1,"move",null,[[13,8,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(9,2,'[0,"roll",[4,1],[],0]');
INSERT INTO "actions" VALUES(9,3,'[0,"move",null,[[24,23,false],[24,20,false]],0]');
INSERT INTO "actions" VALUES(9,4,'[1,"abandon",null,[],0]');
INSERT INTO "actions" VALUES(10,0,'[0,"open",[6,2],[],0]');
INSERT INTO "actions" VALUES(10,1,'[0,"move",null,[[13,7,false],[8,6,false]],0]');
INSERT INTO "actions" VALUES(10,2,'[1,"roll",[6,5],[],0]');
INSERT INTO "actions" VALUES(10,3,'[1,"move",null,[[24,18,true],[18,13,false]],0]');
INSERT INTO "actions" VALUES(10,4,'[0,"roll",[6,3],[],0]');
INSERT INTO "actions" VALUES(10,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(11,0,'[0,"open",[5,5],[],0]');
INSERT INTO "actions" VALUES(11,1,'[0,"open",[2,3],[],0]');
INSERT INTO "actions" VALUES(11,2,'[1,"move",null,[[13,10,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(11,3,'[0,"roll",[6,6],[],0]');
INSERT INTO "actions" VALUES(11,4,'[0,"move",null,[[24,18,false],[13,7,false],[13,7,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(11,5,'[1,"roll",[5,1],[],0]');
INSERT INTO "actions" VALUES(11,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(12,0,'[0,"open",[3,4],[],0]');
INSERT INTO "actions" VALUES(12,1,'[1,"move",null,[[13,9,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(12,2,'[0,"roll",[2,3],[],0]');
INSERT INTO "actions" VALUES(12,3,'[0,"move",null,[[13,11,false],[13,10,false]],0]');
INSERT INTO "actions" VALUES(12,4,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(13,0,'[0,"open",[3,5],[],0]');
INSERT INTO "actions" VALUES(13,1,'[1,"move",null,[[13,10,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(13,2,'[0,"roll",[4,4],[],0]');
INSERT INTO "actions" VALUES(13,3,'[0,"move",null,[[24,20,false],[13,9,false],[13,9,false],[13,9,false]],0]');
INSERT INTO "actions" VALUES(13,4,'[1,"roll",[2,1],[],0]');
INSERT INTO "actions" VALUES(13,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(14,0,'[0,"open",[6,5],[],0]');
INSERT INTO "actions" VALUES(15,0,'[0,"open",[4,6],[],0]');
INSERT INTO "actions" VALUES(15,1,'[1,"move",null,[[24,18,false],[18,14,false]],0]');
INSERT INTO "actions" VALUES(15,2,'[0,"roll",[2,6],[],0]');
INSERT INTO "actions" VALUES(15,3,'[0,"move",null,[[24,18,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(16,0,'[0,"open",[2,2],[],0]');
INSERT INTO "actions" VALUES(16,1,'[0,"open",[5,2],[],0]');
INSERT INTO "actions" VALUES(16,2,'[0,"move",null,[[13,8,false],[8,6,false]],0]');
INSERT INTO "actions" VALUES(16,3,'[1,"roll",[6,1],[],0]');
INSERT INTO "actions" VALUES(16,4,'[1,"move",null,[[13,7,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(16,5,'[0,"roll",[6,5],[],0]');
INSERT INTO "actions" VALUES(16,6,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(17,0,'[0,"open",[2,1],[],0]');
INSERT INTO "actions" VALUES(17,1,'[0,"move",null,[[8,6,false],[6,5,false]],0]');
INSERT INTO "actions" VALUES(17,2,'[1,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(17,3,'[1,"move",null,[[13,8,false],[8,3,false],[13,8,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(17,4,'[0,"roll",[4,3],[],0]');
INSERT INTO "actions" VALUES(17,5,'[0,"ruling",null,[],0]');
INSERT INTO "actions" VALUES(18,0,'[0,"open",[6,3],[],0]');
INSERT INTO "actions" VALUES(18,1,'[0,"move",null,[[13,7,false],[8,5,false]],0]');
INSERT INTO "actions" VALUES(18,2,'[1,"roll",[5,1],[],0]');
INSERT INTO "actions" VALUES(18,3,'[1,"move",null,[[24,23,false],[23,18,true]],0]');
INSERT INTO "actions" VALUES(19,0,'[0,"open",[6,1],[],0]');
INSERT INTO "actions" VALUES(19,1,'[0,"move",null,[[24,23,false],[8,2,false]],0]');
INSERT INTO "actions" VALUES(19,2,'[1,"roll",[6,1],[],0]');
INSERT INTO "actions" VALUES(19,3,'[1,"move",null,[[24,18,false],[8,7,false]],0]');
INSERT INTO "actions" VALUES(19,4,'[0,"roll",[4,6],[],0]');
INSERT INTO "actions" VALUES(20,0,'[0,"open",[3,5],[],0]');
INSERT INTO "actions" VALUES(20,1,'[1,"move",null,[[24,21,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(20,2,'[0,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(20,3,'[0,"move",null,[[24,22,false],[8,4,true]],0]');
INSERT INTO "actions" VALUES(20,4,'[1,"double",null,[],0]');
INSERT INTO "actions" VALUES(21,0,'[0,"open",[6,2],[],0]');
INSERT INTO "actions" VALUES(21,1,'[0,"move",null,[[13,11,false],[13,7,false]],0]');
INSERT INTO "actions" VALUES(21,2,'[1,"roll",[4,2],[],0]');
INSERT INTO "actions" VALUES(21,3,'[1,"move",null,[[13,9,false],[8,6,false]],0]');
INSERT INTO "actions" VALUES(22,0,'[0,"open",[5,4],[],0]');
INSERT INTO "actions" VALUES(22,1,'[0,"roll",[2,4],[],0]');
INSERT INTO "actions" VALUES(22,2,'[0,"move",null,[[24,20,false],[8,6,false]],0]');
INSERT INTO "actions" VALUES(22,3,'[1,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(22,4,'[1,"move",null,[[13,9,false],[6,3,false]],0]');
INSERT INTO "actions" VALUES(22,5,'[0,"roll",[5,3],[],0]');
INSERT INTO "actions" VALUES(23,0,'[0,"open",null,[],1]');
INSERT INTO "actions" VALUES(23,1,'[0,"move",null,[[8,5,false],[6,5,false]],0]');
INSERT INTO "actions" VALUES(23,2,'[1,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(23,3,'[1,"move",null,[[13,8,false],[13,8,false],[13,8,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(24,0,'[0,"open",[3,2],[],0]');
INSERT INTO "actions" VALUES(24,1,'[0,"move",null,[[6,4,false],[13,10,false]],0]');
INSERT INTO "actions" VALUES(24,2,'[1,"roll",[3,3],[],0]');
INSERT INTO "actions" VALUES(25,0,'[0,"open",[5,3],[],0]');
INSERT INTO "actions" VALUES(25,1,'[0,"move",null,[[8,5,false],[8,3,false]],0]');
INSERT INTO "actions" VALUES(25,2,'[1,"roll",[6,2],[],0]');
INSERT INTO "actions" VALUES(25,3,'[1,"move",null,[[8,2,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(25,4,'[0,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(25,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(26,0,'[0,"open",[5,1],[],0]');
INSERT INTO "actions" VALUES(26,1,'[0,"move",null,[[24,23,false],[13,8,false]],0]');
INSERT INTO "actions" VALUES(26,2,'[1,"roll",[3,4],[],0]');
INSERT INTO "actions" VALUES(26,3,'[1,"move",null,[[13,9,false],[8,5,false]],0]');
INSERT INTO "actions" VALUES(26,4,'[0,"roll",[6,4],[],0]');
INSERT INTO "actions" VALUES(26,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(27,0,'[0,"open",[3,6],[],0]');
INSERT INTO "actions" VALUES(27,1,'[1,"move",null,[[24,21,false],[24,18,false]],0]');
INSERT INTO "actions" VALUES(27,2,'[0,"roll",[6,2],[],0]');
INSERT INTO "actions" VALUES(27,3,'[0,"move",null,[[13,11,false],[13,7,true]],0]');
INSERT INTO "actions" VALUES(27,4,'[1,"roll",[5,6],[],0]');
INSERT INTO "actions" VALUES(27,5,'[1,"concede",null,[],0]');
INSERT INTO "actions" VALUES(28,0,'[0,"open",[6,4],[],0]');
INSERT INTO "actions" VALUES(28,1,'[0,"move",null,[[24,18,false],[13,9,false]],0]');
INSERT INTO "actions" VALUES(28,2,'[1,"double",null,[],0]');
INSERT INTO "actions" VALUES(28,3,'[0,"take",null,[],0]');
INSERT INTO "actions" VALUES(28,4,'[1,"roll",[5,2],[],0]');
INSERT INTO "actions" VALUES(28,5,'[1,"move",null,[[8,3,false],[6,4,false]],0]');
INSERT INTO "actions" VALUES(28,6,'[0,"roll",[5,5],[],0]');
INSERT INTO "actions" VALUES(29,0,'[0,"report",null,[],0]');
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
INSERT INTO "acts" VALUES(13,1456074443980800038,1767440700.0,1,'tournament-remove',10,'',NULL,3,NULL);
INSERT INTO "acts" VALUES(14,1456074443980800038,1767441570.0,1,'void-match',NULL,'',26,26,NULL);
INSERT INTO "acts" VALUES(15,1456074443980800038,1767441570.0,1,'tournament-rule',23,'No show',17,2,NULL);
INSERT INTO "acts" VALUES(16,1456074443980800038,1767441571.0,1,'tournament-remove',6,'',NULL,3,NULL);
INSERT INTO "acts" VALUES(17,1456074443980800038,1767441571.0,1,'league-rule',11,'',NULL,1,NULL);
INSERT INTO "acts" VALUES(18,1456074443980800038,1767441571.0,1,'league-extend',NULL,'',NULL,1,40);
INSERT INTO "acts" VALUES(19,1456074443980800038,1767441571.0,1,'ladder-move',17,'',NULL,1,7);
INSERT INTO "acts" VALUES(20,1456074443980800038,1767441571.0,1,'ladder-remove',16,'',NULL,1,NULL);
CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    match INTEGER UNIQUE REFERENCES matches ON DELETE CASCADE,
    uploader_id INTEGER,
    upload BLOB,
    review TEXT
, uploaded_at REAL, seat INTEGER) STRICT;
INSERT INTO "analyses" VALUES(1,1456074443980800038,4,NULL,NULL,'{"version":2,"names":["",""],"skills":[{"pr":66.379,"checker_pr":115.6181,"cube_pr":17.1398,"decisions":6,"luck":-0.0213},{"pr":317.2082,"checker_pr":317.2082,"cube_pr":null,"decisions":3,"luck":0.1949}],"chances":[0.4971,0.5401,0.518,0.5625,0.5182,0.5995,1.0],"game_starts":[0],"blunders":[{"game":1,"player":1,"before":{"position":"0POGARLgc/AAMQ","on_roll":1,"dice":[1,5],"length":3,"cube_limit":64},"played":{"player":1,"kind":"move","steps":[[6,5,0],[6,1,0]]},"best":{"player":1,"kind":"move","steps":[[13,8,0],[21,20,1]]},"loss":0.7948,"played_chances":[0.3311,0.0761,0.2951],"best_chances":[0.4547,0.1175,0.1505],"alternatives":[[[[13,8,0],[21,20,1]],-0.2052,[0.4547,0.1175,0.1505]],[[[21,20,1],[20,15,0]],-0.2125,[0.458,0.1107,0.1619]],[[[8,3,0],[21,20,1]],-0.358,[0.4273,0.106,0.1807]]],"at":12},{"game":1,"player":1,"before":{"position":"0HPhATDgc/ABMA","on_roll":1,"dice":[4,3],"length":3,"cube_limit":64},"played":{"player":1,"kind":"move","steps":[[13,10,0],[8,4,0]]},"best":{"player":1,"kind":"move","steps":[[24,20,1],[24,21,0]]},"loss":0.6231,"played_chances":[0.4199,0.1218,0.2007],"best_chances":[0.5433,0.167,0.1135],"alternatives":[[[[24,20,1],[24,21,0]],0.2199,[0.5433,0.167,0.1135]],[[[24,20,1],[13,10,0]],0.2004,[0.5349,0.182,0.1209]],[[[24,20,1],[8,5,0]],0.0352,[0.5046,0.1509,0.1351]]],"at":4},{"game":1,"player":0,"before":{"position":"4HPwADHQ88IBIg","dice":[4,1],"length":3,"cube_limit":64},"played":{"player":0,"kind":"move","steps":[[24,23,0],[13,9,0]]},"best":{"player":0,"kind":"move","steps":[[13,9,0],[6,5,0]]},"loss":0.5536,"played_chances":[0.5415,0.1497,0.1167],"best_chances":[0.6421,0.2149,0.0793],"alternatives":[[[[13,9,0],[6,5,0]],0.7362,[0.6421,0.2149,0.0793]],[[[8,4,1],[5,4,0]],0.7089,[0.6295,0.2404,0.0833]],[[[8,4,1],[6,5,0]],0.6175,[0.6277,0.2334,0.0921]]],"at":10},{"game":1,"player":1,"before":{"position":"0PPCASLgM/EAWA","on_roll":1,"dice":[4,2],"length":3,"cube_limit":64},"played":{"player":1,"kind":"move","steps":[[25,21,0],[10,8,0]]},"best":{"player":1,"kind":"move","steps":[[25,23,0],[24,20,1]]},"loss":0.4854,"played_chances":[0.3774,0.0872,0.2203],"best_chances":[0.4722,0.1276,0.1592],"alternatives":[[[[25,23,0],[24,20,1]],-0.143,[0.4722,0.1276,0.1592]],[[[25,21,0],[6,4,1]],-0.3454,[0.4418,0.1199,0.2203]],[[[25,23,0],[8,4,1]],-0.5641,[0.4025,0.1099,0.2526]]],"at":8},{"game":1,"player":0,"before":{"position":"yGfiATDQc+EBMA","dice":[3,5],"length":3,"cube_limit":64},"played":{"player":0,"kind":"move","steps":[[24,21,1],[13,8,0]]},"best":{"player":0,"kind":"move","steps":[[13,8,0],[8,5,0]]},"loss":0.1132,"played_chances":[0.535,0.1752,0.1321],"best_chances":[0.5607,0.1964,0.1346],"alternatives":[[[[13,8,0],[8,5,0]],0.2937,[0.5607,0.1964,0.1346]],[[[13,8,0],[24,21,1]],0.1805,[0.535,0.1752,0.1321]],[[[9,4,0],[8,5,0]],0.1733,[0.5364,0.1828,0.1477]]],"at":6},{"game":1,"player":0,"before":{"position":"oXPwADHQ84YBEg","length":3,"cube_limit":64},"played":{"player":0,"kind":"roll","dice":[1,5]},"best":{"player":0,"kind":"double"},"loss":0.1028,"played_chances":[0.6689,0.2951,0.0761],"best_chances":[0.6689,0.2951,0.0761],"cube":{"no_double":0.8972,"take":1.075,"drop":1.0,"chances":[0.6689,0.2951,0.0761],"should_double":true,"should_take":false,"take_point":0.3402,"gammonless_take_point":0.2461},"at":13},{"game":1,"player":0,"before":{"dice":[4,1],"length":3,"cube_limit":64},"played":{"player":0,"kind":"move","steps":[[13,9,0],[6,5,0]]},"best":{"player":0,"kind":"move","steps":[[13,9,0],[24,23,0]]},"loss":0.0269,"played_chances":[0.4946,0.1398,0.1454],"best_chances":[0.4973,0.1418,0.135],"alternatives":[[[[13,9,0],[24,23,0]],-0.0021,[0.4973,0.1418,0.135]],[[[13,9,0],[6,5,0]],-0.029,[0.4946,0.1398,0.1454]],[[[24,20,0],[24,23,0]],-0.0412,[0.4923,0.1255,0.1362]]],"at":2}],"decisions":[[1,2,0,0,1,0,-0.0021,0.0269],[1,4,1,0,1,0,0.2199,0.6231],[1,5,0,1,1,0,0.3802,0.0],[1,6,0,0,1,0,0.2937,0.1132],[1,8,1,0,1,0,-0.143,0.4854],[1,9,0,1,1,0,0.6284,0.0],[1,10,0,0,1,0,0.7362,0.5536],[1,12,1,0,1,0,-0.2052,0.7948],[1,13,0,1,1,0,1.0,0.1028]]}',NULL,NULL);
INSERT INTO "analyses" VALUES(3,1456074443980800038,NULL,1456074443980800043,X'203120706F696E74206D617463680A0A2047616D6520310A20457665203A20302020202020202020202020202020202020202020202020204065766572796F6E65203A20300A202031292033313A20362F3320362F35202020202020202020202020202020202036313A2031332F3720382F370A202032292034323A20382F3420362F340A20202020202057696E73203120706F696E740A','{"version":2,"names":["Eve","@everyone"],"skills":[{"pr":67.1859,"checker_pr":67.1859,"cube_pr":null,"decisions":2,"luck":0.0819},{"pr":0.0,"checker_pr":0.0,"cube_pr":null,"decisions":1,"luck":-0.0851}],"chances":[0.4594,0.4958,0.4405,1.0],"game_starts":[0],"blunders":[{"game":1,"player":0,"before":{"dice":[3,1],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[6,3,0],[6,5,0]]},"best":{"player":0,"kind":"move","steps":[[8,5,0],[6,5,0]]},"loss":0.187,"played_chances":[0.4594,0.1174,0.1756],"best_chances":[0.5529,0.1683,0.1146],"alternatives":[[[[8,5,0],[6,5,0]],0.1058,[0.5529,0.1683,0.1146]],[[[13,10,0],[6,5,0]],-0.0048,[0.4976,0.1393,0.1487]],[[[13,10,0],[24,23,0]],-0.0068,[0.4966,0.1395,0.1393]]],"at":1},{"game":1,"player":0,"before":{"position":"4NvgATCkc/ABMA","dice":[4,2],"length":1,"cube_limit":1},"played":{"player":0,"kind":"move","steps":[[8,4,0],[6,4,0]]},"best":{"player":0,"kind":"move","steps":[[24,20,0],[5,3,0]]},"loss":0.0817,"played_chances":[0.4405,0.1174,0.1954],"best_chances":[0.4814,0.1278,0.1474],"alternatives":[[[[24,20,0],[5,3,0]],-0.0372,[0.4814,0.1278,0.1474]],[[[13,9,0],[5,3,0]],-0.0631,[0.4684,0.1429,0.1487]],[[[8,4,0],[6,4,0]],-0.119,[0.4405,0.1174,0.1954]]],"at":5}],"decisions":[[1,1,0,0,1,0,0.1058,0.187],[1,3,1,0,1,0,0.0085,0.0],[1,5,0,0,1,0,-0.0372,0.0817]]}',1767225600.0,NULL);
INSERT INTO "analyses" VALUES(4,1456074443980800038,NULL,1456074443980800042,X'203020706F696E74206D617463680A0A2047616D6520310A20457665203A20302020202020202020202020202020202020202020202020204D6178203A20300A202031292033313A2031332F39202020202020202020202020202020202020202036313A2031332F3720382F370A202032292034323A2031332F37202020202020202020202020202020202020202020446F75626C6573203D3E20320A20203329202044726F7073202020202020202020202020202020202020202020202057696E73203120706F696E740A','{"version":2,"names":["Eve","Max"],"skills":[{"pr":237.3671,"checker_pr":144.708,"cube_pr":422.6852,"decisions":3,"luck":0.2646},{"pr":40.24,"checker_pr":0.0,"cube_pr":80.4801,"decisions":2,"luck":-0.0007}],"chances":[0.491,0.4884,0.4239,0.0],"game_starts":[0],"blunders":[{"game":1,"player":0,"before":{"position":"4OvCATDg2+ABMA","on_roll":1,"doubled":true},"played":{"player":0,"kind":"drop"},"best":{"player":0,"kind":"take"},"loss":0.8454,"played_chances":[0.4239,0.117,0.1786],"best_chances":[0.4239,0.117,0.1786],"cube":{"no_double":0.3156,"take":0.1546,"drop":1.0,"chances":[0.5761,0.1786,0.117],"should_double":false,"should_take":true,"take_point":0.2768,"gammonless_take_point":0.2137},"at":7},{"game":1,"player":0,"before":{"position":"4NvgATDgc+EBMA","dice":[4,2]},"played":{"player":0,"kind":"move","steps":[[13,9,0],[9,7,0]]},"best":{"player":0,"kind":"move","steps":[[8,4,0],[6,4,0]]},"loss":0.3336,"played_chances":[0.4239,0.117,0.1786],"best_chances":[0.497,0.1634,0.1416],"alternatives":[[[[8,4,0],[6,4,0]],0.018,[0.497,0.1634,0.1416]],[[[13,9,0],[24,22,0]],-0.0311,[0.4922,0.1362,0.1427]],[[[13,9,0],[6,4,0]],-0.1324,[0.4665,0.1318,0.1558]]],"at":5},{"game":1,"player":0,"before":{"dice":[3,1]},"played":{"player":0,"kind":"move","steps":[[13,10,0],[10,9,0]]},"best":{"player":0,"kind":"move","steps":[[8,5,0],[6,5,0]]},"loss":0.2452,"played_chances":[0.491,0.1434,0.1415],"best_chances":[0.5519,0.1709,0.1166],"alternatives":[[[[8,5,0],[6,5,0]],0.2206,[0.5519,0.1709,0.1166]],[[[13,10,0],[24,23,0]],-0.0073,[0.4965,0.1413,0.1385]],[[[13,10,0],[10,9,0]],-0.0246,[0.491,0.1434,0.1415]]],"at":1},{"game":1,"player":1,"before":{"position":"4OvCATDg2+ABMA","on_roll":1},"played":{"player":1,"kind":"double"},"best":{"player":1,"kind":"roll"},"loss":0.161,"played_chances":[0.5761,0.1786,0.117],"best_chances":[0.5761,0.1786,0.117],"cube":{"no_double":0.3156,"take":0.1546,"drop":1.0,"chances":[0.5761,0.1786,0.117],"should_double":false,"should_take":true,"take_point":0.2768,"gammonless_take_point":0.2137},"at":6}],"decisions":[[1,1,0,0,1,0,0.2206,0.2452],[1,3,1,0,1,0,0.0327,0.0],[1,5,0,0,1,0,0.018,0.3336],[1,6,1,1,1,0,0.3156,0.161],[1,7,0,1,1,0,-0.1546,0.8454]]}',1767225600.0,0);
INSERT INTO "analyses" VALUES(5,1456074443980800038,27,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE analysis_orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    analysis INTEGER NOT NULL REFERENCES analyses ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL
) STRICT;
INSERT INTO "analysis_orders" VALUES(4,5,1456074443980800043,1456074443980800041);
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
INSERT INTO "announcements" VALUES(9,1456074443980800038,1456074443980800041,'ladder-challenge','[1,"Rungs",[11,12],[12],{"challenge":4,"seal":"c6258306e536fad8eac71c96d9dc9708cbd5bf0acd45b662e19979a983a0dcce","place":1,"when":1767700771.0,"variant":"backgammon"}]');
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
INSERT INTO "challenges" VALUES(12,1456074443980800038,1456074443980800041,1456976638771200167,24,1456074443980800058,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'811A5873C5A91E7E50D705A99A7925A4F1C00AFFCDFA41B3D0A8BCEA0D8682FB',1767527100.0,NULL);
CREATE TABLE cool_downs (
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    declined INTEGER NOT NULL,
    until REAL NOT NULL,
    PRIMARY KEY (challenger_id, opponent_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "cool_downs" VALUES(1456074443980800047,1456074443980800043,1456074443980800038,0,1767445170.0);
INSERT INTO "cool_downs" VALUES(1456074443980800056,1456074443980800054,1456074443980800038,1,1767444300.0);
INSERT INTO "cool_downs" VALUES(1456074443980800057,1456074443980800058,1456074443980800038,0,1767444300.0);
INSERT INTO "cool_downs" VALUES(1456074443980800059,1456074443980800055,1456074443980800038,0,1767444300.0);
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
INSERT INTO "drills" VALUES(1,1456074443980800042,1,1,'XGID=-a--a-E-C---cD--ad-daA--B-:0:0:-1:41:0:0:0:3:6',0,'24/23 13/9',0.5536,'{"13/9 6/5":0.0,"8/4* 5/4":0.0273,"8/4* 6/5":0.1187,"24/23 13/9":0.5536}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(2,1456074443980800042,1,1,'XGID=-b--A-E-B-A-dD--ac-da---B-:0:0:-1:53:0:0:0:3:6',0,'24/21* 13/8',0.1132,'{"13/5":0.0,"24/21* 13/8":0.1132,"9/4 8/5":0.1204}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(3,1456074443980800042,1,1,'XGID=-Aa-aAC-C---bD--bd-daA--B-:0:0:-1:00:0:0:0:3:6',1,'roll',0.1028,'{"double":0.0,"roll":0.1028}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(4,1456074443980800044,2,1,'XGID=-b--aAD-DB--dB---c-e-A-A--:0:0:-1:51:0:0:0:3:6',0,'6/5 6/1',0.7948,'{"21/20* 13/8":0.0,"21/20*/15":0.0073,"21/20* 8/3":0.1528,"6/5 6/1":0.7948}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(5,1456074443980800044,2,1,'XGID=-b---AD-CA--eD---c-e----B-:0:0:-1:43:0:0:0:3:6',0,'13/10 8/4',0.6231,'{"24/21 24/20*":0.0,"24/20* 13/10":0.0195,"24/20* 8/5":0.1847,"13/10 8/4":0.6231}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(6,1456074443980800044,2,1,'XGID=ab---AD-DA--dC-a-b-e-A--A-:0:0:-1:42:0:0:0:3:6',0,'bar/21 10/8',0.4854,'{"bar/23 24/20*":0.0,"bar/21 6/4*":0.2024,"bar/23 8/4*":0.4211,"bar/21 10/8":0.4854}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(7,1456074443980800042,3,1,'XGID=-b----EBB---cD--acae----B-:0:0:1:D:0:0:0:0:10',1,'drop',0.8454,'{"take":0.0,"drop":0.8454}',1,1,0,0.212,6.4133,1767225600.0,1767226200.0);
INSERT INTO "drills" VALUES(8,1456074443980800042,3,1,'XGID=-b----EBB---dD--ac-e----B-:0:0:-1:42:0:0:0:0:10',0,'13/7',0.3336,'{"8/4 6/4":0.0,"24/22 13/9":0.0491,"13/9 6/4":0.1504,"13/7":0.3336}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
INSERT INTO "drills" VALUES(9,1456074443980800042,3,1,'XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:10',0,'13/9',0.2452,'{"8/5 6/5":0.0,"24/23 13/10":0.2279,"13/9":0.2452}',0,NULL,NULL,NULL,NULL,NULL,1767225600.0);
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
INSERT INTO "imports" VALUES(3,1456074443980800038,'preview',1767440700.0,1,0);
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
INSERT INTO "ladder_challenges" VALUES(2,1,15,14,X'77126E960EE8A34905CDEA716D3375176D41A698217845CCA5E188627CFB2951',1767699900.0,0.0,1,0,19,NULL,NULL,NULL);
INSERT INTO "ladder_challenges" VALUES(3,1,13,10,X'72DD5D9308BCFA3DCC08534A5405122F26F37B30E4AC4BD2B581CD2F5CE17008',1767699900.0,0.0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "ladder_challenges" VALUES(4,1,11,12,X'FA97B71F890EAF7A9A57E83551D826BA9BBAFDCC6642A30FF835DDEFB4B2E9AD',1767700771.0,0.0,0,0,NULL,NULL,NULL,NULL);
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
INSERT INTO "league_fixtures" VALUES(1,1,1,0,10,12,1770681600.0,1770076800.0,'open',NULL,NULL,0,X'6EE680D0FB8E18ECC106508A5C090534721FBEF64741A7CC925F6A9AA745178C',10,1767440700.0);
INSERT INTO "league_fixtures" VALUES(2,1,1,0,13,11,1770681600.0,1770076800.0,'awarded','[11,13,null]',NULL,1,NULL,NULL,0.0);
INSERT INTO "league_fixtures" VALUES(3,1,1,0,10,11,1770681600.0,1770076800.0,'ended','[10,11,[3,0]]',12,2,NULL,10,1767225600.0);
INSERT INTO "league_fixtures" VALUES(4,1,1,0,12,13,1770681600.0,1770076800.0,'playing',NULL,18,1,NULL,12,1767440700.0);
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
INSERT INTO "matches" VALUES(3,1456074443980800038,3,5,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'CD072CD8BE6F9F62AC4C09C28206E7E35594AA6B342F5D0A3A5E4842FAB428F7',1456074443980800106,'{"sides":[[6,2,0,1,0,1,0,2,0,0,0,0,0,1,1,0,0,1,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":158,"offer":null,"refused":[0,0],"win":[1,2,1,"borne-off"],"score":[0,2],"wins":[[1,2,1,"borne-off"]],"outcome":[1,"borne-off",true]}','[[[0,"move",[3,1],[[19,18,false],[11,8,false]],0],0,null,null,"backgammon",[]],[[1,"move",[6,1],[[1,0,false],[1,0,false]],0],1,[1,2,1,"borne-off"],null,"backgammon",[]]]',138,138,316,158,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800518,138,138,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',276,138,138,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(4,1456074443980800038,3,6,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'62E6E282E5C1657C78C3A967B36711EB3906A7C8603D71D409E7A54D87BDC1F7',1456074443980800523,'{"sides":[[0,0,0,0,1,4,0,4,2,0,0,0,2,0,0,0,0,0,0,0,1,0,1,0,0],[1,0,0,0,1,3,0,3,0,0,0,0,4,0,0,0,0,0,0,0,1,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":6,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[1,5],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',14,8,15,8,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800563,14,8,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',22,14,14,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(5,1456074443980800038,6,5,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'0442027AAF1FA95B7F86589578DF43E413167AE8D9DCEB37762833811A71A723',1456074443980800568,'{"sides":[[0,1,1,0,0,5,0,1,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,1,1,0,0,5,0,1,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[3,5],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800578,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,1);
INSERT INTO "matches" VALUES(6,1456074443980800038,5,6,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"tavla","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'738626482F61C62379627CC124D446183C6E4D9EA1A5A5CCF72E2140C304BDFC',1456074443980800589,'{"id":"tavla:0010040300005000000000020:0010051100005000000000020::","on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,3],[],0],0,[0,2,1,"conceded"],null,"tavla",[]]]',4,4,7,4,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800599,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(7,1456074443980800038,3,6,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'',0,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"opening","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[5,2],"wins":[],"outcome":[0,"reported",true]}','[]',0,0,1,0,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800608,0,0,'[]',0,'{"since":0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',0,0,0,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(8,1456074443980800038,5,7,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'6A21E5E81217568835D497FB212B86B49E656ACF0641169A0B59F4E629439F25',1456074443980800639,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,0,0,1],[1,1,0,0,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[3,4],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800649,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(9,1456074443980800038,6,10,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'D9D4654FEC8D4819FB40D6BAB2C8E0121C441AE614A7B8D92A9219AF1ECE8754',1456074443980800668,'{"sides":[[0,0,0,0,0,5,1,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,1,0,0,1,0,0]],"on_roll":1,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":[null,"abandoned",false]}','[[[1,"abandon",null,[],0],0,null,null,"backgammon",[]]]',5,4,5,2,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800683,5,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',9,5,5,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(10,1456074443980800038,11,12,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'5758DE781EF34F8FF48DC7198711925AA2E2256F5544F250B916639CBFC9F2A3',1456074443980800695,'{"sides":[[0,0,0,0,0,6,0,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,1],[0,0,0,0,0,5,0,3,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,1,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[6,3],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800709,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(11,1456074443980800038,10,11,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'BC17BBE948A75834C18373F70431728D06501D7A135A54719EF384DD9A6E7785',1456074443980800712,'{"sides":[[0,0,0,1,0,4,0,3,0,1,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,3,3,0,0,0,0,2,0,0,0,0,1,0,0,0,0,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,1],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,7,4,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800725,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(12,1456074443980800038,10,11,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'C39FAF42028EF10FBA4D16CEE68320EBA68E778C499D7EEAA83C98033CAAE017',1456074443980800752,'{"sides":[[0,0,1,0,0,4,0,3,1,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,1,1,0,3,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",null,[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',5,4,5,2,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800767,5,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',9,5,5,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(13,1456074443980800038,12,10,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'EC903EB8D13710D7B14C1966162BD3B54C0A29D3D0E3F8C881160CABE56B11A0',1456074443980800794,'{"sides":[[0,0,1,0,0,5,0,2,0,1,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,3,0,0,0,2,0,0,0,0,0,0,1,0,0,0,1,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[2,1],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767225600.0,1767225600.0,1456074443980800041,1456074443980800805,4,4,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(14,1456074443980800068,18,19,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":false,"pace":"none","level":"casual","vacations":true,"tutor":false}',X'45E54A009D49A59C7F1E5B7E7AF4FBD32A371BDE225848556AF1703E7A89F3BA',1456074443980800809,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[6,5],"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"open",[6,5],[],0],1,null,null,"backgammon",[]]]',1,1,1,1,0,1767225600.0,1767225600.0,1456074443980800071,1456074443980800810,1,1,'[]',0,'{"since":1767225600.0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"open",[6,5],[],0],1,null,null,"backgammon",[]]]',1,1,1,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(15,1456074443980800038,20,21,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'CA974053EBEA21B4E833D7DECCBC1F10CCC5E9304FC1C1EA4F6248912E96C138',1456074443980800814,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,1,0,0,0,0,0,0,0,0,0,1,0],[0,0,0,1,0,4,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,0,1,0]],"on_roll":1,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[2,6],[[24,18,false],[6,4,false]],0],0,null,null,"backgammon",[]]]',5,3,4,2,0,1767225600.0,1767225600.0,1456074443980800041,1456074443980800824,5,3,'[]',0,'{"since":1767225600.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":1,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"move",[2,6],[[24,18,false],[6,4,false]],0],0,null,null,"backgammon",[]]]',8,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(16,1456074443980800038,22,9,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"daily","level":null,"vacations":true,"tutor":false}',X'F7EE153D6C05A8CDD2B7B0F733837A247D2B9DCDC163018B4422AE72C3ED5917',1456976638771200021,'{"sides":[[0,0,0,0,0,6,0,3,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,2,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[6,5],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,7,4,1,1767440700.0,1767440700.0,1456074443980800041,1456976638771200034,4,4,'[]',0,'{"since":1767440700.0,"left":86400,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(17,1456074443980800038,23,24,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"daily","level":null,"vacations":true,"tutor":false}',X'D11898149EC443FE2219EF5160B805E0D66508828E117BFF8B32CEEE02E6417D',1456976638771200021,'{"sides":[[0,0,0,0,1,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,2,0,0,5,0,3,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[4,3],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":[0,"ruled",false]}','[[[0,"ruling",[4,3],[],0],0,null,null,"backgammon",[]]]',4,4,6,3,1,1767440700.0,1767441570.0,1456074443980800041,1456976638771200042,3,3,'[]',0,'{"since":1767441570.0,"left":86400,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":1767441570.0,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[5,5],[[13,8,false],[8,3,false],[13,8,false],[8,3,false]],0],0,null,null,"backgammon",[]]]',7,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(18,1456074443980800038,12,13,'{"rules":{"length":3,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'1137EB1BEB9D2B4DB7D91F8D03EB844A7D35E1B44998F31F6A16258C3A232F55',1456976638771200062,'{"sides":[[0,0,0,0,1,5,0,2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,1],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,1,0,0,0,0,0,1,0]],"on_roll":0,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[5,1],[[24,23,false],[23,18,true]],0],0,null,null,"backgammon",[]]]',4,3,4,2,0,1767440700.0,1767440700.0,1456074443980800041,1456976638771200072,4,3,'[]',0,'{"since":1767440700.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[5,1],[[24,23,false],[23,18,true]],0],0,null,null,"backgammon",[]]]',7,4,4,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(19,1456074443980800038,15,14,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'77126E960EE8A34905CDEA716D3375176D41A698217845CCA5E188627CFB2951',1456976638771200079,'{"sides":[[0,1,0,0,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,1,1,0],[0,0,0,0,0,5,1,2,0,0,0,0,5,0,0,0,0,1,0,0,0,0,0,1,0]],"on_roll":0,"phase":"move","dice":[4,6],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[6,1],[[24,18,false],[8,7,false]],0],0,null,null,"backgammon",[]]]',3,3,5,3,0,1767440700.0,1767440700.0,1456074443980800041,1456976638771200086,3,3,'[]',0,'{"since":1767440700.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[6,1],[[24,18,false],[8,7,false]],0],0,null,null,"backgammon",[]]]',6,3,3,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(20,1456074443980800038,6,16,'{"rules":{"length":7,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"daily","level":null,"vacations":true,"tutor":false}',X'E6B3DE9CB87536FB77D41AA8330B93427CEFFD793D92AF11A0BAFE167ADAC0AD',1456976638771200093,'{"sides":[[0,0,0,0,0,5,0,4,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,1,1],[0,0,0,1,0,5,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,1,0,1,0]],"on_roll":1,"phase":"doubled","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"double",null,[],0],0,null,null,"backgammon",[]]]',5,4,5,2,0,1767440700.0,1767440700.0,1456074443980800041,1456976638771200108,5,4,'[]',0,'{"since":1767440700.0,"left":86400,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"double",null,[],0],0,null,null,"backgammon",[]]]',9,5,5,0,2,0,0,NULL,0);
INSERT INTO "matches" VALUES(21,1456074443980800038,17,25,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"live","level":null,"vacations":true,"tutor":false}',X'B854F2C1AB635621EB0574E038EE4826C8B262ECE669E4092879ABD758278B14',1456976638771200112,'{"sides":[[0,0,0,0,0,5,1,3,0,0,1,0,3,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,6,0,2,1,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[4,2],[[13,9,false],[8,6,false]],0],0,null,null,"backgammon",[]]]',6,3,4,2,0,1767440700.0,1767440700.0,1456074443980800041,1456976638771200122,6,3,'[]',0,'{"since":1767440700.0,"left":132,"banks":[120,120],"held_until":0,"paused":true,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[4,2],[[13,9,false],[8,6,false]],0],0,null,null,"backgammon",[]]]',10,4,4,0,3,0,0,1456976638771200128,0);
INSERT INTO "matches" VALUES(22,1456074443980800038,26,9,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"tavli","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'76ACEEE5A8D106B37B214FEC4AFE50D4B9C1648A0BC0F9AE42FA2B64FD557ED6',1456976638771200132,'{"id":"portes:0000060200005000000100010:0010040310004000000000020::","on_roll":0,"phase":"move","dice":[5,3],"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[3,4],[[13,9,false],[6,3,false]],0],0,null,null,"portes",[]]]',3,3,6,4,0,1767440700.0,1767440700.0,1456074443980800041,1456976638771200139,3,3,'[]',0,'{"since":1767440700.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[3,4],[[13,9,false],[6,3,false]],0],0,null,null,"portes",[]]]',6,3,3,0,1,0,0,NULL,0);
INSERT INTO "matches" VALUES(23,1456074443980800038,8,27,'{"rules":{"length":0,"cube_limit":1024,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":"XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:0:0:0:0:10"},"rated":false,"pace":"none","level":"casual","vacations":true,"tutor":true}',X'F1738DB4507A4A863DF58F462709948525E6C6CF6FD7493C93E977D9846E1737',1456976638771200142,'{"sides":[[0,0,0,0,2,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,1,0,0,5,0,5,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"roll","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[3,1],[[8,5,false],[6,5,false]],0],0,null,null,"backgammon",[]],[[1,"move",[5,5],[[13,8,false],[13,8,false],[13,8,false],[8,3,false]],0],0,null,null,"backgammon",[]]]',4,3,4,2,0,1767440700.0,1767440700.0,1456074443980800041,1456976638771200146,4,3,'[]',0,'{"since":1767440700.0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'[[[0,"move",[3,1],[[8,5,false],[6,5,false]],0],0,null,null,"backgammon",[]],[[1,"move",[5,5],[[13,8,false],[13,8,false],[13,8,false],[8,3,false]],0],0,null,null,"backgammon",[]]]',4,4,4,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(24,-1456074443980800067,28,29,'{"rules":{"length":0,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":false,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'064621E50608F2ADD035FD96907444D374CA23F341525F6B72E4669441377446',1456976638771200150,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,1,0,4,0,3,0,1,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"move","dice":[3,3],"cube":1,"cube_owner":null,"crawford":false,"moves":1,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[0,"move",[3,2],[[6,4,false],[13,10,false]],0],0,null,null,"backgammon",[]]]',6,2,3,2,0,1767440700.0,1767440700.0,1456074443980800067,1456976638771200158,6,2,'[[8,5,false]]',0,'{"since":1767440700.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,5,6,0,3,0,0,NULL,0);
INSERT INTO "matches" VALUES(25,1456074443980800038,3,10,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'075651A13649D455020157D80EABBC302D95373E5E462604B2E042BB7FBE6245',1456976638771200195,'{"sides":[[0,0,1,0,1,5,0,1,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,1,0,1,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,5],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767440700.0,1767440700.0,1456074443980800041,1456976638771200205,4,4,'[]',0,'{"since":1767440700.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(26,1456074443980800038,3,5,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'5283FC1D08B690B4141A703838563F5F38CA69CB80B1A42BDD16215518EE166D',1456976638771200210,'{"sides":[[0,0,0,0,0,5,0,4,0,0,0,0,4,0,0,0,0,0,0,0,0,0,1,1,0],[0,0,0,0,1,5,0,2,1,0,0,0,4,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[6,4],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767440700.0,1767440700.0,1456074443980800041,1456976638771200220,4,4,'[]',0,'{"since":1767440700.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,1);
INSERT INTO "matches" VALUES(27,1456074443980800038,5,3,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'43AEDFD045D8EB0F0D6AC11963747AC8FABF77255F6CF6DA068B9AB2478B0138',1456976638771200225,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,0,1],[0,0,0,0,0,5,1,3,0,0,1,0,3,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":1,"phase":"over","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":[0,2,1,"conceded"],"score":[2,0],"wins":[[0,2,1,"conceded"]],"outcome":[0,"conceded",true]}','[[[1,"concede",[5,6],[],0],0,[0,2,1,"conceded"],null,"backgammon",[]]]',4,4,6,3,1,1767440700.0,1767440700.0,1456074443980800041,1456976638771200235,4,4,'[]',0,'{"since":1767440700.0,"left":259200,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',8,4,4,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(28,1456074443980800038,3,5,'{"rules":{"length":5,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"live","level":null,"vacations":true,"tutor":false}',X'B175940BC4CB2ED169E2E892FD595BA232CFF6E89EC1BFEFAD32C18858D8279A',1456980287815680002,'{"sides":[[0,0,0,0,0,5,0,3,1,0,0,0,4,0,0,0,0,1,0,0,0,0,0,1,0],[0,0,1,1,0,4,0,2,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"move","dice":[5,5],"cube":2,"cube_owner":0,"crawford":false,"moves":2,"offer":null,"refused":[0,0],"win":null,"score":[0,0],"wins":[],"outcome":null}','[[[1,"move",[5,2],[[8,3,false],[6,4,false]],0],0,null,null,"backgammon",[]]]',7,5,7,3,0,1767441570.0,1767441570.0,1456074443980800041,1456980287815680015,7,5,'[[8,3,false]]',0,'{"since":1767441570.0,"left":612,"banks":[600,600],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":2,"grace_until":0,"abandoned_at":null}',NULL,'[[[1,"move",[5,2],[[8,3,false],[6,4,false]],0],0,null,null,"backgammon",[]]]',14,6,7,0,0,0,0,NULL,0);
INSERT INTO "matches" VALUES(29,1456074443980800038,10,5,'{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":false,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}',X'',0,'{"sides":[[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0],[0,0,0,0,0,5,0,3,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,2,0]],"on_roll":0,"phase":"opening","dice":null,"cube":1,"cube_owner":null,"crawford":false,"moves":0,"offer":null,"refused":[0,0],"win":null,"score":[1,0],"wins":[],"outcome":[0,"reported",true]}','[]',0,0,1,0,1,1767441570.0,1767441570.0,1456074443980800041,1456980287815680027,0,0,'[]',0,'{"since":0,"left":null,"banks":[0,0],"held_until":0,"paused":false,"asked_by":null,"resumed_by":null,"stage":0,"interrupted":null,"stopped_at":null,"stops":0,"grace_until":0,"abandoned_at":null}',NULL,'',0,0,0,0,0,0,0,NULL,0);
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
INSERT INTO "pairings" VALUES(2,3,X'13FD50094452029B77F8890564B6D031412506F6FD437FF82A525A2F7B46D6B7',NULL,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(4,1,X'EC163BAEFF75F112E899D506328BDB1FB05A8FA225E3423080FE389B5F8680D4',NULL,NULL,NULL,NULL,0,0);
INSERT INTO "pairings" VALUES(4,2,X'1FA77193D65CA41ED54C2664B1A16E17BE7DC15E15D476D5A12303FB3433B51D',NULL,NULL,NULL,NULL,0,0);
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL DEFAULT '{}',
    vacation TEXT NOT NULL DEFAULT '{}'
) STRICT;
INSERT INTO "people" VALUES(1456074443980800042,'{"theme":"dark","mirrored":false,"pips":false,"auto_roll":true,"auto_forced":true,"pings":"channel","challenges":true,"labels":true,"confirm":true}','{"total":0,"until":0,"year":0,"used":0}');
INSERT INTO "people" VALUES(1456074443980800048,'{"theme":"classic","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"dm","challenges":true,"labels":true,"confirm":true}','{"total":0,"until":0,"year":0,"used":0}');
INSERT INTO "people" VALUES(1456074443980800050,'{"theme":"classic","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"none","challenges":true,"labels":true,"confirm":true}','{"total":0,"until":0,"year":0,"used":0}');
INSERT INTO "people" VALUES(1456074443980800053,'{"theme":"classic","mirrored":false,"pips":true,"auto_roll":true,"auto_forced":true,"pings":"channel","challenges":true,"labels":true,"confirm":true}','{"total":432000,"until":1767872700.0,"year":2026,"used":432000}');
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
INSERT INTO "phase_losses" VALUES(1,0,0,0.6937);
INSERT INTO "phase_losses" VALUES(1,0,1,0.1028);
INSERT INTO "phase_losses" VALUES(2,0,0,1.9033);
INSERT INTO "phase_losses" VALUES(3,0,0,0.5788);
INSERT INTO "phase_losses" VALUES(3,0,1,0.8454);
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
INSERT INTO "puzzle_answers" VALUES(3,3,'10/4 1/off');
INSERT INTO "puzzle_answers" VALUES(3,5,'10/4 1/off');
INSERT INTO "puzzle_answers" VALUES(4,5,'double');
CREATE TABLE puzzle_searches (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
) STRICT;
INSERT INTO "puzzle_searches" VALUES(4);
CREATE TABLE puzzle_servers (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER,
    hour INTEGER NOT NULL DEFAULT 0,
    stock_used INTEGER NOT NULL DEFAULT 0,
    searches INTEGER NOT NULL DEFAULT 0, -- How many of its matches may still be searched today.
    next_problem TEXT -- From one of its matches, confirmed and not yet used.
) STRICT;
INSERT INTO "puzzle_servers" VALUES(1456074443980800038,1456074443980800041,12,4,0,NULL);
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
INSERT INTO "puzzles" VALUES(2,1456074443980800038,'stock','{"id":"XGID=-BB-bBC-Ca-aa--a--acb-c-BA:1:1:1:23:6:3:0:7:6","choices":[["bar/23 24/21",-0.732,0.374,0.18,0.229],["bar/23 8/5",-0.915,0.289,0.096,0.235],["bar/23 6/3",-0.948,0.282,0.093,0.244],["bar/23 5/2",-1.218,0.208,0.057,0.302]]}',2,NULL,1767355200.0,0.0,1456074443980800041,1,2,0);
INSERT INTO "puzzles" VALUES(3,1456074443980800038,'stock','{"id":"XGID=--ACBBD--------a---acbbcc-:1:-1:-1:61:0:4:0:7:6","choices":[["10/4 1/off",-0.051,0.447,0.0,0.0],["10/4 5/4",-0.226,0.364,0.0,0.0],["10/3",-0.246,0.355,0.0,0.0],["10/4 2/1",-0.266,0.346,0.0,0.0],["10/4 6/5",-0.269,0.344,0.0,0.0]]}',3,NULL,1767441600.0,0.0,1456074443980800041,1,1,0);
INSERT INTO "puzzles" VALUES(4,1456074443980800038,'posed','{"id":"XGID=-A----A-----------------a-:0:0:1:00:0:0:0:0:10","choices":[["roll",-0.167,0.417,0.0,0.0],["double",-0.333,0.417,0.0,0.0]]}',NULL,6,1767483900.0,0.0,1456074443980800041,0,1,0);
INSERT INTO "puzzles" VALUES(5,1456074443980800038,'stock','{"id":"XGID=---b-BEaB-ABbB---aacb-b-aA:0:0:-1:D:0:0:0:3:6","choices":[["take",-0.721,0.396,0.105,0.336],["drop",-1.0,0.396,0.105,0.336]]}',4,NULL,1767528000.0,0.0,1456074443980800041,0,0,0);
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
INSERT INTO "reports" VALUES(2,1456074443980800038,1456074443980800041,1456976638771200174,21,1456074443980800055,'{"length":3,"won":true,"points":1,"fixture":"","event":"","variant":"backgammon"}');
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
INSERT INTO "results" VALUES(3,3,1456074443980800038,5,3,1,1,1767225600.0,1500.0,1.5105489799892541214e+03,1.59546357159477156534e+03,1.58516776712525938814e+03,0,1,0,1,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(4,4,1456074443980800038,3,6,3,3,1767225600.0,1.58516776712525938814e+03,1.6006088208179241974e+03,1500.0,1.48414676212252061304e+03,0,1,0,0,0,66.379,6,317.2082,3,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(5,5,1456074443980800038,6,5,1,1,1767225600.0,1.48414676212252061304e+03,1.49423782197452601396e+03,1.5105489799892541214e+03,1.50041731225052035365e+03,1,1,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(6,6,1456074443980800038,5,6,1,1,1767225600.0,1500.0,1510.0,1500.0,1490.0,0,1,0,0,0,0.0,0,0.0,0,1767225600.0,'tavla');
INSERT INTO "results" VALUES(7,7,1456074443980800038,3,6,5,5,1767225600.0,1.6006088208179241974e+03,1.61903326640131763267e+03,1.48414676212252061304e+03,1.4652274450668460304e+03,0,1,2,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(8,8,1456074443980800038,5,7,1,1,1767225600.0,1.5105489799892541214e+03,1.5204683773736064722e+03,1500.0,1.49006072406377529666e+03,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(9,10,1456074443980800038,11,12,1,1,1767225600.0,1500.0,1510.0,1500.0,1490.0,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(10,11,1456074443980800038,10,11,1,1,1767225600.0,1500.0,1.51005756399149618121e+03,1510.0,1.49996255113648680888e+03,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(11,12,1456074443980800038,10,11,3,3,1767225600.0,1.51005756399149618121e+03,1.52716945089976388768e+03,1.49996255113648680888e+03,1.48288495658675265075e+03,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(12,13,1456074443980800038,12,10,1,1,1767225600.0,1490.0,1.5001935040494577152e+03,1.52716945089976388768e+03,1.51703723044178605053e+03,0,2,0,0,0,0.0,0,0.0,0,1767225600.0,'backgammon');
INSERT INTO "results" VALUES(13,16,1456074443980800038,22,9,1,1,1767440700.0,1500.0,1510.0,1500.0,1490.0,0,2,0,0,0,0.0,0,0.0,0,1767440700.0,'backgammon');
INSERT INTO "results" VALUES(14,25,1456074443980800038,3,10,1,1,1767440700.0,1.61903326640131763267e+03,1.62805143519968896731e+03,1.51703723044178605053e+03,1.5077178284476444787e+03,0,2,0,0,0,0.0,0,0.0,0,1767440700.0,'backgammon');
INSERT INTO "results" VALUES(15,26,1456074443980800038,3,5,1,1,1767440700.0,1.62805143519968896731e+03,1.63702014217782902964e+03,1.5204683773736064722e+03,1.51112441068926818847e+03,1,2,0,0,0,0.0,0,0.0,0,1767440700.0,'backgammon');
INSERT INTO "results" VALUES(16,27,1456074443980800038,5,3,1,1,1767440700.0,1.5204683773736064722e+03,1.53104441068926826119e+03,1.62805143519968896731e+03,1.61790014217782891141e+03,0,2,0,0,0,0.0,0,0.0,0,1767440700.0,'backgammon');
INSERT INTO "results" VALUES(17,29,1456074443980800038,10,5,1,1,1767441570.0,1.5077178284476444787e+03,1.51773048773272284956e+03,1.53104441068926826119e+03,1.52097094578100131912e+03,0,2,0,0,0,0.0,0,0.0,0,1767441570.0,'backgammon');
CREATE TABLE review_backlog (
    id INTEGER PRIMARY KEY,
    match INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    practice INTEGER NOT NULL
) STRICT;
INSERT INTO "review_backlog" VALUES(1,25,0);
INSERT INTO "review_backlog" VALUES(2,26,0);
INSERT INTO "review_backlog" VALUES(3,27,0);
INSERT INTO "review_backlog" VALUES(4,17,0);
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
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','best_streak',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','best_streak',3,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',3,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',4,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',5,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',7,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','points',17,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rate',57,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rate',60,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1465,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1480,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1500,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1518,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1521,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1618,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','score_rating',1674,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','wins',0,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','wins',1,4);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','wins',3,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'all','wins',4,1);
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
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','best_streak',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','best_streak',3,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',3,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',5,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','points',9,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rate',60,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1465,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1500,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1518,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1521,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','score_rating',1618,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','wins',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','wins',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'m2026-01','wins',3,3);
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
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','best_streak',2,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','points',1,4);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','points',5,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rate',60,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1500,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1518,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1521,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','score_rating',1618,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','wins',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','wins',1,4);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','wins',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'s2','wins',3,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','best_streak',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','best_streak',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','best_streak',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','best_streak',3,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',0,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',2,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',3,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',5,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','points',9,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rate',60,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1465,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1483,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1490,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1500,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1510,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1518,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1521,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','score_rating',1618,1);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','wins',0,2);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','wins',1,3);
INSERT INTO "score_counts" VALUES(1456074443980800038,'w2026-01','wins',3,3);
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
INSERT INTO "standings" VALUES(3,'all',1456074443980800038,1.61790014217782891141e+03,23,4,3,17,0,0,3,398.274,6,1767440700.0,1,1618,57,NULL);
INSERT INTO "standings" VALUES(3,'m2026-01',1456074443980800038,1.61790014217782891141e+03,23,3,2,9,0,0,3,398.274,6,1767440700.0,1,1618,60,NULL);
INSERT INTO "standings" VALUES(3,'s1',1456074443980800038,1.61903326640131763267e+03,21,2,1,8,0,2,2,0.0,0,1767225600.0,1,1619,NULL,NULL);
INSERT INTO "standings" VALUES(3,'s2',1456074443980800038,1.61790014217782891141e+03,23,1,1,1,0,0,1,0.0,0,1767440700.0,1,1618,NULL,NULL);
INSERT INTO "standings" VALUES(3,'w2026-01',1456074443980800038,1.61790014217782891141e+03,23,3,2,9,0,0,3,398.274,6,1767440700.0,1,1618,60,NULL);
INSERT INTO "standings" VALUES(4,'all',1456074443980800038,1.47980709103591880192e+03,5,0,1,4,0,0,0,0.0,0,1742040000.0,1,1480,NULL,NULL);
INSERT INTO "standings" VALUES(5,'all',1456074443980800038,1.52097094578100131912e+03,4,3,1,3,1,0,3,0.0,0,1767441570.0,1,1521,NULL,NULL);
INSERT INTO "standings" VALUES(5,'all:tavla',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'m2026-01',1456074443980800038,1.52097094578100131912e+03,4,3,1,3,1,0,3,0.0,0,1767441570.0,1,1521,NULL,NULL);
INSERT INTO "standings" VALUES(5,'m2026-01:tavla',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'s1',1456074443980800038,1.5105489799892541214e+03,1,1,0,1,1,1,1,0.0,0,1767225600.0,1,1511,NULL,NULL);
INSERT INTO "standings" VALUES(5,'s1:tavla',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(5,'s2',1456074443980800038,1.52097094578100131912e+03,4,2,1,2,0,0,2,0.0,0,1767441570.0,1,1521,NULL,NULL);
INSERT INTO "standings" VALUES(5,'w2026-01',1456074443980800038,1.52097094578100131912e+03,4,3,1,3,1,0,3,0.0,0,1767441570.0,1,1521,NULL,NULL);
INSERT INTO "standings" VALUES(5,'w2026-01:tavla',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767225600.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(6,'all',1456074443980800038,1.4652274450668460304e+03,8,0,2,2,0,0,0,9.5162459999999987302e+02,3,1767225600.0,1,1465,NULL,NULL);
INSERT INTO "standings" VALUES(6,'all:tavla',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767225600.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(6,'m2026-01',1456074443980800038,1.4652274450668460304e+03,8,0,2,2,0,0,0,9.5162459999999987302e+02,3,1767225600.0,1,1465,NULL,NULL);
INSERT INTO "standings" VALUES(6,'m2026-01:tavla',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767225600.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(6,'s1',1456074443980800038,1.4652274450668460304e+03,8,0,2,2,0,0,0,0.0,0,1767225600.0,1,1465,NULL,NULL);
INSERT INTO "standings" VALUES(6,'s1:tavla',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767225600.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(6,'w2026-01',1456074443980800038,1.4652274450668460304e+03,8,0,2,2,0,0,0,9.5162459999999987302e+02,3,1767225600.0,1,1465,NULL,NULL);
INSERT INTO "standings" VALUES(6,'w2026-01:tavla',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767225600.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(7,'all',1456074443980800038,1.49006072406377529666e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(7,'m2026-01',1456074443980800038,1.49006072406377529666e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(7,'s2',1456074443980800038,1.49006072406377529666e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(7,'w2026-01',1456074443980800038,1.49006072406377529666e+03,1,0,1,0,0,0,0,0.0,0,1767225600.0,0,1490,NULL,NULL);
INSERT INTO "standings" VALUES(9,'all',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767440700.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(9,'m2026-01',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767440700.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(9,'s2',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767440700.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(9,'w2026-01',1456074443980800038,1490.0,1,0,1,0,0,0,0,0.0,0,1767440700.0,1,1490,NULL,NULL);
INSERT INTO "standings" VALUES(10,'all',1456074443980800038,1.51773048773272284956e+03,7,3,2,5,0,1,2,0.0,0,1767441570.0,1,1518,60,NULL);
INSERT INTO "standings" VALUES(10,'m2026-01',1456074443980800038,1.51773048773272284956e+03,7,3,2,5,0,1,2,0.0,0,1767441570.0,1,1518,60,NULL);
INSERT INTO "standings" VALUES(10,'s2',1456074443980800038,1.51773048773272284956e+03,7,3,2,5,0,1,2,0.0,0,1767441570.0,1,1518,60,NULL);
INSERT INTO "standings" VALUES(10,'w2026-01',1456074443980800038,1.51773048773272284956e+03,7,3,2,5,0,1,2,0.0,0,1767441570.0,1,1518,60,NULL);
INSERT INTO "standings" VALUES(11,'all',1456074443980800038,1.48288495658675265075e+03,5,1,2,1,0,0,1,0.0,0,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(11,'m2026-01',1456074443980800038,1.48288495658675265075e+03,5,1,2,1,0,0,1,0.0,0,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(11,'s2',1456074443980800038,1.48288495658675265075e+03,5,1,2,1,0,0,1,0.0,0,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(11,'w2026-01',1456074443980800038,1.48288495658675265075e+03,5,1,2,1,0,0,1,0.0,0,1767225600.0,1,1483,NULL,NULL);
INSERT INTO "standings" VALUES(12,'all',1456074443980800038,1.5001935040494577152e+03,2,1,1,1,0,1,1,0.0,0,1767225600.0,1,1500,NULL,NULL);
INSERT INTO "standings" VALUES(12,'m2026-01',1456074443980800038,1.5001935040494577152e+03,2,1,1,1,0,1,1,0.0,0,1767225600.0,1,1500,NULL,NULL);
INSERT INTO "standings" VALUES(12,'s2',1456074443980800038,1.5001935040494577152e+03,2,1,1,1,0,1,1,0.0,0,1767225600.0,1,1500,NULL,NULL);
INSERT INTO "standings" VALUES(12,'w2026-01',1456074443980800038,1.5001935040494577152e+03,2,1,1,1,0,1,1,0.0,0,1767225600.0,1,1500,NULL,NULL);
INSERT INTO "standings" VALUES(22,'all',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767440700.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(22,'m2026-01',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767440700.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(22,'s2',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767440700.0,1,1510,NULL,NULL);
INSERT INTO "standings" VALUES(22,'w2026-01',1456074443980800038,1510.0,1,1,0,1,0,1,1,0.0,0,1767440700.0,1,1510,NULL,NULL);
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
INSERT INTO "studied" VALUES(1,1456074443980800042,1456074443980800038,1,4,'44f674b6efea517f',0,1767225600.0,3,0.6937,3,0.1028);
INSERT INTO "studied" VALUES(2,1456074443980800044,1456074443980800038,1,4,'44f674b6efea517f',1,1767225600.0,3,1.9033,0,0.0);
INSERT INTO "studied" VALUES(3,1456074443980800042,1456074443980800038,4,NULL,'f5be820e21f42652',0,1767225600.0,2,0.5788,1,0.8454);
CREATE TABLE timers (
    kind TEXT NOT NULL,
    subject INTEGER NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO "timers" VALUES('announcement',1456074443980800041,1767441611.001);
INSERT INTO "timers" VALUES('challenge',12,1767527100.0);
INSERT INTO "timers" VALUES('import',3,1767444300.0);
INSERT INTO "timers" VALUES('ladder-answer',3,1767613500.0);
INSERT INTO "timers" VALUES('ladder-answer',4,1767614371.0);
INSERT INTO "timers" VALUES('ladder-idle',1,1769817600.0);
INSERT INTO "timers" VALUES('league',1,1770076800.0);
INSERT INTO "timers" VALUES('match',28,1767442152.0);
INSERT INTO "timers" VALUES('match',15,1767484800.5);
INSERT INTO "timers" VALUES('match',20,1767512700.0);
INSERT INTO "timers" VALUES('match',18,1767656700.0);
INSERT INTO "timers" VALUES('match',19,1767656700.0);
INSERT INTO "timers" VALUES('match',22,1767656700.0);
INSERT INTO "timers" VALUES('match',24,1767656700.0);
INSERT INTO "timers" VALUES('match',14,1769817600.0);
INSERT INTO "timers" VALUES('match',21,1770032700.0);
INSERT INTO "timers" VALUES('match',23,1770032700.0);
INSERT INTO "timers" VALUES('notice',15,1767441600.001);
INSERT INTO "timers" VALUES('puzzle',1456074443980800038,1767441620.001);
INSERT INTO "timers" VALUES('report',2,1767699900.0);
INSERT INTO "timers" VALUES('result',17,0.0);
INSERT INTO "timers" VALUES('result',29,0.0);
INSERT INTO "timers" VALUES('server',-1456074443980800067,1798976700.0);
INSERT INTO "timers" VALUES('tournament',2,1767441610.001);
INSERT INTO "timers" VALUES('tournament',4,1767441610.001);
INSERT INTO "timers" VALUES('tournament',3,1767441611.001);
INSERT INTO "timers" VALUES('upload',3,1769817600.0);
INSERT INTO "timers" VALUES('void',26,0.0);
INSERT INTO "timers" VALUES('wait',2,1769817600.0);
INSERT INTO "timers" VALUES('wait',3,1770033571.0);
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
INSERT INTO "tournaments" VALUES(1,1456074443980800038,1456074443980800041,1456074443980800686,1,'Old Cup','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','finished',1767225600.0,10,'{"starts_at":null,"weekly":false,"weekly_at":null,"role_id":null,"final_length":null,"grace":10,"checking_in":false,"break_until":0,"weeks_unplayed":0,"title_void":false,"ended_at":1767225600.0,"played":false}',NULL,NULL,'[[1,"main",1,[["seed",0],null]],[2,"main",1,[["seed",1],["seed",2]]],[3,"main",2,[["winner",1],["winner",2]]]]');
INSERT INTO "tournaments" VALUES(2,1456074443980800038,1456074443980800041,1456976638771200010,1,'Running Cup','knockout','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"daily","level":null,"vacations":true,"tutor":false}','running',1767440700.0,10,'{"starts_at":null,"weekly":false,"weekly_at":null,"role_id":null,"final_length":null,"grace":10,"checking_in":false,"break_until":0,"weeks_unplayed":0,"title_void":false,"ended_at":null,"played":false}',NULL,NULL,'[[1,"main",1,[["seed",0],["seed",3]]],[2,"main",1,[["seed",1],["seed",2]]],[3,"main",2,[["winner",1],["winner",2]]]]');
INSERT INTO "tournaments" VALUES(3,1456074443980800038,1456074443980800041,1456976638771200045,3,'Friday Cup','swiss','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','open',1767440700.0,10,'{"starts_at":1767985200.0,"weekly":true,"weekly_at":null,"role_id":null,"final_length":null,"grace":10,"checking_in":false,"break_until":0,"weeks_unplayed":0,"title_void":false,"ended_at":null,"played":false}',1456976638771200046,1767985200.0,NULL);
INSERT INTO "tournaments" VALUES(4,1456074443980800038,1456074443980800041,1456976638771200184,1,'Late Cup','round-robin','{"rules":{"length":1,"cube_limit":64,"jacoby":false,"beavers":false,"reroll":false,"binding":true,"variant":"backgammon","start":null},"rated":true,"pace":"relaxed","level":null,"vacations":true,"tutor":false}','running',1767440700.0,7,'{"starts_at":null,"weekly":false,"weekly_at":null,"role_id":null,"final_length":null,"grace":10,"checking_in":false,"break_until":0,"weeks_unplayed":0,"title_void":false,"ended_at":null,"played":false}',NULL,NULL,'[[1,"table",1,[["seed",0],["seed",3]]],[2,"table",1,[["seed",1],["seed",2]]],[3,"table",2,[["seed",0],["seed",2]]],[4,"table",2,[["seed",1],["seed",3]]],[5,"table",3,[["seed",0],["seed",1]]],[6,"table",3,[["seed",2],["seed",3]]]]');
CREATE TABLE uptime (alive_at REAL, downtime REAL NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(1767441602.0,0.0);
CREATE TABLE waits (
    id INTEGER PRIMARY KEY,
    fingerprint BLOB NOT NULL,
    what TEXT NOT NULL,
    until REAL NOT NULL
) STRICT;
INSERT INTO "waits" VALUES(1,X'79B163C94D38BF50AA907A4E8455B896D91D6904158B3FDCA349E508FA6BC7A2','vacation',1798761600.0);
INSERT INTO "waits" VALUES(2,X'79B163C94D38BF50AA907A4E8455B896D91D6904158B3FDCA349E508FA6BC7A2','rated',1769817600.0);
INSERT INTO "waits" VALUES(3,X'C47A97542B0FFBBD60BB244438C0A910280FF286CF9A77DD7F773DB37634280B','ladder:1',1770033571.0);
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
INSERT INTO "sqlite_sequence" VALUES('matches',29);
INSERT INTO "sqlite_sequence" VALUES('results',17);
INSERT INTO "sqlite_sequence" VALUES('seasons',2);
INSERT INTO "sqlite_sequence" VALUES('challenges',17);
INSERT INTO "sqlite_sequence" VALUES('reports',3);
INSERT INTO "sqlite_sequence" VALUES('analyses',5);
INSERT INTO "sqlite_sequence" VALUES('analysis_orders',4);
INSERT INTO "sqlite_sequence" VALUES('drills',9);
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
