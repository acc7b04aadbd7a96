"""Phones, as the window sees them. Only `switch` is loaded before somebody asks for them."""
