-- A SQLite database at migration 1, with every kind of game finished and in progress.
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'start','2026-12-25 04:37:46',1,X'7737615570D5EBDB092F5444A471E6FF5421A1DFBF4B49190504D82BFCA936AE5BA42DF40905FE0787B9BD908EF9F061',2712176);
CREATE TABLE allowances (
    server        BIGINT NOT NULL,
    mark          TEXT NOT NULL,
    excluded      BIGINT NOT NULL,
    day           BIGINT NOT NULL,
    points        BIGINT NOT NULL,
    computer_wins BIGINT NOT NULL,
    races         BIGINT NOT NULL,
    duels         BIGINT NOT NULL,
    PRIMARY KEY (server, mark)
);
INSERT INTO "allowances" VALUES(3355443200,'bc445c0a51d4caf102b621a539a9b537',0,20887,4,1,0,0);
INSERT INTO "allowances" VALUES(3355443200,'be2d9bf72524796350474f8d6bc4a8c0',0,20887,0,0,0,1);
INSERT INTO "allowances" VALUES(3355443200,'9755d7f0f95df1ab2fe872d451e0b7cd',0,20887,0,0,0,1);
INSERT INTO "allowances" VALUES(3355443200,'74b59f7418b31a8c0518df3a1869c723',0,20887,3,0,0,0);
INSERT INTO "allowances" VALUES(3355443200,'e83ed0bdedb250df765ffcf4132e5e6d',1,20887,0,0,0,0);
CREATE TABLE figures (
    player BIGINT NOT NULL PRIMARY KEY,
    figure TEXT NOT NULL        -- JSON: the piece and label they last chose
);
INSERT INTO "figures" VALUES(555000000000000003,'{"piece":"fox","label":"18"}');
CREATE TABLE games (
    id         BIGINT NOT NULL PRIMARY KEY,
    kind       TEXT NOT NULL,
    server     BIGINT,          -- NULL in a DM or through a user install
    channel    BIGINT NOT NULL,
    message    BIGINT,          -- the live message, once known
    opener     BIGINT,
    parent     BIGINT,          -- a match's tournament
    slot       TEXT,            -- held by what may exist only once, such as a channel's race
    open       BIGINT NOT NULL,
    due_at     BIGINT,
    changed_at BIGINT NOT NULL,
    version    BIGINT NOT NULL,
    state      TEXT NOT NULL    -- JSON, by kind
);
INSERT INTO "games" VALUES(3964373093471,'solo',3355443200,700001,1450000000000000004,555000000000000002,NULL,NULL,0,NULL,1804680000000,1,'{"player":{"id":555000000000000002,"name":"Ada"},"setup":{"difficulty":"random","private":false},"played":{"terms":{"variant":"classic","length":{"rounds":1},"head_start":null},"rounds":[[0,2]]},"sealed":null,"revealed":[{"throw":2,"text":"scissors:99427cb72c9c74176bc0101788f96b04091476040d862c1aee6560a97f10a199"}],"running_score":[1,0,0],"payout":{"points":1,"withheld":null,"rating":null,"achievements":["first_win"]},"habit":null,"successor":null}');
INSERT INTO "games" VALUES(3964372629390,'duel',3355443200,700001,1450000000000000007,555000000000000002,NULL,NULL,0,NULL,1804680000000,2,'{"players":[{"id":555000000000000002,"name":"Ada"},{"id":555000000000000003,"name":"Bo"}],"played":{"terms":{"variant":"classic","length":{"best_of":1},"head_start":null},"rounds":[[0,2]]},"secret":[null,null],"stage":{"over":{"played":"home"}},"in_tournament":false,"open_to_all":false,"unnoticed":false,"payouts":[{"points":3,"withheld":null,"rating":[1662,162],"achievements":[]},{"points":0,"withheld":null,"rating":[1338,-162],"achievements":[]}]}');
INSERT INTO "games" VALUES(3964372829302,'duel',3355443200,700001,1450000000000000012,555000000000000004,NULL,NULL,0,NULL,1804680000000,2,'{"players":[{"id":555000000000000004,"name":"Cy"},{"id":555000000000000003,"name":"Bo"}],"played":{"terms":{"variant":"classic","length":{"best_of":1},"head_start":null},"rounds":[[0,2]]},"secret":[null,null],"stage":{"over":{"played":"home"}},"in_tournament":false,"open_to_all":false,"unnoticed":false,"payouts":[{"points":3,"withheld":null,"rating":[1617,117],"achievements":["first_win"]},{"points":0,"withheld":null,"rating":[1249,-89],"achievements":[]}]}');
INSERT INTO "games" VALUES(3964372650716,'solo',3355443200,700001,1450000000000000023,555000000000000002,NULL,NULL,1,1804766400000,1804680000000,1,'{"player":{"id":555000000000000002,"name":"Ada"},"setup":{"difficulty":"adaptive","private":false},"played":{"terms":{"variant":"classic","length":{"best_of":3},"head_start":null},"rounds":[[2,1]]},"sealed":{"throw":2,"text":"scissors:1f7406ed8e2b3abe6269185014c6f94fe0de03568761ba3d7e2cbd8895d325b5"},"revealed":[{"throw":1,"text":"paper:45892521fd74554284f780a4c9fe0aa76f4a35e77f71999db905394e8bf1b357"}],"running_score":[0,0,0],"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]},"habit":null,"successor":null}');
INSERT INTO "games" VALUES(3964372745453,'duel',3355443200,700001,1450000000000000026,555000000000000002,NULL,'challenge:3355443200:555000000000000002:555000000000000004',1,1804680300000,1804680000000,1,'{"players":[{"id":555000000000000002,"name":"Ada"},{"id":555000000000000004,"name":"Cy"}],"played":{"terms":{"variant":"lizard-spock","length":{"best_of":1},"head_start":null},"rounds":[]},"secret":[3,null],"stage":"challenge","in_tournament":false,"open_to_all":false,"unnoticed":false,"payouts":[{"points":0,"withheld":null,"rating":null,"achievements":[]},{"points":0,"withheld":null,"rating":null,"achievements":[]}]}');
INSERT INTO "games" VALUES(3964372800085,'duel',3355443200,700001,1450000000000000030,555000000000000003,NULL,NULL,1,1804680300000,1804680000000,0,'{"players":[{"id":555000000000000003,"name":"Bo"},null],"played":{"terms":{"variant":"classic","length":{"best_of":3},"head_start":["away",1]},"rounds":[]},"secret":[null,null],"stage":"challenge","in_tournament":false,"open_to_all":true,"unnoticed":false,"payouts":[{"points":0,"withheld":null,"rating":null,"achievements":[]},{"points":0,"withheld":null,"rating":null,"achievements":[]}]}');
INSERT INTO "games" VALUES(3964372467173,'race',3355443200,700001,1450000000000000032,555000000000000003,NULL,NULL,0,NULL,1804680000000,9,'{"board":"title = \"Jungle\"\nabout = \"Run for camp with one die: a pit puts you out, and so does the tiger, who sets off on turn 4 at 4 squares a turn. First home or last alive wins.\"\n\n[[track]]\ntheme = \"jungle\"\nshape = \"trail\"\nsquares = 39\npits = [18, 27, 35]\njumps = [\n    { from = 3, to = 6 },\n    { from = 10, to = 13 },\n    { from = 19, to = 22 },\n]\ntiger = { sleeps = 3, speed = 4 }\n","options":{"board":"jungle","computers":11,"auto":null,"cooldown":0},"host":555000000000000003,"racers":[{"driver":{"person":{"id":555000000000000003,"name":"Bo"}},"figure":{"piece":"horse","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"car","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"frog","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"unicorn","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"penguin","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"chick","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"octopus","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"fox","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"whale","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"robot","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"pig","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"turtle","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}}],"kicked":[],"stage":"finished","field":{"turn":9,"progress":1000,"racers":[{"at":27,"status":{"out":{"turn":5,"by":"pit"}}},{"at":32,"last":{"dice":[1],"from":31,"landed":32}},{"at":35,"status":{"out":{"turn":9,"by":"pit"}},"last":{"dice":[1],"from":34,"landed":35}},{"at":40,"last":{"dice":[3],"from":37,"landed":40}},{"at":18,"status":{"out":{"turn":5,"by":"pit"}}},{"at":25,"last":{"dice":[1],"from":24,"landed":25}},{"at":18,"status":{"out":{"turn":6,"by":"pit"}}},{"at":27,"status":{"out":{"turn":5,"by":"pit"}}},{"at":32,"last":{"dice":[4],"from":28,"landed":32}},{"at":27,"status":{"out":{"turn":8,"by":"pit"}}},{"at":18,"status":{"out":{"turn":4,"by":"pit"}}},{"at":27,"status":{"out":{"turn":6,"by":"pit"}}}],"outcome":{"winner":3,"ending":"finish"}},"seed":"56a178da4498a61983cddbff281be3787132d715008ddcda4fd4d644e75a6033","start":1450000000000000033,"rolls":["3 1 6 4 6 2 6 3 6 2 4 3","6 5 2 6 1 3 1 4 1 6 1 6","3 1 6 4 1 2 3 6 5 1 5 4","4 3 3 2 2 1 1 3 5 3 5 6","5 4 6 3 5 6 2 2 3 4  1"," 3 3 3  3 2  2 1  4"," 5 6 6  6   3 6  "," 6 2 3  1   3 4  "," 1 1 3  1   4   "],"since":1804680000000,"pace":"playing","predictions":[]}');
INSERT INTO "games" VALUES(3964372505407,'race',3355443200,700001,1450000000000000051,555000000000000002,NULL,'race:700001',1,1804680060000,1804680000000,4,'{"board":"title = \"Grand Cup\"\nabout = \"Three short levels, each over when someone finishes it. The first eight places earn 10, 7, 6, 5, 4, 3, 2 and 1 points, and the most points win the cup.\"\nplace_points = [10, 7, 6, 5, 4, 3, 2, 1]\n\n[[track]]\nname = \"Glacier\"\ntheme = \"snow\"\nshape = \"trail\"\nsquares = 20\njumps = [\n    { from = 2, to = 5 },\n    { from = 10, to = 8 },\n    { from = 11, to = 15 },\n    { from = 18, to = 16 },\n]\n\n[[track]]\nname = \"Dunes\"\ntheme = \"desert\"\nshape = \"zigzag\"\nsquares = 25\njumps = [\n    { from = 2, to = 12 },\n    { from = 6, to = 14 },\n    { from = 13, to = 4 },\n    { from = 15, to = 17 },\n    { from = 22, to = 11 },\n]\n\n[[track]]\nname = \"Orbit\"\ntheme = \"space\"\nshape = \"ring\"\nsquares = 28\ndice = 2\ndoubles = 2\njumps = [\n    { from = 4, to = 8 },\n    { from = 12, to = 9 },\n    { from = 15, to = 19 },\n    { from = 24, to = 20 },\n]\n","options":{"board":"cup","computers":2,"auto":60,"cooldown":0},"host":555000000000000002,"racers":[{"driver":{"person":{"id":555000000000000002,"name":"Ada"}},"figure":{"piece":"horse","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"car","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":"computer","figure":{"piece":"frog","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}},{"driver":{"person":{"id":555000000000000003,"name":"Bo"}},"figure":{"piece":"fox","label":"18"},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}}],"kicked":[],"stage":"running","field":{"turn":2,"progress":150,"racers":[{"at":9,"last":{"dice":[3],"from":6,"landed":9}},{"at":5,"last":{"dice":[1],"from":1,"landed":2}},{"at":7,"last":{"dice":[1],"from":6,"landed":7}},{"at":9,"last":{"dice":[3],"from":6,"landed":9}}]},"seed":"9dff06bc7d14f2adb4e5b7bd6eae6cc944a174fa432d7d530059c551f693da39","start":1450000000000000048,"rolls":["6 1 6 6","3 1 1 3"],"since":1804680000000,"pace":"playing","predictions":[{"player":{"id":555000000000000004,"name":"Cy"},"seat":3,"worth":3,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}}]}');
INSERT INTO "games" VALUES(3964373083161,'race',3355443200,2,1450000000000000053,555000000000000002,NULL,'race:2',1,1804681800000,1804680000000,0,'{"board":"title = \"Chutes and Ladders\"\nabout = \"One die, up the ladders and down the chutes to square 100, which takes an exact roll.\"\n\n[[track]]\ntheme = \"parlour\"\nshape = \"zigzag\"\nsquares = 100\nexact = true\njumps = [\n    # Ladders\n    { from = 1, to = 38 },\n    { from = 4, to = 14 },\n    { from = 9, to = 31 },\n    { from = 21, to = 42 },\n    { from = 28, to = 84 },\n    { from = 36, to = 44 },\n    { from = 51, to = 67 },\n    { from = 71, to = 91 },\n    { from = 80, to = 100 },\n    # Chutes\n    { from = 16, to = 6 },\n    { from = 47, to = 26 },\n    { from = 49, to = 11 },\n    { from = 56, to = 53 },\n    { from = 62, to = 19 },\n    { from = 64, to = 60 },\n    { from = 87, to = 24 },\n    { from = 93, to = 73 },\n    { from = 95, to = 75 },\n    { from = 98, to = 78 },\n]\n","options":{"board":"ladders","computers":null,"auto":null,"cooldown":0},"host":555000000000000002,"racers":[{"driver":{"person":{"id":555000000000000002,"name":"Ada"}},"figure":{"piece":"horse","label":null},"left":false,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}}],"kicked":[],"stage":"lobby","field":{"turn":0,"progress":0,"racers":[{"at":0}]},"seed":"fa61b8e5188ca92c18075da22e348a5546cf995cfc32b635ef4fbe91d0eca82b","start":null,"rolls":[],"since":1804680000000,"pace":"playing","predictions":[]}');
INSERT INTO "games" VALUES(3964373003293,'tournament',3355443200,700001,1450000000000000058,555000000000000002,NULL,'tournament:700001',1,1804681800000,1804680000000,3,'{"host":{"id":555000000000000002,"name":"Ada"},"terms":{"variant":"classic","length":{"best_of":1},"head_start":null},"opened":1804680000000,"entrants":[{"player":{"id":555000000000000002,"name":"Ada"},"left":false,"threw":false},{"player":{"id":555000000000000003,"name":"Bo"},"left":false,"threw":false}],"stage":"playing","bracket":{"rounds":[[{"sides":[0,1],"score":[0,0],"decision":null}]]},"duels":[3964373026409],"announcing":null,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}}');
INSERT INTO "games" VALUES(3964373026409,'duel',3355443200,700001,NULL,NULL,3964373003293,NULL,1,1804680120000,1804680000000,1,'{"players":[{"id":555000000000000002,"name":"Ada"},{"id":555000000000000003,"name":"Bo"}],"played":{"terms":{"variant":"classic","length":{"best_of":1},"head_start":null},"rounds":[]},"secret":[0,null],"stage":"playing","in_tournament":true,"open_to_all":false,"unnoticed":false,"payouts":[{"points":0,"withheld":null,"rating":null,"achievements":[]},{"points":0,"withheld":null,"rating":null,"achievements":[]}]}');
INSERT INTO "games" VALUES(3964373122870,'tournament',3355443200,2,1450000000000000063,555000000000000002,NULL,'tournament:2',1,1804681800000,1804680000000,0,'{"host":{"id":555000000000000002,"name":"Ada"},"terms":{"variant":"classic","length":{"best_of":1},"head_start":null},"opened":1804680000000,"entrants":[{"player":{"id":555000000000000002,"name":"Ada"},"left":false,"threw":false}],"stage":"lobby","bracket":{"rounds":[]},"duels":[],"announcing":null,"payout":{"points":0,"withheld":null,"rating":null,"achievements":[]}}');
CREATE TABLE guests (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    PRIMARY KEY (game, player)
);
INSERT INTO "guests" VALUES(3964372629390,555000000000000003);
INSERT INTO "guests" VALUES(3964372829302,555000000000000003);
INSERT INTO "guests" VALUES(3964372745453,555000000000000004);
INSERT INTO "guests" VALUES(3964372505407,555000000000000003);
INSERT INTO "guests" VALUES(3964372505407,555000000000000004);
INSERT INTO "guests" VALUES(3964373003293,555000000000000003);
INSERT INTO "guests" VALUES(3964373026409,555000000000000002);
INSERT INTO "guests" VALUES(3964373026409,555000000000000003);
CREATE TABLE habits (
    player  BIGINT NOT NULL,
    variant TEXT NOT NULL,
    rounds  TEXT NOT NULL,
    PRIMARY KEY (player, variant)
);
INSERT INTO "habits" VALUES(555000000000000002,'classic','2102');
CREATE TABLE heartbeats (
    shard TEXT NOT NULL PRIMARY KEY,
    at    BIGINT NOT NULL
);
INSERT INTO "heartbeats" VALUES('0/1',1804680000000);
CREATE TABLE interactions (
    id BIGINT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO "interactions" VALUES(1450000000000000001,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000003,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000005,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000006,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000008,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000010,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000011,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000013,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000015,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000016,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000018,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000020,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000022,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000024,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000025,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000027,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000029,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000031,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000033,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000034,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000035,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000036,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000037,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000038,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000039,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000040,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000041,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000042,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000044,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000046,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000048,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000050,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000052,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000054,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000056,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000057,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000059,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000061,1804680000000);
INSERT INTO "interactions" VALUES(1450000000000000062,1804680000000);
CREATE TABLE moderation_log (
    server       BIGINT NOT NULL,
    number       BIGINT NOT NULL,
    at           BIGINT NOT NULL,
    deed         TEXT NOT NULL,
    actor        BIGINT,
    actor_name   TEXT,
    subject      BIGINT,
    subject_name TEXT,
    game         BIGINT,
    PRIMARY KEY (server, number)
);
INSERT INTO "moderation_log" VALUES(3355443200,1,1804680000000,'settings',555000000000000006,'Mod',NULL,NULL,NULL);
INSERT INTO "moderation_log" VALUES(3355443200,2,1804680000000,'void',555000000000000006,'Mod',NULL,NULL,3964372829302);
INSERT INTO "moderation_log" VALUES(3355443200,3,1804680000000,'exclude',555000000000000006,'Mod',555000000000000005,'Di',NULL);
CREATE TABLE records (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name   TEXT NOT NULL,
    record TEXT NOT NULL,       -- JSON
    rating BIGINT,              -- as listed; NULL when unrated or excluded
    PRIMARY KEY (player, server)
);
INSERT INTO "records" VALUES(555000000000000002,3355443200,'Ada','{"numbered":2,"doubt":{"deviation":290.3189637179804,"volatility":0.05999967537233814},"sums":{"points":4,"computer":[1,0,0],"duels":[1,0,0],"races":[0,0,0],"predictions":[0,0,0],"titles":0,"expected_race_wins":0,"streak":2,"best_streak":2,"rated_duels":1,"rating_change":16231,"throws":{"rock":2},"achievements":["first_win"]}}',1662);
INSERT INTO "records" VALUES(555000000000000003,3355443200,'Bo','{"numbered":3,"doubt":{"deviation":256.34514040878497,"volatility":0.059999052128847825},"sums":{"points":0,"computer":[0,0,0],"duels":[0,0,1],"races":[0,0,1],"predictions":[0,0,0],"titles":0,"expected_race_wins":83333,"streak":0,"best_streak":0,"rated_duels":1,"rating_change":-16231,"throws":{"scissors":1},"achievements":[]}}',1338);
INSERT INTO "records" VALUES(555000000000000004,3355443200,'Cy','{"numbered":1,"doubt":{"deviation":286.9271476947041,"volatility":0.05999927707869937},"sums":{"points":0,"computer":[0,0,0],"duels":[0,0,0],"races":[0,0,0],"predictions":[0,0,0],"titles":0,"expected_race_wins":0,"streak":0,"best_streak":0,"rated_duels":0,"rating_change":0,"throws":{},"achievements":[]}}',NULL);
CREATE TABLE results (
    game          BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    kind          TEXT NOT NULL,
    server        BIGINT NOT NULL,
    number        BIGINT NOT NULL,  -- orders one player's results in one server
    at            BIGINT NOT NULL,
    day           BIGINT NOT NULL,  -- in the server's time zone at the time
    outcome       TEXT NOT NULL,
    points        BIGINT NOT NULL,
    rating_change BIGINT,           -- in hundredths; NULL when unrated
    opponent      BIGINT,
    detail        TEXT NOT NULL,    -- JSON: throws, place, achievements
    voided        BIGINT NOT NULL,
    PRIMARY KEY (game, player, kind)
);
INSERT INTO "results" VALUES(3964373093471,555000000000000002,'computer',3355443200,1,1804680000000,20887,'win',1,NULL,NULL,'{"throws":{"rock":1},"achievements":["first_win"]}',0);
INSERT INTO "results" VALUES(3964372629390,555000000000000002,'duel',3355443200,2,1804680000000,20887,'win',3,16231,555000000000000003,'{"throws":{"rock":1}}',0);
INSERT INTO "results" VALUES(3964372629390,555000000000000003,'duel',3355443200,1,1804680000000,20887,'loss',0,-16231,555000000000000002,'{"throws":{"scissors":1}}',0);
INSERT INTO "results" VALUES(3964372829302,555000000000000004,'duel',3355443200,1,1804680000000,20887,'win',3,11664,555000000000000003,'{"throws":{"rock":1},"achievements":["first_win"]}',1);
INSERT INTO "results" VALUES(3964372829302,555000000000000003,'duel',3355443200,2,1804680000000,20887,'loss',0,-8823,555000000000000004,'{"throws":{"scissors":1}}',1);
INSERT INTO "results" VALUES(3964372467173,555000000000000003,'race',3355443200,3,1804680000000,20887,'loss',0,NULL,NULL,'{"place":[9,12]}',0);
CREATE TABLE secrets (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "secrets" VALUES('marks','8c0c55741d5bd49bc5d4bafa7a60760288f1b7ee25217be9b70243344377210d');
CREATE TABLE servers (
    server     BIGINT NOT NULL PRIMARY KEY,
    time_zone  TEXT,
    board      TEXT,
    cooldown   BIGINT,
    joined     BIGINT NOT NULL DEFAULT 0,   -- the gateway lists the bot as a member
    removed_at BIGINT
);
INSERT INTO "servers" VALUES(3355443200,'Europe/Paris','ladders',0,0,NULL);
CREATE TABLE standings (
    player  BIGINT NOT NULL,
    server  BIGINT NOT NULL,
    period  TEXT NOT NULL,      -- 'all', a month ('2026-03'), or a week's Monday ('2026-03-02')
    overall BIGINT NOT NULL,
    rps     BIGINT NOT NULL,
    race    BIGINT NOT NULL,
    PRIMARY KEY (player, server, period)
);
INSERT INTO "standings" VALUES(555000000000000002,3355443200,'all',4,4,0);
INSERT INTO "standings" VALUES(555000000000000002,3355443200,'2027-03-08',4,4,0);
INSERT INTO "standings" VALUES(555000000000000002,3355443200,'2027-03',4,4,0);
CREATE TABLE unchallengeable (
    player BIGINT NOT NULL PRIMARY KEY
);
INSERT INTO "unchallengeable" VALUES(555000000000000005);
CREATE UNIQUE INDEX games_by_slot ON games (slot) WHERE slot IS NOT NULL;
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_opener ON games (opener, open);
CREATE INDEX guests_by_player ON guests (player);
CREATE INDEX results_by_player ON results (player, server, at);
CREATE INDEX results_by_time ON results (server, at);
CREATE INDEX results_by_opponent ON results (player, server, opponent, voided)
    WHERE opponent IS NOT NULL;
CREATE INDEX records_by_rating ON records (server, rating DESC, player) WHERE rating IS NOT NULL;
CREATE INDEX standings_by_overall ON standings (server, period, overall DESC, player) WHERE overall > 0;
CREATE INDEX standings_by_rps ON standings (server, period, rps DESC, player) WHERE rps > 0;
CREATE INDEX standings_by_race ON standings (server, period, race DESC, player) WHERE race > 0;
COMMIT;
