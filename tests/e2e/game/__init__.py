"""Games on a real server, played over the protocol."""
