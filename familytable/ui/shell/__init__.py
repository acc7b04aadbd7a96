"""The process and its one window."""
