# Two replicas behind a proxy, on a Redis that keeps every acknowledged move.
# docs/operations.md says how to run and upgrade it.
name: lonehand

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local  # Unlike the default, it rotates.

# Each replica is a service of its own, so that they can be replaced one at a time.
x-replica: &replica
  <<: *confined
  image: lonehand:0.2.0
  pull_policy: never
  init: true
  environment:
    LONEHAND_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379
    LONEHAND_API_KEY: ${LONEHAND_API_KEY:-}
    LONEHAND_BACKEND_KEY: ${LONEHAND_BACKEND_KEY:-}
    LONEHAND_OIDC_ISSUERS: ${LONEHAND_OIDC_ISSUERS:-}
    LONEHAND_OIDC_AUDIENCES: ${LONEHAND_OIDC_AUDIENCES:-}
    LONEHAND_ORIGINS: ${LONEHAND_ORIGINS:-localhost}
    LONEHAND_WORKERS: ${LONEHAND_WORKERS:-1}
    # No port is published, and the proxy replaces the header with the one address that it trusts.
    LONEHAND_TRUSTED_PROXIES: "*"
    # Long enough for the proxy, which asks every second, to see that a replica is leaving.
    LONEHAND_DRAIN_SECONDS: "3"
  stop_grace_period: 20s
  networks: [front, store]
  depends_on:
    redis:
      condition: service_healthy

services:
  lonehand-1:
    <<: *replica
    build:
      context: ..
      dockerfile: deploy/Dockerfile

  lonehand-2: *replica

  proxy:
    <<: *confined
    image: docker.io/library/caddy:2.11-alpine
    cap_add: [NET_BIND_SERVICE]
    environment:
      SITE: ${SITE:-:80}
      REPLICAS: lonehand-1:8000 lonehand-2:8000
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    depends_on: [lonehand-1, lonehand-2]

  redis:
    <<: *confined
    image: docker.io/valkey/valkey:9.1
    user: "999:999"
    command:
      - valkey-server
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --save
      - ""
      - --maxmemory
      - ${REDIS_MEMORY:-1gb}
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${REDIS_PASSWORD:?set it in deploy/.env}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in deploy/.env}
    healthcheck:
      test: [CMD, valkey-cli, -e, ping]
      interval: 5s
      start_period: 5m  # It answers only once it has read its file.
    volumes:
      - games:/data
    networks: [store]

networks:
  front:
  store:
    internal: true

volumes:
  certificates:
  games:
