# Build from the project's root: docker compose -f deploy/compose.yaml up -d --build
ARG BUILD_IMAGE=docker.io/library/rust:1.95-bookworm
ARG BASE_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

# Fonts, emoji, time zones and TLS roots are compiled in, so the image needs only the binary.
FROM ${BASE_IMAGE}
RUN useradd --system --uid 10001 rocknroll && install -d -o rocknroll /data
COPY --from=build /installed/bin/rocknroll /usr/local/bin/rocknroll
USER rocknroll
WORKDIR /data
ENV DATABASE_URL=sqlite:///data/rocknroll.db
VOLUME /data
ENTRYPOINT ["rocknroll"]
