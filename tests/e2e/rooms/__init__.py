"""Getting into rooms, their limits and their moderation."""
