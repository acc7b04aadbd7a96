"""The family's books: bankrolls, records, people and every past night."""
