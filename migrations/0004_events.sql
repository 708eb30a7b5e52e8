-- An event is a game, and the `parent` of the races or tournament that it puts on.
CREATE INDEX games_events ON games (server) WHERE kind = 'event' AND open = 1;

-- Today's points from events, which have a cap of their own.
ALTER TABLE allowances ADD COLUMN event_points BIGINT NOT NULL DEFAULT 0;
