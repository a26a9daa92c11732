"""Pictures of the screen as plain data. Nothing here reads a key."""
