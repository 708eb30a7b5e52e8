-- More of `/settings`. NULL is the default.
ALTER TABLE servers ADD COLUMN min_cooldown BIGINT;
ALTER TABLE servers ADD COLUMN host_role BIGINT;
ALTER TABLE servers ADD COLUMN announcements BIGINT;
-- Of whoever chose that channel: no request asks for a podium.
ALTER TABLE servers ADD COLUMN announcements_language TEXT;
ALTER TABLE servers ADD COLUMN champion_role BIGINT;
ALTER TABLE servers ADD COLUMN best_days BIGINT;

-- JSON: what a deed changed.
ALTER TABLE moderation_log ADD COLUMN detail TEXT;

-- A month in which someone scored.
CREATE TABLE seasons (
    server    BIGINT NOT NULL,
    month     TEXT NOT NULL,    -- '2026-03'
    ended_at  BIGINT,           -- NULL while it runs
    best_days BIGINT,           -- the setting as it was at the end, with 31 for every day
    channel   BIGINT,           -- where its podium belongs
    message   BIGINT,           -- the podium, once Discord has confirmed it
    shown     TEXT,             -- a keyed hash of who stands on it there
    PRIMARY KEY (server, month)
);

-- Unlike `standings`, these are never pruned.
CREATE TABLE season_scores (
    server  BIGINT NOT NULL,
    month   TEXT NOT NULL,
    player  BIGINT NOT NULL,
    points  BIGINT NOT NULL,
    reached BIGINT NOT NULL,    -- when the last of those points came
    PRIMARY KEY (server, month, player)
);
CREATE INDEX season_scores_by_place ON season_scores (server, month, points DESC, reached, player);
CREATE INDEX season_scores_by_player ON season_scores (player);

-- The daily caps keep a player's month of these short.
CREATE INDEX results_with_points ON results (player, server, day) WHERE points > 0;

-- Whoever may have a champion role from the bot.
CREATE TABLE champions (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    role   BIGINT NOT NULL,
    state  TEXT NOT NULL,       -- 'unsure', 'given', or 'stuck' after Discord refused
    PRIMARY KEY (server, player, role)
);

-- The months played so far become seasons. Their jobs work out the ties, and end those that are over.
INSERT INTO season_scores
    SELECT server, period, player, score, 0 FROM standings WHERE ladder = 'overall' AND LENGTH(period) = 7;
INSERT INTO seasons (server, month) SELECT DISTINCT server, month FROM season_scores;
INSERT INTO jobs (name, server, scope, due_at, state)
    SELECT 'season:' || server || ' ' || month, server, server, 0,
           '{"server":' || server || ',"month":"' || month || '","rescore_after":0}'
    FROM seasons;
