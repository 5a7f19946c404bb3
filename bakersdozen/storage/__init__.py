"""What is kept on disk: one SQLite database, its backups, and the settings. See docs/formats.md."""
