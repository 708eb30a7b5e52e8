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
