"""The neutral reply, and its wording."""
