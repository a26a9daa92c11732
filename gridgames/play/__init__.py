"""Runs in progress: starting them and taking commands from any view."""
