"""The campaign's rules. They are given its content, and name no piece of it."""
