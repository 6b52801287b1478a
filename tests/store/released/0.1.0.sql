BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE changes (
	room VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor VARCHAR, 
	command_id VARCHAR, 
	events TEXT NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (room, seq)
);
INSERT INTO "changes" VALUES('HBXRH567QVX4',1,1800000000000,'p5540ba1b2ea0588c',NULL,'[["host_changed.1",{"host":"p5540ba1b2ea0588c"}],["settings_changed.1",{"settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',2,1800000000000,'p5540ba1b2ea0588c',NULL,'[["role_taken.1",{"player":"p5540ba1b2ea0588c","role":"player"}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',3,1800000000000,'pef6381a3590bb4bf',NULL,'[["role_taken.1",{"player":"pef6381a3590bb4bf","role":"player"}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',4,1800000000000,'p5540ba1b2ea0588c','c1','[["match_started.1",{"id":"mc209629f6fbed82c07cd","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","pef6381a3590bb4bf"]}],["turn_opened.1",{"turn":1,"kind":"regular","south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","limit_ms":240000,"target":null,"level":"easy"}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',5,1800000000000,'p5540ba1b2ea0588c','c3','[["ready_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","ready":true}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',6,1800000000000,'pef6381a3590bb4bf','c4','[["ready_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","ready":true}],["countdown_started.1",{"turn":1}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',7,1800000003000,NULL,NULL,'[["countdown_ended.1",{"turn":1}],["objective_dealt.1",{"turn":1,"objective":1,"half":1,"level":"easy","faces":{"south":[[null,null,null,null],["white","orange",null,null],["blue","orange",null,"green"],["purple","purple","black","green"]],"north":[[null,null,null,null],[null,null,"yellow","blue"],["grey",null,"yellow","blue"],["pink","pink","yellow","brown"]]}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',8,1800000003000,'p5540ba1b2ea0588c','c8','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"purple","moved":{"purple":3}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',9,1800000003000,'p5540ba1b2ea0588c','c9','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"black","moved":{"black":4}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',10,1800000003000,'p5540ba1b2ea0588c','c10','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"brown","moved":{"brown":16}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',11,1800000003000,'p5540ba1b2ea0588c','c11','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"pink","moved":{"pink":192}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',12,1800000003000,'p5540ba1b2ea0588c','c12','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"blue","moved":{"blue":68720590848}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',13,1800000003000,'p5540ba1b2ea0588c','c13','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"green","moved":{"green":524296}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',14,1800000003000,'p5540ba1b2ea0588c','c14','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"grey","moved":{"grey":8388608}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',15,1800000003000,'p5540ba1b2ea0588c','c15','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"white","moved":{"white":4294967296}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',16,1800000003000,'p5540ba1b2ea0588c','c16','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"orange","moved":{"orange":8590065664}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',17,1800000003000,'p5540ba1b2ea0588c','c17','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"yellow","moved":{"yellow":137441050656}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',18,1800000033000,'p5540ba1b2ea0588c','c19','[["done_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","done":true}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',19,1800000033000,'pef6381a3590bb4bf','c20','[["done_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","done":true}],["objective_ended.1",{"turn":1,"outcome":"passed","points":1,"used_ms":30000}],["objective_dealt.1",{"turn":1,"objective":2,"half":2,"level":"easy","faces":{"south":[[null,null,null,null],[null,null,null,null],["grey","blue",null,"purple"],["yellow","brown","green","black"]],"north":[[null,null,null,null],[null,null,null,null],["purple",null,"blue","orange"],["pink","white","blue","yellow"]]}}]]');
INSERT INTO "changes" VALUES('HBXRH567QVX4',20,1800000243000,NULL,NULL,'[["objective_ended.1",{"turn":1,"outcome":"out_of_time","points":0,"used_ms":240000}],["turn_ended.1",{"turn":1,"ending":"out_of_time","used_ms":240000}],["match_ended.1",{"status":"finished","winners":[0,1],"reason":"training"}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',1,1800000243000,'p5540ba1b2ea0588c',NULL,'[["host_changed.1",{"host":"p5540ba1b2ea0588c"}],["settings_changed.1",{"settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',2,1800000243000,'p5540ba1b2ea0588c',NULL,'[["role_taken.1",{"player":"p5540ba1b2ea0588c","role":"player"}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',3,1800000243000,'pef6381a3590bb4bf',NULL,'[["role_taken.1",{"player":"pef6381a3590bb4bf","role":"player"}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',4,1800000243000,'p5540ba1b2ea0588c','c28','[["match_started.1",{"id":"md080552f233a8c25166a","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","pef6381a3590bb4bf"]}],["turn_opened.1",{"turn":1,"kind":"regular","south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","limit_ms":240000,"target":null,"level":"easy"}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',5,1800000243000,'p5540ba1b2ea0588c','c30','[["ready_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","ready":true}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',6,1800000243000,'pef6381a3590bb4bf','c31','[["ready_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","ready":true}],["countdown_started.1",{"turn":1}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',7,1800000246000,NULL,NULL,'[["countdown_ended.1",{"turn":1}],["objective_dealt.1",{"turn":1,"objective":1,"half":1,"level":"easy","faces":{"south":[["white",null,null,null],["grey",null,null,null],["pink","blue","orange",null],["pink","blue","blue","black"]],"north":[[null,null,null,"yellow"],[null,null,null,"yellow"],[null,"orange","purple","yellow"],["green","green","purple","brown"]]}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',8,1800000246000,'p5540ba1b2ea0588c','c35','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"blue","moved":{"blue":131078}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',9,1800000246000,'p5540ba1b2ea0588c','c36','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"black","moved":{"black":8}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',10,1800000246000,'p5540ba1b2ea0588c','c37','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"brown","moved":{"brown":16}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',11,1800000246000,'p5540ba1b2ea0588c','c38','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"green","moved":{"green":192}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',12,1800000246000,'p5540ba1b2ea0588c','c39','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"pink","moved":{"pink":65537}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',13,1800000246000,'p5540ba1b2ea0588c','c40','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"orange","moved":{"orange":4456448}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',14,1800000246000,'p5540ba1b2ea0588c','c41','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"purple","moved":{"purple":2097184}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',15,1800000246000,'p5540ba1b2ea0588c','c42','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"grey","moved":{"grey":4294967296}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',16,1800000246000,'p5540ba1b2ea0588c','c43','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"white","moved":{"white":281474976710656}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',17,1800000246000,'p5540ba1b2ea0588c','c44','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"yellow","moved":{"yellow":4503668347895808}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',18,1800000256000,'p5540ba1b2ea0588c','c46','[["done_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","done":true}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',19,1800000256000,'pef6381a3590bb4bf','c47','[["done_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","done":true}],["objective_ended.1",{"turn":1,"outcome":"passed","points":1,"used_ms":10000}],["objective_dealt.1",{"turn":1,"objective":2,"half":2,"level":"easy","faces":{"south":[[null,null,"green","green"],[null,null,"grey","yellow"],[null,null,"blue","yellow"],[null,"orange","blue","yellow"]],"north":[["green","green",null,null],["yellow","brown",null,null],["purple","pink",null,null],["purple","pink","black",null]]}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',20,1800000256000,'p5540ba1b2ea0588c','c51','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"orange","moved":{"orange":34}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',21,1800000256000,'p5540ba1b2ea0588c','c52','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"blue","moved":{"blue":262212}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',22,1800000256000,'p5540ba1b2ea0588c','c53','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"black","moved":{"black":512}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',23,1800000256000,'p5540ba1b2ea0588c','c54','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"white","moved":{"white":4194304}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',24,1800000256000,'p5540ba1b2ea0588c','c55','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"purple","moved":{"purple":8388736}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',25,1800000256000,'p5540ba1b2ea0588c','c56','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"pink","moved":{"pink":67109888}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',26,1800000256000,'p5540ba1b2ea0588c','c57','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"grey","moved":{"grey":17179869184}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',27,1800000256000,'p5540ba1b2ea0588c','c58','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"yellow","moved":{"yellow":34360262664}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',28,1800000256000,'p5540ba1b2ea0588c','c59','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"brown","moved":{"brown":274877906944}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',29,1800000256000,'p5540ba1b2ea0588c','c60','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"green","moved":{"green":3377699720527872}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',30,1800000266000,'p5540ba1b2ea0588c','c62','[["done_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","done":true}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',31,1800000266000,'pef6381a3590bb4bf','c63','[["done_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","done":true}],["objective_ended.1",{"turn":1,"outcome":"passed","points":1,"used_ms":20000}],["objective_dealt.1",{"turn":1,"objective":3,"half":1,"level":"easy","faces":{"south":[[null,null,null,null],["white",null,null,"brown"],["yellow","pink","blue","black"],["grey","pink","blue","blue"]],"north":[[null,null,null,null],["brown",null,null,"white"],["orange","yellow","yellow","yellow"],["orange","green","green","grey"]]}}]]');
INSERT INTO "changes" VALUES('HCPBDSMXRSHJ',32,1800000486000,NULL,NULL,'[["objective_ended.1",{"turn":1,"outcome":"out_of_time","points":0,"used_ms":240000}],["turn_ended.1",{"turn":1,"ending":"out_of_time","used_ms":240000}],["match_ended.1",{"status":"finished","winners":[0,1],"reason":"training"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',1,1800000486000,'p5540ba1b2ea0588c',NULL,'[["host_changed.1",{"host":"p5540ba1b2ea0588c"}],["settings_changed.1",{"settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',2,1800000486000,'p5540ba1b2ea0588c',NULL,'[["role_taken.1",{"player":"p5540ba1b2ea0588c","role":"player"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',3,1800000486000,'pef6381a3590bb4bf',NULL,'[["role_taken.1",{"player":"pef6381a3590bb4bf","role":"player"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',4,1800000486000,'p34a5347454a6d99d',NULL,'[["role_taken.1",{"player":"p34a5347454a6d99d","role":"guest"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',5,1800000486000,'p5540ba1b2ea0588c','c72','[["ban_changed.1",{"player":"p34a5347454a6d99d","banned":true}],["member_left.1",{"player":"p34a5347454a6d99d"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',6,1800000486000,'p5540ba1b2ea0588c','c73','[["ban_changed.1",{"player":"p34a5347454a6d99d","banned":false}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',7,1800000486000,'p34a5347454a6d99d',NULL,'[["role_taken.1",{"player":"p34a5347454a6d99d","role":"guest"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',8,1800000486000,'p5540ba1b2ea0588c','c74','[["lock_changed.1",{"locked":true}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',9,1800000486000,'p5540ba1b2ea0588c','c75','[["order_changed.1",{"order":["p5540ba1b2ea0588c","pef6381a3590bb4bf"]}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',10,1800000486000,'p5540ba1b2ea0588c','c76','[["match_started.1",{"id":"mccfdba26d85135e8579a","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","pef6381a3590bb4bf"]}],["turn_opened.1",{"turn":1,"kind":"regular","south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","limit_ms":240000,"target":null,"level":"easy"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',11,1800000486000,'p5540ba1b2ea0588c','c77','[["ready_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","ready":true}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',12,1800000486000,'pef6381a3590bb4bf','c78','[["ready_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","ready":true}],["countdown_started.1",{"turn":1}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',13,1800000489000,NULL,NULL,'[["countdown_ended.1",{"turn":1}],["objective_dealt.1",{"turn":1,"objective":1,"half":1,"level":"easy","faces":{"south":[[null,null,"pink",null],[null,"purple","pink",null],[null,"purple","yellow",null],[null,"brown","green","grey"]],"north":[[null,"orange",null,null],[null,"white","purple",null],[null,"yellow","purple",null],["grey","blue","blue",null]]}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',14,1800000489000,'p5540ba1b2ea0588c','c82','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"brown","moved":{"brown":2}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',15,1800000489000,'p5540ba1b2ea0588c','c83','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"green","moved":{"green":68}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',16,1800000489000,'p5540ba1b2ea0588c','c84','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"grey","moved":{"grey":8}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',17,1800000489000,'p5540ba1b2ea0588c','c85','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"black","moved":{"black":32}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',18,1800000489000,'p5540ba1b2ea0588c','c86','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"blue","moved":{"blue":9728}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',19,1800000489000,'p5540ba1b2ea0588c','c87','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"yellow","moved":{"yellow":71565312}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',20,1800000489000,'p5540ba1b2ea0588c','c88','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"purple","moved":{"purple":8590065664}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',21,1800000489000,'p5540ba1b2ea0588c','c89','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"white","moved":{"white":4398046511104}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',22,1800000489000,'p5540ba1b2ea0588c','c90','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"pink","moved":{"pink":1125917086711808}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',23,1800000489000,'p5540ba1b2ea0588c','c91','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"orange","moved":{"orange":18014673387388928}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',24,1800000509000,'p5540ba1b2ea0588c','c93','[["done_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","done":true}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',25,1800000509000,'pef6381a3590bb4bf','c94','[["done_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","done":true}],["objective_ended.1",{"turn":1,"outcome":"passed","points":1,"used_ms":20000}],["objective_dealt.1",{"turn":1,"objective":2,"half":2,"level":"easy","faces":{"south":[[null,null,null,null],[null,null,"grey",null],["purple",null,"blue","white"],["green","brown","orange","orange"]],"north":[[null,null,null,null],[null,"grey",null,null],["blue","blue",null,"purple"],["pink","yellow","yellow","yellow"]]}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',26,1800000509000,'p5540ba1b2ea0588c','c96','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"green","moved":{"green":3}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',27,1800000509000,'pef6381a3590bb4bf','c97','[["square_called.1",{"turn":1,"by":"pef6381a3590bb4bf","row":3,"column":0}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',28,1800000509000,'pef6381a3590bb4bf','c98','[["choice_proposed.1",{"turn":1,"by":"pef6381a3590bb4bf","choice":"give_up"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',29,1800000509000,'p5540ba1b2ea0588c','c99','[["choice_declined.1",{"turn":1,"by":"p5540ba1b2ea0588c"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',30,1800000509000,'p5540ba1b2ea0588c','c101','[["choice_proposed.1",{"turn":1,"by":"p5540ba1b2ea0588c","choice":"rotate"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',31,1800000509000,'pef6381a3590bb4bf','c102','[["sides_swapped.1",{"turn":1}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',32,1800000509000,'p5540ba1b2ea0588c','c104','[["done_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","done":true}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',33,1800000509000,'pef6381a3590bb4bf','c105','[["done_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","done":true}],["check_failed.1",{"turn":1,"faults":["south_face","north_face","unused_blocks"]}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',34,1800000509000,'p5540ba1b2ea0588c','c107','[["choice_proposed.1",{"turn":1,"by":"p5540ba1b2ea0588c","choice":"discard"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',35,1800000509000,'pef6381a3590bb4bf','c108','[["objective_ended.1",{"turn":1,"outcome":"discarded","points":0,"used_ms":20000}],["objective_dealt.1",{"turn":1,"objective":3,"half":1,"level":"easy","faces":{"south":[[null,null,null,"pink"],[null,null,"orange","pink"],[null,null,"orange","purple"],[null,null,"yellow","purple"]],"north":[["brown",null,null,null],["grey","black",null,null],["blue","white",null,null],["blue","yellow",null,null]]}}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',36,1800000509000,'p5540ba1b2ea0588c','c110','[["choice_proposed.1",{"turn":1,"by":"p5540ba1b2ea0588c","choice":"pause"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',37,1800000509000,'pef6381a3590bb4bf','c111','[["turn_paused.1",{"turn":1,"reason":"agreed","used_ms":20000}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',38,1800000509000,'p5540ba1b2ea0588c','c112','[["objective_ended.1",{"turn":1,"outcome":"stopped","points":0,"used_ms":20000}],["turn_ended.1",{"turn":1,"ending":"stopped","used_ms":20000}],["turn_opened.1",{"turn":2,"kind":"regular","south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","limit_ms":240000,"target":null,"level":"easy"}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',39,1800000509000,'p5540ba1b2ea0588c','c114','[["seat_changed.1",{"seat":1,"player":"p34a5347454a6d99d"}],["role_taken.1",{"player":"p34a5347454a6d99d","role":"player"}],["role_taken.1",{"player":"pef6381a3590bb4bf","role":"queued"}],["order_changed.1",{"order":["p5540ba1b2ea0588c","p34a5347454a6d99d"]}]]');
INSERT INTO "changes" VALUES('PVPXGH3RNG2Q',40,1800000509000,'p5540ba1b2ea0588c','c115','[["match_ended.1",{"status":"finished","winners":[0,1],"reason":"training"}]]');
INSERT INTO "changes" VALUES('FWNT2K4JP5Z8',1,1800000509000,'p5540ba1b2ea0588c',NULL,'[["host_changed.1",{"host":"p5540ba1b2ea0588c"}],["settings_changed.1",{"settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false}}]]');
INSERT INTO "changes" VALUES('FWNT2K4JP5Z8',2,1800000509000,'p5540ba1b2ea0588c',NULL,'[["role_taken.1",{"player":"p5540ba1b2ea0588c","role":"player"}]]');
INSERT INTO "changes" VALUES('FWNT2K4JP5Z8',3,1800000509000,'p5540ba1b2ea0588c','c118','[["bot_paced.1",{"player":"p5540ba1b2ea0588c-tito","pace":"steady"}],["role_taken.1",{"player":"p5540ba1b2ea0588c-tito","role":"player"}]]');
INSERT INTO "changes" VALUES('FWNT2K4JP5Z8',4,1800000509000,'p5540ba1b2ea0588c','c119','[["match_started.1",{"id":"md80dc2472fd603e9ba02","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","p5540ba1b2ea0588c-tito"]}],["turn_opened.1",{"turn":1,"kind":"regular","south":"p5540ba1b2ea0588c","north":"p5540ba1b2ea0588c-tito","limit_ms":240000,"target":null,"level":"easy"}]]');
INSERT INTO "changes" VALUES('FWNT2K4JP5Z8',5,1800000509000,'p5540ba1b2ea0588c','c120','[["match_ended.1",{"status":"finished","winners":[0,1],"reason":"training"}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',1,1800000509000,'p5540ba1b2ea0588c',NULL,'[["host_changed.1",{"host":"p5540ba1b2ea0588c"}],["settings_changed.1",{"settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":1,"turns":1,"together":false,"open_cards":false,"hints":false}}],["practice_changed.1",{"practice":{"level":"easy","faces":{"south":[[null,null,null,null],[null,null,"grey",null],["purple",null,"blue","white"],["green","brown","orange","orange"]],"north":[[null,null,null,null],[null,"grey",null,null],["blue","blue",null,"purple"],["pink","yellow","yellow","yellow"]]},"player":"p5540ba1b2ea0588c","side":"south"}}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',2,1800000509000,'p5540ba1b2ea0588c',NULL,'[["role_taken.1",{"player":"p5540ba1b2ea0588c","role":"player"}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',3,1800000509000,'pef6381a3590bb4bf',NULL,'[["role_taken.1",{"player":"pef6381a3590bb4bf","role":"player"}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',4,1800000509000,'p5540ba1b2ea0588c','c122','[["match_started.1",{"id":"mdca554a1d50572d6bc20","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":1,"turns":1,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","pef6381a3590bb4bf"]}],["turn_opened.1",{"turn":1,"kind":"regular","south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","limit_ms":86400000,"target":1,"level":"easy"}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',5,1800000509000,'p5540ba1b2ea0588c','c123','[["ready_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","ready":true}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',6,1800000509000,'pef6381a3590bb4bf','c124','[["ready_changed.1",{"turn":1,"by":"pef6381a3590bb4bf","ready":true}],["countdown_started.1",{"turn":1}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',7,1800000512000,NULL,NULL,'[["countdown_ended.1",{"turn":1}],["objective_dealt.1",{"turn":1,"objective":1,"half":1,"level":"easy","faces":{"south":[[null,null,null,null],[null,null,"grey",null],["purple",null,"blue","white"],["green","brown","orange","orange"]],"north":[[null,null,null,null],[null,"grey",null,null],["blue","blue",null,"purple"],["pink","yellow","yellow","yellow"]]}}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',8,1800000512000,'p5540ba1b2ea0588c','c126','[["board_changed.1",{"turn":1,"by":"p5540ba1b2ea0588c","action":"place","block":"white","moved":{"white":512}}]]');
INSERT INTO "changes" VALUES('4TCYX7GSQZKV',9,1800000512000,NULL,NULL,'[["turn_paused.1",{"turn":1,"reason":"restart","used_ms":0}]]');
CREATE TABLE chat (
	room VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	command_id VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_chat PRIMARY KEY (room, number), 
	CONSTRAINT fk_chat_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_chat_room FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "chat" VALUES('PVPXGH3RNG2Q',1,'pef6381a3590bb4bf','c71','Grüße, 李明!');
CREATE TABLE checkpoints (
	room VARCHAR NOT NULL, 
	seq INTEGER NOT NULL, 
	layout VARCHAR NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT pk_checkpoints PRIMARY KEY (room), 
	CONSTRAINT fk_checkpoints_room FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "checkpoints" VALUES('HBXRH567QVX4',20,'182fa96b4840b9c9','{"room":{"host":"p5540ba1b2ea0588c","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false},"members":{"p5540ba1b2ea0588c":"player","pef6381a3590bb4bf":"player"},"order":[],"locked":false,"removed":[],"match":{"id":"mc209629f6fbed82c07cd","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","pef6381a3590bb4bf"],"status":"finished","tables":{},"results":[{"number":1,"kind":"regular","south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","seats":[0,1],"points":1,"passed":1,"last_pass_ms":30000,"used_ms":240000,"ending":"out_of_time","changed_hands":false}],"dealt":2,"reveals":[{"turn":1,"objective":2,"south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","faces":{"south":[[null,null,null,null],[null,null,null,null],["grey","blue",null,"purple"],["yellow","brown","green","black"]],"north":[[null,null,null,null],[null,null,null,null],["purple",null,"blue","orange"],["pink","white","blue","yellow"]]},"board":{},"faults":[],"outcome":"out_of_time","points":0,"time_ms":210000}],"winners":[0,1],"reason":"training","practice":null},"practice":null,"bots":{}},"seq":20,"at":1800000243000,"receipts":{"p5540ba1b2ea0588c":{"c1":4,"c3":5,"c8":8,"c9":9,"c10":10,"c11":11,"c12":12,"c13":13,"c14":14,"c15":15,"c16":16,"c17":17,"c19":18},"pef6381a3590bb4bf":{"c4":6,"c20":19}}}');
INSERT INTO "checkpoints" VALUES('HCPBDSMXRSHJ',32,'182fa96b4840b9c9','{"room":{"host":"p5540ba1b2ea0588c","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false},"members":{"p5540ba1b2ea0588c":"player","pef6381a3590bb4bf":"player"},"order":[],"locked":false,"removed":[],"match":{"id":"md080552f233a8c25166a","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","pef6381a3590bb4bf"],"status":"finished","tables":{},"results":[{"number":1,"kind":"regular","south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","seats":[0,1],"points":2,"passed":2,"last_pass_ms":20000,"used_ms":240000,"ending":"out_of_time","changed_hands":false}],"dealt":3,"reveals":[{"turn":1,"objective":3,"south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","faces":{"south":[[null,null,null,null],["white",null,null,"brown"],["yellow","pink","blue","black"],["grey","pink","blue","blue"]],"north":[[null,null,null,null],["brown",null,null,"white"],["orange","yellow","yellow","yellow"],["orange","green","green","grey"]]},"board":{},"faults":[],"outcome":"out_of_time","points":0,"time_ms":220000}],"winners":[0,1],"reason":"training","practice":null},"practice":null,"bots":{}},"seq":32,"at":1800000486000,"receipts":{"p5540ba1b2ea0588c":{"c28":4,"c30":5,"c35":8,"c36":9,"c37":10,"c38":11,"c39":12,"c40":13,"c41":14,"c42":15,"c43":16,"c44":17,"c46":18,"c51":20,"c52":21,"c53":22,"c54":23,"c55":24,"c56":25,"c57":26,"c58":27,"c59":28,"c60":29,"c62":30},"pef6381a3590bb4bf":{"c31":6,"c47":19,"c63":31}}}');
INSERT INTO "checkpoints" VALUES('PVPXGH3RNG2Q',40,'182fa96b4840b9c9','{"room":{"host":"p5540ba1b2ea0588c","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false},"members":{"p5540ba1b2ea0588c":"player","pef6381a3590bb4bf":"queued","p34a5347454a6d99d":"player"},"order":["p5540ba1b2ea0588c","p34a5347454a6d99d"],"locked":true,"removed":[],"match":{"id":"mccfdba26d85135e8579a","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","p34a5347454a6d99d"],"status":"finished","tables":{},"results":[{"number":1,"kind":"regular","south":"pef6381a3590bb4bf","north":"p5540ba1b2ea0588c","seats":[1,0],"points":1,"passed":1,"last_pass_ms":20000,"used_ms":20000,"ending":"stopped","changed_hands":false}],"dealt":3,"reveals":[{"turn":1,"objective":3,"south":"pef6381a3590bb4bf","north":"p5540ba1b2ea0588c","faces":{"south":[[null,null,null,"pink"],[null,null,"orange","pink"],[null,null,"orange","purple"],[null,null,"yellow","purple"]],"north":[["brown",null,null,null],["grey","black",null,null],["blue","white",null,null],["blue","yellow",null,null]]},"board":{},"faults":[],"outcome":"stopped","points":0,"time_ms":0}],"winners":[0,1],"reason":"training","practice":null},"practice":null,"bots":{}},"seq":40,"at":1800000509000,"receipts":{"p5540ba1b2ea0588c":{"c72":5,"c73":6,"c74":8,"c75":9,"c76":10,"c77":11,"c82":14,"c83":15,"c84":16,"c85":17,"c86":18,"c87":19,"c88":20,"c89":21,"c90":22,"c91":23,"c93":24,"c96":26,"c99":29,"c101":30,"c104":32,"c107":34,"c110":36,"c112":38,"c114":39,"c115":40},"pef6381a3590bb4bf":{"c78":12,"c94":25,"c97":27,"c98":28,"c102":31,"c105":33,"c108":35,"c111":37}}}');
INSERT INTO "checkpoints" VALUES('FWNT2K4JP5Z8',5,'182fa96b4840b9c9','{"room":{"host":"p5540ba1b2ea0588c","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false},"members":{"p5540ba1b2ea0588c":"player","p5540ba1b2ea0588c-tito":"player"},"order":[],"locked":false,"removed":[],"match":{"id":"md80dc2472fd603e9ba02","settings":{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false},"seats":["p5540ba1b2ea0588c","p5540ba1b2ea0588c-tito"],"status":"finished","tables":{},"results":[],"dealt":0,"reveals":[],"winners":[0,1],"reason":"training","practice":null},"practice":null,"bots":{"p5540ba1b2ea0588c-tito":"steady"}},"seq":5,"at":1800000509000,"receipts":{"p5540ba1b2ea0588c":{"c118":3,"c119":4,"c120":5}}}');
CREATE TABLE companions (
	player_id VARCHAR NOT NULL, 
	other_id VARCHAR NOT NULL, 
	met_at BIGINT NOT NULL, 
	CONSTRAINT pk_companions PRIMARY KEY (player_id, other_id), 
	CONSTRAINT fk_companions_other_id FOREIGN KEY(other_id) REFERENCES players (id), 
	CONSTRAINT fk_companions_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "companions" VALUES('p5540ba1b2ea0588c','pef6381a3590bb4bf',1800000509000);
INSERT INTO "companions" VALUES('pef6381a3590bb4bf','p5540ba1b2ea0588c',1800000509000);
INSERT INTO "companions" VALUES('p34a5347454a6d99d','p5540ba1b2ea0588c',1800000509000);
INSERT INTO "companions" VALUES('p5540ba1b2ea0588c','p34a5347454a6d99d',1800000509000);
INSERT INTO "companions" VALUES('p5540ba1b2ea0588c','p5540ba1b2ea0588c-tito',1800000509000);
INSERT INTO "companions" VALUES('p5540ba1b2ea0588c-tito','p5540ba1b2ea0588c',1800000509000);
CREATE TABLE devices (
	token_hash VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (token_hash), 
	CONSTRAINT fk_devices_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "devices" VALUES('1ef71d888816d748f896255fd695d76596e1d1231a3d393047387df5c5b16700','p5540ba1b2ea0588c',1800000000000);
INSERT INTO "devices" VALUES('9d6c59a8d1352a95828a6310c0d7d5ae3288316c57222e7b653c5b0a147293b6','pef6381a3590bb4bf',1800000000000);
INSERT INTO "devices" VALUES('f9fa139e9aa490b4935a4b265355ef54acffdbafc3ca287c42cfc06c0dffde19','p34a5347454a6d99d',1800000000000);
CREATE TABLE keys (
	key_hash VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT, 
	CONSTRAINT pk_keys PRIMARY KEY (key_hash), 
	CONSTRAINT fk_keys_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "keys" VALUES('3bb646cd41aa4f4e359aa58ec33dfafd643d4a69af4077e5311e5e1b3ab7edec','pef6381a3590bb4bf',1800000509000,NULL);
CREATE TABLE matches (
	id VARCHAR NOT NULL, 
	room VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	mode VARCHAR NOT NULL, 
	level VARCHAR NOT NULL, 
	settings TEXT NOT NULL, 
	reason VARCHAR, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT fk_matches_room FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "matches" VALUES('mc209629f6fbed82c07cd','HBXRH567QVX4','finished','training','easy','{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false}','training',1800000000000,1800000243000);
INSERT INTO "matches" VALUES('md080552f233a8c25166a','HCPBDSMXRSHJ','finished','training','easy','{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":1,"together":false,"open_cards":false,"hints":false}','training',1800000243000,1800000486000);
INSERT INTO "matches" VALUES('mccfdba26d85135e8579a','PVPXGH3RNG2Q','finished','training','easy','{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false}','training',1800000486000,1800000509000);
INSERT INTO "matches" VALUES('md80dc2472fd603e9ba02','FWNT2K4JP5Z8','finished','training','easy','{"rules":"rulebook","level":"easy","turn_seconds":null,"target":null,"turns":null,"together":false,"open_cards":false,"hints":false}','training',1800000509000,1800000509000);
INSERT INTO "matches" VALUES('mdca554a1d50572d6bc20','4TCYX7GSQZKV','playing','practice','easy','{"rules":"rulebook","level":"easy","turn_seconds":null,"target":1,"turns":1,"together":false,"open_cards":false,"hints":false}',NULL,1800000509000,NULL);
CREATE TABLE members (
	room VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	active_at BIGINT NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (room, player_id), 
	CONSTRAINT fk_members_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_members_room FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "members" VALUES('HBXRH567QVX4','p5540ba1b2ea0588c',1800000000000);
INSERT INTO "members" VALUES('HBXRH567QVX4','pef6381a3590bb4bf',1800000000000);
INSERT INTO "members" VALUES('HCPBDSMXRSHJ','p5540ba1b2ea0588c',1800000243000);
INSERT INTO "members" VALUES('HCPBDSMXRSHJ','pef6381a3590bb4bf',1800000243000);
INSERT INTO "members" VALUES('PVPXGH3RNG2Q','p5540ba1b2ea0588c',1800000486000);
INSERT INTO "members" VALUES('PVPXGH3RNG2Q','pef6381a3590bb4bf',1800000509000);
INSERT INTO "members" VALUES('PVPXGH3RNG2Q','p34a5347454a6d99d',1800000509000);
INSERT INTO "members" VALUES('FWNT2K4JP5Z8','p5540ba1b2ea0588c',1800000509000);
INSERT INTO "members" VALUES('FWNT2K4JP5Z8','p5540ba1b2ea0588c-tito',1800000509000);
INSERT INTO "members" VALUES('4TCYX7GSQZKV','p5540ba1b2ea0588c',1800000509000);
INSERT INTO "members" VALUES('4TCYX7GSQZKV','pef6381a3590bb4bf',1800000509000);
CREATE TABLE nodes (
	id VARCHAR NOT NULL, 
	url VARCHAR, 
	clock BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
CREATE TABLE notices (
	node VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	signed_out TEXT NOT NULL, 
	CONSTRAINT pk_notices PRIMARY KEY (node, id)
);
CREATE TABLE objectives (
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	half INTEGER NOT NULL, 
	level VARCHAR NOT NULL, 
	first_seq INTEGER NOT NULL, 
	last_seq INTEGER, 
	ended_ms INTEGER, 
	reveal TEXT, 
	CONSTRAINT pk_objectives PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_objectives_match_id FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "objectives" VALUES('mc209629f6fbed82c07cd',1,1,1,'easy',7,19,30000,'{"turn":1,"objective":1,"south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","faces":{"south":[[null,null,null,null],["white","orange",null,null],["blue","orange",null,"green"],["purple","purple","black","green"]],"north":[[null,null,null,null],[null,null,"yellow","blue"],["grey",null,"yellow","blue"],["pink","pink","yellow","brown"]]},"board":{"purple":3,"black":4,"brown":16,"pink":192,"blue":68720590848,"green":524296,"grey":8388608,"white":4294967296,"orange":8590065664,"yellow":137441050656},"faults":[],"outcome":"passed","points":1,"time_ms":30000}');
INSERT INTO "objectives" VALUES('mc209629f6fbed82c07cd',2,1,2,'easy',19,20,240000,'{"turn":1,"objective":2,"south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","faces":{"south":[[null,null,null,null],[null,null,null,null],["grey","blue",null,"purple"],["yellow","brown","green","black"]],"north":[[null,null,null,null],[null,null,null,null],["purple",null,"blue","orange"],["pink","white","blue","yellow"]]},"board":{},"faults":[],"outcome":"out_of_time","points":0,"time_ms":210000}');
INSERT INTO "objectives" VALUES('md080552f233a8c25166a',1,1,1,'easy',7,19,10000,'{"turn":1,"objective":1,"south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","faces":{"south":[["white",null,null,null],["grey",null,null,null],["pink","blue","orange",null],["pink","blue","blue","black"]],"north":[[null,null,null,"yellow"],[null,null,null,"yellow"],[null,"orange","purple","yellow"],["green","green","purple","brown"]]},"board":{"blue":131078,"black":8,"brown":16,"green":192,"pink":65537,"orange":4456448,"purple":2097184,"grey":4294967296,"white":281474976710656,"yellow":4503668347895808},"faults":[],"outcome":"passed","points":1,"time_ms":10000}');
INSERT INTO "objectives" VALUES('md080552f233a8c25166a',2,1,2,'easy',19,31,20000,'{"turn":1,"objective":2,"south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","faces":{"south":[[null,null,"green","green"],[null,null,"grey","yellow"],[null,null,"blue","yellow"],[null,"orange","blue","yellow"]],"north":[["green","green",null,null],["yellow","brown",null,null],["purple","pink",null,null],["purple","pink","black",null]]},"board":{"orange":34,"blue":262212,"black":512,"white":4194304,"purple":8388736,"pink":67109888,"grey":17179869184,"yellow":34360262664,"brown":274877906944,"green":3377699720527872},"faults":[],"outcome":"passed","points":1,"time_ms":10000}');
INSERT INTO "objectives" VALUES('md080552f233a8c25166a',3,1,1,'easy',31,32,240000,'{"turn":1,"objective":3,"south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","faces":{"south":[[null,null,null,null],["white",null,null,"brown"],["yellow","pink","blue","black"],["grey","pink","blue","blue"]],"north":[[null,null,null,null],["brown",null,null,"white"],["orange","yellow","yellow","yellow"],["orange","green","green","grey"]]},"board":{},"faults":[],"outcome":"out_of_time","points":0,"time_ms":220000}');
INSERT INTO "objectives" VALUES('mccfdba26d85135e8579a',1,1,1,'easy',13,25,20000,'{"turn":1,"objective":1,"south":"p5540ba1b2ea0588c","north":"pef6381a3590bb4bf","faces":{"south":[[null,null,"pink",null],[null,"purple","pink",null],[null,"purple","yellow",null],[null,"brown","green","grey"]],"north":[[null,"orange",null,null],[null,"white","purple",null],[null,"yellow","purple",null],["grey","blue","blue",null]]},"board":{"brown":2,"green":68,"grey":8,"black":32,"blue":9728,"yellow":71565312,"purple":8590065664,"white":4398046511104,"pink":1125917086711808,"orange":18014673387388928},"faults":[],"outcome":"passed","points":1,"time_ms":20000}');
INSERT INTO "objectives" VALUES('mccfdba26d85135e8579a',2,1,2,'easy',25,35,20000,'{"turn":1,"objective":2,"south":"pef6381a3590bb4bf","north":"p5540ba1b2ea0588c","faces":{"south":[[null,null,null,null],[null,null,"grey",null],["purple",null,"blue","white"],["green","brown","orange","orange"]],"north":[[null,null,null,null],[null,"grey",null,null],["blue","blue",null,"purple"],["pink","yellow","yellow","yellow"]]},"board":{"green":3},"faults":["south_face","north_face","unused_blocks"],"outcome":"discarded","points":0,"time_ms":0}');
INSERT INTO "objectives" VALUES('mccfdba26d85135e8579a',3,1,1,'easy',35,38,20000,'{"turn":1,"objective":3,"south":"pef6381a3590bb4bf","north":"p5540ba1b2ea0588c","faces":{"south":[[null,null,null,"pink"],[null,null,"orange","pink"],[null,null,"orange","purple"],[null,null,"yellow","purple"]],"north":[["brown",null,null,null],["grey","black",null,null],["blue","white",null,null],["blue","yellow",null,null]]},"board":{},"faults":[],"outcome":"stopped","points":0,"time_ms":0}');
INSERT INTO "objectives" VALUES('mdca554a1d50572d6bc20',1,1,1,'easy',7,NULL,NULL,NULL);
CREATE TABLE paces (
	player_id VARCHAR NOT NULL, 
	level VARCHAR NOT NULL, 
	aided BOOLEAN NOT NULL, 
	partner_id VARCHAR NOT NULL, 
	week BIGINT NOT NULL, 
	passed INTEGER NOT NULL, 
	time_ms BIGINT NOT NULL, 
	CONSTRAINT pk_paces PRIMARY KEY (player_id, level, aided, partner_id, week), 
	CONSTRAINT fk_paces_partner_id FOREIGN KEY(partner_id) REFERENCES players (id), 
	CONSTRAINT fk_paces_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "paces" VALUES('p5540ba1b2ea0588c','easy',0,'pef6381a3590bb4bf',1799625600000,4,70000);
INSERT INTO "paces" VALUES('pef6381a3590bb4bf','easy',0,'p5540ba1b2ea0588c',1799625600000,4,70000);
CREATE TABLE participants (
	match_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	running BOOLEAN NOT NULL, 
	started_at BIGINT NOT NULL, 
	mode VARCHAR NOT NULL, 
	level VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	replaced BOOLEAN NOT NULL, 
	score INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	CONSTRAINT pk_participants PRIMARY KEY (match_id, player_id), 
	CONSTRAINT fk_participants_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_participants_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "participants" VALUES('mc209629f6fbed82c07cd','p5540ba1b2ea0588c',0,1800000000000,'training','easy',0,0,1,1);
INSERT INTO "participants" VALUES('mc209629f6fbed82c07cd','pef6381a3590bb4bf',0,1800000000000,'training','easy',1,0,1,1);
INSERT INTO "participants" VALUES('md080552f233a8c25166a','p5540ba1b2ea0588c',0,1800000243000,'training','easy',0,0,2,1);
INSERT INTO "participants" VALUES('md080552f233a8c25166a','pef6381a3590bb4bf',0,1800000243000,'training','easy',1,0,2,1);
INSERT INTO "participants" VALUES('mccfdba26d85135e8579a','p5540ba1b2ea0588c',0,1800000486000,'training','easy',0,0,1,1);
INSERT INTO "participants" VALUES('mccfdba26d85135e8579a','pef6381a3590bb4bf',0,1800000486000,'training','easy',1,1,1,0);
INSERT INTO "participants" VALUES('mccfdba26d85135e8579a','p34a5347454a6d99d',0,1800000486000,'training','easy',1,0,1,1);
INSERT INTO "participants" VALUES('md80dc2472fd603e9ba02','p5540ba1b2ea0588c',0,1800000509000,'training','easy',0,0,0,1);
INSERT INTO "participants" VALUES('md80dc2472fd603e9ba02','p5540ba1b2ea0588c-tito',0,1800000509000,'training','easy',1,0,0,1);
INSERT INTO "participants" VALUES('mdca554a1d50572d6bc20','p5540ba1b2ea0588c',1,1800000509000,'practice','easy',0,0,0,0);
INSERT INTO "participants" VALUES('mdca554a1d50572d6bc20','pef6381a3590bb4bf',1,1800000509000,'practice','easy',1,0,0,0);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR, 
	is_bot BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('p5540ba1b2ea0588c','Ada',0,1800000000000);
INSERT INTO "players" VALUES('pef6381a3590bb4bf','Zoë',0,1800000000000);
INSERT INTO "players" VALUES('p34a5347454a6d99d','李明',0,1800000000000);
INSERT INTO "players" VALUES('p5540ba1b2ea0588c-tito','Tito',1,1800000509000);
CREATE TABLE records (
	player_id VARCHAR NOT NULL, 
	scope VARCHAR NOT NULL, 
	format VARCHAR NOT NULL, 
	measure VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	time_ms INTEGER NOT NULL, 
	partner_id VARCHAR NOT NULL, 
	match_id VARCHAR NOT NULL, 
	turn INTEGER NOT NULL, 
	set_at BIGINT NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (player_id, scope, format, measure), 
	CONSTRAINT fk_records_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_records_partner_id FOREIGN KEY(partner_id) REFERENCES players (id), 
	CONSTRAINT fk_records_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "records" VALUES('p5540ba1b2ea0588c','pef6381a3590bb4bf','rulebook/easy/240/0','most_objectives',2,20000,'pef6381a3590bb4bf','md080552f233a8c25166a',1,1800000486000);
INSERT INTO "records" VALUES('p5540ba1b2ea0588c','','rulebook/easy/240/0','most_objectives',2,20000,'pef6381a3590bb4bf','md080552f233a8c25166a',1,1800000486000);
INSERT INTO "records" VALUES('pef6381a3590bb4bf','p5540ba1b2ea0588c','rulebook/easy/240/0','most_objectives',2,20000,'p5540ba1b2ea0588c','md080552f233a8c25166a',1,1800000486000);
INSERT INTO "records" VALUES('pef6381a3590bb4bf','','rulebook/easy/240/0','most_objectives',2,20000,'p5540ba1b2ea0588c','md080552f233a8c25166a',1,1800000486000);
INSERT INTO "records" VALUES('p5540ba1b2ea0588c','pef6381a3590bb4bf','rulebook/easy/240/0','fastest_objective',1,10000,'pef6381a3590bb4bf','md080552f233a8c25166a',1,1800000486000);
INSERT INTO "records" VALUES('p5540ba1b2ea0588c','','rulebook/easy/240/0','fastest_objective',1,10000,'pef6381a3590bb4bf','md080552f233a8c25166a',1,1800000486000);
INSERT INTO "records" VALUES('pef6381a3590bb4bf','p5540ba1b2ea0588c','rulebook/easy/240/0','fastest_objective',1,10000,'p5540ba1b2ea0588c','md080552f233a8c25166a',1,1800000486000);
INSERT INTO "records" VALUES('pef6381a3590bb4bf','','rulebook/easy/240/0','fastest_objective',1,10000,'p5540ba1b2ea0588c','md080552f233a8c25166a',1,1800000486000);
CREATE TABLE rooms (
	code VARCHAR NOT NULL, 
	host_id VARCHAR NOT NULL, 
	owner VARCHAR, 
	epoch INTEGER NOT NULL, 
	head INTEGER NOT NULL, 
	claimed_head INTEGER NOT NULL, 
	stopped_at BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (code), 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES players (id), 
	CONSTRAINT fk_rooms_owner FOREIGN KEY(owner) REFERENCES nodes (id)
);
INSERT INTO "rooms" VALUES('HBXRH567QVX4','p5540ba1b2ea0588c',NULL,2,1,1,0,1800000000000);
INSERT INTO "rooms" VALUES('HCPBDSMXRSHJ','p5540ba1b2ea0588c',NULL,2,1,1,1800000512000,1800000243000);
INSERT INTO "rooms" VALUES('PVPXGH3RNG2Q','p5540ba1b2ea0588c',NULL,2,1,1,1800000512000,1800000486000);
INSERT INTO "rooms" VALUES('FWNT2K4JP5Z8','p5540ba1b2ea0588c',NULL,2,1,1,1800000512000,1800000509000);
INSERT INTO "rooms" VALUES('4TCYX7GSQZKV','p5540ba1b2ea0588c',NULL,2,1,1,1800000512000,1800000509000);
CREATE TABLE secrets (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
CREATE TABLE shares (
	token_hash VARCHAR NOT NULL, 
	match_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_shares PRIMARY KEY (token_hash), 
	CONSTRAINT fk_shares_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_shares_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "shares" VALUES('92ae50af01dc58dd7f2a153dd2c7b34e1171bce23072712e6abfea7f0e36de24','md080552f233a8c25166a','p5540ba1b2ea0588c',1800000509000);
CREATE TABLE standings (
	room VARCHAR NOT NULL, 
	mode VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	matches INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (room, mode, player_id), 
	CONSTRAINT fk_standings_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_standings_room FOREIGN KEY(room) REFERENCES rooms (code)
);
INSERT INTO "standings" VALUES('HBXRH567QVX4','training','p5540ba1b2ea0588c',1,0,1);
INSERT INTO "standings" VALUES('HBXRH567QVX4','training','pef6381a3590bb4bf',1,0,1);
INSERT INTO "standings" VALUES('HCPBDSMXRSHJ','training','p5540ba1b2ea0588c',1,0,2);
INSERT INTO "standings" VALUES('HCPBDSMXRSHJ','training','pef6381a3590bb4bf',1,0,2);
INSERT INTO "standings" VALUES('PVPXGH3RNG2Q','training','p5540ba1b2ea0588c',1,0,1);
INSERT INTO "standings" VALUES('PVPXGH3RNG2Q','training','p34a5347454a6d99d',1,0,1);
CREATE TABLE turns (
	match_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	south VARCHAR NOT NULL, 
	north VARCHAR NOT NULL, 
	south_seat INTEGER NOT NULL, 
	north_seat INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	passed INTEGER NOT NULL, 
	last_pass_ms INTEGER NOT NULL, 
	used_ms INTEGER NOT NULL, 
	ending VARCHAR NOT NULL, 
	records TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	CONSTRAINT pk_turns PRIMARY KEY (match_id, number), 
	CONSTRAINT fk_turns_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_turns_north FOREIGN KEY(north) REFERENCES players (id), 
	CONSTRAINT fk_turns_south FOREIGN KEY(south) REFERENCES players (id)
);
INSERT INTO "turns" VALUES('mc209629f6fbed82c07cd',1,'regular','p5540ba1b2ea0588c','pef6381a3590bb4bf',0,1,1,1,30000,240000,'out_of_time','[]',1800000243000);
INSERT INTO "turns" VALUES('md080552f233a8c25166a',1,'regular','p5540ba1b2ea0588c','pef6381a3590bb4bf',0,1,2,2,20000,240000,'out_of_time','[{"turn":1,"holders":["p5540ba1b2ea0588c","pef6381a3590bb4bf"],"measure":"most_objectives","level":"easy","points":2,"time_ms":20000,"previous_points":1,"previous_time_ms":30000},{"turn":1,"holders":["p5540ba1b2ea0588c"],"measure":"most_objectives","level":"easy","points":2,"time_ms":20000,"previous_points":1,"previous_time_ms":30000},{"turn":1,"holders":["pef6381a3590bb4bf"],"measure":"most_objectives","level":"easy","points":2,"time_ms":20000,"previous_points":1,"previous_time_ms":30000},{"turn":1,"holders":["p5540ba1b2ea0588c","pef6381a3590bb4bf"],"measure":"fastest_objective","level":"easy","points":1,"time_ms":10000,"previous_points":1,"previous_time_ms":30000},{"turn":1,"holders":["p5540ba1b2ea0588c"],"measure":"fastest_objective","level":"easy","points":1,"time_ms":10000,"previous_points":1,"previous_time_ms":30000},{"turn":1,"holders":["pef6381a3590bb4bf"],"measure":"fastest_objective","level":"easy","points":1,"time_ms":10000,"previous_points":1,"previous_time_ms":30000}]',1800000486000);
INSERT INTO "turns" VALUES('mccfdba26d85135e8579a',1,'regular','pef6381a3590bb4bf','p5540ba1b2ea0588c',1,0,1,1,20000,20000,'stopped','[]',1800000509000);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_keys_player_id ON keys (player_id);
CREATE INDEX ix_rooms_owner ON rooms (owner);
CREATE INDEX ix_matches_running ON matches (status, mode);
CREATE INDEX ix_members_recent ON members (player_id, active_at);
CREATE INDEX ix_participants_history ON participants (player_id, running, started_at, match_id);
CREATE INDEX ix_shares_match_id ON shares (match_id);
CREATE INDEX ix_shares_player_id ON shares (player_id);
CREATE INDEX ix_chat_player_id ON chat (player_id);
COMMIT;
