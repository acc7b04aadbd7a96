"""Tripoley with a real deck: what the family reports, and the pad that asks for it."""
