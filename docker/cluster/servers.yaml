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
    ISOSWEEP_DIRECTORY: redis://redis
    ISOSWEEP_TRUSTED_PROXY: 172.30.75.0/24,fd6b:3c1e:7421::/64
  depends_on:
    - redis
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

  # It saves nothing, because the servers fill it again. Whoever can reach it is trusted, so publish no port.
  redis:
    image: redis:7
    command: ["redis-server", "--save", "", "--appendonly", "no"]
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
  first:
  second:
  third:
