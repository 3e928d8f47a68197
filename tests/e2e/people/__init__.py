"""People: who a player is on a server, on every device and in every room."""
