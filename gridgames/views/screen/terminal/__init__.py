"""Bytes in and out: curses, and the keys that a terminal sends."""
