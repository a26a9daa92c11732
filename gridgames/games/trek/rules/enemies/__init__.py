"""The enemy's part of a turn."""
