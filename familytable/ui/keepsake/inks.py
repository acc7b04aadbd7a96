"""The keepsake's paper and inks."""

PAPER, CARD, RULE = "#fbf5e6", "#f3e9d0", "#d9c9a0"
INK, FAINT, BRASS = "#241a10", "#6b5c45", "#8a6412"
UP, DOWN = "#176b41", "#9a3b2e"
