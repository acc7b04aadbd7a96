"""Bringing in a game record or another laptop's books."""
