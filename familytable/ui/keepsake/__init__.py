"""A night, an evening or a range of days, as one picture or PDF to send to the family."""
