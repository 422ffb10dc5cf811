name: barpoint

services:
  barpoint:
    build: .
    env_file: .env
    environment:
      # Wins over .env, so that the database is always on the volume.
      BARPOINT_DATABASE: /data/barpoint.db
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

volumes:
  data:
