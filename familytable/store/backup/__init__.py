"""Backups: writing them, noticing when the books hold less, and repair."""
