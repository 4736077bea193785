# Two processes on PostgreSQL and Redis, at 127.0.0.1:8001 and :8002, for nginx.conf to stand in front of.
# Settings come from .env in this folder: start from mesa.env.example.
name: mesa

x-web: &web
  build: ..
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  ulimits:
    nofile: 65536 # a connection takes one, and some Docker installations allow only 1,024
  env_file: .env
  environment:
    DATABASE_URL: postgres://mesa:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/mesa
    REDIS_URL: redis://redis:6379/0
    MESA_TRUSTED_PROXIES: 172.29.0.1 # a proxy on the host arrives from the network's gateway
  volumes:
    - data:/data # shared, so both have the same secret key
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  web1:
    <<: *web
    ports: ["127.0.0.1:8001:8000"]
  web2:
    <<: *web
    ports: ["127.0.0.1:8002:8000"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mesa
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mesa]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds nothing that cannot be lost

volumes:
  data:
  postgres:

networks:
  default:
    ipam:
      config:
        - { subnet: 172.29.0.0/24, gateway: 172.29.0.1 }
