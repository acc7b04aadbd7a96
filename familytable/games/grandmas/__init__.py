"""Grandma's Game."""
