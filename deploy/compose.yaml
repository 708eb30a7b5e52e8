name: rocknroll

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      # Wins over .env, so that the scores are always on the volume and survive an update.
      DATABASE_URL: sqlite:///data/rocknroll.db
    volumes:
      - data:/data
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
