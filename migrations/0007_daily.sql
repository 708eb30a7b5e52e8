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
