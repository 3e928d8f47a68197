# Gives the containers IPv6, so that players who come over IPv6 keep their own addresses. The host must have IPv6.
#   docker compose -f docker/compose.yaml down
#   docker compose -f docker/compose.yaml -f docker/compose.ipv6.yaml up --detach
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.30.74.0/24
        - subnet: fd6b:3c1e:7420::/64
