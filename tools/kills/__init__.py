"""Kills the real app at random, and audits what is left."""
