# Put the token in .env, then: docker compose up -d --build
name: seadragons # So that the volume is found again if this folder is renamed.

services:
  seadragons:
    build: .
    env_file: .env
    environment:
      SEADRAGONS_DATA: /data # Whatever .env says, the games belong on the volume.
    volumes:
      - data:/data
    # The bot counts its logins on the volume, so a crash loop stays under Discord's daily limit.
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # Rotates the log.

volumes:
  data:
