"""The felt, and all that lies or moves on it."""
