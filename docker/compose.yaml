# docker compose -f docker/compose.yaml up --detach --build
name: isosweep

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: isosweep
    container_name: isosweep
    restart: unless-stopped
    ports:
      - "7420:7420"
    volumes:
      - data:/data
    # Each is passed on from your shell or from docker/.env. Any other server setting can be added here.
    environment:
      - ISOSWEEP_PUBLIC_URL
      - ISOSWEEP_PASSWORD
      - ISOSWEEP_MAX_TILES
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

volumes:
  data:
