name: barpoint

services:
  barpoint:
    build: .
    env_file: .env
    environment:
      # Wins over .env, so that the database is always on the volume.
      BARPOINT_DATABASE: /data/barpoint.db
      # For Caddy. The port is not published, and is closed without BARPOINT_WEB_URL.
      BARPOINT_WEB_HOST: 0.0.0.0
      BARPOINT_WEB_PORT: 8080
      # For monitoring, uncomment this line and `ports`.
      # BARPOINT_MONITOR_HOST: 0.0.0.0
    # ports: ["127.0.0.1:9108:9108"]
    volumes:
      - data:/data
    # For reboots. Crashes are handled by `barpoint supervise`, the image's command.
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

  # HTTPS for the board in a browser: docker compose --profile https up -d
  caddy:
    profiles: [https]
    image: caddy:2
    # Not all of .env, which has the token.
    environment:
      BARPOINT_WEB_URL: ${BARPOINT_WEB_URL:-}
      BARPOINT_UPSTREAM: barpoint:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    read_only: true
    tmpfs: [/config]
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
  certificates:
