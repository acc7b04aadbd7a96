"""Phones as hands: a small web server in front of the controller, and its one page."""
