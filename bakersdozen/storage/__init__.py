"""What is kept on disk: one SQLite database, its backups, and the settings.

docs/formats.md gives the three rules that this package keeps.
"""
