"""Saved events put to the room in their own time: beats, coins pushed, and the voice."""
