# It passes `docker-compose config`, but has never been run. It needs DATABASE_PASSWORD (letters and digits) and APP_KEY
# in the environment. Behind a proxy, also set PUBLIC_URL, and TRUSTED_PROXIES to the address that the Overview names.
name: leadline

services:
  leadline:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      # The database has no certificate, and no port outside this project's network.
      DATABASE_URL: postgres://leadline:${DATABASE_PASSWORD:?}@postgres/leadline?sslmode=disable
      LEADLINE_PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:3000}
      LEADLINE_TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      LEADLINE_APP_KEYS: ${APP_KEY:?}
      LEADLINE_KAFKA__BROKERS: kafka:9092
      LEADLINE_KAFKA__EVENTS_TOPIC: leadline.events.v1
      LEADLINE_TENANTS__ACME__COUNTRY: LA
    ports: ["127.0.0.1:3000:3000"]
    depends_on:
      postgres: { condition: service_healthy }
      kafka: { condition: service_started }
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: leadline
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username leadline
      interval: 2s
      retries: 30
    restart: unless-stopped

  kafka:
    image: apache/kafka:4.0.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]
    restart: unless-stopped

volumes:
  postgres:
  kafka:
