"""Backups: writing them, bringing them in, and repair."""
