"""Runs the table with no window: commands in, views out."""
