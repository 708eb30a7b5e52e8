-- Work for a fixed time, work too long for one transaction, and effects that Discord has yet to
-- confirm. Unlike a game's deadline, `due_at` is not moved by downtime.
CREATE TABLE jobs (
    name   TEXT NOT NULL PRIMARY KEY,   -- the kind, a colon, and what makes it the only one
    server BIGINT,                      -- whose shard runs it; NULL is shard 0
    scope  BIGINT NOT NULL,             -- the lock that it takes
    due_at BIGINT NOT NULL,
    state  TEXT NOT NULL                -- JSON, by kind
);
CREATE INDEX jobs_by_time ON jobs (due_at);

-- Of the game's shared message. NULL is English.
ALTER TABLE games ADD COLUMN language TEXT;
-- Whether that message shows the deadline, and so must be redrawn when downtime moves it.
ALTER TABLE games ADD COLUMN countdown BIGINT NOT NULL DEFAULT 0;
UPDATE games SET countdown = 1 WHERE kind = 'duel' AND open = 1 AND parent IS NULL;
-- When it last changed, until its message is known to show that.
ALTER TABLE games ADD COLUMN unshown_at BIGINT;
CREATE INDEX games_unshown ON games (unshown_at) WHERE unshown_at IS NOT NULL;

-- Discord's unique username, shown only to tell namesakes apart.
ALTER TABLE records ADD COLUMN handle TEXT;

-- A player's results are recounted a slice at a time, in order.
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (player, server, number);

CREATE INDEX moderation_log_by_actor ON moderation_log (actor);
CREATE INDEX moderation_log_by_subject ON moderation_log (subject);
