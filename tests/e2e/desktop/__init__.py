"""The desktop client in a real window."""
