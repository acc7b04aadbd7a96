"""Tripoley."""
