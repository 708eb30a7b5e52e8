-- Runs unchanged on SQLite and PostgreSQL, hence BIGINT and TEXT only.
-- Times are Unix milliseconds, days count from 1970-01-01, flags are 0 or 1.

CREATE TABLE secrets (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

-- Interactions already acted on: Discord may deliver one twice.
CREATE TABLE interactions (
    id BIGINT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL
);

-- When each gateway shard was last known to be up, to give players their time back.
CREATE TABLE heartbeats (
    shard TEXT NOT NULL PRIMARY KEY,
    at    BIGINT NOT NULL
);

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
CREATE UNIQUE INDEX games_by_slot ON games (slot) WHERE slot IS NOT NULL;
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_opener ON games (opener, open);

-- Everyone but the opener whom a game's state names, so that they can be erased from it.
CREATE TABLE guests (
    game   BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player BIGINT NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX guests_by_player ON guests (player);

-- Recent rounds against the computer, newest first: two digits each, the player's throw first.
CREATE TABLE habits (
    player  BIGINT NOT NULL,
    variant TEXT NOT NULL,
    rounds  TEXT NOT NULL,
    PRIMARY KEY (player, variant)
);

CREATE TABLE figures (
    player BIGINT NOT NULL PRIMARY KEY,
    figure TEXT NOT NULL        -- JSON: the piece and label they last chose
);

CREATE TABLE unchallengeable (
    player BIGINT NOT NULL PRIMARY KEY
);

CREATE TABLE servers (
    server     BIGINT NOT NULL PRIMARY KEY,
    time_zone  TEXT,
    board      TEXT,
    cooldown   BIGINT,
    joined     BIGINT NOT NULL DEFAULT 0,   -- the gateway lists the bot as a member
    removed_at BIGINT
);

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

-- The source of truth for scores: `records` and `standings` are sums over it.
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
CREATE INDEX results_by_player ON results (player, server, at);
CREATE INDEX results_by_time ON results (server, at);
CREATE INDEX results_by_opponent ON results (player, server, opponent, voided)
    WHERE opponent IS NOT NULL;

CREATE TABLE records (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name   TEXT NOT NULL,
    record TEXT NOT NULL,       -- JSON
    rating BIGINT,              -- as listed; NULL when unrated or excluded
    PRIMARY KEY (player, server)
);
CREATE INDEX records_by_rating ON records (server, rating DESC, player) WHERE rating IS NOT NULL;

CREATE TABLE standings (
    player  BIGINT NOT NULL,
    server  BIGINT NOT NULL,
    period  TEXT NOT NULL,      -- 'all', a month ('2026-03'), or a week's Monday ('2026-03-02')
    overall BIGINT NOT NULL,
    rps     BIGINT NOT NULL,
    race    BIGINT NOT NULL,
    PRIMARY KEY (player, server, period)
);
CREATE INDEX standings_by_overall ON standings (server, period, overall DESC, player) WHERE overall > 0;
CREATE INDEX standings_by_rps ON standings (server, period, rps DESC, player) WHERE rps > 0;
CREATE INDEX standings_by_race ON standings (server, period, race DESC, player) WHERE race > 0;

-- What a player, or a pair, has used of a day's caps. `mark` is a keyed hash, never an id,
-- so the row can outlive `/privacy delete`.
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
