# docker compose -f deploy/compose.yaml up --detach
# Serves http://localhost:8080 and keeps games in the volume `data`.
name: arrakis

services:
  arrakis:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # For a public server with its own certificate, publish "80:80" and "443:443" instead and add:
    # environment: { ARRAKIS_DOMAIN: dune.example.com, ARRAKIS_LISTEN: ":443" }
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data"]
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
