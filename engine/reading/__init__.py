"""What the readers of records and of sets have in common."""
