"""Reviewing an install's files, and planning one."""
