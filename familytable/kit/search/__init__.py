"""The search, for any trick game: imagine deals that fit a seat's view, and play each move out.

A game gives it a `Pack`, its rules of `Thumb`, and a `Decision` for each kind of request.
"""
