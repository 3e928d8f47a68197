"""Servers that share PostgreSQL, and rooms that move between databases."""
