"""Installing, running, backing up and upgrading a server."""
