"""The table while a hand is played or watched."""
