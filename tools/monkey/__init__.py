"""Uses the real window at random, and looks for faults after each thing that it does."""
