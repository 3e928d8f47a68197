# The body of compose.yaml. Paths are from the top of the repository.
services:
  server:
    build:
      context: .
      dockerfile: docker/Dockerfile
      args:
        # WEB=no leaves out the browser client.
        WEB: ${WEB:-yes}
    image: isosweep
    container_name: isosweep
    restart: unless-stopped
    ports:
      - "${ISOSWEEP_HOST:+[${ISOSWEEP_HOST}]:}${ISOSWEEP_PORT:-7420}:7420"
    volumes:
      - data:/data
    # Whole files, so that the server also sees a misspelt name, and refuses it.
    env_file:
      - {path: .env, required: false}
      - {path: docker/.env, required: false}
    environment:
      # These can also come from the shell.
      ISOSWEEP_PUBLIC_URL: ${ISOSWEEP_PUBLIC_URL:-}
      ISOSWEEP_PASSWORD: ${ISOSWEEP_PASSWORD:-}
      ISOSWEEP_PASSWORD_FILE: ${ISOSWEEP_PASSWORD_FILE:-}
      ISOSWEEP_MAX_TILES: ${ISOSWEEP_MAX_TILES:-}
      # Compose turns an unquoted password such as $ecret into an empty one, which must not open the server.
      ISOSWEEP_REQUIRE_PASSWORD: ${ISOSWEEP_REQUIRE_PASSWORD:-${ISOSWEEP_PASSWORD+true}}
      # The host's address and port apply outside the container, above. Only the volume outlasts the container.
      ISOSWEEP_HOST: ""
      ISOSWEEP_PORT: "7420"
      ISOSWEEP_DATA: /data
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

networks:
  default:
    # IPv4 alone, because a network with IPv6 cannot be made on a host that has none. See compose.ipv6.yaml.
    ipam:
      config:
        - subnet: 172.30.74.0/24

volumes:
  data:
