"""What to ask or run next."""
