"""The real app on a private desktop, as a screen reader finds it."""
