-- More of `/settings`. NULL is the default.
ALTER TABLE servers ADD COLUMN min_cooldown BIGINT;
ALTER TABLE servers ADD COLUMN host_role BIGINT;
ALTER TABLE servers ADD COLUMN announcements BIGINT;
-- Of whoever chose that channel: no request asks for a podium.
ALTER TABLE servers ADD COLUMN announcements_language TEXT;
ALTER TABLE servers ADD COLUMN champion_role BIGINT;
ALTER TABLE servers ADD COLUMN best_days BIGINT;
ALTER TABLE servers ADD COLUMN language TEXT;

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
    state  TEXT NOT NULL,       -- 'unsure', 'given', 'refused' (not given) or 'stuck' (not taken back)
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

-- An event is a game, and the `parent` of the races or tournament that it puts on.
CREATE INDEX games_events ON games (server) WHERE kind = 'event' AND open = 1;

-- Today's points from events, which have a cap of their own.
ALTER TABLE allowances ADD COLUMN event_points BIGINT NOT NULL DEFAULT 0;

-- A mark is a keyed hash of a player's id, so that `/privacy delete` lifts neither a ban nor the
-- limit on pings.
CREATE TABLE bans (
    mark    TEXT NOT NULL,
    server  BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,            -- the greatest BIGINT for one without an end
    PRIMARY KEY (mark, server)
);
CREATE INDEX bans_by_time ON bans (ends_at);

-- Whom a player's challenges have pinged lately.
CREATE TABLE pings (
    mark TEXT NOT NULL,
    whom TEXT NOT NULL,                 -- a keyed hash of both ids
    at   BIGINT NOT NULL,
    PRIMARY KEY (mark, whom)
);
CREATE INDEX pings_by_time ON pings (at);

-- Servers' own boards. The title and about are copied from the source, to list it without parsing.
CREATE TABLE boards (
    server BIGINT NOT NULL,
    name   TEXT NOT NULL,
    title  TEXT NOT NULL,
    about  TEXT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (server, name)
);

-- One attempt at a day's puzzle. `mark` is a keyed hash, never an id, so the row can outlive
-- `/privacy delete`, which would otherwise give a second attempt at a rule already seen.
CREATE TABLE daily_attempts (
    game     BIGINT NOT NULL PRIMARY KEY,
    day      BIGINT NOT NULL,
    audience BIGINT NOT NULL,   -- the server, or 0 outside one
    mark     TEXT NOT NULL,
    wins     BIGINT,            -- NULL if unfinished, erased, or by an excluded member
    streak   BIGINT
);
CREATE UNIQUE INDEX daily_attempts_by_day ON daily_attempts (day, audience, mark);

-- What the adaptive computer's purse holds beyond a new one's amount, in millionths of a round.
ALTER TABLE habits ADD COLUMN purse BIGINT NOT NULL DEFAULT 0;
