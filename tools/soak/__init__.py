"""The real app, played by Enter, through a real sound server."""
