name: rocknroll

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      # Raw, so that Compose leaves a `$` in a password alone. The bot reads quotes and comments.
      - path: ../.env
        format: raw
    environment:
      # Wins over .env, whose path would be the host's.
      BOARDS_DIR: /boards
    volumes:
      # The working folder, so a relative DATABASE_URL is on it and survives an update.
      - data:/data
      - ../boards:/boards:ro
    restart: unless-stopped
    stop_grace_period: 10s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
