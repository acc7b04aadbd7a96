"""How hard this run tries."""

thorough = False  # Set by --thorough, before any test is collected.


def tries(usually, thoroughly):
    """How many random cases a test is to try."""
    return thoroughly if thorough else usually
