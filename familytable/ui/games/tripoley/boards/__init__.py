"""Choosing a board, and making one."""
