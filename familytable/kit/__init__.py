"""Parts that several games share, and what a game provides beside its rules."""
