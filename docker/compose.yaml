# docker compose -f docker/compose.yaml up --detach --build
# Settings go in docker/.env, or in .env at the top of the repository. This needs Compose 2.24 or later.
name: isosweep

# Compose fills in variables from the .env of a project's own folder only. Through this it reads both.
include:
  - path: server.yaml
    project_directory: ..
