"""Nights from elsewhere: who is who, what a copy adds, and telling the family."""
