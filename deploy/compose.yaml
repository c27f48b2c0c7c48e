# Two nodes, PostgreSQL and nginx: see docs/scaling.md.
#   POSTGRES_PASSWORD=... docker compose --file deploy/compose.yaml up --build --detach

name: mehfil

x-node: &node
  build: ..
  restart: unless-stopped
  environment:
    MEHFIL_DB: postgresql://mehfil@database/mehfil
    # Apart from the URL, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    MEHFIL_TRUSTED_PROXY: 172.29.77.10
    MEHFIL_PUBLIC_URL:
    MEHFIL_PASSWORD:
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: mehfil
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mehfil]
      interval: 2s
      retries: 30

  # nginx looks a name up only as it starts, so each node keeps its address.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.77.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.77.12

  proxy:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [node1, node2]
    ports:
      - "7777:80"
    volumes:
      - ./nginx-nodes.conf:/etc/nginx/conf.d/default.conf:ro
    networks:
      default:
        ipv4_address: 172.29.77.10

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          ip_range: 172.29.77.128/25

volumes:
  database:
