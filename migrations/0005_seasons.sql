-- More of `/settings`. NULL is the default.
ALTER TABLE servers ADD COLUMN min_cooldown BIGINT;
ALTER TABLE servers ADD COLUMN host_role BIGINT;
ALTER TABLE servers ADD COLUMN announcements BIGINT;
ALTER TABLE servers ADD COLUMN champion_role BIGINT;
ALTER TABLE servers ADD COLUMN best_days BIGINT;

-- JSON: what a deed changed.
ALTER TABLE moderation_log ADD COLUMN detail TEXT;
