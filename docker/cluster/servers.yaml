# The body of compose.yaml. Paths are from the top of the repository.
x-server: &server
  build:
    context: .
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  env_file:
    - {path: .env, required: false}
    - {path: docker/cluster/.env, required: false}
  environment:
    # These can also come from the shell.
    ISOSWEEP_PUBLIC_URL: ${ISOSWEEP_PUBLIC_URL:-}
    ISOSWEEP_PASSWORD: ${ISOSWEEP_PASSWORD:-}
    ISOSWEEP_PASSWORD_FILE: ${ISOSWEEP_PASSWORD_FILE:-}
    ISOSWEEP_REQUIRE_PASSWORD: ${ISOSWEEP_REQUIRE_PASSWORD:-${ISOSWEEP_PASSWORD+true}}
    ISOSWEEP_HOST: ""
    ISOSWEEP_PORT: "7420"
    ISOSWEEP_DATA: /data
    ISOSWEEP_DATABASE: postgresql://isosweep@postgres/isosweep
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD in docker/cluster/.env}
    ISOSWEEP_TRUSTED_PROXY: 172.30.75.0/24,fd6b:3c1e:7421::/64
  depends_on:
    postgres: {condition: service_healthy}
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
  ulimits:
    nofile: 65536
  stop_grace_period: 15s
  logging:
    driver: local

services:
  first:
    <<: *server
    volumes:
      - first:/data
  second:
    <<: *server
    volumes:
      - second:/data
  third:
    <<: *server
    volumes:
      - third:/data

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: isosweep
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "isosweep"]
      interval: 10s
      timeout: 10s
      start_period: 5m
    restart: unless-stopped
    logging:
      driver: local

  haproxy:
    image: haproxy:lts
    restart: unless-stopped
    ports:
      - "${ISOSWEEP_HOST:+[${ISOSWEEP_HOST}]:}${ISOSWEEP_PORT:-7420}:7420"
    environment:
      - LISTEN=:::7420
      - SERVER_1=first:7420
      - SERVER_2=second:7420
      - SERVER_3=third:7420
    volumes:
      - ./docker/cluster/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    # It takes memory for as many connections as it may open files, which in Docker can be a billion.
    ulimits:
      nofile: 65536
    logging:
      driver: local

networks:
  default:
    # Without IPv6 of its own, a container sees all IPv6 players at one address.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.30.75.0/24
        - subnet: fd6b:3c1e:7421::/64

volumes:
  postgres:
  first:
  second:
  third:
