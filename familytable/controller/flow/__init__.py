"""What the table offers next, and what each command does."""
