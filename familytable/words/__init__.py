"""How the app writes table talk, amounts and dates."""
