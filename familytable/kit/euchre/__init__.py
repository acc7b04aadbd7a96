"""What the games with bowers share: the play of the cards, its words, and how to play it well."""
