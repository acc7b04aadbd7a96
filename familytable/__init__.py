"""Family Table. These modules are internal: rely on the commands and the game record."""

__version__ = "2.0.0"
