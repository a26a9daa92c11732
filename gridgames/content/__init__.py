"""Content as data: what every entry has, and reading entries from TOML."""
