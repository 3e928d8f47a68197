# The server behind Caddy, which gets a certificate for the name in SITE:
#   echo SITE=mines.example.org >> docker/.env
#   docker compose -f docker/compose.yaml -f docker/compose.tls.yaml up --detach --build
services:
  server:
    ports: !reset []
    environment:
      ISOSWEEP_PUBLIC_URL: wss://${SITE:?Set SITE in docker/.env to this machine's public name}
      # The subnets in server.yaml and compose.ipv6.yaml.
      ISOSWEEP_TRUSTED_PROXY: 172.30.74.0/24,fd6b:3c1e:7420::/64

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      - SITE
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local

volumes:
  certificates:
