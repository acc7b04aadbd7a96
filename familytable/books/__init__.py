"""The ledger, its reports, and how two laptops' copies of it compare. It knows no database."""
