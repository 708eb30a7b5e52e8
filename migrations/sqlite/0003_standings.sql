ALTER TABLE standings RENAME TO standings_1;

-- One score of one player in one table. Tables are rows here, so a new one needs no migration.
CREATE TABLE standings (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    period TEXT NOT NULL,       -- 'all', a month ('2026-03'), or a week's Monday ('2026-03-02')
    ladder TEXT NOT NULL,       -- 'overall', 'rating', or a game
    score  BIGINT NOT NULL,
    PRIMARY KEY (player, server, period, ladder)
) WITHOUT ROWID;
INSERT INTO standings
    SELECT player, server, period, 'overall', overall FROM standings_1 WHERE overall > 0
    UNION ALL SELECT player, server, period, 'rps', rps FROM standings_1 WHERE rps > 0
    UNION ALL SELECT player, server, period, 'race', race FROM standings_1 WHERE race > 0
    UNION ALL SELECT player, server, 'all', 'rating', rating FROM records WHERE rating IS NOT NULL;
DROP TABLE standings_1;
CREATE INDEX standings_by_score ON standings (server, period, ladder, score DESC, player);

-- How many players have each score, so that a rank costs the distinct scores above it.
-- Only the triggers below write it.
CREATE TABLE score_counts (
    server  BIGINT NOT NULL,
    period  TEXT NOT NULL,
    ladder  TEXT NOT NULL,
    score   BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (server, period, ladder, score)
) WITHOUT ROWID;
INSERT INTO score_counts
    SELECT server, period, ladder, score, COUNT(*) FROM standings GROUP BY server, period, ladder, score;

CREATE TRIGGER score_added AFTER INSERT ON standings BEGIN
    INSERT INTO score_counts VALUES (NEW.server, NEW.period, NEW.ladder, NEW.score, 1)
        ON CONFLICT (server, period, ladder, score) DO UPDATE SET players = score_counts.players + 1;
END;
CREATE TRIGGER score_removed AFTER DELETE ON standings BEGIN
    DELETE FROM score_counts
        WHERE (server, period, ladder, score, players) = (OLD.server, OLD.period, OLD.ladder, OLD.score, 1);
    UPDATE score_counts SET players = players - 1
        WHERE (server, period, ladder, score) = (OLD.server, OLD.period, OLD.ladder, OLD.score);
END;
CREATE TRIGGER score_changed AFTER UPDATE ON standings BEGIN
    DELETE FROM score_counts
        WHERE (server, period, ladder, score, players) = (OLD.server, OLD.period, OLD.ladder, OLD.score, 1);
    UPDATE score_counts SET players = players - 1
        WHERE (server, period, ladder, score) = (OLD.server, OLD.period, OLD.ladder, OLD.score);
    INSERT INTO score_counts VALUES (NEW.server, NEW.period, NEW.ladder, NEW.score, 1)
        ON CONFLICT (server, period, ladder, score) DO UPDATE SET players = score_counts.players + 1;
END;

DROP INDEX records_by_rating;
ALTER TABLE records DROP COLUMN rating;

-- Only an INTEGER key is the table's own B-tree. A BIGINT one costs every click a second.
ALTER TABLE interactions RENAME TO interactions_1;
CREATE TABLE interactions (
    id INTEGER NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO interactions SELECT * FROM interactions_1;
DROP TABLE interactions_1;
