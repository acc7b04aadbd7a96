"""The ledger, and all that is read from it or entered in it."""
