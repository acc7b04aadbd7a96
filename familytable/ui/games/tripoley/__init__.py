"""Tripoley's wooden board: its felt, and the boards' list and editor."""
