"""Cards, zones, events, requests, points and a seat's view. Knows no game."""
