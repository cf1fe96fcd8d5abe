"""The one SQLite file: inbox and outbox, cases, feedback, and maintainers' revisions."""

FILE_NAME = "ksdiag.db"
# The names of the migrations in schema.py.
KNOWN_VERSIONS = ("1", "2", "3", "4", "5")
