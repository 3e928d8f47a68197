# Three servers behind one address, and the PostgreSQL that they share. The host must have IPv6.
#   echo ISOSWEEP_PUBLIC_URL=ws://YOUR-ADDRESS:7420 >> docker/cluster/.env
#   echo POSTGRES_PASSWORD=$(openssl rand -hex 16) >> docker/cluster/.env
#   docker compose -f docker/cluster/compose.yaml up --detach --build
# Settings go in that file, or in .env at the top of the repository.
name: isosweep-cluster

# Compose fills in variables from the .env of a project's own folder only. Through this it reads both.
include:
  - path: servers.yaml
    project_directory: ../..
