# The server on PostgreSQL, behind Caddy, which gets its own certificate. See docs/server.md.
name: emberdeep

services:
  proxy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    depends_on: [server]
    environment:
      EMBERDEEP_DOMAIN: ${EMBERDEEP_DOMAIN:?set it in .env to the public name of this machine}
    # IPv4 only: Docker would hand over every IPv6 caller from one address, to share one rate limit.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    networks: [front]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data

  server:
    build: {context: ../.., dockerfile: packaging/server/Containerfile}
    restart: unless-stopped
    depends_on:
      database: {condition: service_healthy}
    command:
      - --addr=:8080
      - --origin=https://${EMBERDEEP_DOMAIN}
      - --trusted-proxy=172.30.83.0/24
    env_file: .env
    environment:
      EMBERDEEP_DB: postgres://emberdeep@database/emberdeep?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD}
    networks: [front, back]
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 30s # the server gives requests 25

  database:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: emberdeep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env to a long random text}
    healthcheck:
      # Over TCP, which stays closed while a new database is set up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=emberdeep]
      interval: 5s
      retries: 24
    networks: [back]
    volumes: ["database:/var/lib/postgresql/data"]

networks:
  front:
    ipam:
      config: [{subnet: 172.30.83.0/24}]
  back:
    internal: true

volumes:
  certificates:
  database:
