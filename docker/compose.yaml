# docker compose -f docker/compose.yaml up --detach --build
name: isosweep

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        # WEB=no leaves out the browser client.
        - WEB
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

networks:
  default:
    # Without IPv6 of its own, a container sees all IPv6 players at one address, with one set of limits and bans.
    enable_ipv6: true
    # compose.tls.yaml trusts these. They are set here because a network keeps the subnets that it was made with.
    ipam:
      config:
        - subnet: 172.30.74.0/24
        - subnet: fd6b:3c1e:7420::/64

volumes:
  data:
